name: The road to Moscow
start: 1812-09-03
theatres:
  - name: Smolensk and Moscow Provinces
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
      towns: {Vyazma: A7, Sychyovka: A2, Tsarevo-Zaimishche: B6, Gzhatsk: C5, Gridnevo: E5, Yelnya: F7, Shevardino: G6, Borodino: G5, Utitsa: H7, Mozhaisk: I6, Ruza: J3, Volokolamsk: H1, Voskresensk: L2, Zvenigorod: L4, Kubinka: K5, Moscow: O4, Podolsk: O7, Krasnaya Pakhra: M7, Vereya: I8, Borovsk: J9, Maloyaroslavets: J11, Tarutino: L10, Medyn: G10, Yukhnov: D11, Kaluga: J12}
    letters:
      names:
        "Moscow": ["Moskva"]
        "Napoleon": ["Boney", "the Emperor"]
        "Murat": ["the King of Naples"]
        "Prince Eugène": ["the Viceroy"]
        "Barclay de Tolly": ["Barclay"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Malcolm}
        headquarters: Gzhatsk
        base: Vyazma
        deploy: {Imperial Guard: C5, I Corps: D5, III Corps: C6, V Corps (Polish): D7, VIII Corps (Westphalian): B6}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Mortier, brigades: [{name: Curial, arm: infantry, men: 13000}, {name: Walther, arm: cavalry, men: 4500}]}
            - {name: I Corps, commander: Davout, brigades: [{name: Compans, arm: infantry, men: 34000}, {name: Girardin, arm: cavalry, men: 1500}]}
            - {name: III Corps, commander: Ney, brigades: [{name: Ledru, arm: infantry, men: 10500}, {name: Beurmann, arm: cavalry, men: 1500}]}
            - {name: V Corps (Polish), commander: Poniatowski, brigades: [{name: Kniaziewicz, arm: infantry, men: 8500}, {name: Kamienski, arm: cavalry, men: 1600}]}
            - {name: VIII Corps (Westphalian), commander: Junot, brigades: [{name: Ochs, arm: infantry, men: 8000}, {name: Hammerstein, arm: cavalry, men: 1000}]}
      - name: Cavalry Reserve
        side: French
        commander: Murat
        player: {name: Dez}
        headquarters: Gridnevo
        base: Gzhatsk
        deploy: {I Cavalry Corps: E5, II Cavalry Corps: E6, IV Cavalry Corps: D6}
        order_of_battle:
          corps:
            - {name: I Cavalry Corps, commander: Nansouty, brigades: [{name: Saint-Germain, arm: cavalry, men: 5000}]}
            - {name: II Cavalry Corps, commander: Montbrun, brigades: [{name: Pajol, arm: cavalry, men: 5500}]}
            - {name: IV Cavalry Corps, commander: Latour-Maubourg, brigades: [{name: Lorge, arm: cavalry, men: 3600}]}
      - name: Army of Italy
        side: French
        commander: Prince Eugène
        player: {name: Harriet}
        headquarters: C3
        base: Sychyovka
        deploy: {IV Corps: D3, Italian Guard: C3, III Cavalry Corps: E3}
        order_of_battle:
          corps:
            - {name: IV Corps, commander: Delzons, brigades: [{name: Huard, arm: infantry, men: 17000}, {name: Ornano, arm: cavalry, men: 2500}]}
            - {name: Italian Guard, commander: Lechi, brigades: [{name: Velites, arm: infantry, men: 4000}]}
            - {name: III Cavalry Corps, commander: Grouchy, brigades: [{name: Chastel, arm: cavalry, men: 3500}]}
      - name: First Western Army
        side: Russian
        commander: Barclay de Tolly
        player: {name: Alastair}
        headquarters: Mozhaisk
        base: Moscow
        deploy: {II Corps: H4, III Corps: I5, IV Corps: H5, V Corps (Guard): I6, VI Corps: G5, Don Cossacks: G3}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Baggovut, brigades: [{name: Olsufiev, arm: infantry, men: 11000}]}
            - {name: III Corps, commander: Tuchkov, brigades: [{name: Konovnitsyn, arm: infantry, men: 9000}]}
            - {name: IV Corps, commander: Ostermann-Tolstoy, brigades: [{name: Bakhmetev, arm: infantry, men: 9500}, {name: Korff, arm: cavalry, men: 3000}]}
            - {name: V Corps (Guard), commander: Lavrov, brigades: [{name: Rosen, arm: infantry, men: 13000}, {name: Shevich, arm: cavalry, men: 3000}]}
            - {name: VI Corps, commander: Dokhturov, brigades: [{name: Likhachev, arm: infantry, men: 10000}, {name: Kreutz, arm: cavalry, men: 2500}]}
            - {name: Don Cossacks, commander: Platov, brigades: [{name: Ilovaisky, arm: cavalry, men: 5500}]}
      - name: Second Western Army
        side: Russian
        commander: Bagration
        player: {name: Pat}
        headquarters: Utitsa
        base: Kaluga
        deploy: {VII Corps: H6, VIII Corps: G6, Cuirassier Division: H7, Moscow Militia: I8}
        order_of_battle:
          corps:
            - {name: VII Corps, commander: Raevsky, brigades: [{name: Paskevich, arm: infantry, men: 11500}, {name: Sievers, arm: cavalry, men: 3000}]}
            - {name: VIII Corps, commander: Borozdin, brigades: [{name: Neverovsky, arm: infantry, men: 15000}]}
            - {name: Cuirassier Division, commander: Duka, brigades: [{name: Gudovich, arm: cavalry, men: 2500}]}
            - {name: Moscow Militia, commander: Markov, brigades: [{name: Talyzin, arm: infantry, men: 15000}]}
