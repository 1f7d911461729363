name: Landshut and Eckmühl
start: 1809-04-17
theatres:
  - name: Bavaria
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
      towns: {Amberg: H1, Schwandorf: J2, Cham: M3, Hemau: G4, Regensburg: J4, Kelheim: H5, Abbach: I5, Straubing: M5, Eckmühl: J6, Abensberg: H6, Neustadt: G6, Ingolstadt: E6, Donauwörth: A7, Rohr: I7, Geisenfeld: F7, Mainburg: G8, Pfeffenhausen: I8, Landshut: J9, Pfaffenhofen: E9, Augsburg: A10, Moosburg: H10, Freising: G10, Vilsbiburg: L10, Munich: F12, Braunau: P11}
    letters:
      names:
        "Regensburg": ["Ratisbon"]
        "Munich": ["München"]
        "Eckmühl": ["Eggmühl"]
        "Napoleon": ["the Emperor"]
    armies:
      - name: Army of Germany
        side: French
        commander: Napoleon
        player: {name: Martin}
        headquarters: Donauwörth
        base: Augsburg
        deploy: {II Corps: B10, IV Corps: A10, VIII Corps (Württemberg): B7, Provisional Corps: E6, Cavalry Reserve: D6}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Oudinot, brigades: [{name: Claparède, arm: infantry, men: 17000}, {name: Colbert, arm: cavalry, men: 2000}]}
            - {name: IV Corps, commander: Masséna, brigades: [{name: Legrand, arm: infantry, men: 32000}, {name: Marulaz, arm: cavalry, men: 2700}]}
            - {name: VIII Corps (Württemberg), commander: Vandamme, brigades: [{name: Neubronn, arm: infantry, men: 10000}, {name: Wöllwarth, arm: cavalry, men: 2200}]}
            - {name: Provisional Corps, commander: Lannes, brigades: [{name: Demont, arm: infantry, men: 14000}, {name: Jacquinot, arm: cavalry, men: 1500}]}
            - {name: Cavalry Reserve, commander: Bessières, brigades: [{name: Nansouty, arm: cavalry, men: 5000}, {name: Espagne, arm: cavalry, men: 3000}]}
      - name: Army of the Rhine
        side: French
        commander: Davout
        player: {name: Hilary}
        headquarters: Regensburg
        base: Ingolstadt
        deploy: {Morand's Division: J4, Friant's Division: H3, Gudin's Division: I4, Saint-Hilaire's Division: I5, Light Cavalry: K5}
        order_of_battle:
          corps:
            - {name: Morand's Division, commander: Morand, brigades: [{name: Lacour, arm: infantry, men: 11000}]}
            - {name: Friant's Division, commander: Friant, brigades: [{name: Gilly, arm: infantry, men: 11500}]}
            - {name: Gudin's Division, commander: Gudin, brigades: [{name: Petit, arm: infantry, men: 11000}]}
            - {name: Saint-Hilaire's Division, commander: Saint-Hilaire, brigades: [{name: Lorencez, arm: infantry, men: 11500}]}
            - {name: Light Cavalry, commander: Montbrun, brigades: [{name: Pajol, arm: cavalry, men: 4000}]}
      - name: Bavarian Army
        side: French
        commander: Lefebvre
        player: {name: Dev}
        headquarters: Geisenfeld
        base: Ingolstadt
        deploy: {1st Division: G10, 2nd Division: G6, 3rd Division: G8}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Crown Prince Ludwig, brigades: [{name: Rechberg, arm: infantry, men: 8000}, {name: Zandt, arm: cavalry, men: 900}]}
            - {name: 2nd Division, commander: Wrede, brigades: [{name: Minucci, arm: infantry, men: 8000}, {name: Preysing, arm: cavalry, men: 1000}]}
            - {name: 3rd Division, commander: Deroy, brigades: [{name: Siebein, arm: infantry, men: 8500}, {name: Seydewitz, arm: cavalry, men: 1000}]}
      - name: Main Army
        side: Austrian
        commander: Archduke Charles
        player: {name: Alastair}
        headquarters: Landshut
        base: Braunau
        deploy: {III Korps: J9, IV Korps: L8, V Korps: J8, VI Korps: I10, I Reserve Korps: K9, II Reserve Korps: L10}
        order_of_battle:
          corps:
            - {name: III Korps, commander: Hohenzollern, brigades: [{name: Lusignan, arm: infantry, men: 23000}, {name: Vukassovich, arm: cavalry, men: 1000}]}
            - {name: IV Korps, commander: Rosenberg, brigades: [{name: Dedovich, arm: infantry, men: 21000}, {name: Stutterheim, arm: cavalry, men: 2800}]}
            - {name: V Korps, commander: Archduke Louis, brigades: [{name: Lindenau, arm: infantry, men: 24000}, {name: Radetzky, arm: cavalry, men: 2000}]}
            - {name: VI Korps, commander: Hiller, brigades: [{name: Kottulinsky, arm: infantry, men: 27000}, {name: Vincent, arm: cavalry, men: 2500}]}
            - {name: I Reserve Korps, commander: Liechtenstein, brigades: [{name: Grenadiers, arm: infantry, men: 11000}, {name: Hessen-Homburg, arm: cavalry, men: 3500}]}
            - {name: II Reserve Korps, commander: Kienmayer, brigades: [{name: d'Aspre, arm: infantry, men: 4500}, {name: Clary, arm: cavalry, men: 2400}]}
      - name: Army of Bohemia
        side: Austrian
        commander: Bellegarde
        player: {name: Ros}
        headquarters: Schwandorf
        base: Cham
        deploy: {I Korps: I1, II Korps: J2, Advance Guard: K3}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Vogelsang, brigades: [{name: Ulm, arm: infantry, men: 23000}, {name: Fresnel, arm: cavalry, men: 2000}]}
            - {name: II Korps, commander: Kolowrat, brigades: [{name: Brady, arm: infantry, men: 17000}]}
            - {name: Advance Guard, commander: Klenau, brigades: [{name: Jägers, arm: infantry, men: 4500}, {name: Crenneville, arm: cavalry, men: 2200}]}
