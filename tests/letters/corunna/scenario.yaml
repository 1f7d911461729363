name: The Retreat to Corunna
start: 1808-12-23
theatres:
  - name: León and Galicia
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
      towns: {Corunna: A1, Betanzos: B2, Lugo: D3, Vigo: A6, Orense: C5, Villafranca: F4, Ponferrada: G5, Bembibre: H4, Astorga: I5, La Bañeza: I6, León: J3, Mansilla: K4, Oviedo: J1, Benavente: J7, Valderas: K7, Mayorga: K6, Sahagún: L5, Saldaña: M3, Carrión: N5, Palencia: N7, Burgos: P5, Medina de Rioseco: L8, Valladolid: N9, Tordesillas: L10, Zamora: I9}
    letters:
      names:
        "Corunna": ["La Coruña"]
        "Medina de Rioseco": ["Rioseco"]
        "Napoleon": ["Boney", "the Emperor"]
        "Soult": ["the Duke of Dalmatia"]
    armies:
      - name: British Army
        side: Allied
        commander: Sir John Moore
        player: {name: Alastair}
        headquarters: Sahagún
        base: Corunna
        deploy: {1st Division: L5, 2nd Division: K6, 3rd Division: K7, Reserve Division: L6, Light Brigade: K5, Cavalry Division: M5}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Baird, brigades: [{name: Warde, arm: infantry, men: 2400}, {name: Bentinck, arm: infantry, men: 2400}, {name: Manningham, arm: infantry, men: 2000}]}
            - {name: 2nd Division, commander: Hope, brigades: [{name: Leith, arm: infantry, men: 2500}, {name: Hill, arm: infantry, men: 4500}]}
            - {name: 3rd Division, commander: Fraser, brigades: [{name: Beresford, arm: infantry, men: 2700}, {name: Fane, arm: infantry, men: 2600}]}
            - {name: Reserve Division, commander: Edward Paget, brigades: [{name: Anstruther, arm: infantry, men: 2300}, {name: Disney, arm: infantry, men: 1600}]}
            - {name: Light Brigade, commander: Craufurd, brigades: [{name: Rifles, arm: infantry, men: 700}, {name: Light Infantry, arm: infantry, men: 1500}]}
            - {name: Cavalry Division, commander: Lord Paget, brigades: [{name: Slade, arm: cavalry, men: 1700}, {name: Stewart, arm: cavalry, men: 1100}]}
      - name: Army of Galicia
        side: Allied
        commander: La Romana
        player: {name: Bernadette}
        headquarters: León
        base: Orense
        deploy: {Vanguard: K4, Division of the North: J3, Asturian Division: J1}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Mendizábal, brigades: [{name: Catalan Volunteers, arm: infantry, men: 3000}]}
            - {name: Division of the North, commander: La Carrera, brigades: [{name: Princesa, arm: infantry, men: 5500}]}
            - {name: Asturian Division, commander: Ballesteros, brigades: [{name: Levies, arm: infantry, men: 5000}]}
      - name: Army of Spain
        side: French
        commander: Napoleon
        player: {name: Derek}
        headquarters: Tordesillas
        base: Valladolid
        deploy: {Imperial Guard: L10, Guard Cavalry: L9, VI Corps: K10, Lapisse's Division: M10, Dragoon Division: N9}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Bessières, brigades: [{name: Grenadiers, arm: infantry, men: 4000}, {name: Fusiliers, arm: infantry, men: 4000}]}
            - {name: Guard Cavalry, commander: Lefebvre-Desnouettes, brigades: [{name: Chasseurs, arm: cavalry, men: 1500}, {name: Poles, arm: cavalry, men: 900}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Marchand, arm: infantry, men: 8000}, {name: Mathieu, arm: infantry, men: 7500}, {name: Colbert, arm: cavalry, men: 1000}]}
            - {name: Lapisse's Division, commander: Lapisse, brigades: [{name: Maison, arm: infantry, men: 8000}]}
            - {name: Dragoon Division, commander: Lahoussaye, brigades: [{name: Marisy, arm: cavalry, men: 2000}]}
      - name: Army of Old Castile
        side: French
        commander: Soult
        player: {name: Priya}
        headquarters: Saldaña
        base: Burgos
        deploy: {Merle's Division: M3, Mermet's Division: N5, Light Cavalry: M4, Lorge's Dragoons: N7}
        order_of_battle:
          corps:
            - {name: Merle's Division, commander: Merle, brigades: [{name: Reynaud, arm: infantry, men: 3400}, {name: Sarrut, arm: infantry, men: 3100}]}
            - {name: Mermet's Division, commander: Mermet, brigades: [{name: Gaulois, arm: infantry, men: 4000}, {name: Jardon, arm: infantry, men: 3800}]}
            - {name: Light Cavalry, commander: Franceschi, brigades: [{name: Debelle, arm: cavalry, men: 1300}]}
            - {name: Lorge's Dragoons, commander: Lorge, brigades: [{name: Vialanes, arm: cavalry, men: 1600}]}
      - name: Army of Portugal
        side: French
        commander: Junot
        player: {name: Owen}
        headquarters: Burgos
        base: Burgos
        deploy: {VIII Corps: P5}
        order_of_battle:
          corps:
            - {name: VIII Corps, commander: Delaborde, brigades: [{name: Foy, arm: infantry, men: 4500}, {name: Heudelet, arm: infantry, men: 6000}]}
