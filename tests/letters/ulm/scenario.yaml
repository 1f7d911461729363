name: Ulm 1805
start: 1805-10-06
theatres:
  - name: Swabia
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
      towns: {Stuttgart: A2, Aalen: D2, Nördlingen: F2, Ansbach: H1, Eichstätt: K2, Geislingen: B4, Heidenheim: D4, Donauwörth: H4, Neuburg: J4, Ingolstadt: L4, Dillingen: F5, Wertingen: H6, Günzburg: E6, Elchingen: D6, Ulm: C6, Augsburg: I7, Dachau: L7, Munich: M8, Landshut: N5, Biberach: A8, Memmingen: D9, Landsberg: I9, Kempten: E10}
    letters:
      names:
        "Munich": ["München"]
        "Napoleon": ["Boney", "the Emperor"]
        "Davout": ["the Iron Marshal"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Alasdair}
        headquarters: Aalen
        base: Stuttgart
        deploy: {IV Corps: F2, V Corps: E3, VI Corps: C3, Cavalry Reserve: F3, Imperial Guard: D2}
        order_of_battle:
          corps:
            - {name: IV Corps, commander: Soult, brigades: [{name: Saint-Hilaire, arm: infantry, men: 14000}, {name: Vandamme, arm: infantry, men: 13000}, {name: Margaron, arm: cavalry, men: 2000}]}
            - {name: V Corps, commander: Lannes, brigades: [{name: Oudinot, arm: infantry, men: 8000}, {name: Gazan, arm: infantry, men: 7000}, {name: Treilhard, arm: cavalry, men: 1800}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Dupont, arm: infantry, men: 7000}, {name: Loison, arm: infantry, men: 13000}, {name: Tilly, arm: cavalry, men: 1200}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Cuirassiers, arm: cavalry, men: 5000}, {name: Dragoons, arm: cavalry, men: 9000}]}
            - {name: Imperial Guard, commander: Bessières, brigades: [{name: Foot Guards, arm: infantry, men: 5000}, {name: Horse Guards, arm: cavalry, men: 1500}]}
      - name: Army of the Main
        side: French
        commander: Bernadotte
        player: {name: Morag}
        headquarters: Ansbach
        base: Ansbach
        deploy: {I Corps: J1, II Corps: I2, III Corps: H2, Bavarian Corps: L1}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Drouet, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: II Corps, commander: Marmont, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: III Corps, commander: Davout, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Bavarian Corps, commander: Wrede, brigades: [{name: Foot, arm: infantry, men: 19000}, {name: Horse, arm: cavalry, men: 2000}]}
      - name: Army of Swabia
        side: Allied
        commander: Mack
        player: {name: Jürgen}
        headquarters: Ulm
        base: Memmingen
        deploy: {Schwarzenberg's Corps: C6, Riesch's Corps: D7, Werneck's Corps: E6, Tyrol Corps: A8, Reserve Cavalry: F8}
        order_of_battle:
          corps:
            - {name: Schwarzenberg's Corps, commander: Schwarzenberg, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Riesch's Corps, commander: Riesch, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Werneck's Corps, commander: Werneck, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Tyrol Corps, commander: Jellacic, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: Reserve Cavalry, commander: Archduke Ferdinand, brigades: [{name: Cuirassiers, arm: cavalry, men: 3000}, {name: Uhlans, arm: cavalry, men: 2000}]}
      - name: Army of the Inn
        side: Allied
        commander: Kutuzov
        player: {name: Hamish}
        headquarters: Landshut
        base: Landshut
        deploy: {Advance Guard: M6, Russian Main Body: N5, Austrian Corps: K5}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Bagration, brigades: [{name: Foot, arm: infantry, men: 7000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Russian Main Body, commander: Dokhturov, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: Austrian Corps, commander: Kienmayer, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 3500}]}
