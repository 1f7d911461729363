name: Salamanca 1812
start: 1812-07-15
theatres:
  - name: Leon and Castile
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
      towns: {Benavente: C1, Zamora: D3, Toro: G2, Tordesillas: J2, Valladolid: L1, Rueda: J3, Medina del Campo: K4, Nava del Rey: I4, Castrejón: H5, Cañizal: G5, Fuentesaúco: F4, Ledesma: C5, San Cristóbal: E6, Salamanca: E7, Huerta: G7, Los Arapiles: E8, Alba de Tormes: G9, Peñaranda: I8, Arévalo: L6, Ciudad Rodrigo: A10, Ávila: L10, Segovia: N8}
    letters:
      names:
        "Wellington": ["Nosey"]
    armies:
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Wellington
        player: {name: Graham}
        headquarters: Salamanca
        base: Ciudad Rodrigo
        deploy: {Light Division: H5, 3rd Division: G5, 6th Division: E7, Portuguese Contingent: E6, Spanish Contingent: G9, Heavy Dragoons: F6}
        order_of_battle:
          corps:
            - {name: Light Division, commander: Charles Alten, brigades: [{name: Barnard, arm: infantry, men: 1900}, {name: Vandeleur, arm: infantry, men: 1700}]}
            - {name: 3rd Division, commander: Pakenham, brigades: [{name: Wallace, arm: infantry, men: 3000}, {name: Campbell, arm: infantry, men: 2900}]}
            - {name: 6th Division, commander: Clinton, brigades: [{name: Hulse, arm: infantry, men: 2800}, {name: Hinde, arm: infantry, men: 2700}]}
            - {name: Portuguese Contingent, commander: Pack, brigades: [{name: Line, arm: infantry, men: 3600}, {name: Caçadores, arm: infantry, men: 900}]}
            - {name: Spanish Contingent, commander: Carlos de España, brigades: [{name: Princesa, arm: infantry, men: 3400}]}
            - {name: Heavy Dragoons, commander: Le Marchant, brigades: [{name: Horse, arm: cavalry, men: 1800}]}
      - name: Army of Galicia
        side: Allied
        commander: Santocildes
        player: {name: Iñaki}
        headquarters: Benavente
        base: Benavente
        deploy: {Galician Division: C1, Portuguese Militia: B3, Lanceros de Castilla: D3}
        order_of_battle:
          corps:
            - {name: Galician Division, commander: Bárcena, brigades: [{name: Foot, arm: infantry, men: 7000}]}
            - {name: Portuguese Militia, commander: Silveira, brigades: [{name: Foot, arm: infantry, men: 4000}]}
            - {name: Lanceros de Castilla, commander: Julián Sánchez, brigades: [{name: Horse, arm: cavalry, men: 1000}]}
      - name: Army of Portugal
        side: French
        commander: Marmont
        player: {name: Thierry}
        headquarters: Tordesillas
        base: Valladolid
        deploy: {1st Division: G2, 2nd Division: J2, 5th Division: J3, 7th Division: K4, Dragoon Division: K2, Light Cavalry: I3}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Foy, brigades: [{name: Chemineau, arm: infantry, men: 5100}]}
            - {name: 2nd Division, commander: Clausel, brigades: [{name: Berlier, arm: infantry, men: 6500}]}
            - {name: 5th Division, commander: Maucune, brigades: [{name: Arnaud, arm: infantry, men: 5200}]}
            - {name: 7th Division, commander: Thomières, brigades: [{name: Bonté, arm: infantry, men: 4500}]}
            - {name: Dragoon Division, commander: Boyer, brigades: [{name: Carrié, arm: cavalry, men: 1700}]}
            - {name: Light Cavalry, commander: Curto, brigades: [{name: Chasseurs, arm: cavalry, men: 1900}]}
      - name: Army of the Centre
        side: French
        commander: King Joseph
        player: {name: Annika}
        headquarters: Segovia
        base: Segovia
        deploy: {Royal Guard: N8, Italian Division: L10, Juramentados (Spanish): M8, Treilhard's Dragoons: L6}
        order_of_battle:
          corps:
            - {name: Royal Guard, commander: Merlin, brigades: [{name: Foot, arm: infantry, men: 4000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: Italian Division, commander: Palombini, brigades: [{name: Foot, arm: infantry, men: 3500}]}
            - {name: Juramentados (Spanish), commander: Casapalacio, brigades: [{name: Foot, arm: infantry, men: 3000}]}
            - {name: Treilhard's Dragoons, commander: Treilhard, brigades: [{name: Horse, arm: cavalry, men: 2000}]}
