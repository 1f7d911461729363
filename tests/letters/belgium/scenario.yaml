name: The Hundred Days
start: 1815-06-15
theatres:
  - name: Belgium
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
      towns: {Brussels: G1, Ninove: D1, Hal: E2, Mont-Saint-Jean: G3, Wavre: I2, Ath: A3, Braine-le-Comte: D4, Nivelles: F4, Quatre Bras: H5, Gembloux: K4, Sombreffe: J5, Ligny: J6, Fleurus: I6, Gosselies: G6, Charleroi: H7, Mons: B6, Binche: D7, Thuin: F8, Maubeuge: B9, Beaumont: E10, Philippeville: I10, Namur: L6, Dinant: L9, Liège: N3}
    letters:
      names:
        "Brussels": ["Brussel", "Bruxelles"]
        "Nivelles": ["Nijvel"]
        "Mons": ["Bergen"]
        "Wavre": ["Waver"]
        "Hal": ["Halle"]
        "Ath": ["Aat"]
        "Napoleon": ["Boney", "the Emperor"]
        "Wellington": ["the Duke", "Nosey"]
        "Prince of Orange": ["Slender Billy", "Prins van Oranje"]
        "Hill": ["Daddy Hill"]
        "Blücher": ["Old Forwards"]
        "Imperial Guard": ["the Grumblers"]
    armies:
      - name: Armée du Nord
        side: French
        commander: Napoleon
        player: {name: Keith}
        headquarters: Beaumont
        base: Maubeuge
        deploy: {I Corps: C9, II Corps: E9, III Corps: G9, VI Corps: F10, Imperial Guard: E10, Reserve Cavalry: G10}
        order_of_battle:
          corps:
            - {name: I Corps, commander: d'Erlon, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 1700}]}
            - {name: II Corps, commander: Reille, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 1800}]}
            - {name: III Corps, commander: Vandamme, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: VI Corps, commander: Lobau, brigades: [{name: Foot, arm: infantry, men: 10000}]}
            - {name: Imperial Guard, commander: Drouot, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 3800}]}
            - {name: Reserve Cavalry, commander: Grouchy, brigades: [{name: Horse, arm: cavalry, men: 12000}]}
      - name: Army of the Moselle
        side: French
        commander: Gérard
        player: {name: Sam}
        headquarters: Philippeville
        base: Philippeville
        deploy: {IV Corps: I10}
        order_of_battle:
          corps:
            - {name: IV Corps, commander: Gérard, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 1500}]}
      - name: Anglo-Allied Army
        side: Allied
        commander: Wellington
        player: {name: Joost}
        headquarters: Brussels
        base: Brussels
        deploy: {I Corps (Dutch-Belgian): D4, II Corps: A3, Reserve: G1, Cavalry Corps: D1}
        order_of_battle:
          corps:
            - {name: I Corps (Dutch-Belgian), commander: Prince of Orange, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 3400}]}
            - {name: II Corps, commander: Hill, brigades: [{name: Foot, arm: infantry, men: 24000}]}
            - {name: Reserve, commander: Picton, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 900}]}
            - {name: Cavalry Corps, commander: Uxbridge, brigades: [{name: Horse, arm: cavalry, men: 10500}]}
      - name: Army of the Lower Rhine
        side: Allied
        commander: Blücher
        player: {name: Marion}
        headquarters: Namur
        base: Liège
        deploy: {I Corps: H7, II Corps: L6, III Corps: M8, IV Corps: N3}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Zieten, brigades: [{name: Foot, arm: infantry, men: 28000}, {name: Horse, arm: cavalry, men: 1900}]}
            - {name: II Corps, commander: Pirch, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 4400}]}
            - {name: III Corps, commander: Thielmann, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 2400}]}
            - {name: IV Corps, commander: Bülow, brigades: [{name: Foot, arm: infantry, men: 25000}, {name: Horse, arm: cavalry, men: 3000}]}
