name: Alsace and Lorraine 1870
start: 1870-08-04
theatres:
  - name: The Frontier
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
      towns: {Metz: B4, Thionville: B2, Pont-à-Mousson: B6, Nancy: B8, Lunéville: D9, Boulay: D3, Saint-Avold: E4, Morhange: E6, Forbach: F3, Saarlouis: E1, Saarbrücken: G2, Sarreguemines: H4, Sarrebourg: H8, Homburg: I1, Zweibrücken: I2, Bitche: J4, Saverne: J7, Pirmasens: K2, Woerth: L5, Landau: M1, Wissembourg: M3, Haguenau: M6, Strasbourg: M9}
    letters:
      names:
        "Wissembourg": ["Weissenburg"]
        "Saverne": ["Zabern"]
        "Sarreguemines": ["Saargemünd"]
        "Saarbrücken": ["Sarrebruck"]
        "Zweibrücken": ["Deux-Ponts"]
        "Prince Frederick Charles": ["Red Prince"]
        "Crown Prince Frederick": ["Fritz"]
    armies:
      - name: Army of Lorraine
        side: French
        commander: Bazaine
        player: {name: Gord}
        headquarters: Metz
        base: Metz
        deploy: {II Corps: F3, III Corps: E4, IV Corps: D3, VI Corps: B8, Imperial Guard: C4}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Frossard, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: III Corps, commander: Decaen, brigades: [{name: Foot, arm: infantry, men: 35000}, {name: Horse, arm: cavalry, men: 3500}]}
            - {name: IV Corps, commander: Ladmirault, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: VI Corps, commander: Canrobert, brigades: [{name: Foot, arm: infantry, men: 30000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Imperial Guard, commander: Bourbaki, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 3500}]}
      - name: Army of Alsace
        side: French
        commander: MacMahon
        player: {name: Marie-Claude}
        headquarters: Haguenau
        base: Saverne
        deploy: {I Corps: L5, V Corps: J4, VII Corps: M9, Reserve Cavalry: K6}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Ducrot, brigades: [{name: Foot, arm: infantry, men: 36000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: V Corps, commander: de Failly, brigades: [{name: Foot, arm: infantry, men: 23000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: VII Corps, commander: Douay, brigades: [{name: Foot, arm: infantry, men: 19000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Reserve Cavalry, commander: Bonnemains, brigades: [{name: Cuirassiers, arm: cavalry, men: 2600}]}
      - name: Second Army
        side: German
        commander: Prince Frederick Charles
        player: {name: Wayne}
        headquarters: Homburg
        base: Homburg
        deploy: {III Corps: G2, X Corps: E1, Guard Corps: I2, XII Corps (Saxon): H1, 5th Cavalry Division: H2}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Alvensleben, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: X Corps, commander: Voigts-Rhetz, brigades: [{name: Foot, arm: infantry, men: 25000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: Guard Corps, commander: Prince August, brigades: [{name: Foot, arm: infantry, men: 29000}, {name: Horse, arm: cavalry, men: 4000}]}
            - {name: XII Corps (Saxon), commander: Albert of Saxony, brigades: [{name: Foot, arm: infantry, men: 28000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: 5th Cavalry Division, commander: Rheinbaben, brigades: [{name: Horse, arm: cavalry, men: 5400}]}
      - name: Third Army
        side: German
        commander: Crown Prince Frederick
        player: {name: Harpreet}
        headquarters: Landau
        base: Landau
        deploy: {V Corps: M2, XI Corps: N2, I Bavarian Corps: L1, II Bavarian Corps: K2, Württemberg Division: N1, 4th Cavalry Division: L2}
        order_of_battle:
          corps:
            - {name: V Corps, commander: Kirchbach, brigades: [{name: Foot, arm: infantry, men: 25000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: XI Corps, commander: Bose, brigades: [{name: Foot, arm: infantry, men: 25000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: I Bavarian Corps, commander: von der Tann, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: II Bavarian Corps, commander: Hartmann, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: Württemberg Division, commander: Obernitz, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: 4th Cavalry Division, commander: Prince Albrecht, brigades: [{name: Horse, arm: cavalry, men: 3600}]}
