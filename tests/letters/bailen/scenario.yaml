name: The road to Bailén
start: 1808-07-13
theatres:
  - name: Andalusia
    map:
      grid: |
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
      towns: {Seville: A10, Carmona: B9, Écija: C8, Córdoba: D6, Montilla: E9, Montoro: F5, Bujalance: F6, Porcuna: H7, Marmolejo: H4, Andújar: I4, Arjonilla: H5, Arjona: I6, Villanueva de la Reina: J5, Mengíbar: L5, Bailén: L4, Linares: N4, Guarromán: M3, La Carolina: N2, Santa Elena: O1, Baeza: O6, Úbeda: P5, Jaén: L8, Martos: J8, Alcalá la Real: K10, Granada: M12}
    letters:
      names:
        "Seville": ["Sevilla"]
        "Córdoba": ["Cordova"]
        "Bailén": ["Baylen"]
    armies:
      - name: Army of the Gironde
        side: French
        commander: Dupont
        player: {name: Malcolm}
        headquarters: Andújar
        base: La Carolina
        deploy: {1st Division: I4, Swiss Division: J4, Cavalry Division: H4, Sailors of the Guard: I5, Paris Guard: I3}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Barbou, brigades: [{name: Chabert, arm: infantry, men: 5200}]}
            - {name: Swiss Division, commander: Rouyer, brigades: [{name: Schramm, arm: infantry, men: 2200}]}
            - {name: Cavalry Division, commander: Fresia, brigades: [{name: Privé, arm: cavalry, men: 1400}, {name: Dupré, arm: cavalry, men: 1100}]}
            - {name: Sailors of the Guard, commander: Daugier, brigades: [{name: Baste, arm: infantry, men: 550}]}
            - {name: Paris Guard, commander: Pannetier, brigades: [{name: Estève, arm: infantry, men: 2400}]}
      - name: Army of the Sierra Morena
        side: French
        commander: Vedel
        player: {name: Hilary}
        headquarters: Bailén
        base: Santa Elena
        deploy: {2nd Division: L4, Gobert's Division: N2, Cuirassier Brigade: M3, Advance Guard: L5}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Poinsot, brigades: [{name: Cassagne, arm: infantry, men: 5000}, {name: Boussart, arm: cavalry, men: 500}]}
            - {name: Gobert's Division, commander: Gobert, brigades: [{name: Dufour, arm: infantry, men: 3800}]}
            - {name: Cuirassier Brigade, commander: Lagrange, brigades: [{name: Christophe, arm: cavalry, men: 650}]}
            - {name: Advance Guard, commander: Liger-Belair, brigades: [{name: Legion, arm: infantry, men: 1500}]}
      - name: Army of Andalusia
        side: Spanish
        commander: Castaños
        player: {name: Derek}
        headquarters: Porcuna
        base: Córdoba
        deploy: {Vanguard: I6, Second Division: H7, Third Division: H6, Reserve: F6, Flying Column: F5, Garrochistas: G7}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Venegas, brigades: [{name: Barbastro, arm: infantry, men: 2500}]}
            - {name: Second Division, commander: Coupigny, brigades: [{name: Grimarest, arm: infantry, men: 7300}, {name: Borbón, arm: cavalry, men: 450}]}
            - {name: Third Division, commander: Jones, brigades: [{name: Burgos, arm: infantry, men: 4700}, {name: Calatrava, arm: cavalry, men: 700}]}
            - {name: Reserve, commander: La Peña, brigades: [{name: Africa, arm: infantry, men: 6200}, {name: Pavía, arm: cavalry, men: 400}]}
            - {name: Flying Column, commander: Cruz Mourgeon, brigades: [{name: Tiradores, arm: infantry, men: 1800}]}
            - {name: Garrochistas, commander: Cheriff, brigades: [{name: Lancers, arm: cavalry, men: 400}]}
      - name: Army of Granada
        side: Spanish
        commander: Reding
        player: {name: Pilar}
        headquarters: Jaén
        base: Granada
        deploy: {Line Division: L7, Walloon Guards: L8, Farnesio Horse: J8, Volunteers: K10}
        order_of_battle:
          corps:
            - {name: Line Division, commander: Abadía, brigades: [{name: Reina, arm: infantry, men: 5500}]}
            - {name: Walloon Guards, commander: Montagne, brigades: [{name: Third Battalion, arm: infantry, men: 900}]}
            - {name: Farnesio Horse, commander: Cornet, brigades: [{name: Squadrons, arm: cavalry, men: 800}]}
            - {name: Volunteers, commander: Saavedra, brigades: [{name: Tercios, arm: infantry, men: 3000}]}
      - name: Army of the Junta
        side: Spanish
        commander: Valdecañas
        player: {name: Tom}
        headquarters: Úbeda
        base: Úbeda
        deploy: {Provincial Levy: O6}
        order_of_battle:
          corps:
            - {name: Provincial Levy, commander: Echávarri, brigades: [{name: Paisanos, arm: infantry, men: 1800}, {name: Jinetes, arm: cavalry, men: 400}]}
