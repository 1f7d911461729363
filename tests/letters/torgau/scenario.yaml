name: Saxony, autumn 1760
start: 1760-10-26
theatres:
  - name: Saxony
    map:
      grid: |
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
      towns: {Treuenbrietzen: H1, Jüterbog: I2, Wittenberg: F3, Dahme: L3, Dessau: C4, Jessen: H4, Kemberg: F5, Herzberg: J5, Bitterfeld: D6, Dommitzsch: H6, Düben: F7, Torgau: I7, Halle: A8, Eilenburg: F8, Schildau: H8, Belgern: J8, Leipzig: D9, Wurzen: G9, Strehla: K9, Oschatz: I10, Grossenhain: M10, Grimma: F11, Meissen: L11, Dresden: N13, Freiberg: K14}
    letters:
      names:
        "Frederick": ["the King", "Old Fritz"]
        "Zieten": ["Ziethen"]
        "Daun": ["the Marshal"]
        "Düben": ["Bad Düben"]
    armies:
      - name: Royal Army
        side: Prussian
        commander: Frederick
        player: {name: Martin}
        headquarters: Dessau
        base: Dessau
        deploy: {Advance Guard: F5, First Line: D4, Second Line: C4, Right Wing: D6, Reserve Cavalry: C5}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Ramin, brigades: [{name: Stutterheim, arm: infantry, men: 6000}, {name: Zieten Hussars, arm: cavalry, men: 1000}]}
            - {name: First Line, commander: Margrave Karl, brigades: [{name: Gablenz, arm: infantry, men: 11000}]}
            - {name: Second Line, commander: Bülow, brigades: [{name: Queiss, arm: infantry, men: 7000}]}
            - {name: Right Wing, commander: Zieten, brigades: [{name: Saldern, arm: infantry, men: 9000}, {name: Platen, arm: cavalry, men: 4000}]}
            - {name: Reserve Cavalry, commander: Holstein, brigades: [{name: Cuirassiers, arm: cavalry, men: 5500}]}
      - name: Army of the Elbe
        side: Prussian
        commander: Hülsen
        player: {name: Pauline}
        headquarters: Wittenberg
        base: Treuenbrietzen
        deploy: {Elbe Corps: F3, Pomeranian Corps: I2, Freikorps: H4}
        order_of_battle:
          corps:
            - {name: Elbe Corps, commander: Linden, brigades: [{name: Salenmon, arm: infantry, men: 8000}, {name: Schorlemer Dragoons, arm: cavalry, men: 1000}]}
            - {name: Pomeranian Corps, commander: Prince Eugen, brigades: [{name: Dohna, arm: infantry, men: 5000}, {name: Plettenberg Dragoons, arm: cavalry, men: 700}]}
            - {name: Freikorps, commander: Kleist, brigades: [{name: Green Hussars, arm: cavalry, men: 1800}, {name: Jäger, arm: infantry, men: 800}]}
      - name: Main Army
        side: Austrian
        commander: Daun
        player: {name: Geoffrey}
        headquarters: Torgau
        base: Dresden
        deploy: {I Corps: I7, II Corps: H7, III Corps: J8, Grenadier Corps: H8, Cavalry Corps: I8, Light Troops: F8}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Arenberg, brigades: [{name: Pellegrini, arm: infantry, men: 11000}]}
            - {name: II Corps, commander: Wied, brigades: [{name: Hartenegg, arm: infantry, men: 10000}]}
            - {name: III Corps, commander: Sincere, brigades: [{name: Migazzi, arm: infantry, men: 7000}, {name: Saint-Ignon, arm: cavalry, men: 900}]}
            - {name: Grenadier Corps, commander: d'Ayasasa, brigades: [{name: Ferrari, arm: infantry, men: 4500}]}
            - {name: Cavalry Corps, commander: O'Donnell, brigades: [{name: Cuirassiers, arm: cavalry, men: 7000}]}
            - {name: Light Troops, commander: Ried, brigades: [{name: Croats, arm: infantry, men: 2500}, {name: Hussars, arm: cavalry, men: 1000}]}
      - name: Army of Lusatia
        side: Austrian
        commander: Lacy
        player: {name: Dev}
        headquarters: Herzberg
        base: Grossenhain
        deploy: {Main Body: J5, Vanguard: L3, Saxon Cavalry: K6}
        order_of_battle:
          corps:
            - {name: Main Body, commander: Buttler, brigades: [{name: Ziegan, arm: infantry, men: 11000}]}
            - {name: Vanguard, commander: Brentano, brigades: [{name: Warasdiners, arm: infantry, men: 3000}, {name: Esterházy Hussars, arm: cavalry, men: 1200}]}
            - {name: Saxon Cavalry, commander: Zezschwitz, brigades: [{name: Chevaulegers, arm: cavalry, men: 2400}, {name: Uhlans, arm: cavalry, men: 900}]}
      - name: Reichsarmee
        side: Austrian
        commander: Zweibrücken
        player: {name: Alan}
        headquarters: Leipzig
        base: Freiberg
        deploy: {Circle Troops: D9, Auxiliary Corps: F7, Württemberg Contingent: A8, Hussar Brigade: C8}
        order_of_battle:
          corps:
            - {name: Circle Troops, commander: Stolberg, brigades: [{name: Franconians, arm: infantry, men: 8000}, {name: Swabians, arm: infantry, men: 6000}]}
            - {name: Auxiliary Corps, commander: Hadik, brigades: [{name: Kleefeld, arm: infantry, men: 6000}, {name: Bretlach Cuirassiers, arm: cavalry, men: 1800}]}
            - {name: Württemberg Contingent, commander: Duke Karl, brigades: [{name: Augé, arm: infantry, men: 8000}, {name: Phull, arm: cavalry, men: 1000}]}
            - {name: Hussar Brigade, commander: Luzinsky, brigades: [{name: Baranyay, arm: cavalry, men: 1600}]}
