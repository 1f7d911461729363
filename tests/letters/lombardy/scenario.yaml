name: Lombardy 1859
start: 1859-05-19
theatres:
  - name: Lombardy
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
      towns: {Varese: D1, Como: F1, Bergamo: I1, Turbigo: D2, Brescia: L2, Novara: B3, Magenta: E3, Milan: G3, Vercelli: A4, Melegnano: G4, Palestro: B5, Mortara: C5, Vigevano: D5, Lodi: H5, Solferino: M5, Pavia: F6, Casale: A7, Cremona: K7, Mantua: N7, Voghera: E8, Montebello: F8, Piacenza: I8, Alessandria: B9}
    letters:
      names:
        "Milan": ["Milano"]
        "Mantua": ["Mantova"]
        "Napoleon III": ["Louis"]
        "Cacciatori delle Alpi": ["Hunters of the Alps", "Redshirts"]
    armies:
      - name: Army of Italy
        side: Allied
        commander: Napoleon III
        player: {name: Graham}
        headquarters: Alessandria
        base: Alessandria
        deploy: {Imperial Guard: B9, I Corps: E8, II Corps: D8, III Corps: B7, IV Corps: A7}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Regnaud, brigades: [{name: Grenadiers, arm: infantry, men: 6000}, {name: Voltigeurs, arm: infantry, men: 8000}, {name: Guides, arm: cavalry, men: 2000}]}
            - {name: I Corps, commander: Baraguey d'Hilliers, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: II Corps, commander: MacMahon, brigades: [{name: Foot, arm: infantry, men: 17000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: III Corps, commander: Canrobert, brigades: [{name: Foot, arm: infantry, men: 22000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: IV Corps, commander: Niel, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 1000}]}
      - name: Sardinian Army
        side: Allied
        commander: Victor Emmanuel
        player: {name: Sue}
        headquarters: Vercelli
        base: Vercelli
        deploy: {2nd Division: A5, 3rd Division: A3, 4th Division: A4, Cacciatori delle Alpi: B1, Cavalry Division: A2}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Fanti, brigades: [{name: Piemonte, arm: infantry, men: 5500}, {name: Aosta, arm: infantry, men: 5500}]}
            - {name: 3rd Division, commander: Durando, brigades: [{name: Cuneo, arm: infantry, men: 5500}, {name: Pinerolo, arm: infantry, men: 5000}]}
            - {name: 4th Division, commander: Cialdini, brigades: [{name: Regina, arm: infantry, men: 5500}, {name: Savona, arm: infantry, men: 5500}]}
            - {name: Cacciatori delle Alpi, commander: Garibaldi, brigades: [{name: Volunteers, arm: infantry, men: 3500}]}
            - {name: Cavalry Division, commander: Sambuy, brigades: [{name: Dragoons, arm: cavalry, men: 2200}]}
      - name: Second Army
        side: Austrian
        commander: Gyulai
        player: {name: Martin}
        headquarters: Pavia
        base: Milan
        deploy: {III Korps: C5, V Korps: F6, VII Korps: C4, VIII Korps: G7, Reserve Cavalry: D5}
        order_of_battle:
          corps:
            - {name: III Korps, commander: Schwarzenberg, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: V Korps, commander: Stadion, brigades: [{name: Foot, arm: infantry, men: 23000}, {name: Horse, arm: cavalry, men: 700}]}
            - {name: VII Korps, commander: Zobel, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: VIII Korps, commander: Benedek, brigades: [{name: Foot, arm: infantry, men: 22000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: Reserve Cavalry, commander: Mensdorff, brigades: [{name: Dragoons, arm: cavalry, men: 1800}, {name: Hussars, arm: cavalry, men: 1600}]}
      - name: First Army
        side: Austrian
        commander: Wimpffen
        player: {name: Marek}
        headquarters: Brescia
        base: Mantua
        deploy: {I Korps: G3, IX Korps: K7, XI Korps: N7, Flying Column: I1}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Clam-Gallas, brigades: [{name: Foot, arm: infantry, men: 17000}, {name: Horse, arm: cavalry, men: 500}]}
            - {name: IX Korps, commander: Schaffgotsche, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: XI Korps, commander: Veigl, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 500}]}
            - {name: Flying Column, commander: Urban, brigades: [{name: Jaegers, arm: infantry, men: 6000}, {name: Uhlans, arm: cavalry, men: 900}]}
