name: Dresden and Kulm
start: 1813-08-25
theatres:
  - name: Saxony and Northern Bohemia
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
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
      towns: {Meissen: D1, Radeberg: I1, Bautzen: N1, Bischofswerda: L2, Dresden: G2, Wilsdruff: D2, Stolpen: K3, Tharandt: E3, Freiberg: B4, Dohna: H4, Pirna: I4, Königstein: K5, Dippoldiswalde: F5, Berggiesshübel: I6, Peterswalde: I7, Altenberg: G7, Sayda: C7, Tetschen: L7, Marienberg: A8, Kulm: I9, Aussig: K9, Teplitz: G9, Brüx: E11, Laun: G12}
    letters:
      names:
        "Napoleon": ["Boney", "the Emperor"]
        "Gouvion Saint-Cyr": ["St Cyr"]
        "Teplitz": ["Töplitz"]
        "Barclay de Tolly": ["Barclay"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Malcolm}
        headquarters: Stolpen
        base: Bautzen
        deploy: {Old Guard: K3, Young Guard: J2, II Corps: L2, VI Corps: N1, I Cavalry Corps: I1}
        order_of_battle:
          corps:
            - {name: Old Guard, commander: Friant, brigades: [{name: Curial, arm: infantry, men: 6000}, {name: Walther, arm: cavalry, men: 4000}]}
            - {name: Young Guard, commander: Mortier, brigades: [{name: Dumoustier, arm: infantry, men: 13000}, {name: Roguet, arm: infantry, men: 12000}]}
            - {name: II Corps, commander: Victor, brigades: [{name: Dubreton, arm: infantry, men: 21000}, {name: Bruno, arm: cavalry, men: 900}]}
            - {name: VI Corps, commander: Marmont, brigades: [{name: Compans, arm: infantry, men: 24000}, {name: Normann, arm: cavalry, men: 1000}]}
            - {name: I Cavalry Corps, commander: Latour-Maubourg, brigades: [{name: Bordessoulle, arm: cavalry, men: 6000}, {name: Doumerc, arm: cavalry, men: 5000}]}
      - name: Army of the Elbe
        side: French
        commander: Gouvion Saint-Cyr
        player: {name: Bernice}
        headquarters: Dresden
        base: Dresden
        deploy: {I Corps: K5, XIV Corps: G3, Dresden Garrison: G2, V Cavalry Corps: F2}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Vandamme, brigades: [{name: Philippon, arm: infantry, men: 32000}, {name: Corbineau, arm: cavalry, men: 3000}]}
            - {name: XIV Corps, commander: Claparède, brigades: [{name: Razout, arm: infantry, men: 10000}, {name: Berthezène, arm: infantry, men: 9000}]}
            - {name: Dresden Garrison, commander: Durosnel, brigades: [{name: Westphalians, arm: infantry, men: 5000}]}
            - {name: V Cavalry Corps, commander: Pajol, brigades: [{name: Lhéritier, arm: cavalry, men: 4000}]}
      - name: Army of Bohemia
        side: Allied
        commander: Schwarzenberg
        player: {name: Desmond}
        headquarters: Dippoldiswalde
        base: Laun
        deploy: {I Korps: F5, III Korps: D5, IV Korps: B4, Army Reserve: C7, Light Division: E4, Cuirassier Corps: E6}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Colloredo, brigades: [{name: Civalart, arm: infantry, men: 22000}]}
            - {name: III Korps, commander: Gyulai, brigades: [{name: Weissenwolff, arm: infantry, men: 20000}, {name: Crenneville, arm: cavalry, men: 1500}]}
            - {name: IV Korps, commander: Klenau, brigades: [{name: Mayer, arm: infantry, men: 24000}, {name: Mesko, arm: cavalry, men: 2000}]}
            - {name: Army Reserve, commander: Hessen-Homburg, brigades: [{name: Chasteler, arm: infantry, men: 6000}, {name: Bianchi, arm: infantry, men: 10000}]}
            - {name: Light Division, commander: Moritz Liechtenstein, brigades: [{name: Jägers, arm: infantry, men: 3000}, {name: Hardegg, arm: cavalry, men: 1800}]}
            - {name: Cuirassier Corps, commander: Nostitz, brigades: [{name: Rothkirch, arm: cavalry, men: 4500}]}
      - name: Russo-Prussian Army
        side: Allied
        commander: Barclay de Tolly
        player: {name: Priya}
        headquarters: Altenberg
        base: Teplitz
        deploy: {Advance Guard: I6, II Prussian Corps: G6, Grenadier Corps: G7, Russian Guard: I9, Reserve Cavalry: G9}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Wittgenstein, brigades: [{name: Gorchakov, arm: infantry, men: 15000}, {name: Pahlen, arm: cavalry, men: 3500}]}
            - {name: II Prussian Corps, commander: Kleist, brigades: [{name: Zieten, arm: infantry, men: 31000}, {name: Röder, arm: cavalry, men: 4000}]}
            - {name: Grenadier Corps, commander: Raevsky, brigades: [{name: Choglokov, arm: infantry, men: 11000}]}
            - {name: Russian Guard, commander: Yermolov, brigades: [{name: Rosen, arm: infantry, men: 13000}]}
            - {name: Reserve Cavalry, commander: Golitsyn, brigades: [{name: Depreradovich, arm: cavalry, men: 8000}]}
      - name: Corps of Observation
        side: Allied
        commander: Ostermann-Tolstoy
        player: {name: Huw}
        headquarters: Pirna
        base: Kulm
        deploy: {II Infantry Corps: I4, 14th Division: I5, Cossacks: H4}
        order_of_battle:
          corps:
            - {name: II Infantry Corps, commander: Prince Eugen, brigades: [{name: Shakhovskoy, arm: infantry, men: 11000}]}
            - {name: 14th Division, commander: Helfreich, brigades: [{name: Lyalin, arm: infantry, men: 3500}]}
            - {name: Cossacks, commander: Ilovaisky, brigades: [{name: Don Regiments, arm: cavalry, men: 1500}]}
