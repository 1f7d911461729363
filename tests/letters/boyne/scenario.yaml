name: The road to the Boyne
start: 1690-06-24
theatres:
  - name: Ireland
    map:
      grid: |
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
      towns: {Belfast: M1, Lisburn: L2, Armagh: I3, Loughbrickland: K4, Newry: K5, Carlingford: M6, Dundalk: K7, Monaghan: H4, Enniskillen: D3, Belturbet: F5, Cavan: F7, Carrickmacross: I7, Ardee: J8, Kells: H9, Navan: I10, Slane: J10, Oldbridge: K10, Drogheda: L10, Duleek: K11, Trim: H11, Dublin: L14, Mullingar: F11, Athlone: C12, Longford: D9, Sligo: A3}
    letters:
      names:
        "William III": ["King Billy", "the Prince of Orange"]
        "James II": ["King James"]
        "Enniskilleners": ["Inniskillings"]
        "Dutch Guards": ["Blue Guards"]
    armies:
      - name: King William's Army
        side: Williamite
        commander: William III
        player: {name: Derek}
        headquarters: Loughbrickland
        base: Belfast
        deploy: {Dutch Guards: K4, English Foot: K5, Danish Corps: L2, Huguenot Brigade: J4, Dutch Horse: L5, English Horse: L3}
        order_of_battle:
          corps:
            - {name: Dutch Guards, commander: Solms, brigades: [{name: Gardes te Voet, arm: infantry, men: 2600}, {name: Gardes te Paard, arm: cavalry, men: 600}]}
            - {name: English Foot, commander: Kirke, brigades: [{name: Hanmer, arm: infantry, men: 4000}, {name: Trelawny, arm: infantry, men: 3500}]}
            - {name: Danish Corps, commander: Württemberg, brigades: [{name: Tettau, arm: infantry, men: 5500}, {name: La Forest, arm: cavalry, men: 1000}]}
            - {name: Huguenot Brigade, commander: La Caillemotte, brigades: [{name: Cambon, arm: infantry, men: 2200}]}
            - {name: Dutch Horse, commander: Ginkel, brigades: [{name: Schack, arm: cavalry, men: 2400}]}
            - {name: English Horse, commander: Lanier, brigades: [{name: Villiers, arm: cavalry, men: 2000}]}
      - name: Army of Ulster
        side: Williamite
        commander: Schomberg
        player: {name: Maureen}
        headquarters: Armagh
        base: Lisburn
        deploy: {Right Wing: I3, Enniskilleners: F5, Derry Foot: H4, Royal Dragoons: I4}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Douglas, brigades: [{name: Bellasis, arm: infantry, men: 6000}, {name: Coy, arm: cavalry, men: 800}]}
            - {name: Enniskilleners, commander: Wolseley, brigades: [{name: Tiffin, arm: infantry, men: 2000}, {name: Conyngham, arm: cavalry, men: 1200}]}
            - {name: Derry Foot, commander: Mitchelburne, brigades: [{name: St John, arm: infantry, men: 1800}]}
            - {name: Royal Dragoons, commander: Matthews, brigades: [{name: Royals, arm: cavalry, men: 900}]}
      - name: King James's Army
        side: Jacobite
        commander: James II
        player: {name: Fergal}
        headquarters: Dundalk
        base: Dublin
        deploy: {Foot Guards: K7, Irish Foot: J8, Life Guards: K8, Tyrconnell's Horse: I7, O'Neill's Dragoons: J10, Dublin Militia: L14}
        order_of_battle:
          corps:
            - {name: Foot Guards, commander: Dorrington, brigades: [{name: Barker, arm: infantry, men: 2200}]}
            - {name: Irish Foot, commander: Richard Hamilton, brigades: [{name: Antrim, arm: infantry, men: 5500}, {name: Bellew, arm: infantry, men: 5000}]}
            - {name: Life Guards, commander: Berwick, brigades: [{name: First Troop, arm: cavalry, men: 800}]}
            - {name: Tyrconnell's Horse, commander: Tyrconnell, brigades: [{name: Sheldon, arm: cavalry, men: 1500}, {name: Parker, arm: cavalry, men: 900}]}
            - {name: O'Neill's Dragoons, commander: Neil O'Neill, brigades: [{name: Magennis, arm: cavalry, men: 800}]}
            - {name: Dublin Militia, commander: Luttrell, brigades: [{name: City Companies, arm: infantry, men: 3000}]}
      - name: French Expeditionary Force
        side: Jacobite
        commander: Lauzun
        player: {name: Alistair}
        headquarters: Drogheda
        base: Dublin
        deploy: {French Brigade: L10, Walloon Brigade: K11, Zurlauben's Regiment: I10}
        order_of_battle:
          corps:
            - {name: French Brigade, commander: La Hoguette, brigades: [{name: La Marche, arm: infantry, men: 1600}, {name: Forez, arm: infantry, men: 1400}]}
            - {name: Walloon Brigade, commander: Famechon, brigades: [{name: Mérode, arm: infantry, men: 1800}]}
            - {name: Zurlauben's Regiment, commander: Zurlauben, brigades: [{name: Bluecoats, arm: infantry, men: 2000}]}
      - name: Army of Connacht
        side: Jacobite
        commander: Sarsfield
        player: {name: Jo}
        headquarters: Mullingar
        base: Athlone
        deploy: {Galmoy's Horse: F7, Connacht Foot: F11, Clifford's Dragoons: D9, Shannon Garrison: C12}
        order_of_battle:
          corps:
            - {name: Galmoy's Horse, commander: Galmoy, brigades: [{name: Dempsey, arm: cavalry, men: 1200}]}
            - {name: Connacht Foot, commander: Clanricarde, brigades: [{name: Dillon, arm: infantry, men: 4200}]}
            - {name: Clifford's Dragoons, commander: Clifford, brigades: [{name: Burke, arm: cavalry, men: 700}]}
            - {name: Shannon Garrison, commander: Richard Grace, brigades: [{name: Fitzgerald, arm: infantry, men: 1800}]}
