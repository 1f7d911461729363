name: The Oder, August 1758
start: 1758-08-20
theatres:
  - name: The Neumark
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
        . . . . . . . . . . . . . .
      towns: {Stettin: E1, Stargard: H1, Schwedt: C3, Pyritz: G2, Königsberg: D4, Soldin: H4, Friedeberg: M4, Wriezen: A5, Güstebiese: C5, Neudamm: F5, Landsberg: K5, Zorndorf: F6, Gross Kammin: G6, Müncheberg: A8, Gorgast: D7, Küstrin: E7, Sonnenburg: G8, Lebus: D9, Frankfurt: D10, Zielenzig: J9, Meseritz: N9, Beeskow: B11, Crossen: I12, Guben: F13}
    letters:
      names:
        "Küstrin": ["Cüstrin"]
        "Frederick": ["the King", "Old Fritz"]
        "Loudon": ["Laudon"]
    armies:
      - name: Royal Army
        side: Prussian
        commander: Frederick
        player: {name: Martin}
        headquarters: Frankfurt
        base: Müncheberg
        deploy: {Advance Guard: D9, Silesian Corps: D10, Cavalry Corps: C9, Hussar Brigade: E11, Artillery Train: C10}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Prince Moritz, brigades: [{name: Wedell, arm: infantry, men: 5000}]}
            - {name: Silesian Corps, commander: Margrave Karl, brigades: [{name: Bülow, arm: infantry, men: 9000}]}
            - {name: Cavalry Corps, commander: Seydlitz, brigades: [{name: Lentulus, arm: cavalry, men: 4500}]}
            - {name: Hussar Brigade, commander: Zieten, brigades: [{name: Möhring, arm: cavalry, men: 2000}]}
            - {name: Artillery Train, commander: Moller, brigades: [{name: Gunners and escort, arm: infantry, men: 1500}]}
      - name: Army of Pomerania
        side: Prussian
        commander: Dohna
        player: {name: Hilary}
        headquarters: Gorgast
        base: Wriezen
        deploy: {Right Wing: E7, Left Wing: B5, Second Line: D7, Dragoon Division: C6}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Manteuffel, brigades: [{name: Diericke, arm: infantry, men: 6000}]}
            - {name: Left Wing, commander: Kanitz, brigades: [{name: Rautter, arm: infantry, men: 7000}, {name: Malachowski, arm: cavalry, men: 800}]}
            - {name: Second Line, commander: Forcade, brigades: [{name: Gablenz, arm: infantry, men: 5000}]}
            - {name: Dragoon Division, commander: Schorlemer, brigades: [{name: Platen, arm: cavalry, men: 4000}]}
      - name: Russian Main Army
        side: Allied
        commander: Fermor
        player: {name: Derek}
        headquarters: Gross Kammin
        base: Landsberg
        deploy: {I Division: F6, II Division: G6, Observation Corps: K5, Siege Corps: F7, Heavy Cavalry: F5, Don Cossacks: G8}
        order_of_battle:
          corps:
            - {name: I Division, commander: Saltykov, brigades: [{name: Lyubomirsky, arm: infantry, men: 14000}]}
            - {name: II Division, commander: Golitsyn, brigades: [{name: Panin, arm: infantry, men: 13000}]}
            - {name: Observation Corps, commander: Browne, brigades: [{name: Chernyshev, arm: infantry, men: 11000}]}
            - {name: Siege Corps, commander: Stoffeln, brigades: [{name: Uvarov, arm: infantry, men: 4000}]}
            - {name: Heavy Cavalry, commander: Demiku, brigades: [{name: Gaugreben, arm: cavalry, men: 3300}]}
            - {name: Don Cossacks, commander: Krasnoshchekov, brigades: [{name: Yefremov, arm: cavalry, men: 3000}]}
      - name: Army of the Lower Oder
        side: Allied
        commander: Rumyantsev
        player: {name: Priya}
        headquarters: Schwedt
        base: Stargard
        deploy: {III Division: C3, Reserve: G2, Horse Grenadiers: D4}
        order_of_battle:
          corps:
            - {name: III Division, commander: Dolgorukov, brigades: [{name: Essen, arm: infantry, men: 8000}]}
            - {name: Reserve, commander: Rezanov, brigades: [{name: Palmenbach, arm: infantry, men: 5000}]}
            - {name: Horse Grenadiers, commander: Berg, brigades: [{name: Yeropkin, arm: cavalry, men: 2500}]}
      - name: Army of Lusatia
        side: Allied
        commander: Loudon
        player: {name: Owen}
        headquarters: Guben
        base: Guben
        deploy: {Grenz Corps: F13, Light Horse: D13}
        order_of_battle:
          corps:
            - {name: Grenz Corps, commander: Brentano, brigades: [{name: Liccaner, arm: infantry, men: 6000}]}
            - {name: Light Horse, commander: Esterházy, brigades: [{name: Nauendorf, arm: cavalry, men: 2200}]}
