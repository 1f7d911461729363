name: Flanders 1708
start: 1708-07-06
theatres:
  - name: Flanders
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
      towns: {Ostend: A1, Bruges: C1, Ghent: G2, Antwerp: M1, Dendermonde: J2, Malines: N2, Deynze: E3, Gavre: G4, Alost: I3, Brussels: M5, Ninove: J5, Oudenarde: F5, Courtrai: D5, Menin: B6, Grammont: I6, Hal: L6, Renaix: F7, Lessines: H7, Enghien: K7, Lille: B8, Tournai: E8, Ath: I8, Mons: J10, Douai: B10}
    letters:
      names:
        "Marlborough": ["Corporal John", "the Duke"]
        "Ghent": ["Gent", "Gand"]
        "Alost": ["Aalst"]
        "Malines": ["Mechelen"]
        "Maison du Roi": ["Household", "Household cavalry"]
        "Imperial Corps": ["Austrians"]
    armies:
      - name: Confederate Army
        side: Allied
        commander: Marlborough
        player: {name: Graham}
        headquarters: Brussels
        base: Brussels
        deploy: {Advance Guard: K7, British Corps: L5, Dutch Corps: L6, Prussian Corps: M6, Cavalry Reserve: L4}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Cadogan, brigades: [{name: Sabine's Foot, arm: infantry, men: 8000}, {name: Rantzau's Horse, arm: cavalry, men: 1200}]}
            - {name: British Corps, commander: Argyll, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Dutch Corps, commander: Overkirk, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 4000}]}
            - {name: Prussian Corps, commander: Lottum, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Lumley, brigades: [{name: Horse, arm: cavalry, men: 7000}]}
      - name: Army of the Moselle
        side: Allied
        commander: Prince Eugene
        player: {name: Pieter}
        headquarters: Malines
        base: Antwerp
        deploy: {Imperial Corps: N2, Hessian Corps: M2, Palatine Corps: N3}
        order_of_battle:
          corps:
            - {name: Imperial Corps, commander: Württemberg, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Cuirassiers, arm: cavalry, men: 2500}]}
            - {name: Hessian Corps, commander: Spiegel, brigades: [{name: Foot, arm: infantry, men: 7000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: Palatine Corps, commander: Nassau-Weilburg, brigades: [{name: Foot, arm: infantry, men: 6000}, {name: Horse, arm: cavalry, men: 1000}]}
      - name: Army of Flanders
        side: French
        commander: Vendôme
        player: {name: Keith}
        headquarters: Gavre
        base: Ghent
        deploy: {Vanguard: I5, Right Wing: G4, Centre: H3, Left Wing: I3, Maison du Roi: G3, Spanish Corps: G2}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Biron, brigades: [{name: Swiss, arm: infantry, men: 5000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Right Wing, commander: Matignon, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Centre, commander: d'Artagnan, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: Left Wing, commander: Gassion, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Maison du Roi, commander: Montesson, brigades: [{name: Household Horse, arm: cavalry, men: 5000}]}
            - {name: Spanish Corps, commander: Grimaldi, brigades: [{name: Foot, arm: infantry, men: 7000}, {name: Horse, arm: cavalry, men: 800}]}
      - name: Army of the Rhine
        side: French
        commander: Berwick
        player: {name: Sue}
        headquarters: Tournai
        base: Lille
        deploy: {I Corps: E8, II Corps: J10, III Corps: B8, Dragoon Corps: G9}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Saint-Frémont, brigades: [{name: Foot, arm: infantry, men: 10000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: II Corps, commander: Hautefort, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: III Corps, commander: La Mothe, brigades: [{name: Foot, arm: infantry, men: 8000}]}
            - {name: Dragoon Corps, commander: Cheyladet, brigades: [{name: Dragoons, arm: cavalry, men: 4000}]}
