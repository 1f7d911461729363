name: Marlborough in Brabant
start: 1706-05-21
theatres:
  - name: Brabant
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
      towns: {Antwerp: C1, Mechelen: C3, Brussels: B5, Nivelles: B8, Charleroi: C10, Louvain: E4, Wavre: D6, Gembloux: E8, Aarschot: F2, Diest: H2, Tirlemont: G5, Jodoigne: F6, Ramillies: G7, Taviers: G8, Namur: G10, Léau: I4, Merdorp: H7, Hannut: I6, St Trond: J4, Waremme: K6, Huy: J9, Hasselt: K2, Tongres: L5, Liège: M8, Maastricht: N4}
    letters:
      names:
        "Louvain": ["Leuven"]
        "Tirlemont": ["Tienen"]
        "Tongres": ["Tongeren"]
        "Mechelen": ["Malines"]
        "Jodoigne": ["Judoigne"]
        "Marlborough": ["the Duke", "Corporal John"]
        "Max Emanuel": ["the Elector"]
    armies:
      - name: Captain-General's Army
        side: Allied
        commander: Marlborough
        player: {name: Alan}
        headquarters: Tongres
        base: Maastricht
        deploy: {Advance Guard: J5, English Foot: K5, Main Body: L5, British Horse: J4, Artillery Train: M5}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Cadogan, brigades: [{name: Hay's Dragoons, arm: cavalry, men: 1200}, {name: Grenadiers, arm: infantry, men: 1800}]}
            - {name: English Foot, commander: Orkney, brigades: [{name: Webb, arm: infantry, men: 5500}, {name: Meredith, arm: infantry, men: 4500}]}
            - {name: Main Body, commander: Churchill, brigades: [{name: Schulenburg, arm: infantry, men: 9000}, {name: Ingoldsby, arm: infantry, men: 5000}]}
            - {name: British Horse, commander: Lumley, brigades: [{name: Wood, arm: cavalry, men: 3500}]}
            - {name: Artillery Train, commander: Blood, brigades: [{name: Escort, arm: infantry, men: 2000}]}
      - name: Army of the States General
        side: Allied
        commander: Overkirk
        player: {name: Marjorie}
        headquarters: Waremme
        base: Liège
        deploy: {Dutch Guards: K6, Dutch Foot: L7, Scots Brigade: K7, Dutch Horse: J7}
        order_of_battle:
          corps:
            - {name: Dutch Guards, commander: Wertmüller, brigades: [{name: Blue Guards, arm: infantry, men: 3000}]}
            - {name: Dutch Foot, commander: Salisch, brigades: [{name: Sparre, arm: infantry, men: 8000}, {name: Oxenstierna, arm: infantry, men: 6000}]}
            - {name: Scots Brigade, commander: Murray, brigades: [{name: Borthwick, arm: infantry, men: 3500}]}
            - {name: Dutch Horse, commander: Tilly, brigades: [{name: Hompesch, arm: cavalry, men: 4000}, {name: Dopff, arm: cavalry, men: 3000}]}
      - name: Danish Contingent
        side: Allied
        commander: Württemberg
        player: {name: Pete}
        headquarters: Hasselt
        base: Maastricht
        deploy: {Danish Horse: K2, Danish Foot: L3}
        order_of_battle:
          corps:
            - {name: Danish Horse, commander: Rantzau, brigades: [{name: Brockdorff, arm: cavalry, men: 3200}]}
            - {name: Danish Foot, commander: Scholten, brigades: [{name: Bielke, arm: infantry, men: 5000}]}
      - name: Army of Flanders
        side: Bourbon
        commander: Villeroi
        player: {name: Desmond}
        headquarters: Jodoigne
        base: Brussels
        deploy: {Maison du Roi: F6, Right Wing: F7, Centre: F5, Left Wing: G5, Irish Brigade: E6, Dragoons: F8}
        order_of_battle:
          corps:
            - {name: Maison du Roi, commander: Montesson, brigades: [{name: Gardes du Corps, arm: cavalry, men: 2600}]}
            - {name: Right Wing, commander: Guiscard, brigades: [{name: La Motte, arm: infantry, men: 6000}, {name: Liancourt, arm: cavalry, men: 5000}]}
            - {name: Centre, commander: d'Artagnan, brigades: [{name: Picardie, arm: infantry, men: 9000}, {name: Alsace, arm: infantry, men: 7000}]}
            - {name: Left Wing, commander: Gassion, brigades: [{name: La Guiche, arm: infantry, men: 7000}, {name: Egmont, arm: cavalry, men: 4000}]}
            - {name: Irish Brigade, commander: Clare, brigades: [{name: Wild Geese, arm: infantry, men: 2000}]}
            - {name: Dragoons, commander: d'Aubigné, brigades: [{name: Pignatelli, arm: cavalry, men: 2200}]}
      - name: Electoral Army
        side: Bourbon
        commander: Max Emanuel
        player: {name: Raj}
        headquarters: Louvain
        base: Antwerp
        deploy: {Bavarian Corps: E4, Spanish Corps: C4, Cuirassiers: F3}
        order_of_battle:
          corps:
            - {name: Bavarian Corps, commander: Maffei, brigades: [{name: Leibregiment, arm: infantry, men: 4500}, {name: Cologne, arm: infantry, men: 1500}]}
            - {name: Spanish Corps, commander: Grimaldi, brigades: [{name: Walloons, arm: infantry, men: 7000}, {name: Acquaviva, arm: cavalry, men: 1000}]}
            - {name: Cuirassiers, commander: Arco, brigades: [{name: Wolframsdorf, arm: cavalry, men: 2400}]}
