name: The Pyrenees, July 1813
start: 1813-07-25
theatres:
  - name: Western Pyrenees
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
      towns: {Bayonne: I1, St Jean de Luz: G2, Urrugne: F3, Irun: D3, San Sebastián: B3, Hernani: B4, Oyarzun: C4, Tolosa: A6, Vera: F4, Lesaca: E5, Echalar: G5, Sare: H4, Ainhoa: I4, Cambo: J3, Maya: I6, Elizondo: H7, Santesteban: F7, Baigorry: K6, St Jean Pied de Port: M6, Roncesvalles: L8, Zubiri: J10, Lanz: H9, Lizaso: F9, Sorauren: H11, Pamplona: G12}
    letters:
      names:
        "San Sebastián": ["San Seb"]
        "Pamplona": ["Pampeluna"]
        "St Jean Pied de Port": ["SJPP"]
        "Wellington": ["the Peer", "Nosey"]
        "d'Erlon": ["Drouet"]
    armies:
      - name: Army of Spain
        side: French
        commander: Soult
        player: {name: Malcolm}
        headquarters: St Jean Pied de Port
        base: Bayonne
        deploy: {Right Wing: L6, Left Wing: M6, Foy's Division: K6, Light Cavalry: M5, Dragoons: J3}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Reille, brigades: [{name: Maucune, arm: infantry, men: 4200}, {name: Lamartinière, arm: infantry, men: 7100}]}
            - {name: Left Wing, commander: Clausel, brigades: [{name: Conroux, arm: infantry, men: 7000}, {name: Vandermaesen, arm: infantry, men: 4200}, {name: Taupin, arm: infantry, men: 6000}]}
            - {name: Foy's Division, commander: Foy, brigades: [{name: Fririon, arm: infantry, men: 5900}]}
            - {name: Light Cavalry, commander: Vinot, brigades: [{name: Chasseurs, arm: cavalry, men: 3500}]}
            - {name: Dragoons, commander: Treilhard, brigades: [{name: Ismert, arm: cavalry, men: 2400}]}
      - name: Army of the Centre
        side: French
        commander: d'Erlon
        player: {name: Bev}
        headquarters: Ainhoa
        base: Bayonne
        deploy: {2nd Division: I4, 3rd Division: J4, 6th Division: H4, Reserve: F3}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Darmagnac, brigades: [{name: Chassé, arm: infantry, men: 7000}]}
            - {name: 3rd Division, commander: Abbé, brigades: [{name: Rignoux, arm: infantry, men: 8000}]}
            - {name: 6th Division, commander: Maransin, brigades: [{name: St Pol, arm: infantry, men: 6000}]}
            - {name: Reserve, commander: Villatte, brigades: [{name: Thouvenot, arm: infantry, men: 15000}]}
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Wellington
        player: {name: Alistair}
        headquarters: Lesaca
        base: Tolosa
        deploy: {Hill's Corps: I6, 3rd Division: H9, 4th Division: L8, 6th Division: F7, 7th Division: G5, Light Division: F4}
        order_of_battle:
          corps:
            - {name: Hill's Corps, commander: Hill, brigades: [{name: Stewart, arm: infantry, men: 8000}, {name: Silveira, arm: infantry, men: 4500}]}
            - {name: 3rd Division, commander: Picton, brigades: [{name: Brisbane, arm: infantry, men: 5500}]}
            - {name: 4th Division, commander: Cole, brigades: [{name: Ross, arm: infantry, men: 6500}, {name: Byng, arm: infantry, men: 2000}]}
            - {name: 6th Division, commander: Pack, brigades: [{name: Lambert, arm: infantry, men: 6500}]}
            - {name: 7th Division, commander: Dalhousie, brigades: [{name: Barnes, arm: infantry, men: 6000}]}
            - {name: Light Division, commander: Alten, brigades: [{name: Kempt, arm: infantry, men: 4800}]}
      - name: Siege Army
        side: Allied
        commander: Graham
        player: {name: Dougie}
        headquarters: Hernani
        base: Tolosa
        deploy: {1st Division: C4, 5th Division: B3, Portuguese Brigade: B4}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Howard, brigades: [{name: Stopford, arm: infantry, men: 3500}, {name: Halkett, arm: infantry, men: 3000}]}
            - {name: 5th Division, commander: Oswald, brigades: [{name: Hay, arm: infantry, men: 6000}]}
            - {name: Portuguese Brigade, commander: Bradford, brigades: [{name: Caçadores, arm: infantry, men: 2300}]}
      - name: Spanish Army
        side: Allied
        commander: Girón
        player: {name: Priya}
        headquarters: Oyarzun
        base: Tolosa
        deploy: {Galician Corps: D3, Andalusian Corps: G12, Morillo's Division: K9, Longa's Division: E4}
        order_of_battle:
          corps:
            - {name: Galician Corps, commander: Bárcena, brigades: [{name: Losada, arm: infantry, men: 8000}, {name: Porlier, arm: infantry, men: 3500}]}
            - {name: Andalusian Corps, commander: O'Donnell, brigades: [{name: Creagh, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 800}]}
            - {name: Morillo's Division, commander: Morillo, brigades: [{name: León, arm: infantry, men: 4000}]}
            - {name: Longa's Division, commander: Longa, brigades: [{name: Iberia, arm: infantry, men: 2600}]}
