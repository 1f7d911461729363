name: Shiloh and Corinth
start: 1862-04-03
theatres:
  - name: West Tennessee and North Mississippi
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
      towns: {Memphis: A6, Holly Springs: B8, Grand Junction: C6, Bolivar: D4, Jackson: E2, Humboldt: D1, Ripley: E8, Pocahontas: E6, Bethel Station: F4, Purdy: G4, Chewalla: F6, Corinth: G7, Farmington: H7, Monterey: H6, Pittsburg Landing: I5, Crump's Landing: I4, Savannah: J3, Hamburg: J6, Eastport: K7, Iuka: J8, Burnsville: I8, Booneville: G9, Tupelo: F10, Waynesboro: L3, Columbia: N1, Florence: M7}
    letters:
      names:
        "Pittsburg Landing": ["Pittsburg", "Shiloh"]
        "Sherman": ["Cump"]
        "Polk": ["the Bishop"]
        "Price": ["Old Pap"]
        "Rosecrans": ["Old Rosy"]
    armies:
      - name: Army of the Tennessee
        side: Union
        commander: Grant
        player: {name: Maureen}
        headquarters: Savannah
        base: Savannah
        deploy: {1st Division: I5, 2nd Division: J4, 3rd Division: I4, 4th Division: J5, 5th Division: H5, 6th Division: H4}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: McClernand, brigades: [{name: Hare, arm: infantry, men: 7000}]}
            - {name: 2nd Division, commander: C. F. Smith, brigades: [{name: Tuttle, arm: infantry, men: 8400}]}
            - {name: 3rd Division, commander: Lew Wallace, brigades: [{name: Thayer, arm: infantry, men: 7000}, {name: Hayes, arm: cavalry, men: 550}]}
            - {name: 4th Division, commander: Hurlbut, brigades: [{name: Veatch, arm: infantry, men: 7300}]}
            - {name: 5th Division, commander: Sherman, brigades: [{name: Buckland, arm: infantry, men: 8500}, {name: Dickey, arm: cavalry, men: 600}]}
            - {name: 6th Division, commander: Prentiss, brigades: [{name: Peabody, arm: infantry, men: 6500}]}
      - name: Army of the Ohio
        side: Union
        commander: Buell
        player: {name: Alistair}
        headquarters: Waynesboro
        base: Columbia
        deploy: {Nelson's Division: K3, Crittenden's Division: L3, McCook's Division: M2, Thomas's Division: N1, Mitchel's Division: N5}
        order_of_battle:
          corps:
            - {name: Nelson's Division, commander: Nelson, brigades: [{name: Ammen, arm: infantry, men: 5500}]}
            - {name: Crittenden's Division, commander: Crittenden, brigades: [{name: Boyle, arm: infantry, men: 4500}]}
            - {name: McCook's Division, commander: McCook, brigades: [{name: Rousseau, arm: infantry, men: 7500}]}
            - {name: Thomas's Division, commander: Thomas, brigades: [{name: Schoepf, arm: infantry, men: 7000}]}
            - {name: Mitchel's Division, commander: Mitchel, brigades: [{name: Turchin, arm: infantry, men: 7000}, {name: Kennett, arm: cavalry, men: 900}]}
      - name: Pope's Army
        side: Union
        commander: Pope
        player: {name: Dev}
        headquarters: Humboldt
        base: Humboldt
        deploy: {Right Wing: D2, Left Wing: E2, Cavalry Division: E3}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Rosecrans, brigades: [{name: Paine, arm: infantry, men: 6000}, {name: Stanley, arm: infantry, men: 5000}]}
            - {name: Left Wing, commander: Hamilton, brigades: [{name: Buford, arm: infantry, men: 8000}]}
            - {name: Cavalry Division, commander: Granger, brigades: [{name: Elliott, arm: cavalry, men: 2500}]}
      - name: Army of the Mississippi
        side: Confederate
        commander: A. S. Johnston
        player: {name: Howard}
        headquarters: Corinth
        base: Tupelo
        deploy: {I Corps: F6, II Corps: G7, III Corps: H7, Reserve Corps: I8, Forrest's Cavalry: J8}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Polk, brigades: [{name: Cheatham, arm: infantry, men: 9400}]}
            - {name: II Corps, commander: Bragg, brigades: [{name: Ruggles, arm: infantry, men: 7500}, {name: Withers, arm: infantry, men: 7000}]}
            - {name: III Corps, commander: Hardee, brigades: [{name: Cleburne, arm: infantry, men: 6800}]}
            - {name: Reserve Corps, commander: Breckinridge, brigades: [{name: Trabue, arm: infantry, men: 7200}]}
            - {name: Forrest's Cavalry, commander: Forrest, brigades: [{name: Kelley, arm: cavalry, men: 2500}]}
      - name: Army of the West
        side: Confederate
        commander: Van Dorn
        player: {name: Bronwen}
        headquarters: Memphis
        base: Holly Springs
        deploy: {Missouri Division: C6, Arkansas Division: A6, Texas Brigade: B8, Mounted Brigade: C5}
        order_of_battle:
          corps:
            - {name: Missouri Division, commander: Price, brigades: [{name: Little, arm: infantry, men: 8000}]}
            - {name: Arkansas Division, commander: McCown, brigades: [{name: Churchill, arm: infantry, men: 6000}]}
            - {name: Texas Brigade, commander: Hogg, brigades: [{name: Locke, arm: infantry, men: 3000}]}
            - {name: Mounted Brigade, commander: Armstrong, brigades: [{name: Slemons, arm: cavalry, men: 2000}]}
