name: Silesia 1757
start: 1757-11-18
theatres:
  - name: Silesia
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
      towns: {Glogau: B1, Lüben: C2, Steinau: E1, Parchwitz: D3, Liegnitz: C4, Goldberg: A5, Jauer: C6, Striegau: D7, Schweidnitz: E8, Reichenbach: F9, Landeshut: B9, Neumarkt: F4, Leuthen: H5, Lissa: I4, Breslau: K5, Kanth: H6, Zobten: G7, Strehlen: J8, Ohlau: L7, Brieg: M8, Oels: M3, Trebnitz: K2, Wohlau: G2}
    letters:
      names:
        "Frederick II": ["Old Fritz", "Fritz"]
    armies:
      - name: The King's Army
        side: Prussian
        commander: Frederick II
        player: {name: Graham}
        headquarters: Lüben
        base: Glogau
        deploy: {Advance Guard: D3, Right Wing: B3, Left Wing: C2, Cavalry Reserve: D2}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Wedell, brigades: [{name: Meyerinck, arm: infantry, men: 4000}, {name: Szekely Hussars, arm: cavalry, men: 1000}]}
            - {name: Right Wing, commander: Prince Moritz, brigades: [{name: Kahlden, arm: infantry, men: 8000}, {name: Gensdarmes, arm: cavalry, men: 800}]}
            - {name: Left Wing, commander: Retzow, brigades: [{name: Geist, arm: infantry, men: 7000}]}
            - {name: Cavalry Reserve, commander: Driesen, brigades: [{name: Krockow, arm: cavalry, men: 4500}]}
      - name: Army of Silesia
        side: Prussian
        commander: Duke of Bevern
        player: {name: Maureen}
        headquarters: Breslau
        base: Breslau
        deploy: {Zieten's Corps: K6, Lestwitz's Corps: K5, Kyau's Corps: K4}
        order_of_battle:
          corps:
            - {name: Zieten's Corps, commander: Zieten, brigades: [{name: Bredow, arm: infantry, men: 5000}, {name: Werner Hussars, arm: cavalry, men: 4000}]}
            - {name: Lestwitz's Corps, commander: Lestwitz, brigades: [{name: Ingersleben, arm: infantry, men: 11000}]}
            - {name: Kyau's Corps, commander: Kyau, brigades: [{name: Schultze, arm: infantry, men: 6500}, {name: Pennavaire, arm: cavalry, men: 1500}]}
      - name: Austrian Main Army
        side: Austrian
        commander: Prince Charles of Lorraine
        player: {name: Clive}
        headquarters: Leuthen
        base: Landeshut
        deploy: {I Corps: I4, II Corps: H5, III Corps: H6, Reserve Corps: F4, Cavalry Corps: G5, Light Corps: G2}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Kheul, brigades: [{name: Andlau, arm: infantry, men: 13000}]}
            - {name: II Corps, commander: Colloredo, brigades: [{name: Puebla, arm: infantry, men: 12000}]}
            - {name: III Corps, commander: Daun, brigades: [{name: Wied, arm: infantry, men: 11000}, {name: Stampach, arm: cavalry, men: 1500}]}
            - {name: Reserve Corps, commander: Arenberg, brigades: [{name: Sprecher, arm: infantry, men: 7000}]}
            - {name: Cavalry Corps, commander: Lucchesi, brigades: [{name: Cuirassiers, arm: cavalry, men: 6000}]}
            - {name: Light Corps, commander: Beck, brigades: [{name: Croats, arm: infantry, men: 3000}, {name: Hussars, arm: cavalry, men: 1000}]}
      - name: Siege Army
        side: Austrian
        commander: Nádasdy
        player: {name: Trevor}
        headquarters: Schweidnitz
        base: Schweidnitz
        deploy: {Hungarian Corps: E8, Bavarian Corps: D7, Württemberg Corps: F9, Saxon Cavalry: G7}
        order_of_battle:
          corps:
            - {name: Hungarian Corps, commander: Forgách, brigades: [{name: Haller, arm: infantry, men: 10000}, {name: Dessewffy, arm: cavalry, men: 1500}]}
            - {name: Bavarian Corps, commander: Seyssel, brigades: [{name: Minucci, arm: infantry, men: 4500}]}
            - {name: Württemberg Corps, commander: Spiznass, brigades: [{name: Roeder, arm: infantry, men: 6000}]}
            - {name: Saxon Cavalry, commander: Nostitz, brigades: [{name: Chevaulegers, arm: cavalry, men: 2000}]}
