name: Orthez and Toulouse
start: 1814-02-25
theatres:
  - name: Southern France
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
      towns: {Bayonne: A6, St-Jean-de-Luz: A8, Peyrehorade: C6, Dax: C4, St Palais: C9, Sauveterre: D8, Orthez: E7, Navarrenx: E9, Hagetmau: F6, St Sever: F5, Mont-de-Marsan: F3, Bordeaux: E1, Aire-sur-l'Adour: H5, Pau: G8, Maubourguet: I6, Vic-en-Bigorre: I7, Tarbes: I9, Auch: L5, Agen: L2, St Gaudens: L10, Lombez: M7, Muret: O7, Toulouse: P6, Montauban: P3, Castelnaudary: R8}
    letters:
      names:
        "Aire-sur-l'Adour": ["Aire"]
        "Wellington": ["the Peer", "Nosey"]
        "Soult": ["the Duke of Dalmatia"]
        "Hill": ["Daddy Hill"]
    armies:
      - name: Army of the Pyrenees
        side: French
        commander: Soult
        player: {name: Malcolm}
        headquarters: Orthez
        base: Toulouse
        deploy: {Right Wing: E6, Centre Corps: E7, Left Wing: F7, Reserve Division: F6, 8th Division: G8, Light Cavalry: F8}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Reille, brigades: [{name: Taupin, arm: infantry, men: 5500}, {name: Rouget, arm: infantry, men: 3700}]}
            - {name: Centre Corps, commander: d'Erlon, brigades: [{name: Foy, arm: infantry, men: 3800}, {name: Darmagnac, arm: infantry, men: 5000}]}
            - {name: Left Wing, commander: Clausel, brigades: [{name: Barbot, arm: infantry, men: 4000}, {name: Fririon, arm: infantry, men: 3500}]}
            - {name: Reserve Division, commander: Villatte, brigades: [{name: Saint-Pol, arm: infantry, men: 4600}]}
            - {name: 8th Division, commander: Harispe, brigades: [{name: Dauture, arm: infantry, men: 5000}]}
            - {name: Light Cavalry, commander: Berton, brigades: [{name: Chasseurs, arm: cavalry, men: 2700}]}
      - name: Army of Aragon
        side: French
        commander: Suchet
        player: {name: Priya}
        headquarters: Toulouse
        base: Castelnaudary
        deploy: {I Corps: O7, II Corps: R8, National Guard: P6, Dragoon Brigade: M7}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Lamarque, brigades: [{name: Beurmann, arm: infantry, men: 7500}]}
            - {name: II Corps, commander: Habert, brigades: [{name: Mesclop, arm: infantry, men: 6500}]}
            - {name: National Guard, commander: Travot, brigades: [{name: Pourailly, arm: infantry, men: 7000}]}
            - {name: Dragoon Brigade, commander: Delort, brigades: [{name: Meyer, arm: cavalry, men: 1500}]}
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Wellington
        player: {name: Geoff}
        headquarters: Sauveterre
        base: St-Jean-de-Luz
        deploy: {Right Column: E9, Left Column: C6, 3rd Division: C7, 6th Division: D8, Light Division: D9, Cavalry Division: C8}
        order_of_battle:
          corps:
            - {name: Right Column, commander: Hill, brigades: [{name: Stewart, arm: infantry, men: 7800}, {name: Le Cor, arm: infantry, men: 4400}]}
            - {name: Left Column, commander: Beresford, brigades: [{name: Cole, arm: infantry, men: 6000}, {name: Walker, arm: infantry, men: 5600}]}
            - {name: 3rd Division, commander: Picton, brigades: [{name: Brisbane, arm: infantry, men: 6600}]}
            - {name: 6th Division, commander: Clinton, brigades: [{name: Pack, arm: infantry, men: 5500}]}
            - {name: Light Division, commander: Alten, brigades: [{name: Barnard, arm: infantry, men: 3500}]}
            - {name: Cavalry Division, commander: Cotton, brigades: [{name: Somerset, arm: cavalry, men: 1600}, {name: Vivian, arm: cavalry, men: 1000}]}
      - name: Army of the Adour
        side: Allied
        commander: Sir John Hope
        player: {name: Dougie}
        headquarters: Bayonne
        base: St-Jean-de-Luz
        deploy: {1st Division: A6, 5th Division: A8, Portuguese Brigade: B7, Light Dragoons: B5}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Howard, brigades: [{name: Maitland, arm: infantry, men: 3500}, {name: Hinüber, arm: infantry, men: 3200}]}
            - {name: 5th Division, commander: Hay, brigades: [{name: Robinson, arm: infantry, men: 4500}]}
            - {name: Portuguese Brigade, commander: Bradford, brigades: [{name: Caçadores, arm: infantry, men: 1800}]}
            - {name: Light Dragoons, commander: Vandeleur, brigades: [{name: Ponsonby, arm: cavalry, men: 900}]}
      - name: Spanish Fourth Army
        side: Allied
        commander: Freire
        player: {name: Helen}
        headquarters: St Palais
        base: St-Jean-de-Luz
        deploy: {Galician Corps: C9, Vanguard Division: D10, Andalusian Reserve: B9}
        order_of_battle:
          corps:
            - {name: Galician Corps, commander: Bárcena, brigades: [{name: Ezpeleta, arm: infantry, men: 8000}]}
            - {name: Vanguard Division, commander: Morillo, brigades: [{name: León, arm: infantry, men: 4500}]}
            - {name: Andalusian Reserve, commander: Girón, brigades: [{name: Virués, arm: infantry, men: 7000}]}
