name: Valencia and Murcia, 1707
start: 1707-04-18
theatres:
  - name: Valencia and Murcia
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
        . . . . . . . . . . . . . .
      towns: {Requena: F1, Buñol: H2, Valencia: K2, Alcira: K4, Gandía: L5, Denia: N6, Játiva: J5, Ayora: F4, Albacete: A5, Chinchilla: B6, Montealegre: D7, Almansa: F6, Fuente la Higuera: H7, Onteniente: J7, Alcoy: K8, Caudete: G8, Villena: H9, Yecla: E9, Jumilla: D10, Hellín: A9, Elda: H10, Alicante: K11, Elche: I12, Orihuela: G13, Murcia: E14}
    letters:
      names:
        "Játiva": ["Xàtiva"]
        "Alicante": ["Alicant"]
        "Duke of Berwick": ["the Marshal"]
        "Bishop Belluga": ["the Bishop"]
        "Earl of Galway": ["Ruvigny"]
    armies:
      - name: Army of the Two Crowns
        side: Bourbon
        commander: Duke of Berwick
        player: {name: Malcolm}
        headquarters: Chinchilla
        base: Albacete
        deploy: {French Foot: B6, Spanish Foot: C6, Royal Guards: B5, Right Wing Horse: D7, Left Wing Horse: D5, Reserve: A5}
        order_of_battle:
          corps:
            - {name: French Foot, commander: Hessy, brigades: [{name: Maine, arm: infantry, men: 4500}, {name: La Couronne, arm: infantry, men: 3500}]}
            - {name: Spanish Foot, commander: San Gil, brigades: [{name: Castilla, arm: infantry, men: 6000}]}
            - {name: Royal Guards, commander: Havré, brigades: [{name: Walloons, arm: infantry, men: 3000}]}
            - {name: Right Wing Horse, commander: Popoli, brigades: [{name: Ronquillo, arm: cavalry, men: 3200}]}
            - {name: Left Wing Horse, commander: d'Avaray, brigades: [{name: Berry, arm: cavalry, men: 2800}]}
            - {name: Reserve, commander: d'Asfeld, brigades: [{name: Mailly, arm: infantry, men: 2000}, {name: Gutiérrez, arm: cavalry, men: 1500}]}
      - name: Army of Murcia
        side: Bourbon
        commander: Bishop Belluga
        player: {name: Bernadette}
        headquarters: Murcia
        base: Murcia
        deploy: {Huerta Militia: E14, Irish Dragoons: D10, Granada Brigade: G13}
        order_of_battle:
          corps:
            - {name: Huerta Militia, commander: Arias, brigades: [{name: Parish Companies, arm: infantry, men: 4000}]}
            - {name: Irish Dragoons, commander: Mahony, brigades: [{name: Crofton, arm: cavalry, men: 1200}]}
            - {name: Granada Brigade, commander: Medinilla, brigades: [{name: Antequera, arm: infantry, men: 2800}]}
      - name: Army of Castile
        side: Bourbon
        commander: Duke of Orléans
        player: {name: Raj}
        headquarters: Requena
        base: Requena
        deploy: {I Corps: F1, II Corps: E2, Light Cavalry: F2}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Legall, brigades: [{name: Normandie, arm: infantry, men: 5000}]}
            - {name: II Corps, commander: d'Estaing, brigades: [{name: Auvergne, arm: infantry, men: 4200}]}
            - {name: Light Cavalry, commander: Joffreville, brigades: [{name: Cereceda, arm: cavalry, men: 1600}]}
      - name: Confederate Army
        side: Allied
        commander: Earl of Galway
        player: {name: Trevor}
        headquarters: Fuente la Higuera
        base: Valencia
        deploy: {English Foot: H7, Dutch Corps: G8, Huguenot Brigade: J7, English Horse: G7, Dragoons: H9, Marines: K11}
        order_of_battle:
          corps:
            - {name: English Foot, commander: Erle, brigades: [{name: Wade, arm: infantry, men: 3000}, {name: Macartney, arm: infantry, men: 2500}]}
            - {name: Dutch Corps, commander: Friesheim, brigades: [{name: Dohna, arm: infantry, men: 2800}, {name: Drimborn, arm: cavalry, men: 500}]}
            - {name: Huguenot Brigade, commander: Cavalier, brigades: [{name: Camisards, arm: infantry, men: 1500}]}
            - {name: English Horse, commander: Tyrawley, brigades: [{name: Harvey, arm: cavalry, men: 1100}]}
            - {name: Dragoons, commander: Killigrew, brigades: [{name: Carpenter, arm: cavalry, men: 1000}]}
            - {name: Marines, commander: Gorges, brigades: [{name: Wills, arm: infantry, men: 1600}]}
      - name: Portuguese Army
        side: Allied
        commander: Marquis das Minas
        player: {name: Fiona}
        headquarters: Játiva
        base: Alcira
        deploy: {1st Division: J5, 2nd Division: I6, Alentejo Horse: H5, Miquelets: K2}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Vila Verde, brigades: [{name: Minho, arm: infantry, men: 4500}]}
            - {name: 2nd Division, commander: Mascarenhas, brigades: [{name: Beira, arm: infantry, men: 3800}]}
            - {name: Alentejo Horse, commander: Atalaia, brigades: [{name: Noronha, arm: cavalry, men: 2900}]}
            - {name: Miquelets, commander: Basset, brigades: [{name: Maulets, arm: infantry, men: 2000}]}
