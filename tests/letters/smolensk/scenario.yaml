name: The Road to Smolensk
start: 1812-08-11
theatres:
  - name: Russia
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
      towns: {Vitebsk: B2, Surazh: D1, Velizh: F1, Porechye: H2, Dukhovshchina: K3, Liozno: D3, Rudnya: F4, Inkovo: G4, Babinovichi: C4, Lyubavichi: E5, Orsha: B7, Dubrovno: C7, Rasasna: D6, Lyady: E7, Krasny: G7, Katyn: H5, Smolensk: I6, Valutina Gora: K6, Dorogobuzh: N5, Yelnya: M8, Mstislavl: G10, Mogilev: B10, Romanovo: D8}
    letters:
      names:
        "Napoleon": ["Boney", "the Emperor"]
        "Davout": ["Iron Marshal"]
        "Murat": ["King of Naples"]
        "Prince Eugène": ["the Viceroy"]
        "Mogilev": ["Mohilev"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Gaz}
        headquarters: Vitebsk
        base: Vitebsk
        deploy: {Imperial Guard: B2, I Corps: C7, III Corps: D3, IV Corps (Italian): D1, Cavalry Reserve: E5}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Mortier, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 4000}]}
            - {name: I Corps, commander: Davout, brigades: [{name: Foot, arm: infantry, men: 40000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: III Corps, commander: Ney, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: IV Corps (Italian), commander: Prince Eugène, brigades: [{name: Foot, arm: infantry, men: 28000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Cuirassiers, arm: cavalry, men: 9000}, {name: Light Horse, arm: cavalry, men: 7000}]}
      - name: Right Wing
        side: French
        commander: Poniatowski
        player: {name: Thanh}
        headquarters: Mogilev
        base: Mogilev
        deploy: {V Corps (Polish): B10, VIII Corps (Westphalian): B7, IV Cavalry Corps: D8}
        order_of_battle:
          corps:
            - {name: V Corps (Polish), commander: Zajaczek, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: VIII Corps (Westphalian), commander: Junot, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: IV Cavalry Corps, commander: Latour-Maubourg, brigades: [{name: Horse, arm: cavalry, men: 5500}]}
      - name: First Western Army
        side: Russian
        commander: Barclay de Tolly
        player: {name: Narelle}
        headquarters: Smolensk
        base: Dorogobuzh
        deploy: {II Corps: I3, III Corps: I4, IV Corps: H2, V Corps (Guard): I6, VI Corps: J4, Cossack Corps: G4}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Baggovut, brigades: [{name: Foot, arm: infantry, men: 13000}]}
            - {name: III Corps, commander: Tuchkov, brigades: [{name: Foot, arm: infantry, men: 14000}]}
            - {name: IV Corps, commander: Ostermann-Tolstoy, brigades: [{name: Foot, arm: infantry, men: 10000}]}
            - {name: V Corps (Guard), commander: Grand Duke Constantine, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: VI Corps, commander: Dokhturov, brigades: [{name: Foot, arm: infantry, men: 14000}]}
            - {name: Cossack Corps, commander: Platov, brigades: [{name: Don Cossacks, arm: cavalry, men: 6500}]}
      - name: Second Western Army
        side: Russian
        commander: Bagration
        player: {name: Macca}
        headquarters: Katyn
        base: Yelnya
        deploy: {VII Corps: H5, VIII Corps: H6, 27th Division: G7, IV Cavalry Corps: I7}
        order_of_battle:
          corps:
            - {name: VII Corps, commander: Raevsky, brigades: [{name: Foot, arm: infantry, men: 13000}]}
            - {name: VIII Corps, commander: Borozdin, brigades: [{name: Foot, arm: infantry, men: 14000}]}
            - {name: 27th Division, commander: Neverovsky, brigades: [{name: Foot, arm: infantry, men: 7000}]}
            - {name: IV Cavalry Corps, commander: Sievers, brigades: [{name: Horse, arm: cavalry, men: 3500}]}
