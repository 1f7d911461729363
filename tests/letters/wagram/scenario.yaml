name: The Danube below Linz
start: 1809-07-01
theatres:
  - name: Lower Austria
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
      towns: {Linz: A5, Amstetten: B7, Melk: D6, Krems: E4, St Pölten: F6, Tulln: G5, Znaim: G1, Hollabrunn: G2, Stockerau: H3, Korneuburg: I4, Vienna: I6, Aspern: J5, Deutsch-Wagram: K4, Wolkersdorf: J2, Gänserndorf: L3, Marchegg: M4, Pressburg: N5, Hainburg: M6, Fischamend: K6, Bruck an der Leitha: L7, Baden: H8, Wiener Neustadt: H10, Ödenburg: K10, Raab: N9}
    letters:
      names:
        "Vienna": ["Wien"]
        "Napoleon": ["Boney", "the Emperor"]
        "Prince Eugène": ["the Viceroy"]
        "Davout": ["the Iron Marshal"]
    armies:
      - name: Army of Germany
        side: French
        commander: Napoleon
        player: {name: Graham}
        headquarters: Vienna
        base: St Pölten
        deploy: {Imperial Guard: I6, II Corps: J6, III Corps: K6, IV Corps: H6, IX Corps (Saxon): F6, Cavalry Reserve: I7}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Walther, brigades: [{name: Foot Guards, arm: infantry, men: 7000}, {name: Horse Guards, arm: cavalry, men: 3500}]}
            - {name: II Corps, commander: Oudinot, brigades: [{name: Tharreau, arm: infantry, men: 22000}, {name: Colbert, arm: cavalry, men: 1500}]}
            - {name: III Corps, commander: Davout, brigades: [{name: Friant, arm: infantry, men: 30000}, {name: Montbrun, arm: cavalry, men: 4000}]}
            - {name: IV Corps, commander: Masséna, brigades: [{name: Molitor, arm: infantry, men: 25000}, {name: Lasalle, arm: cavalry, men: 3000}]}
            - {name: IX Corps (Saxon), commander: Bernadotte, brigades: [{name: Zezschwitz, arm: infantry, men: 14000}, {name: Gutschmid, arm: cavalry, men: 2500}]}
            - {name: Cavalry Reserve, commander: Bessières, brigades: [{name: Cuirassiers, arm: cavalry, men: 8000}]}
      - name: Army of Italy
        side: French
        commander: Prince Eugène
        player: {name: Sue}
        headquarters: Ödenburg
        base: Wiener Neustadt
        deploy: {V Corps: K10, VI Corps: K9, XI Corps (Dalmatian): H10, Dragoon Division: L9}
        order_of_battle:
          corps:
            - {name: V Corps, commander: Macdonald, brigades: [{name: Broussier, arm: infantry, men: 9000}]}
            - {name: VI Corps, commander: Grenier, brigades: [{name: Durutte, arm: infantry, men: 10000}, {name: Sahuc, arm: cavalry, men: 1000}]}
            - {name: XI Corps (Dalmatian), commander: Marmont, brigades: [{name: Clauzel, arm: infantry, men: 10000}]}
            - {name: Dragoon Division, commander: Grouchy, brigades: [{name: Guérin, arm: cavalry, men: 3000}]}
      - name: Main Army
        side: Austrian
        commander: Archduke Charles
        player: {name: Nigel}
        headquarters: Deutsch-Wagram
        base: Znaim
        deploy: {I Korps: K4, II Korps: K3, III Korps: H3, IV Korps: L3, VI Korps: J4, Grenadier Reserve: J2}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Bellegarde, brigades: [{name: Fresnel, arm: infantry, men: 21000}, {name: Stutterheim, arm: cavalry, men: 800}]}
            - {name: II Korps, commander: Hohenzollern, brigades: [{name: Brady, arm: infantry, men: 25000}]}
            - {name: III Korps, commander: Kolowrat, brigades: [{name: Vukassovich, arm: infantry, men: 16000}]}
            - {name: IV Korps, commander: Rosenberg, brigades: [{name: Rohan, arm: infantry, men: 17000}, {name: Radetzky, arm: cavalry, men: 900}]}
            - {name: VI Korps, commander: Klenau, brigades: [{name: Hohenfeld, arm: infantry, men: 12500}, {name: Wallmoden, arm: cavalry, men: 1300}]}
            - {name: Grenadier Reserve, commander: Liechtenstein, brigades: [{name: d'Aspre, arm: infantry, men: 11000}, {name: Nostitz, arm: cavalry, men: 5000}]}
      - name: Army of Inner Austria
        side: Austrian
        commander: Archduke John
        player: {name: Colin}
        headquarters: Pressburg
        base: Pressburg
        deploy: {VIII Korps: N5, IX Korps: N7, Hungarian Insurrection: N9}
        order_of_battle:
          corps:
            - {name: VIII Korps, commander: Albert Gyulai, brigades: [{name: Colloredo, arm: infantry, men: 11000}, {name: Frimont, arm: cavalry, men: 1500}]}
            - {name: IX Korps, commander: Ignaz Gyulai, brigades: [{name: Knesevich, arm: infantry, men: 12000}]}
            - {name: Hungarian Insurrection, commander: Davidovich, brigades: [{name: Levy, arm: infantry, men: 8000}, {name: Hussars, arm: cavalry, men: 5000}]}
