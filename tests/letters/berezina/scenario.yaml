name: The Berezina
start: 1812-11-22
theatres:
  - name: White Russia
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
      towns: {Glubokoye: D1, Dokshitsy: D3, Lepel: H2, Chashniki: K1, Senno: M2, Chereya: K3, Kholopenichi: I4, Pleshchenitsy: C5, Zembin: E5, Studianka: G5, Kostritsa: H6, Stakhov: F6, Borisov: G7, Loshnitsa: I7, Bobr: K6, Tolochin: M6, Orsha: P6, Kopys: P8, Smolevichi: E8, Minsk: C9, Molodechno: A6, Igumen: F11, Berezino: I10, Mogilev: O11}
    letters:
      names:
        "Studianka": ["Studienka"]
        "Borisov": ["Borisow"]
        "Napoleon": ["Boney", "the Emperor"]
        "Prince Eugène": ["the Viceroy"]
        "Chichagov": ["the Admiral"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Malcolm}
        headquarters: Tolochin
        base: Molodechno
        deploy: {Imperial Guard: M6, I Corps: O6, III Corps: L6, IV Corps: N6, V Corps (Polish): K7, VIII Corps (Westphalian): K6}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Mortier, brigades: [{name: Curial, arm: infantry, men: 7000}, {name: Walther, arm: cavalry, men: 1500}]}
            - {name: I Corps, commander: Davout, brigades: [{name: Morand, arm: infantry, men: 4000}]}
            - {name: III Corps, commander: Ney, brigades: [{name: Ledru, arm: infantry, men: 3000}]}
            - {name: IV Corps, commander: Prince Eugène, brigades: [{name: Broussier, arm: infantry, men: 2600}]}
            - {name: V Corps (Polish), commander: Zajączek, brigades: [{name: Kniaziewicz, arm: infantry, men: 3000}, {name: Tyszkiewicz, arm: cavalry, men: 600}]}
            - {name: VIII Corps (Westphalian), commander: Junot, brigades: [{name: Ochs, arm: infantry, men: 1200}]}
      - name: Army of the Dvina
        side: French
        commander: Victor
        player: {name: Priya}
        headquarters: Kholopenichi
        base: Molodechno
        deploy: {II Corps: I7, VI Corps (Bavarian): D1, IX Corps: I4, Cuirassier Division: I6}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Oudinot, brigades: [{name: Legrand, arm: infantry, men: 8000}, {name: Corbineau, arm: cavalry, men: 900}]}
            - {name: VI Corps (Bavarian), commander: Wrede, brigades: [{name: Lamotte, arm: infantry, men: 5000}]}
            - {name: IX Corps, commander: Partouneaux, brigades: [{name: Daendels, arm: infantry, men: 12000}, {name: Fournier, arm: cavalry, men: 1000}]}
            - {name: Cuirassier Division, commander: Doumerc, brigades: [{name: Berckheim, arm: cavalry, men: 1400}]}
      - name: Army of the Danube
        side: Russian
        commander: Chichagov
        player: {name: Dennis}
        headquarters: Smolevichi
        base: Minsk
        deploy: {Advance Guard: G7, Langeron's Corps: F7, Voinov's Corps: E8, Light Division: E5}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Lambert, brigades: [{name: Krasovsky, arm: infantry, men: 3000}, {name: Pahlen, arm: cavalry, men: 1500}]}
            - {name: Langeron's Corps, commander: Langeron, brigades: [{name: Engelhardt, arm: infantry, men: 9000}]}
            - {name: Voinov's Corps, commander: Voinov, brigades: [{name: Rudzevich, arm: infantry, men: 9000}, {name: O'Rourke, arm: cavalry, men: 2500}]}
            - {name: Light Division, commander: Chaplits, brigades: [{name: Kornilov, arm: infantry, men: 3000}, {name: Lanskoy, arm: cavalry, men: 2000}]}
      - name: Army of the North
        side: Russian
        commander: Wittgenstein
        player: {name: Heather}
        headquarters: Chashniki
        base: Chashniki
        deploy: {I Corps: K3, Finland Corps: J2, Reserve: K1}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Berg, brigades: [{name: Vlastov, arm: infantry, men: 12000}, {name: Alekseyev, arm: cavalry, men: 1500}]}
            - {name: Finland Corps, commander: Steinheil, brigades: [{name: Sazonov, arm: infantry, men: 9000}]}
            - {name: Reserve, commander: Fock, brigades: [{name: Begichev, arm: infantry, men: 5500}, {name: Repnin, arm: cavalry, men: 1500}]}
      - name: Main Army
        side: Russian
        commander: Kutuzov
        player: {name: Owen}
        headquarters: Kopys
        base: Mogilev
        deploy: {V Corps (Guard): P8, VI Corps: P9, VII Corps: O8, Flying Column: P6, Don Cossacks: O4}
        order_of_battle:
          corps:
            - {name: V Corps (Guard), commander: Lavrov, brigades: [{name: Rosen, arm: infantry, men: 10000}, {name: Depreradovich, arm: cavalry, men: 2500}]}
            - {name: VI Corps, commander: Dokhturov, brigades: [{name: Kaptsevich, arm: infantry, men: 8000}]}
            - {name: VII Corps, commander: Raevsky, brigades: [{name: Paskevich, arm: infantry, men: 8000}, {name: Vasilchikov, arm: cavalry, men: 1200}]}
            - {name: Flying Column, commander: Yermolov, brigades: [{name: Bistrom, arm: infantry, men: 4500}]}
            - {name: Don Cossacks, commander: Platov, brigades: [{name: Ilovaisky, arm: cavalry, men: 6000}]}
