name: Mantua and the Adige
start: 1797-01-10
theatres:
  - name: Northern Italy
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
      towns: {Trento: G1, Rovereto: F2, Bassano: L2, La Corona: E3, Ala: G3, Salò: B4, Rivoli: E4, Dolcè: F4, Vicenza: K4, Padua: N5, Brescia: A6, Desenzano: C6, Castelnuovo: E6, Verona: G6, Caldiero: I6, Villafranca: F7, Ronco: I7, Goito: C8, Roverbella: E8, Legnago: J8, Bevilacqua: L8, San Giorgio: E10, Nogara: H9, Mantua: D10}
    letters:
      names:
        "Bonaparte": ["Boney", "Napoleon"]
        "Mantua": ["Mantova"]
        "Padua": ["Padova"]
        "Trento": ["Trent"]
    armies:
      - name: Army of Italy
        side: French
        commander: Bonaparte
        player: {name: Graham}
        headquarters: Roverbella
        base: Brescia
        deploy: {Joubert's Division: E3, Masséna's Division: G6, Rey's Division: C6, Infantry Reserve: E6, Cavalry Reserve: F7}
        order_of_battle:
          corps:
            - {name: Joubert's Division, commander: Joubert, brigades: [{name: Vial, arm: infantry, men: 5200}, {name: Lebley, arm: infantry, men: 4800}, {name: 22nd Chasseurs, arm: cavalry, men: 300}]}
            - {name: Masséna's Division, commander: Masséna, brigades: [{name: Monnier, arm: infantry, men: 4300}, {name: Brune, arm: infantry, men: 4200}, {name: Leclerc, arm: cavalry, men: 500}]}
            - {name: Rey's Division, commander: Rey, brigades: [{name: Baraguey, arm: infantry, men: 4000}]}
            - {name: Infantry Reserve, commander: Victor, brigades: [{name: 57th Line, arm: infantry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Dugua, brigades: [{name: Dragoons, arm: cavalry, men: 900}]}
      - name: Army of the Lower Adige
        side: French
        commander: Augereau
        player: {name: Sue}
        headquarters: Nogara
        base: Goito
        deploy: {Guieu's Division: J8, Light Brigade: I7, Blockade Corps: E10, Dragoon Brigade: G9}
        order_of_battle:
          corps:
            - {name: Guieu's Division, commander: Guieu, brigades: [{name: Bon, arm: infantry, men: 3500}, {name: Point, arm: infantry, men: 3000}]}
            - {name: Light Brigade, commander: Lannes, brigades: [{name: 27th Légère, arm: infantry, men: 2800}]}
            - {name: Blockade Corps, commander: Sérurier, brigades: [{name: Miollis, arm: infantry, men: 4000}, {name: Dallemagne, arm: infantry, men: 4500}]}
            - {name: Dragoon Brigade, commander: Dumas, brigades: [{name: 9th Dragoons, arm: cavalry, men: 1100}]}
      - name: Army of the Tyrol
        side: Austrian
        commander: Alvinczi
        player: {name: Keith}
        headquarters: Trento
        base: Trento
        deploy: {1st Column: D1, 2nd Column: E1, 3rd Column: F1, 4th Column: F2, 5th Column: G2, 6th Column: G3}
        order_of_battle:
          corps:
            - {name: 1st Column, commander: Lusignan, brigades: [{name: Klebek, arm: infantry, men: 4500}]}
            - {name: 2nd Column, commander: Liptay, brigades: [{name: Lattermann, arm: infantry, men: 5000}]}
            - {name: 3rd Column, commander: Köblös, brigades: [{name: Deutschmeister, arm: infantry, men: 4100}]}
            - {name: 4th Column, commander: Ocskay, brigades: [{name: Nadasdy, arm: infantry, men: 2700}, {name: Erdödy, arm: cavalry, men: 800}]}
            - {name: 5th Column, commander: Reuss, brigades: [{name: Callenberg, arm: infantry, men: 6900}, {name: Staff Dragoons, arm: cavalry, men: 900}]}
            - {name: 6th Column, commander: Vukassovich, brigades: [{name: Grenzers, arm: infantry, men: 2800}]}
      - name: Army of Friuli
        side: Austrian
        commander: Provera
        player: {name: Alan}
        headquarters: Padua
        base: Padua
        deploy: {Advance Guard: L8, Main Body: M6, Right Wing: L2, Mantua Garrison: D10}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Hohenzollern, brigades: [{name: Vienna Volunteers, arm: infantry, men: 2600}, {name: Hussars, arm: cavalry, men: 600}]}
            - {name: Main Body, commander: Mittrowsky, brigades: [{name: Splenyi, arm: infantry, men: 6000}]}
            - {name: Right Wing, commander: Bajalich, brigades: [{name: Banat, arm: infantry, men: 5900}, {name: Uhlans, arm: cavalry, men: 300}]}
            - {name: Mantua Garrison, commander: Wurmser, brigades: [{name: Ott, arm: infantry, men: 9000}]}
