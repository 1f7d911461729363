name: Vitoria 1813
start: 1813-06-19
theatres:
  - name: Northern Spain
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
      towns: {Bilbao: E1, Durango: H1, San Sebastián: M1, Tolosa: L2, Mondragón: J3, Orduña: D3, Medina de Pomar: A4, Murguía: F4, Gamarra Mayor: H4, Tres Puentes: F5, Vitoria: H5, Salvatierra: K5, Pamplona: N5, Espejo: B6, Nanclares: E6, Aríñez: G6, Subijana de Álava: F7, La Puebla: E8, Treviño: H8, Estella: M8, Miranda de Ebro: D9, Pancorbo: B10, Haro: F10, Logroño: K10}
    letters:
      names:
        "Sir Rowland Hill": ["Daddy Hill", "Daddy"]
        "Wellington": ["Nosey", "the Peer"]
        "Light Division": ["Light Bobs"]
        "Joseph Bonaparte": ["Pepe Botella"]
        "Julián Sánchez": ["El Charro"]
        "Vitoria": ["Gasteiz"]
        "San Sebastián": ["Donostia"]
        "Pamplona": ["Pampeluna"]
    armies:
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Wellington
        player: {name: Keith}
        headquarters: Espejo
        base: Medina de Pomar
        deploy: {Right Column: D8, Left Column: D4, 3rd Division: C5, 4th Division: C7, Light Division: D6, Cavalry Division: B7}
        order_of_battle:
          corps:
            - {name: Right Column, commander: Sir Rowland Hill, brigades: [{name: Cadogan's, arm: infantry, men: 8000}, {name: Silveira's, arm: infantry, men: 7000}, {name: Fane's, arm: cavalry, men: 1000}]}
            - {name: Left Column, commander: Sir Thomas Graham, brigades: [{name: Howard's, arm: infantry, men: 8000}, {name: Oswald's, arm: infantry, men: 7000}, {name: Anson's, arm: cavalry, men: 900}]}
            - {name: 3rd Division, commander: Picton, brigades: [{name: Brisbane's, arm: infantry, men: 3700}, {name: Colville's, arm: infantry, men: 3600}]}
            - {name: 4th Division, commander: Lowry Cole, brigades: [{name: Skerrett's, arm: infantry, men: 4000}, {name: Stubbs's, arm: infantry, men: 3600}]}
            - {name: Light Division, commander: Alten, brigades: [{name: Kempt's, arm: infantry, men: 2700}, {name: Vandeleur's, arm: infantry, men: 2800}]}
            - {name: Cavalry Division, commander: Ponsonby, brigades: [{name: Heavies, arm: cavalry, men: 2200}, {name: Hussars, arm: cavalry, men: 1700}]}
      - name: Spanish Fourth Army
        side: Allied
        commander: Girón
        player: {name: Íñigo}
        headquarters: Orduña
        base: Medina de Pomar
        deploy: {Galician Division: D2, Iberia Division: F3, Estremaduran Division: C9, Lancers of Castile: B9}
        order_of_battle:
          corps:
            - {name: Galician Division, commander: Losada, brigades: [{name: First, arm: infantry, men: 6000}, {name: Second, arm: infantry, men: 5000}]}
            - {name: Iberia Division, commander: Longa, brigades: [{name: Cazadores, arm: infantry, men: 3200}]}
            - {name: Estremaduran Division, commander: Morillo, brigades: [{name: Line, arm: infantry, men: 4500}]}
            - {name: Lancers of Castile, commander: Julián Sánchez, brigades: [{name: Lanceros, arm: cavalry, men: 1200}]}
      - name: King Joseph's Army
        side: French
        commander: Joseph Bonaparte
        player: {name: Malcolm}
        headquarters: Vitoria
        base: Pamplona
        deploy: {Army of the South: G6, Army of the Centre: H6, Army of Portugal: H4, Royal Guard: I5, Reserve Cavalry: I7}
        order_of_battle:
          corps:
            - {name: Army of the South, commander: Gazan, brigades: [{name: Leval's, arm: infantry, men: 12000}, {name: Conroux's, arm: infantry, men: 12000}, {name: Chasseurs, arm: cavalry, men: 1600}]}
            - {name: Army of the Centre, commander: D'Erlon, brigades: [{name: Darmagnac's, arm: infantry, men: 5000}, {name: Cassagne's, arm: infantry, men: 5000}]}
            - {name: Army of Portugal, commander: Reille, brigades: [{name: Sarrut's, arm: infantry, men: 5000}, {name: Lamartinière's, arm: infantry, men: 6700}, {name: Curto's, arm: cavalry, men: 1500}]}
            - {name: Royal Guard, commander: Guye, brigades: [{name: Foot Guards, arm: infantry, men: 2500}, {name: Horse Guards, arm: cavalry, men: 450}]}
            - {name: Reserve Cavalry, commander: Treilhard, brigades: [{name: Dragoons, arm: cavalry, men: 3500}]}
      - name: Army of the North
        side: French
        commander: Clausel
        player: {name: Sue}
        headquarters: Logroño
        base: Pamplona
        deploy: {1st Division: J3, 2nd Division: L9, 3rd Division (Italian): H1, 4th Division: J10}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Foy, brigades: [{name: Fririon's, arm: infantry, men: 5500}]}
            - {name: 2nd Division, commander: Barbot, brigades: [{name: Foot, arm: infantry, men: 4800}, {name: Gendarmes, arm: cavalry, men: 600}]}
            - {name: 3rd Division (Italian), commander: Saint-Pol, brigades: [{name: Foot, arm: infantry, men: 2500}]}
            - {name: 4th Division, commander: Taupin, brigades: [{name: Foot, arm: infantry, men: 5800}]}
