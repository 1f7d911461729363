name: Thunder in Bavaria
start: 1809-04-16
theatres:
  - name: Bavaria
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
      towns: {Ingolstadt: A4, Vohburg: C4, Neustadt: D4, Abensberg: E4, Kelheim: F2, Regensburg: H2, Eckmühl: I4, Langquaid: G4, Rohr: F5, Mainburg: D7, Pfaffenhofen: B8, Geisenfeld: C6, Freising: D10, Moosburg: F9, Landshut: H8, Rottenburg: G6, Pfeffenhausen: F7, Straubing: L4, Dingolfing: K7, Vilsbiburg: J10, Wörth: K2, Cham: N1}
    letters:
      names:
        "Regensburg": ["Ratisbon", "Ratisbonne"]
        "Davout": ["Iron Marshal"]
    armies:
      - name: Army of Germany
        side: French
        commander: Napoleon
        player: {name: Dave}
        headquarters: Ingolstadt
        base: Ingolstadt
        deploy: {II Corps: B8, III Corps: H2, IV Corps: A9, Reserve Cavalry: C4, Imperial Guard: A4}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Oudinot, brigades: [{name: Tharreau, arm: infantry, men: 16000}, {name: Colbert, arm: cavalry, men: 2000}]}
            - {name: III Corps, commander: Davout, brigades: [{name: Friant, arm: infantry, men: 30000}, {name: Montbrun, arm: cavalry, men: 3000}]}
            - {name: IV Corps, commander: Masséna, brigades: [{name: Legrand, arm: infantry, men: 26000}, {name: Marulaz, arm: cavalry, men: 2500}]}
            - {name: Reserve Cavalry, commander: Bessières, brigades: [{name: Cuirassiers, arm: cavalry, men: 7000}]}
            - {name: Imperial Guard, commander: Walther, brigades: [{name: Guard Foot, arm: infantry, men: 6000}]}
      - name: Army of the Confederation
        side: French
        commander: Lefebvre
        player: {name: Thierry}
        headquarters: Neustadt
        base: Vohburg
        deploy: {VII Corps (Bavarian): E4, VIII Corps (Württemberg): C6, Saxon Ducal Division: D4}
        order_of_battle:
          corps:
            - {name: VII Corps (Bavarian), commander: Wrede, brigades: [{name: Minucci, arm: infantry, men: 22000}, {name: Preysing, arm: cavalry, men: 2500}]}
            - {name: VIII Corps (Württemberg), commander: Vandamme, brigades: [{name: Franquemont, arm: infantry, men: 10000}, {name: Roeder, arm: cavalry, men: 2000}]}
            - {name: Saxon Ducal Division, commander: Rouyer, brigades: [{name: Egloffstein, arm: infantry, men: 6000}]}
      - name: Hauptarmee
        side: Austrian
        commander: Archduke Charles
        player: {name: Jürgen}
        headquarters: Landshut
        base: Vilsbiburg
        deploy: {III. Korps: G6, IV. Korps: K7, V. Korps: F7, VI. Korps: F9, I. Reservekorps: H8, II. Reservekorps: J10}
        order_of_battle:
          corps:
            - {name: III. Korps, commander: Hohenzollern, brigades: [{name: Lusignan, arm: infantry, men: 22000}, {name: Ferdinand Hussars, arm: cavalry, men: 1000}]}
            - {name: IV. Korps, commander: Rosenberg, brigades: [{name: Dedovich, arm: infantry, men: 21000}, {name: Stutterheim, arm: cavalry, men: 2500}]}
            - {name: V. Korps, commander: Archduke Ludwig, brigades: [{name: Lindenau, arm: infantry, men: 23000}, {name: Radetzky, arm: cavalry, men: 2000}]}
            - {name: VI. Korps, commander: Hiller, brigades: [{name: Kottulinsky, arm: infantry, men: 25000}, {name: Nordmann, arm: cavalry, men: 2500}]}
            - {name: I. Reservekorps, commander: Liechtenstein, brigades: [{name: Rohan, arm: infantry, men: 10000}, {name: Siegenthal, arm: cavalry, men: 2500}]}
            - {name: II. Reservekorps, commander: Kienmayer, brigades: [{name: d'Aspre, arm: infantry, men: 4500}, {name: Clary, arm: cavalry, men: 2400}]}
      - name: Army of Bohemia
        side: Austrian
        commander: Bellegarde
        player: {name: Colin}
        headquarters: Cham
        base: Cham
        deploy: {I. Korps: N1, II. Korps: K2, Cavalry Reserve: L4}
        order_of_battle:
          corps:
            - {name: I. Korps, commander: Vogelsang, brigades: [{name: Ulm, arm: infantry, men: 23000}, {name: Fresnel, arm: cavalry, men: 2000}]}
            - {name: II. Korps, commander: Kolowrat, brigades: [{name: Brady, arm: infantry, men: 21000}, {name: Klenau, arm: cavalry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Hessen-Homburg, brigades: [{name: Rottermund, arm: cavalry, men: 4000}]}
