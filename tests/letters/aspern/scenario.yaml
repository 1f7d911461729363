name: The March on Vienna
start: 1809-05-02
theatres:
  - name: The Danube Valley
    map:
      grid: |
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
      towns: {Passau: A4, Schärding: A5, Ried: A7, Eferding: C5, Lambach: C8, Wels: D7, Linz: E5, Ebelsberg: E6, Enns: F6, Steyr: F8, Budweis: E1, Freistadt: F3, Mauthausen: G5, Amstetten: H7, Zwettl: I2, Melk: J6, Mariazell: K10, Horn: L2, Krems: L4, St Pölten: L7, Znaim: N1, Tulln: N5, Stockerau: O4, Vienna: P6, Aspern: Q5}
    letters:
      names:
        "Vienna": ["Wien"]
        "Napoleon": ["Boney", "the Emperor"]
    armies:
      - name: Army of Germany
        side: French
        commander: Napoleon
        player: {name: Martin}
        headquarters: Lambach
        base: Ried
        deploy: {Imperial Guard: C8, II Corps: D7, IV Corps: C5, Cavalry Reserve: C7}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Dorsenne, brigades: [{name: Curial, arm: infantry, men: 8000}, {name: Guyot, arm: cavalry, men: 1500}]}
            - {name: II Corps, commander: Lannes, brigades: [{name: Saint-Hilaire, arm: infantry, men: 24000}, {name: Colbert, arm: cavalry, men: 1600}]}
            - {name: IV Corps, commander: Masséna, brigades: [{name: Legrand, arm: infantry, men: 29000}, {name: Marulaz, arm: cavalry, men: 2200}]}
            - {name: Cavalry Reserve, commander: Bessières, brigades: [{name: Nansouty, arm: cavalry, men: 4500}, {name: Espagne, arm: cavalry, men: 2800}]}
      - name: Army of the Rhine
        side: French
        commander: Davout
        player: {name: Hilary}
        headquarters: Passau
        base: Passau
        deploy: {III Corps: A4, VII Corps (Bavarian): A7, VIII Corps (Württemberg): A5, IX Corps (Saxon): A3, Light Cavalry Division: B4}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Friant, brigades: [{name: Gudin, arm: infantry, men: 16000}, {name: Morand, arm: infantry, men: 15000}]}
            - {name: VII Corps (Bavarian), commander: Lefebvre, brigades: [{name: Wrede, arm: infantry, men: 17000}, {name: Preysing, arm: cavalry, men: 1800}]}
            - {name: VIII Corps (Württemberg), commander: Vandamme, brigades: [{name: Neubronn, arm: infantry, men: 10000}, {name: Wöllwarth, arm: cavalry, men: 2000}]}
            - {name: IX Corps (Saxon), commander: Bernadotte, brigades: [{name: Zezschwitz, arm: infantry, men: 14000}, {name: Gutschmid, arm: cavalry, men: 2400}]}
            - {name: Light Cavalry Division, commander: Montbrun, brigades: [{name: Pajol, arm: cavalry, men: 3000}]}
      - name: Main Army
        side: Austrian
        commander: Archduke Charles
        player: {name: Desmond}
        headquarters: Budweis
        base: Znaim
        deploy: {Advance Guard: F3, I Korps: D1, II Korps: E2, III Korps: F2, IV Korps: G1, Grenadier Reserve: E1}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Klenau, brigades: [{name: Hardegg, arm: infantry, men: 5000}, {name: Stutterheim, arm: cavalry, men: 2000}]}
            - {name: I Korps, commander: Bellegarde, brigades: [{name: Fresnel, arm: infantry, men: 22000}, {name: Vecsey, arm: cavalry, men: 1500}]}
            - {name: II Korps, commander: Kolowrat, brigades: [{name: Brady, arm: infantry, men: 20000}]}
            - {name: III Korps, commander: Hohenzollern, brigades: [{name: Vukassovich, arm: infantry, men: 14000}]}
            - {name: IV Korps, commander: Rosenberg, brigades: [{name: Rohan, arm: infantry, men: 15000}, {name: Somariva, arm: cavalry, men: 1200}]}
            - {name: Grenadier Reserve, commander: Liechtenstein, brigades: [{name: Lindenau, arm: infantry, men: 9000}, {name: Hessen-Homburg, arm: cavalry, men: 4000}]}
      - name: Left Wing
        side: Austrian
        commander: Hiller
        player: {name: Priya}
        headquarters: Enns
        base: St Pölten
        deploy: {V Korps: E6, VI Korps: E5, II Reserve Korps: F6, Rearguard: E7}
        order_of_battle:
          corps:
            - {name: V Korps, commander: Archduke Louis, brigades: [{name: Reuss, arm: infantry, men: 12000}, {name: Schustekh, arm: cavalry, men: 1200}]}
            - {name: VI Korps, commander: Vincent, brigades: [{name: Kottulinsky, arm: infantry, men: 15000}, {name: Nordmann, arm: cavalry, men: 1400}]}
            - {name: II Reserve Korps, commander: Kienmayer, brigades: [{name: d'Aspre, arm: infantry, men: 4000}, {name: Clary, arm: cavalry, men: 1500}]}
            - {name: Rearguard, commander: Radetzky, brigades: [{name: Gradiscaner, arm: infantry, men: 2500}, {name: Uhlans, arm: cavalry, men: 1000}]}
      - name: Army of Lower Austria
        side: Austrian
        commander: Archduke Maximilian
        player: {name: Owen}
        headquarters: Vienna
        base: Vienna
        deploy: {Vienna Garrison: P6, Landwehr Division: N5}
        order_of_battle:
          corps:
            - {name: Vienna Garrison, commander: O'Reilly, brigades: [{name: Depot Battalions, arm: infantry, men: 11000}]}
            - {name: Landwehr Division, commander: Dedovich, brigades: [{name: Sinzendorf, arm: infantry, men: 9000}, {name: Mesko, arm: cavalry, men: 600}]}
