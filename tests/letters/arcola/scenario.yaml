name: The Adige, November 1796
start: 1796-11-11
theatres:
  - name: Venetia and the Mincio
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
      towns: {Trento: H1, Rovereto: G2, Riva: E2, Ala: F3, Salò: C5, Rivoli: F5, Bussolengo: F6, Brescia: A6, Peschiera: E7, Verona: G7, Villafranca: F8, Goito: D9, Roverbella: E9, Mantua: E11, Governolo: G12, Zevio: H8, Caldiero: I7, Villanova: J7, Arcola: J8, Ronco: I9, Albaredo: J9, Legnago: J11, Montebello: K6, Vicenza: L5, Bassano: M3}
    letters:
      names:
        "Arcola": ["Arcole"]
        "Mantua": ["Mantova"]
        "Trento": ["Trent"]
        "Bonaparte": ["Boney", "Napoleon"]
        "Alvinczi": ["Alvinzi"]
    armies:
      - name: Army of Italy
        side: French
        commander: Bonaparte
        player: {name: Hilary}
        headquarters: Verona
        base: Brescia
        deploy: {Masséna's Division: G7, Augereau's Division: H8, Vaubois's Division: F5, Infantry Reserve: F8, Cavalry Reserve: G8}
        order_of_battle:
          corps:
            - {name: Masséna's Division, commander: Masséna, brigades: [{name: Rampon, arm: infantry, men: 9000}, {name: Leclerc, arm: cavalry, men: 500}]}
            - {name: Augereau's Division, commander: Augereau, brigades: [{name: Verdier, arm: infantry, men: 4300}, {name: Bon, arm: infantry, men: 4000}]}
            - {name: Vaubois's Division, commander: Vaubois, brigades: [{name: Guieu, arm: infantry, men: 4000}, {name: Fiorella, arm: infantry, men: 4000}]}
            - {name: Infantry Reserve, commander: Macquard, brigades: [{name: 40th Line, arm: infantry, men: 2750}]}
            - {name: Cavalry Reserve, commander: Dumas, brigades: [{name: Beaurevoir, arm: cavalry, men: 1600}]}
      - name: Army of the Blockade
        side: French
        commander: Kilmaine
        player: {name: Dermot}
        headquarters: Roverbella
        base: Goito
        deploy: {Siege Division: E10, Covering Division: F11, Dragoon Brigade: E9}
        order_of_battle:
          corps:
            - {name: Siege Division, commander: Dallemagne, brigades: [{name: Sandos, arm: infantry, men: 4600}]}
            - {name: Covering Division, commander: Chabot, brigades: [{name: Lasalcette, arm: infantry, men: 3500}]}
            - {name: Dragoon Brigade, commander: Beaumont, brigades: [{name: 8th Dragoons, arm: cavalry, men: 800}]}
      - name: Army of Friaul
        side: Austrian
        commander: Alvinczi
        player: {name: Howard}
        headquarters: Montebello
        base: Bassano
        deploy: {Advance Guard: I7, 1st Division: J7, 2nd Division: K6, Brenta Column: M3, Grenz Brigade: J8, Reserve: L5}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Hohenzollern, brigades: [{name: Vanguard Foot, arm: infantry, men: 3600}, {name: Erdödy Hussars, arm: cavalry, men: 800}]}
            - {name: 1st Division, commander: Provera, brigades: [{name: Liptay, arm: infantry, men: 4700}, {name: Roselmini, arm: infantry, men: 4600}]}
            - {name: 2nd Division, commander: Quosdanovich, brigades: [{name: Schübirz, arm: infantry, men: 4200}, {name: Brabeck, arm: infantry, men: 4000}]}
            - {name: Brenta Column, commander: Mitrovsky, brigades: [{name: Sugana Battalions, arm: infantry, men: 3000}]}
            - {name: Grenz Brigade, commander: Brigido, brigades: [{name: Croats, arm: infantry, men: 2200}]}
            - {name: Reserve, commander: Pittoni, brigades: [{name: Line Battalions, arm: infantry, men: 4000}, {name: Uhlans, arm: cavalry, men: 400}]}
      - name: Army of the Tyrol
        side: Austrian
        commander: Davidovich
        player: {name: Meera}
        headquarters: Rovereto
        base: Trento
        deploy: {Right Column: E3, Centre Column: G2, Left Column: F3, Light Brigade: E2}
        order_of_battle:
          corps:
            - {name: Right Column, commander: Ocskay, brigades: [{name: Baldo Battalions, arm: infantry, men: 4200}]}
            - {name: Centre Column, commander: Sporck, brigades: [{name: Reuss, arm: infantry, men: 5500}, {name: Staff Dragoons, arm: cavalry, men: 400}]}
            - {name: Left Column, commander: Vukassovich, brigades: [{name: Carlstädter, arm: infantry, men: 4800}]}
            - {name: Light Brigade, commander: Laudon, brigades: [{name: Jäger, arm: infantry, men: 3000}]}
      - name: Army of Mantua
        side: Austrian
        commander: Wurmser
        player: {name: Alec}
        headquarters: Mantua
        base: Mantua
        deploy: {Garrison: E11, Field Division: D10}
        order_of_battle:
          corps:
            - {name: Garrison, commander: Canto d'Irles, brigades: [{name: Rukavina, arm: infantry, men: 6000}]}
            - {name: Field Division, commander: Ott, brigades: [{name: Minckwitz, arm: infantry, men: 5200}, {name: Klenau, arm: cavalry, men: 1400}]}
