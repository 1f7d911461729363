name: The Peninsula, 1862
start: 1862-06-12
theatres:
  - name: Tidewater Virginia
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
      towns: {Fredericksburg: E1, Bowling Green: F2, Gordonsville: A2, Louisa: B3, Beaver Dam: C3, Ashland: D5, Hanover Court House: F4, Old Church: H5, Mechanicsville: E6, Cold Harbor: G6, Richmond: D7, Seven Pines: F8, Savage's Station: G8, Bottom's Bridge: H8, White House: J6, West Point: L6, New Kent: J7, Glendale: G9, Malvern Hill: G10, Drewry's Bluff: D9, Harrison's Landing: I11, Petersburg: D12, Williamsburg: M10, Yorktown: O10, Fort Monroe: P12}
    letters:
      names:
        "McClellan": ["Little Mac"]
        "Jackson": ["Old Jack"]
        "Magruder": ["Prince John"]
        "Longstreet": ["Old Pete"]
        "Seven Pines": ["Fair Oaks"]
    armies:
      - name: Army of the Potomac
        side: Union
        commander: McClellan
        player: {name: Dennis}
        headquarters: Savage's Station
        base: White House
        deploy: {II Corps: G8, III Corps: H8, IV Corps: G9, V Corps: G6, VI Corps: H7, Cavalry Reserve: H5}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Sumner, brigades: [{name: Richardson, arm: infantry, men: 8500}, {name: Sedgwick, arm: infantry, men: 9000}]}
            - {name: III Corps, commander: Heintzelman, brigades: [{name: Hooker, arm: infantry, men: 9000}, {name: Kearny, arm: infantry, men: 8500}]}
            - {name: IV Corps, commander: Keyes, brigades: [{name: Couch, arm: infantry, men: 8000}, {name: Peck, arm: infantry, men: 6000}]}
            - {name: V Corps, commander: Porter, brigades: [{name: Morell, arm: infantry, men: 11000}, {name: Sykes, arm: infantry, men: 7000}]}
            - {name: VI Corps, commander: Franklin, brigades: [{name: Slocum, arm: infantry, men: 9000}, {name: Smith, arm: infantry, men: 10000}]}
            - {name: Cavalry Reserve, commander: Cooke, brigades: [{name: Emory, arm: cavalry, men: 2800}]}
      - name: Army of the Rappahannock
        side: Union
        commander: McDowell
        player: {name: Moira}
        headquarters: Fredericksburg
        base: Fredericksburg
        deploy: {King's Division: F2, Pennsylvania Reserves: E1, Shields's Division: D1, Bayard's Cavalry: G2}
        order_of_battle:
          corps:
            - {name: King's Division, commander: King, brigades: [{name: Gibbon, arm: infantry, men: 10000}]}
            - {name: Pennsylvania Reserves, commander: McCall, brigades: [{name: Reynolds, arm: infantry, men: 4800}, {name: Meade, arm: infantry, men: 4700}]}
            - {name: Shields's Division, commander: Shields, brigades: [{name: Kimball, arm: infantry, men: 9000}]}
            - {name: Bayard's Cavalry, commander: Bayard, brigades: [{name: Wyndham, arm: cavalry, men: 2000}]}
      - name: Department of Virginia
        side: Union
        commander: Dix
        player: {name: Alf}
        headquarters: Fort Monroe
        base: Fort Monroe
        deploy: {VII Corps: O10}
        order_of_battle:
          corps:
            - {name: VII Corps, commander: Mansfield, brigades: [{name: Viele, arm: infantry, men: 10000}, {name: Mounted Rifles, arm: cavalry, men: 700}]}
      - name: Army of Northern Virginia
        side: Confederate
        commander: Lee
        player: {name: Howard}
        headquarters: Richmond
        base: Richmond
        deploy: {Longstreet's Division: D7, Light Division: E6, D. H. Hill's Division: E7, Magruder's Command: E8, Huger's Division: D9, Cavalry Brigade: D6}
        order_of_battle:
          corps:
            - {name: Longstreet's Division, commander: Longstreet, brigades: [{name: Pickett, arm: infantry, men: 11000}]}
            - {name: Light Division, commander: A. P. Hill, brigades: [{name: Pender, arm: infantry, men: 14000}]}
            - {name: D. H. Hill's Division, commander: D. H. Hill, brigades: [{name: Rodes, arm: infantry, men: 10000}]}
            - {name: Magruder's Command, commander: Magruder, brigades: [{name: McLaws, arm: infantry, men: 13000}]}
            - {name: Huger's Division, commander: Huger, brigades: [{name: Mahone, arm: infantry, men: 9000}]}
            - {name: Cavalry Brigade, commander: Stuart, brigades: [{name: Virginia Horse, arm: cavalry, men: 2500}]}
      - name: Army of the Valley
        side: Confederate
        commander: Jackson
        player: {name: Priya}
        headquarters: Louisa
        base: Gordonsville
        deploy: {Winder's Division: B3, Ewell's Division: C3, Whiting's Division: A2}
        order_of_battle:
          corps:
            - {name: Winder's Division, commander: Winder, brigades: [{name: Stonewall Brigade, arm: infantry, men: 3000}, {name: Lawton, arm: infantry, men: 5000}]}
            - {name: Ewell's Division, commander: Ewell, brigades: [{name: Trimble, arm: infantry, men: 6000}, {name: Munford, arm: cavalry, men: 700}]}
            - {name: Whiting's Division, commander: Whiting, brigades: [{name: Hood, arm: infantry, men: 4500}]}
