name: Ney's march on Berlin
start: 1813-09-04
theatres:
  - name: Brandenburg and the Elbe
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
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
      towns: {Berlin: M1, Potsdam: K2, Brandenburg: G2, Grossbeeren: M3, Ziesar: E4, Beelitz: J4, Trebbin: L5, Zossen: N5, Magdeburg: A6, Möckern: C6, Belzig: G6, Treuenbrietzen: I6, Luckenwalde: L7, Baruth: N7, Zerbst: D8, Marzahna: I8, Jüterbog: L8, Dennewitz: K9, Zahna: I9, Coswig: F10, Wittenberg: H11, Seyda: J10, Dahme: N10, Luckau: P10, Jessen: J12, Torgau: K14}
    letters:
      names:
        "Bernadotte": ["the Crown Prince"]
        "Ney": ["the Bravest of the Brave"]
        "Jüterbog": ["Jüterbogk"]
    armies:
      - name: Army of Berlin
        side: French
        commander: Ney
        player: {name: Malcolm}
        headquarters: Wittenberg
        base: Torgau
        deploy: {IV Corps: I11, VII Corps (Saxon): H10, XII Corps: G10, III Cavalry Corps: H12, Polish Division: H11}
        order_of_battle:
          corps:
            - {name: IV Corps, commander: Bertrand, brigades: [{name: Morand, arm: infantry, men: 7500}, {name: Fontanelli, arm: infantry, men: 6500}, {name: Franquemont, arm: infantry, men: 4500}, {name: Briche, arm: cavalry, men: 900}]}
            - {name: VII Corps (Saxon), commander: Reynier, brigades: [{name: Lecoq, arm: infantry, men: 9000}, {name: Durutte, arm: infantry, men: 6000}, {name: Gablenz, arm: cavalry, men: 1200}]}
            - {name: XII Corps, commander: Oudinot, brigades: [{name: Pacthod, arm: infantry, men: 6500}, {name: Guilleminot, arm: infantry, men: 6000}, {name: Raglovich, arm: infantry, men: 4000}]}
            - {name: III Cavalry Corps, commander: Arrighi, brigades: [{name: Lorge, arm: cavalry, men: 1900}, {name: Fournier, arm: cavalry, men: 1600}, {name: Defrance, arm: cavalry, men: 1800}]}
            - {name: Polish Division, commander: Dombrowski, brigades: [{name: Zoltowski, arm: infantry, men: 2500}, {name: Krukowiecki, arm: cavalry, men: 1200}]}
      - name: Magdeburg Field Force
        side: French
        commander: Lemarois
        player: {name: Priya}
        headquarters: Magdeburg
        base: Magdeburg
        deploy: {Observation Corps: C6, Garrison Division: A6}
        order_of_battle:
          corps:
            - {name: Observation Corps, commander: Girard, brigades: [{name: Baville, arm: infantry, men: 5000}, {name: Provisional Horse, arm: cavalry, men: 700}]}
            - {name: Garrison Division, commander: Lanusse, brigades: [{name: Sénécal, arm: infantry, men: 6000}]}
      - name: Army of the North
        side: Allied
        commander: Bernadotte
        player: {name: Hilary}
        headquarters: Belzig
        base: Brandenburg
        deploy: {Swedish Corps: G6, Russian Corps: H7, Advance Guard: G8, Cossacks: E8}
        order_of_battle:
          corps:
            - {name: Swedish Corps, commander: Stedingk, brigades: [{name: Posse, arm: infantry, men: 10000}, {name: Sandels, arm: infantry, men: 8000}, {name: Skjöldebrand, arm: cavalry, men: 2500}]}
            - {name: Russian Corps, commander: Wintzingerode, brigades: [{name: Laptev, arm: infantry, men: 11000}, {name: Pahlen, arm: cavalry, men: 2500}]}
            - {name: Advance Guard, commander: Vorontsov, brigades: [{name: Krasovsky, arm: infantry, men: 4500}, {name: O'Rourke, arm: cavalry, men: 2500}]}
            - {name: Cossacks, commander: Chernyshev, brigades: [{name: Don Regiments, arm: cavalry, men: 3500}]}
      - name: Bülow's Army
        side: Allied
        commander: Bülow
        player: {name: Dieter}
        headquarters: Treuenbrietzen
        base: Potsdam
        deploy: {3rd Brigade: I8, 4th Brigade: J7, 5th Brigade: H8, 6th Brigade: I7, Reserve Cavalry: I6}
        order_of_battle:
          corps:
            - {name: 3rd Brigade, commander: Hessen-Homburg, brigades: [{name: East Prussians, arm: infantry, men: 8500}, {name: Life Hussars, arm: cavalry, men: 600}]}
            - {name: 4th Brigade, commander: Thümen, brigades: [{name: Elbe Regiment, arm: infantry, men: 7500}]}
            - {name: 5th Brigade, commander: Borstell, brigades: [{name: Pomeranians, arm: infantry, men: 8500}, {name: Uhlans, arm: cavalry, men: 800}]}
            - {name: 6th Brigade, commander: Krafft, brigades: [{name: Colberg Regiment, arm: infantry, men: 8000}]}
            - {name: Reserve Cavalry, commander: Oppen, brigades: [{name: Treskow, arm: cavalry, men: 1800}, {name: Sydow, arm: cavalry, men: 1500}]}
      - name: Army of the Mark
        side: Allied
        commander: Tauentzien
        player: {name: Tom}
        headquarters: Jüterbog
        base: Berlin
        deploy: {Reserve Corps: J10, Oder Corps: P10, Kurmark Landwehr: E4}
        order_of_battle:
          corps:
            - {name: Reserve Corps, commander: Dobschütz, brigades: [{name: Lindenau, arm: infantry, men: 10000}, {name: Schwerin, arm: cavalry, men: 1500}]}
            - {name: Oder Corps, commander: Wobeser, brigades: [{name: Plötz, arm: infantry, men: 5500}, {name: Jeanneret, arm: cavalry, men: 800}]}
            - {name: Kurmark Landwehr, commander: Hirschfeld, brigades: [{name: Puttlitz, arm: infantry, men: 6000}, {name: Marwitz, arm: infantry, men: 3500}]}
