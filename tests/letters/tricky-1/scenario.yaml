name: The Katzbach
start: 1813-08-21
theatres:
  - name: Lower Silesia
    map:
      grid: |
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
      towns: {Bautzen: A4, Löbau: B5, Zittau: C8, Gabel: C10, Görlitz: D4, Friedland: E7, Reichenberg: E9, Lauban: F5, Greiffenberg: G6, Bunzlau: H3, Löwenberg: H5, Lähn: I6, Hirschberg: I8, Haynau: K2, Goldberg: K4, Schönau: K6, Landeshut: K10, Bolkenhain: L8, Liegnitz: M3, Jauer: M6, Parchwitz: O2, Striegau: O7, Neumarkt: P4, Schweidnitz: P9, Breslau: R5}
    letters:
      names:
        "Napoleon": ["Boney", "the Emperor"]
        "Blücher": ["Marshal Forwards", "Old Forwards"]
        "Marmont": ["Ragusa"]
        "VIII Corps (Polish)": ["the Poles"]
    armies:
      - name: Army of the Bober
        side: French
        commander: Macdonald
        player: {name: Derek}
        headquarters: Löwenberg
        base: Bunzlau
        deploy: {III Corps: K2, V Corps: K4, XI Corps: H5, II Cavalry Corps: J3}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Souham, brigades: [{name: Delmas, arm: infantry, men: 32000}, {name: Beurmann, arm: cavalry, men: 1200}]}
            - {name: V Corps, commander: Lauriston, brigades: [{name: Maison, arm: infantry, men: 23000}, {name: Dermoncourt, arm: cavalry, men: 1000}]}
            - {name: XI Corps, commander: Gérard, brigades: [{name: Charpentier, arm: infantry, men: 21000}, {name: Neapolitan Chasseurs, arm: cavalry, men: 900}]}
            - {name: II Cavalry Corps, commander: Sébastiani, brigades: [{name: Exelmans, arm: cavalry, men: 9000}]}
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Priya}
        headquarters: Görlitz
        base: Bautzen
        deploy: {Old Guard: D4, Young Guard: F5, VI Corps: H3, VIII Corps (Polish): C8, I Cavalry Corps: E4}
        order_of_battle:
          corps:
            - {name: Old Guard, commander: Friant, brigades: [{name: Curial, arm: infantry, men: 6000}, {name: Walther, arm: cavalry, men: 5000}]}
            - {name: Young Guard, commander: Mortier, brigades: [{name: Dumoustier, arm: infantry, men: 28000}]}
            - {name: VI Corps, commander: Marmont, brigades: [{name: Compans, arm: infantry, men: 25000}, {name: Normann, arm: cavalry, men: 1000}]}
            - {name: VIII Corps (Polish), commander: Poniatowski, brigades: [{name: Kamieniecki, arm: infantry, men: 7000}, {name: Uminski, arm: cavalry, men: 1200}]}
            - {name: I Cavalry Corps, commander: Latour-Maubourg, brigades: [{name: Bordesoulle, arm: cavalry, men: 13000}]}
      - name: Army of Silesia
        side: Allied
        commander: Blücher
        player: {name: Malcolm}
        headquarters: Jauer
        base: Schweidnitz
        deploy: {I Prussian Corps: M6, Sacken's Corps: M3, Advance Guard: L5, Reserve Cavalry: N6, Silesian Landwehr: O7, Cossacks: N2}
        order_of_battle:
          corps:
            - {name: I Prussian Corps, commander: Yorck, brigades: [{name: Horn, arm: infantry, men: 16000}, {name: Steinmetz, arm: infantry, men: 11000}]}
            - {name: "Sacken's Corps", commander: Sacken, brigades: [{name: Neverovsky, arm: infantry, men: 11000}, {name: Vasilchikov, arm: cavalry, men: 3500}]}
            - {name: Advance Guard, commander: Katzler, brigades: [{name: Hiller, arm: infantry, men: 5000}, {name: Brandenburg Uhlans, arm: cavalry, men: 1500}]}
            - {name: Reserve Cavalry, commander: Jürgass, brigades: [{name: Henckel, arm: cavalry, men: 3800}]}
            - {name: Silesian Landwehr, commander: Dobschütz, brigades: [{name: Militia Battalions, arm: infantry, men: 9000}]}
            - {name: Cossacks, commander: Karpov, brigades: [{name: Don Regiments, arm: cavalry, men: 3500}]}
      - name: Russian Left Wing
        side: Allied
        commander: Langeron
        player: {name: Hilary}
        headquarters: Bolkenhain
        base: Landeshut
        deploy: {VI Infantry Corps: K6, VIII Infantry Corps: I8, IX Infantry Corps: L8, X Infantry Corps: L7, Cavalry Corps: J7}
        order_of_battle:
          corps:
            - {name: VI Infantry Corps, commander: Shcherbatov, brigades: [{name: Talyzin, arm: infantry, men: 8000}]}
            - {name: VIII Infantry Corps, commander: Saint-Priest, brigades: [{name: Bistrom, arm: infantry, men: 9000}, {name: Borozdin, arm: cavalry, men: 2500}]}
            - {name: IX Infantry Corps, commander: Olsufiev, brigades: [{name: Udom, arm: infantry, men: 8500}]}
            - {name: X Infantry Corps, commander: Kaptsevich, brigades: [{name: Urusov, arm: infantry, men: 8000}]}
            - {name: Cavalry Corps, commander: Korff, brigades: [{name: Emmanuel, arm: cavalry, men: 4800}]}
      - name: Austrian Frontier Force
        side: Allied
        commander: Bubna
        player: {name: Owen}
        headquarters: Reichenberg
        base: Gabel
        deploy: {2nd Light Division: E9, Bohemian Landwehr: C10}
        order_of_battle:
          corps:
            - {name: 2nd Light Division, commander: Neipperg, brigades: [{name: Jäger and Grenzer, arm: infantry, men: 4000}, {name: Blankenstein Hussars, arm: cavalry, men: 2000}]}
            - {name: Bohemian Landwehr, commander: Zechmeister, brigades: [{name: District Battalions, arm: infantry, men: 4500}]}
