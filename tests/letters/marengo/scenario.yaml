name: The Road to Marengo
start: 1800-06-08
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
      towns: {Turin: A4, Vercelli: E1, Casale: E3, Mortara: G2, Milan: J1, Lodi: L1, Pavia: J3, Piacenza: N4, Stradella: L4, Casteggio: J5, Voghera: I5, Tortona: H6, Sale: G5, Valenza: E4, San Giuliano: G6, Castel Ceriolo: F5, Marengo: F6, Alessandria: E6, Asti: B6, Acqui: D8, Novi: G8, Bobbio: L7, Genoa: H10}
    letters:
      names:
        "Bonaparte": ["Boney", "First Consul"]
        "Genoa": ["Genova"]
        "Milan": ["Milano"]
    armies:
      - name: Army of the Reserve
        side: French
        commander: Bonaparte
        player: {name: Geoff}
        headquarters: Stradella
        base: Piacenza
        deploy: {Advance Guard: J5, Victor's Corps: K5, Desaix's Corps: M4, Cavalry Reserve: L5, Consular Guard: L4}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Lannes, brigades: [{name: Watrin, arm: infantry, men: 6500}, {name: 12th Hussars, arm: cavalry, men: 500}]}
            - {name: Victor's Corps, commander: Victor, brigades: [{name: Gardanne, arm: infantry, men: 3600}, {name: Chambarlhac, arm: infantry, men: 5300}]}
            - {name: Desaix's Corps, commander: Desaix, brigades: [{name: Boudet, arm: infantry, men: 5300}, {name: Monnier, arm: infantry, men: 3600}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Kellermann, arm: cavalry, men: 1200}, {name: Champeaux, arm: cavalry, men: 1500}]}
            - {name: Consular Guard, commander: Bessières, brigades: [{name: Foot Guards, arm: infantry, men: 900}, {name: Horse Guards, arm: cavalry, men: 400}]}
      - name: Army of Lombardy
        side: French
        commander: Moncey
        player: {name: Sheila}
        headquarters: Milan
        base: Milan
        deploy: {1st Division: J3, 2nd Division: J1, 3rd Division: E1, Italian Legion: L1}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Lapoype, brigades: [{name: Foot, arm: infantry, men: 3500}]}
            - {name: 2nd Division, commander: Lorge, brigades: [{name: Foot, arm: infantry, men: 4400}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: 3rd Division, commander: Chabran, brigades: [{name: Foot, arm: infantry, men: 3400}]}
            - {name: Italian Legion, commander: Lechi, brigades: [{name: Foot, arm: infantry, men: 2000}]}
      - name: Imperial Main Army
        side: Austrian
        commander: Melas
        player: {name: Keith}
        headquarters: Alessandria
        base: Alessandria
        deploy: {I Corps: E5, II Corps: B6, Grenadier Reserve: E6, Cavalry Corps: D8, Light Division: F6}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Haddick, brigades: [{name: Foot, arm: infantry, men: 5200}, {name: Horse, arm: cavalry, men: 1300}]}
            - {name: II Corps, commander: Kaim, brigades: [{name: Foot, arm: infantry, men: 6000}]}
            - {name: Grenadier Reserve, commander: Morzin, brigades: [{name: Lattermann, arm: infantry, men: 2200}, {name: Weidenfeld, arm: infantry, men: 2300}]}
            - {name: Cavalry Corps, commander: Elsnitz, brigades: [{name: Dragoons, arm: cavalry, men: 4000}]}
            - {name: Light Division, commander: O'Reilly, brigades: [{name: Grenzers, arm: infantry, men: 2200}, {name: Hussars, arm: cavalry, men: 800}]}
      - name: Army of Liguria
        side: Austrian
        commander: Ott
        player: {name: Alan}
        headquarters: Novi
        base: Genoa
        deploy: {Vanguard: H6, First Column: G8, Second Column: H9, Genoa Garrison: H10}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Gottesheim, brigades: [{name: Jagers, arm: infantry, men: 1800}, {name: Dragoons, arm: cavalry, men: 600}]}
            - {name: First Column, commander: Vogelsang, brigades: [{name: Foot, arm: infantry, men: 5500}]}
            - {name: Second Column, commander: Schellenberg, brigades: [{name: Foot, arm: infantry, men: 6000}]}
            - {name: Genoa Garrison, commander: Hohenzollern, brigades: [{name: Foot, arm: infantry, men: 5000}]}
