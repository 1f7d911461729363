name: Chickamauga
start: 1863-09-09
theatres:
  - name: Chattanooga and North Georgia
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
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
      towns: {Tullahoma: A4, Decherd: B6, Jasper: E7, Bridgeport: D8, Stevenson: C9, Dunlap: G4, Chattanooga: H7, Rossville: H8, Trenton: F9, Crawfish Springs: H10, Ringgold: J9, Tunnel Hill: K10, Dalton: L11, Resaca: L13, Calhoun: L14, Adairsville: L16, La Fayette: H12, Summerville: G14, Alpine: F14, Valley Head: D13, Rome: I16, Cleveland: K6, Charleston: L5, Athens: M4, Loudon: N2, Knoxville: P1}
    letters:
      names:
        "La Fayette": ["Lafayette"]
        "Rosecrans": ["Old Rosy"]
        "Thomas": ["Pap"]
        "Polk": ["the Bishop"]
        "Longstreet": ["Old Pete"]
        "Hooker": ["Fighting Joe"]
    armies:
      - name: Army of the Cumberland
        side: Union
        commander: Rosecrans
        player: {name: Maureen}
        headquarters: Trenton
        base: Stevenson
        deploy: {XIV Corps: F10, XX Corps: D13, XXI Corps: H7, Reserve Corps: D8, Cavalry Corps: E13}
        order_of_battle:
          corps:
            - {name: XIV Corps, commander: Thomas, brigades: [{name: Negley, arm: infantry, men: 11000}, {name: Brannan, arm: infantry, men: 11500}]}
            - {name: XX Corps, commander: McCook, brigades: [{name: Sheridan, arm: infantry, men: 13500}]}
            - {name: XXI Corps, commander: Crittenden, brigades: [{name: Palmer, arm: infantry, men: 14000}]}
            - {name: Reserve Corps, commander: Granger, brigades: [{name: Steedman, arm: infantry, men: 6000}]}
            - {name: Cavalry Corps, commander: Stanley, brigades: [{name: Crook, arm: cavalry, men: 9500}]}
      - name: Army of the Ohio
        side: Union
        commander: Burnside
        player: {name: Dev}
        headquarters: Loudon
        base: Knoxville
        deploy: {IX Corps: P1, XXIII Corps: N2, Cavalry Division: M4}
        order_of_battle:
          corps:
            - {name: IX Corps, commander: Potter, brigades: [{name: Ferrero, arm: infantry, men: 6000}]}
            - {name: XXIII Corps, commander: Hartsuff, brigades: [{name: Hascall, arm: infantry, men: 11000}]}
            - {name: Cavalry Division, commander: Shackelford, brigades: [{name: Byrd, arm: cavalry, men: 4000}]}
      - name: Potomac Detachment
        side: Union
        commander: Hooker
        player: {name: Terry}
        headquarters: Tullahoma
        base: Tullahoma
        deploy: {XI Corps: B6, XII Corps: A4}
        order_of_battle:
          corps:
            - {name: XI Corps, commander: Howard, brigades: [{name: Schurz, arm: infantry, men: 6500}]}
            - {name: XII Corps, commander: Slocum, brigades: [{name: Geary, arm: infantry, men: 9500}]}
      - name: Army of Tennessee
        side: Confederate
        commander: Bragg
        player: {name: Alistair}
        headquarters: La Fayette
        base: Rome
        deploy: {Polk's Corps: H10, Hill's Corps: H12, Buckner's Corps: J9, Reserve Corps: I12, Wheeler's Cavalry: G14, Forrest's Cavalry: L11}
        order_of_battle:
          corps:
            - {name: "Polk's Corps", commander: Polk, brigades: [{name: Cheatham, arm: infantry, men: 7500}, {name: Hindman, arm: infantry, men: 6500}]}
            - {name: "Hill's Corps", commander: D. H. Hill, brigades: [{name: Cleburne, arm: infantry, men: 5500}, {name: Breckinridge, arm: infantry, men: 4000}]}
            - {name: "Buckner's Corps", commander: Buckner, brigades: [{name: Stewart, arm: infantry, men: 9000}]}
            - {name: Reserve Corps, commander: Walker, brigades: [{name: Liddell, arm: infantry, men: 7000}]}
            - {name: "Wheeler's Cavalry", commander: Wheeler, brigades: [{name: Wharton, arm: cavalry, men: 7000}]}
            - {name: "Forrest's Cavalry", commander: Forrest, brigades: [{name: Pegram, arm: cavalry, men: 5000}]}
      - name: Virginia Contingent
        side: Confederate
        commander: Longstreet
        player: {name: Bronwen}
        headquarters: Calhoun
        base: Adairsville
        deploy: {Hood's Division: L13, McLaws's Division: L14, Provisional Division: L16}
        order_of_battle:
          corps:
            - {name: "Hood's Division", commander: Hood, brigades: [{name: Benning, arm: infantry, men: 6000}]}
            - {name: "McLaws's Division", commander: McLaws, brigades: [{name: Kershaw, arm: infantry, men: 5500}]}
            - {name: Provisional Division, commander: Bushrod Johnson, brigades: [{name: McNair, arm: infantry, men: 3700}]}
