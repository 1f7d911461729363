name: Radetzky in Lombardy and Venetia
start: 1848-05-01
theatres:
  - name: Lombardy-Venetia
    map:
      grid: |
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
      towns: {Milan: A6, Cremona: C9, Brescia: D5, Peschiera: F5, Rivoli: G4, Trento: I1, Verona: I6, Custoza: G6, Valeggio: F7, Villafranca: H7, Goito: F8, Curtatone: F9, Mantua: G9, Governolo: H10, Legnago: J8, Vicenza: K5, Padua: M7, Treviso: N5, Venice: O7, Bassano: L3, Belluno: N1, Conegliano: O3, Udine: R2, Rovigo: L9, Ferrara: K11}
    letters:
      names:
        "Milan": ["Milano"]
        "Mantua": ["Mantova"]
        "Padua": ["Padova"]
        "Venice": ["Venezia"]
        "Trento": ["Trent"]
        "Radetzky": ["the Field Marshal", "Papa Radetzky"]
        "Charles Albert": ["the King", "Carlo Alberto"]
        "Duke of Savoy": ["Victor Emmanuel"]
    armies:
      - name: Army of Italy
        side: Austrian
        commander: Radetzky
        player: {name: Malcolm}
        headquarters: Verona
        base: Verona
        deploy: {I Korps: I6, II Korps: I5, III Korps (Tyrol): I1, Reserve Korps: J6, Cavalry Division: I7, Mantua Garrison: G9}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Wratislaw, brigades: [{name: Strassoldo, arm: infantry, men: 7500}, {name: Clam-Gallas, arm: infantry, men: 7000}]}
            - {name: II Korps, commander: d'Aspre, brigades: [{name: Wimpffen, arm: infantry, men: 14000}, {name: Reuss Hussars, arm: cavalry, men: 900}]}
            - {name: III Korps (Tyrol), commander: Thurn, brigades: [{name: Zobel, arm: infantry, men: 7000}]}
            - {name: Reserve Korps, commander: Wocher, brigades: [{name: Maurer, arm: infantry, men: 10000}]}
            - {name: Cavalry Division, commander: Taxis, brigades: [{name: Uhlans, arm: cavalry, men: 3200}]}
            - {name: Mantua Garrison, commander: Gorzkowski, brigades: [{name: Benedek, arm: infantry, men: 8000}]}
      - name: Army of the Isonzo
        side: Austrian
        commander: Nugent
        player: {name: Frances}
        headquarters: Udine
        base: Udine
        deploy: {1st Division: O3, 2nd Division: Q2, Grenzer Brigade: P2}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Schaaffgotsche, brigades: [{name: Schulzig, arm: infantry, men: 9000}, {name: Dragoons, arm: cavalry, men: 1100}]}
            - {name: 2nd Division, commander: Welden, brigades: [{name: Susan, arm: infantry, men: 8500}]}
            - {name: Grenzer Brigade, commander: Culoz, brigades: [{name: Banat Regiments, arm: infantry, men: 4000}]}
      - name: Army of Piedmont
        side: Italian
        commander: Charles Albert
        player: {name: Terry}
        headquarters: Valeggio
        base: Milan
        deploy: {I Corps: G6, II Corps: F5, Reserve Division: F7, Tuscan Division: F9, Lombard Division: D5}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Bava, brigades: [{name: Aosta, arm: infantry, men: 19000}, {name: Genova Cavalleria, arm: cavalry, men: 1200}]}
            - {name: II Corps, commander: De Sonnaz, brigades: [{name: Pinerolo, arm: infantry, men: 18000}, {name: Novara Cavalleria, arm: cavalry, men: 1200}]}
            - {name: Reserve Division, commander: Duke of Savoy, brigades: [{name: Cuneo, arm: infantry, men: 10000}]}
            - {name: Tuscan Division, commander: De Laugier, brigades: [{name: University Battalion, arm: infantry, men: 400}, {name: Line Regiments, arm: infantry, men: 5000}]}
            - {name: Lombard Division, commander: Perrone, brigades: [{name: Poerio, arm: infantry, men: 8000}]}
      - name: Papal Army
        side: Italian
        commander: Durando
        player: {name: Anil}
        headquarters: Padua
        base: Ferrara
        deploy: {Swiss Brigade: K5, Volunteer Division: N5, Roman Legion: M7, Papal Dragoons: L4}
        order_of_battle:
          corps:
            - {name: Swiss Brigade, commander: Latour, brigades: [{name: Foreign Regiments, arm: infantry, men: 4200}]}
            - {name: Volunteer Division, commander: Ferrari, brigades: [{name: Guidotti, arm: infantry, men: 7000}]}
            - {name: Roman Legion, commander: Del Grande, brigades: [{name: Civic Guard, arm: infantry, men: 3000}]}
            - {name: Papal Dragoons, commander: Lanci, brigades: [{name: Squadrons, arm: cavalry, men: 900}]}
      - name: Army of Venice
        side: Italian
        commander: Pepe
        player: {name: Gwen}
        headquarters: Venice
        base: Venice
        deploy: {Neapolitan Corps: K11, Venetian Division: O7}
        order_of_battle:
          corps:
            - {name: Neapolitan Corps, commander: Statella, brigades: [{name: Nicoletti, arm: infantry, men: 11000}, {name: Lancers, arm: cavalry, men: 1300}]}
            - {name: Venetian Division, commander: Antonini, brigades: [{name: Rizzardi, arm: infantry, men: 7000}]}
