name: The Approaches to Berlin
start: 1813-08-19
theatres:
  - name: The Mark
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
      towns: {Spandau: E1, Berlin: H1, Köpenick: K2, Teltow: G2, Potsdam: D2, Brandenburg: A2, Grossbeeren: G3, Blankenfelde: I3, Saarmund: E3, Mittenwalde: K4, Beelitz: D5, Trebbin: G5, Zossen: J5, Belzig: A7, Treuenbrietzen: D7, Luckenwalde: G7, Baruth: K7, Jüterbog: F9, Dennewitz: E10, Dahme: I9, Luckau: M9, Wittenberg: A10}
    letters:
      names:
        "Oudinot": ["Duke of Reggio", "Reggio"]
        "Arrighi": ["Duke of Padua"]
        "Bernadotte": ["Crown Prince", "Karl Johan"]
        "Dombrowski": ["Dąbrowski"]
    armies:
      - name: Army of Berlin
        side: French
        commander: Oudinot
        player: {name: Thierry}
        headquarters: Dahme
        base: Luckau
        deploy: {IV Corps: K7, VII Corps (Saxon): I7, XII Corps: G7, III Cavalry Corps: H8, Bavarian Division: F9}
        order_of_battle:
          corps:
            - {name: IV Corps, commander: Bertrand, brigades: [{name: Morand, arm: infantry, men: 8000}, {name: Fontanelli, arm: infantry, men: 11000}, {name: Briche, arm: cavalry, men: 1000}]}
            - {name: VII Corps (Saxon), commander: Reynier, brigades: [{name: Lecoq, arm: infantry, men: 9000}, {name: Sahr, arm: infantry, men: 8000}, {name: Gablenz, arm: cavalry, men: 1400}]}
            - {name: XII Corps, commander: Guilleminot, brigades: [{name: Gruyer, arm: infantry, men: 7500}, {name: Cacault, arm: infantry, men: 7000}, {name: Wolff, arm: cavalry, men: 900}]}
            - {name: III Cavalry Corps, commander: Arrighi, brigades: [{name: Lorge, arm: cavalry, men: 3000}, {name: Fournier, arm: cavalry, men: 2800}]}
            - {name: Bavarian Division, commander: Raglovich, brigades: [{name: Maillot, arm: infantry, men: 4800}, {name: Seyssel, arm: cavalry, men: 400}]}
      - name: Corps of the Elbe
        side: French
        commander: Girard
        player: {name: Kasia}
        headquarters: Wittenberg
        base: Wittenberg
        deploy: {Magdeburg Division: A7, Polish Division: C9}
        order_of_battle:
          corps:
            - {name: Magdeburg Division, commander: Lanusse, brigades: [{name: Baville, arm: infantry, men: 8500}, {name: Rousseau, arm: cavalry, men: 800}]}
            - {name: Polish Division, commander: Dombrowski, brigades: [{name: Zoltowski, arm: infantry, men: 3000}, {name: Krukowiecki, arm: cavalry, men: 1500}]}
      - name: Army of the North
        side: Allied
        commander: Bernadotte
        player: {name: Anders}
        headquarters: Potsdam
        base: Spandau
        deploy: {Swedish Corps: F2, Russian Corps: E3, Advance Guard: C3, Cossacks: D5}
        order_of_battle:
          corps:
            - {name: Swedish Corps, commander: Stedingk, brigades: [{name: Posse, arm: infantry, men: 10000}, {name: Sandels, arm: infantry, men: 8000}, {name: Skjoldebrand, arm: cavalry, men: 2500}]}
            - {name: Russian Corps, commander: Wintzingerode, brigades: [{name: Laptev, arm: infantry, men: 12000}, {name: Manteuffel, arm: cavalry, men: 2500}]}
            - {name: Advance Guard, commander: Vorontsov, brigades: [{name: Krasovsky, arm: infantry, men: 4500}, {name: Pahlen, arm: cavalry, men: 2500}]}
            - {name: Cossacks, commander: Chernyshev, brigades: [{name: Ilovaisky, arm: cavalry, men: 3000}]}
      - name: Prussian Army
        side: Allied
        commander: Bülow
        player: {name: Graham}
        headquarters: Berlin
        base: Berlin
        deploy: {III Corps: G3, IV Corps: I3, Landwehr: A2, Reserve Cavalry: H2, 5th Brigade: K4}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Thümen, brigades: [{name: Krafft, arm: infantry, men: 12000}, {name: Hessen-Homburg, arm: infantry, men: 11000}, {name: Sandrart, arm: cavalry, men: 1200}]}
            - {name: IV Corps, commander: Tauentzien, brigades: [{name: Dobschütz, arm: infantry, men: 12000}, {name: Schmiterlöw, arm: cavalry, men: 1200}]}
            - {name: Landwehr, commander: Hirschfeld, brigades: [{name: Puttlitz, arm: infantry, men: 10000}, {name: Marwitz, arm: cavalry, men: 1000}]}
            - {name: Reserve Cavalry, commander: Oppen, brigades: [{name: Treskow, arm: cavalry, men: 2000}, {name: Sydow, arm: cavalry, men: 1500}]}
            - {name: 5th Brigade, commander: Borstell, brigades: [{name: Schon, arm: infantry, men: 8000}, {name: Hobe, arm: cavalry, men: 900}]}
