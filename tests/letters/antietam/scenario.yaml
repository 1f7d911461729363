name: The Maryland Campaign
start: 1862-09-12
theatres:
  - name: Maryland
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
        Greencastle: D1
        Hagerstown: D2
        Williamsport: C3
        Boonsboro: F4
        Turner's Gap: G4
        Martinsburg: A5
        Sharpsburg: D5
        Keedysville: E5
        Middletown: H5
        Frederick: J5
        New Market: L5
        Shepherdstown: C6
        Crampton's Gap: F6
        Burkittsville: G6
        Jefferson: H7
        Buckeystown: J7
        Urbana: K7
        Charles Town: B8
        Harpers Ferry: D8
        Point of Rocks: H8
        Poolesville: K9
        Rockville: M9
        Winchester: A10
        Leesburg: H10
    letters:
      names:
        "Thomas Jackson": ["Stonewall"]
        "James Longstreet": ["Old Pete"]
        "J. E. B. Stuart": ["Jeb"]
        "McClellan": ["Little Mac"]
        "Hooker": ["Fighting Joe"]
    armies:
      - name: Army of the Potomac
        side: Union
        commander: McClellan
        player: {name: Gary}
        headquarters: Urbana
        base: Rockville
        deploy: {I Corps: M5, II Corps: K7, VI Corps: K9, IX Corps: L5, XII Corps: L7, Cavalry Division: K6}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Hooker, brigades: [{name: Iron Brigade, arm: infantry, men: 4000}, {name: Pennsylvania Reserves, arm: infantry, men: 8000}]}
            - {name: II Corps, commander: Sumner, brigades: [{name: Richardson, arm: infantry, men: 7000}, {name: Sedgwick, arm: infantry, men: 9000}]}
            - {name: VI Corps, commander: Franklin, brigades: [{name: Slocum, arm: infantry, men: 6000}, {name: Smith, arm: infantry, men: 6000}]}
            - {name: IX Corps, commander: Burnside, brigades: [{name: Kanawha Division, arm: infantry, men: 4000}, {name: Sturgis, arm: infantry, men: 9000}]}
            - {name: XII Corps, commander: Mansfield, brigades: [{name: Williams, arm: infantry, men: 5000}, {name: Greene, arm: infantry, men: 3000}]}
            - {name: Cavalry Division, commander: Pleasonton, brigades: [{name: Farnsworth, arm: cavalry, men: 4300}]}
      - name: Army of Northern Virginia
        side: Confederate
        commander: Lee
        player: {name: Denise}
        headquarters: Hagerstown
        base: Winchester
        deploy: {Longstreet's Corps: D2, Jackson's Corps: C3, Hill's Division: F4, McLaws's Division: G6, Walker's Division: H8, Cavalry Division: H5}
        order_of_battle:
          corps:
            - {name: Longstreet's Corps, commander: James Longstreet, brigades: [{name: Hood, arm: infantry, men: 4000}, {name: Jones, arm: infantry, men: 7000}]}
            - {name: Jackson's Corps, commander: Thomas Jackson, brigades: [{name: Lawton, arm: infantry, men: 8000}, {name: Starke, arm: infantry, men: 6000}]}
            - {name: Hill's Division, commander: D. H. Hill, brigades: [{name: Rodes, arm: infantry, men: 4000}, {name: Garland, arm: infantry, men: 3000}]}
            - {name: McLaws's Division, commander: Lafayette McLaws, brigades: [{name: Kershaw, arm: infantry, men: 4000}, {name: Barksdale, arm: infantry, men: 4000}]}
            - {name: Walker's Division, commander: John Walker, brigades: [{name: Ransom, arm: infantry, men: 4000}]}
            - {name: Cavalry Division, commander: J. E. B. Stuart, brigades: [{name: Hampton, arm: cavalry, men: 2500}, {name: Munford, arm: cavalry, men: 2000}]}
      - name: Middle Department
        side: Union
        commander: Wool
        player: {name: Marek}
        headquarters: Harpers Ferry
        base: Greencastle
        deploy: {Railroad Brigade: D8, White's Brigade: A5, Cavalry Brigade: B8}
        order_of_battle:
          corps:
            - {name: Railroad Brigade, commander: Dixon Miles, brigades: [{name: Ford, arm: infantry, men: 4000}, {name: Trimble, arm: infantry, men: 5000}]}
            - {name: White's Brigade, commander: Julius White, brigades: [{name: Foot, arm: infantry, men: 2500}]}
            - {name: Cavalry Brigade, commander: Benjamin Davis, brigades: [{name: Horse, arm: cavalry, men: 1400}]}
