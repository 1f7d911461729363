name: The Tagus Valley
start: 1809-07-20
theatres:
  - name: Tagus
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
      towns:
        Salamanca: C1
        Béjar: C2
        Baños: B3
        Plasencia: B5
        Coria: A6
        Navalmoral: D6
        Almaraz: C7
        Trujillo: B10
        Oropesa: E6
        Puente del Arzobispo: E8
        Arenas: F4
        Talavera de la Reina: G6
        Ávila: H1
        Cazalegas: H5
        Cebolla: H7
        Escalona: I4
        Santa Olalla: I6
        Maqueda: J5
        Torrijos: J7
        Navalcarnero: K4
        Toledo: L8
        Madrid: M3
        Aranjuez: N7
    letters:
      names:
        "Hill": ["Daddy Hill"]
        "Wellesley": ["Sir Arthur"]
        "Joseph Bonaparte": ["King Joseph"]
        "Mortier": ["Duke of Treviso"]
        "Victor": ["Duke of Belluno"]
    armies:
      - name: British Army
        side: Allied
        commander: Wellesley
        player: {name: Graham}
        headquarters: Oropesa
        base: Plasencia
        deploy: {1st Division: E6, 2nd Division: D6, 3rd Division: F5, 4th Division: D5, Cavalry Division: F6, Lusitanian Legion: F4}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Sherbrooke, brigades: [{name: Guards, arm: infantry, men: 2000}, {name: Cameron, arm: infantry, men: 1400}, {name: King's German Legion, arm: infantry, men: 2500}]}
            - {name: 2nd Division, commander: Hill, brigades: [{name: Tilson, arm: infantry, men: 1900}, {name: Stewart, arm: infantry, men: 2000}]}
            - {name: 3rd Division, commander: Mackenzie, brigades: [{name: First Brigade, arm: infantry, men: 2300}, {name: Donkin, arm: infantry, men: 1500}]}
            - {name: 4th Division, commander: Campbell, brigades: [{name: Myers, arm: infantry, men: 1000}, {name: Kemmis, arm: infantry, men: 1900}]}
            - {name: Cavalry Division, commander: Payne, brigades: [{name: Fane, arm: cavalry, men: 1100}, {name: Cotton, arm: cavalry, men: 1000}, {name: Anson, arm: cavalry, men: 900}]}
            - {name: Lusitanian Legion, commander: Wilson, brigades: [{name: Mayne, arm: infantry, men: 3500}]}
      - name: Army of Extremadura
        side: Allied
        commander: Cuesta
        player: {name: Inés}
        headquarters: Puente del Arzobispo
        base: Trujillo
        deploy: {Vanguard: F7, 1st Division: E8, 5th Division: C7, Reserve: D8, Cavalry: F8}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Zayas, brigades: [{name: Cazadores, arm: infantry, men: 4500}]}
            - {name: 1st Division, commander: Portago, brigades: [{name: Badajoz, arm: infantry, men: 8000}]}
            - {name: 5th Division, commander: Bassecourt, brigades: [{name: Marina, arm: infantry, men: 6000}]}
            - {name: Reserve, commander: Iglesias, brigades: [{name: Provinciales, arm: infantry, men: 8000}]}
            - {name: Cavalry, commander: Alburquerque, brigades: [{name: Carabineros, arm: cavalry, men: 6000}]}
      - name: Army of the Centre
        side: French
        commander: Joseph Bonaparte
        player: {name: Martin}
        headquarters: Madrid
        base: Madrid
        deploy: {I Corps: H5, IV Corps: L8, Dragoon Division: G6, Reserve Division: L4, Royal Guard: M3}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Victor, brigades: [{name: Ruffin, arm: infantry, men: 5300}, {name: Lapisse, arm: infantry, men: 6900}, {name: Villatte, arm: infantry, men: 6100}, {name: Beaumont, arm: cavalry, men: 1000}]}
            - {name: IV Corps, commander: Sébastiani, brigades: [{name: Rey, arm: infantry, men: 8100}, {name: Leval, arm: infantry, men: 4500}, {name: Merlin, arm: cavalry, men: 1200}]}
            - {name: Dragoon Division, commander: Latour-Maubourg, brigades: [{name: Dragoons, arm: cavalry, men: 3300}]}
            - {name: Reserve Division, commander: Dessolles, brigades: [{name: Godinot, arm: infantry, men: 3300}]}
            - {name: Royal Guard, commander: Saligny, brigades: [{name: Grenadiers, arm: infantry, men: 1800}, {name: Chevau-légers, arm: cavalry, men: 400}]}
      - name: Army of the North
        side: French
        commander: Soult
        player: {name: Piotr}
        headquarters: Salamanca
        base: Salamanca
        deploy: {II Corps: C1, V Corps: C2, VI Corps: E1, Light Cavalry: D2}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Delaborde, brigades: [{name: Merle, arm: infantry, men: 8000}, {name: Heudelet, arm: infantry, men: 8000}]}
            - {name: V Corps, commander: Mortier, brigades: [{name: Girard, arm: infantry, men: 8000}, {name: Gazan, arm: infantry, men: 7500}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Marchand, arm: infantry, men: 6500}, {name: Mathieu, arm: infantry, men: 6000}]}
            - {name: Light Cavalry, commander: Lorge, brigades: [{name: Chasseurs, arm: cavalry, men: 2000}]}
