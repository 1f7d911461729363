name: The Mincio, June 1859
start: 1859-06-23
theatres:
  - name: Eastern Lombardy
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
      towns: {Brescia: A2, Salò: E1, Calcinato: C3, Lonato: E3, Desenzano: F2, Montichiari: C5, Castiglione: E5, Carpenedolo: D6, Castel Goffredo: E8, Asola: C10, Medole: F7, Solferino: G5, San Martino: H3, Pozzolengo: I4, Cavriana: H6, Guidizzolo: H7, Peschiera: J2, Monzambano: J4, Valeggio: K5, Volta: J6, Goito: J8, Roverbella: L7, Villafranca: M5, Verona: N2, Mantua: L10}
    letters:
      names:
        "Mantua": ["Mantova"]
        "Napoleon III": ["Louis Napoleon"]
        "Victor Emmanuel": ["the King"]
        "MacMahon": ["the Duke of Magenta"]
    armies:
      - name: Army of Italy
        side: Allied
        commander: Napoleon III
        player: {name: Desmond}
        headquarters: Montichiari
        base: Brescia
        deploy: {Imperial Guard: C5, I Corps: E4, II Corps: E5, III Corps: C7, IV Corps: D6}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Regnaud, brigades: [{name: Mellinet, arm: infantry, men: 14000}, {name: Morris, arm: cavalry, men: 3200}]}
            - {name: I Corps, commander: Baraguey d'Hilliers, brigades: [{name: Forey, arm: infantry, men: 21000}, {name: Desvaux, arm: cavalry, men: 2400}]}
            - {name: II Corps, commander: MacMahon, brigades: [{name: Decaen, arm: infantry, men: 16000}, {name: Gaudin, arm: cavalry, men: 1300}]}
            - {name: III Corps, commander: Canrobert, brigades: [{name: Trochu, arm: infantry, men: 22000}, {name: Partouneaux, arm: cavalry, men: 1100}]}
            - {name: IV Corps, commander: Niel, brigades: [{name: Vinoy, arm: infantry, men: 21000}, {name: Rochefort, arm: cavalry, men: 1000}]}
      - name: Sardinian Army
        side: Allied
        commander: Victor Emmanuel
        player: {name: Philippa}
        headquarters: Lonato
        base: Brescia
        deploy: {1st Division: E3, 2nd Division: D3, 3rd Division: F2, 5th Division: E2, Cavalry Division: C3}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Durando, brigades: [{name: Savoia, arm: infantry, men: 10000}]}
            - {name: 2nd Division, commander: Fanti, brigades: [{name: Aosta, arm: infantry, men: 10500}]}
            - {name: 3rd Division, commander: Mollard, brigades: [{name: Cuneo, arm: infantry, men: 11000}, {name: Monferrato, arm: cavalry, men: 400}]}
            - {name: 5th Division, commander: Cucchiari, brigades: [{name: Casale, arm: infantry, men: 11000}]}
            - {name: Cavalry Division, commander: Sambuy, brigades: [{name: Sonnaz, arm: cavalry, men: 2000}]}
      - name: Alpine Command
        side: Allied
        commander: Garibaldi
        player: {name: Kev}
        headquarters: Salò
        base: Brescia
        deploy: {Cacciatori delle Alpi: E1, 4th Division: C1}
        order_of_battle:
          corps:
            - {name: Cacciatori delle Alpi, commander: Cosenz, brigades: [{name: Medici, arm: infantry, men: 5000}]}
            - {name: 4th Division, commander: Cialdini, brigades: [{name: Regina, arm: infantry, men: 10500}]}
      - name: First Army
        side: Austrian
        commander: Wimpffen
        player: {name: Alasdair}
        headquarters: Roverbella
        base: Mantua
        deploy: {II Korps: L10, III Korps: J7, IX Korps: J8, XI Korps: L7, Reserve Cavalry: K8}
        order_of_battle:
          corps:
            - {name: II Korps, commander: Liechtenstein, brigades: [{name: Jellacic, arm: infantry, men: 12000}]}
            - {name: III Korps, commander: Schwarzenberg, brigades: [{name: Habermann, arm: infantry, men: 18000}, {name: Hussars, arm: cavalry, men: 900}]}
            - {name: IX Korps, commander: Schaffgotsche, brigades: [{name: Crenneville, arm: infantry, men: 19000}, {name: Uhlans, arm: cavalry, men: 500}]}
            - {name: XI Korps, commander: Veigl, brigades: [{name: Blomberg, arm: infantry, men: 13000}]}
            - {name: Reserve Cavalry, commander: Zedtwitz, brigades: [{name: Lauingen, arm: cavalry, men: 3000}]}
      - name: Second Army
        side: Austrian
        commander: Schlick
        player: {name: Maureen}
        headquarters: Valeggio
        base: Verona
        deploy: {I Korps: J6, V Korps: J4, VII Korps: K5, VIII Korps: J2, Light Cavalry: L5}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Clam-Gallas, brigades: [{name: Montenuovo, arm: infantry, men: 15000}]}
            - {name: V Korps, commander: Stadion, brigades: [{name: Palffy, arm: infantry, men: 19500}]}
            - {name: VII Korps, commander: Zobel, brigades: [{name: Brandenstein, arm: infantry, men: 15500}]}
            - {name: VIII Korps, commander: Benedek, brigades: [{name: Berger, arm: infantry, men: 20000}, {name: Hussars, arm: cavalry, men: 500}]}
            - {name: Light Cavalry, commander: Mensdorff, brigades: [{name: Zichy, arm: cavalry, men: 2600}]}
