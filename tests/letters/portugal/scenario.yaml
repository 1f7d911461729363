name: Portugal 1810
start: 1810-09-21
theatres:
  - name: Portugal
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
      towns: {Oporto: B1, Trancoso: J1, Pinhel: L1, Sardão: C2, Viseu: G2, Almeida: M2, Tondela: F3, Celorico: J3, Ciudad Rodrigo: N3, Bussaco: D4, Mortagua: E4, Guarda: L4, Coimbra: C5, Ponte de Murcella: F5, Sabugal: M5, Pombal: C6, Espinhal: E6, Leiria: B7, Thomar: E7, Castelo Branco: J7, Abrantes: G8, Torres Vedras: A9, Lisbon: B10}
    letters:
      names:
        "Oporto": ["Porto"]
        "Lisbon": ["Lisboa"]
        "Craufurd": ["Black Bob"]
        "Light Division": ["Light Bobs"]
        "Wellington": ["Nosey", "the Peer"]
        "Hill": ["Daddy Hill"]
        "Masséna": ["Prince of Essling"]
        "Ney": ["Duke of Elchingen"]
        "Junot": ["Duke of Abrantes"]
        "Drouet": ["d'Erlon"]
    armies:
      - name: Army of Portugal
        side: French
        commander: Masséna
        player: {name: Graham}
        headquarters: Viseu
        base: Almeida
        deploy: {II Corps: H3, VI Corps: F3, VIII Corps: G2, Cavalry Reserve: H2}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Reynier, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 1300}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: VIII Corps, commander: Junot, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1800}]}
            - {name: Cavalry Reserve, commander: Montbrun, brigades: [{name: Dragoons, arm: cavalry, men: 3500}]}
      - name: Army of Leon
        side: French
        commander: Drouet
        player: {name: Benoit}
        headquarters: Ciudad Rodrigo
        base: Ciudad Rodrigo
        deploy: {Claparède's Division: M2, Conroux's Division: N3, Light Cavalry: M4}
        order_of_battle:
          corps:
            - {name: Claparède's Division, commander: Claparède, brigades: [{name: Foot, arm: infantry, men: 8000}]}
            - {name: Conroux's Division, commander: Conroux, brigades: [{name: Foot, arm: infantry, men: 7500}]}
            - {name: Light Cavalry, commander: Fournier, brigades: [{name: Chasseurs, arm: cavalry, men: 1700}]}
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Wellington
        player: {name: Colin}
        headquarters: Coimbra
        base: Lisbon
        deploy: {1st Division: C5, 3rd Division: D4, 4th Division: D5, Light Division: E4, Cavalry Division: C4, Portuguese Militia: B1}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Spencer, brigades: [{name: Foot, arm: infantry, men: 7000}]}
            - {name: 3rd Division, commander: Picton, brigades: [{name: Foot, arm: infantry, men: 4700}]}
            - {name: 4th Division, commander: Cole, brigades: [{name: Foot, arm: infantry, men: 7400}]}
            - {name: Light Division, commander: Craufurd, brigades: [{name: Foot, arm: infantry, men: 3800}]}
            - {name: Cavalry Division, commander: Cotton, brigades: [{name: Horse, arm: cavalry, men: 2500}]}
            - {name: Portuguese Militia, commander: Trant, brigades: [{name: Foot, arm: infantry, men: 3000}]}
      - name: Army of the Tagus
        side: Allied
        commander: Hill
        player: {name: Sue}
        headquarters: Thomar
        base: Abrantes
        deploy: {2nd Division: E6, 5th Division: E7, Portuguese Division: G8, Fane's Cavalry: J7}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Stewart, brigades: [{name: Foot, arm: infantry, men: 5700}]}
            - {name: 5th Division, commander: Leith, brigades: [{name: Foot, arm: infantry, men: 7300}]}
            - {name: Portuguese Division, commander: Hamilton, brigades: [{name: Foot, arm: infantry, men: 4900}]}
            - {name: Fane's Cavalry, commander: Fane, brigades: [{name: Horse, arm: cavalry, men: 1400}]}
