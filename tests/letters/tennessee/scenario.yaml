name: The Tullahoma Campaign
start: 1863-06-24
theatres:
  - name: Tennessee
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
      towns: {Nashville: B1, Franklin: A2, Triune: C2, Murfreesboro: E2, Woodbury: H2, Carthage: I1, Sparta: K3, Kingston: N2, Columbia: A5, Bell Buckle: E5, "Hoover's Gap": F4, McMinnville: I4, Pikeville: L5, Shelbyville: D6, Wartrace: F6, Manchester: H5, Tullahoma: G7, Fayetteville: C9, Decherd: H8, Jasper: K8, Bridgeport: J10, Chattanooga: M9}
    letters:
      names:
        "George Thomas": ["Pap", "Old Pap"]
        "Leonidas Polk": ["the Bishop"]
        "Rosecrans": ["Old Rosy", "Rosy"]
        "Joseph Wheeler": ["Fighting Joe"]
        "William Hardee": ["Old Reliable"]
    armies:
      - name: Army of the Cumberland
        side: Union
        commander: Rosecrans
        player: {name: Gary}
        headquarters: Murfreesboro
        base: Nashville
        deploy: {XIV Corps: F2, XX Corps: E2, XXI Corps: H2, Reserve Corps: C2, Cavalry Corps: C3}
        order_of_battle:
          corps:
            - {name: XIV Corps, commander: George Thomas, brigades: [{name: Foot, arm: infantry, men: 22000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: XX Corps, commander: Alexander McCook, brigades: [{name: Foot, arm: infantry, men: 15000}]}
            - {name: XXI Corps, commander: Thomas Crittenden, brigades: [{name: Foot, arm: infantry, men: 14000}]}
            - {name: Reserve Corps, commander: Gordon Granger, brigades: [{name: Foot, arm: infantry, men: 11000}]}
            - {name: Cavalry Corps, commander: David Stanley, brigades: [{name: Horse, arm: cavalry, men: 9000}]}
      - name: Army of the Ohio
        side: Union
        commander: Burnside
        player: {name: Marcy}
        headquarters: Carthage
        base: Carthage
        deploy: {IX Corps: I1, XXIII Corps: J1}
        order_of_battle:
          corps:
            - {name: IX Corps, commander: John Parke, brigades: [{name: Foot, arm: infantry, men: 8000}]}
            - {name: XXIII Corps, commander: George Hartsuff, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 2000}]}
      - name: Army of Tennessee
        side: Confederate
        commander: Bragg
        player: {name: Walt}
        headquarters: Tullahoma
        base: Chattanooga
        deploy: {"Polk's Corps": D6, "Hardee's Corps": F6, Reserve Division: G7, "Wheeler's Cavalry": I4, "Forrest's Cavalry": A5}
        order_of_battle:
          corps:
            - {name: "Polk's Corps", commander: Leonidas Polk, brigades: [{name: Foot, arm: infantry, men: 16000}]}
            - {name: "Hardee's Corps", commander: William Hardee, brigades: [{name: Foot, arm: infantry, men: 14000}]}
            - {name: Reserve Division, commander: William Walker, brigades: [{name: Foot, arm: infantry, men: 6000}]}
            - {name: "Wheeler's Cavalry", commander: Joseph Wheeler, brigades: [{name: Horse, arm: cavalry, men: 8000}]}
            - {name: "Forrest's Cavalry", commander: Nathan Bedford Forrest, brigades: [{name: Horse, arm: cavalry, men: 4000}]}
      - name: Army of East Tennessee
        side: Confederate
        commander: Buckner
        player: {name: Tomasz}
        headquarters: Kingston
        base: Kingston
        deploy: {"Preston's Division": N2, "Johnson's Division": L5, Cavalry Brigade: L3}
        order_of_battle:
          corps:
            - {name: "Preston's Division", commander: William Preston, brigades: [{name: Foot, arm: infantry, men: 6000}]}
            - {name: "Johnson's Division", commander: Bushrod Johnson, brigades: [{name: Foot, arm: infantry, men: 5000}]}
            - {name: Cavalry Brigade, commander: John Pegram, brigades: [{name: Horse, arm: cavalry, men: 2500}]}
