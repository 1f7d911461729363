name: The Portuguese frontier
start: 1811-05-02
theatres:
  - name: The Côa and the Águeda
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
      towns: {Celorico: A5, Guarda: B7, Pinhel: C3, Castelo Rodrigo: E1, Barba del Puerco: H2, San Felices: J2, Almeida: E4, Aldea del Obispo: G4, Castelo Bom: E6, Freineda: E7, Vilar Formoso: F6, Fuentes de Oñoro: G7, Alameda: H5, Gallegos: I5, Espeja: I7, Carpio: J6, Ciudad Rodrigo: L6, Poço Velho: G8, Nave de Haver: G9, El Bodón: K8, Fuenteguinaldo: J10, Alfaiates: F11, Sabugal: C11, Tamames: N5}
    letters:
      names:
        "Wellington": ["the Peer", "Nosey"]
        "Masséna": ["the Prince of Essling"]
        "Craufurd": ["Black Bob"]
        "Drouet": ["d'Erlon"]
        "Julián Sánchez": ["Don Julián"]
        "Poço Velho": ["Pozo Bello"]
    armies:
      - name: Army of Portugal
        side: French
        commander: Masséna
        player: {name: Derek}
        headquarters: Ciudad Rodrigo
        base: Ciudad Rodrigo
        deploy: {II Corps: J5, VI Corps: J6, VIII Corps: K6, IX Corps: L6, Reserve Cavalry: K7, Almeida Garrison: E4}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Reynier, brigades: [{name: Merle, arm: infantry, men: 4900}, {name: Heudelet, arm: infantry, men: 5500}]}
            - {name: VI Corps, commander: Loison, brigades: [{name: Marchand, arm: infantry, men: 5900}, {name: Mermet, arm: infantry, men: 6700}, {name: Ferey, arm: infantry, men: 4200}]}
            - {name: VIII Corps, commander: Junot, brigades: [{name: Solignac, arm: infantry, men: 4700}]}
            - {name: IX Corps, commander: Drouet, brigades: [{name: Claparède, arm: infantry, men: 4700}, {name: Conroux, arm: infantry, men: 5600}, {name: Fournier, arm: cavalry, men: 800}]}
            - {name: Reserve Cavalry, commander: Montbrun, brigades: [{name: Dragoons, arm: cavalry, men: 1200}]}
            - {name: Almeida Garrison, commander: Brennier, brigades: [{name: 82e Ligne, arm: infantry, men: 1400}]}
      - name: Army of the North
        side: French
        commander: Bessières
        player: {name: Priya}
        headquarters: Tamames
        base: Tamames
        deploy: {Guard Cavalry: M6, Light Cavalry: L5, Young Guard: N5}
        order_of_battle:
          corps:
            - {name: Guard Cavalry, commander: Lepic, brigades: [{name: Horse Grenadiers, arm: cavalry, men: 900}]}
            - {name: Light Cavalry, commander: Wathier, brigades: [{name: Chasseurs, arm: cavalry, men: 800}]}
            - {name: Young Guard, commander: Roguet, brigades: [{name: Fusiliers, arm: infantry, men: 6000}]}
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Wellington
        player: {name: Moira}
        headquarters: Freineda
        base: Guarda
        deploy: {1st Division: F7, 3rd Division: G7, 7th Division: G8, Light Division: H5, Cavalry Division: H7}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Spencer, brigades: [{name: Stopford, arm: infantry, men: 3700}, {name: Nightingall, arm: infantry, men: 3800}]}
            - {name: 3rd Division, commander: Picton, brigades: [{name: Mackinnon, arm: infantry, men: 2800}, {name: Colville, arm: infantry, men: 2700}]}
            - {name: 7th Division, commander: Houston, brigades: [{name: Sontag, arm: infantry, men: 4600}]}
            - {name: Light Division, commander: Craufurd, brigades: [{name: Beckwith, arm: infantry, men: 1800}, {name: Drummond, arm: infantry, men: 2000}]}
            - {name: Cavalry Division, commander: Cotton, brigades: [{name: Slade, arm: cavalry, men: 800}, {name: Arentschildt, arm: cavalry, men: 800}]}
      - name: Blockade Force
        side: Allied
        commander: Erskine
        player: {name: Tom}
        headquarters: Aldea del Obispo
        base: Pinhel
        deploy: {5th Division: G4, 6th Division: F5, Pack's Brigade: D4, Portuguese Cavalry: G3}
        order_of_battle:
          corps:
            - {name: 5th Division, commander: Dunlop, brigades: [{name: Hay, arm: infantry, men: 3400}, {name: Spry, arm: infantry, men: 1800}]}
            - {name: 6th Division, commander: Campbell, brigades: [{name: Hulse, arm: infantry, men: 3100}, {name: Madden, arm: infantry, men: 2100}]}
            - {name: Pack's Brigade, commander: Pack, brigades: [{name: Portuguese Line, arm: infantry, men: 2200}]}
            - {name: Portuguese Cavalry, commander: Barbacena, brigades: [{name: Portuguese Dragoons, arm: cavalry, men: 400}]}
      - name: Army of Castile
        side: Allied
        commander: Castaños
        player: {name: Alan}
        headquarters: Alfaiates
        base: Sabugal
        deploy: {Lancers: G9, Castilian Division: F11}
        order_of_battle:
          corps:
            - {name: Lancers, commander: Julián Sánchez, brigades: [{name: Lanceros de Castilla, arm: cavalry, men: 1000}]}
            - {name: Castilian Division, commander: Carlos de España, brigades: [{name: Tiradores, arm: infantry, men: 3000}]}
