name: The Overland Campaign
start: 1864-05-04
theatres:
  - name: Virginia
    map:
      grid: |
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
      towns: {Culpeper: B2, Brandy Station: C1, Stevensburg: D2, Germanna Ford: E3, Wilderness Tavern: E4, Chancellorsville: G4, Fredericksburg: I3, Belle Plain: K2, Orange Court House: B5, Verdiersville: C4, Gordonsville: A6, Todd's Tavern: F5, Spotsylvania Court House: G6, Guinea Station: I5, Bowling Green: J6, Louisa: C8, Beaver Dam: F8, Hanover Junction: H8, Cold Harbor: J11, Richmond: H12, Drewry's Bluff: H13, Chester: H14, Bermuda Hundred: J14, City Point: K15, Petersburg: H16}
    letters:
      names:
        "Spotsylvania Court House": ["Spotsylvania"]
        "Orange Court House": ["Orange"]
        "Sedgwick": ["Uncle John"]
        "Longstreet": ["Old Pete"]
        "Smith": ["Baldy"]
        "Stuart": ["Jeb"]
    armies:
      - name: Army of the Potomac
        side: Union
        commander: Meade
        player: {name: Martin}
        headquarters: Culpeper
        base: Brandy Station
        deploy: {II Corps: D2, V Corps: B2, VI Corps: C2, Cavalry Corps: E2, Artillery Reserve: D1}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Hancock, brigades: [{name: Barlow, arm: infantry, men: 14000}, {name: Birney, arm: infantry, men: 13000}]}
            - {name: V Corps, commander: Warren, brigades: [{name: Griffin, arm: infantry, men: 13000}, {name: Wadsworth, arm: infantry, men: 11000}]}
            - {name: VI Corps, commander: Sedgwick, brigades: [{name: Wright, arm: infantry, men: 12000}, {name: Getty, arm: infantry, men: 11000}]}
            - {name: Cavalry Corps, commander: Sheridan, brigades: [{name: Gregg, arm: cavalry, men: 6500}, {name: Wilson, arm: cavalry, men: 5500}]}
            - {name: Artillery Reserve, commander: Hunt, brigades: [{name: Kitching, arm: infantry, men: 4000}]}
      - name: Burnside's Command
        side: Union
        commander: Burnside
        player: {name: Dot}
        headquarters: Brandy Station
        base: Belle Plain
        deploy: {IX Corps: C1}
        order_of_battle:
          corps:
            - {name: IX Corps, commander: Parke, brigades: [{name: Potter, arm: infantry, men: 9500}, {name: Willcox, arm: infantry, men: 9500}]}
      - name: Army of the James
        side: Union
        commander: Butler
        player: {name: Keith}
        headquarters: City Point
        base: City Point
        deploy: {X Corps: J14, XVIII Corps: K15, Cavalry Division: L16}
        order_of_battle:
          corps:
            - {name: X Corps, commander: Gillmore, brigades: [{name: Terry, arm: infantry, men: 16000}]}
            - {name: XVIII Corps, commander: Smith, brigades: [{name: Weitzel, arm: infantry, men: 17000}]}
            - {name: Cavalry Division, commander: Kautz, brigades: [{name: Spear, arm: cavalry, men: 2900}]}
      - name: Army of Northern Virginia
        side: Confederate
        commander: Lee
        player: {name: Helen}
        headquarters: Orange Court House
        base: Richmond
        deploy: {First Corps: A6, Second Corps: C4, Third Corps: B5, Cavalry Corps: I5}
        order_of_battle:
          corps:
            - {name: First Corps, commander: Longstreet, brigades: [{name: Kershaw, arm: infantry, men: 5000}, {name: Field, arm: infantry, men: 5500}]}
            - {name: Second Corps, commander: Ewell, brigades: [{name: Early, arm: infantry, men: 8500}, {name: Rodes, arm: infantry, men: 8500}]}
            - {name: Third Corps, commander: A. P. Hill, brigades: [{name: Heth, arm: infantry, men: 11000}, {name: Wilcox, arm: infantry, men: 11000}]}
            - {name: Cavalry Corps, commander: Stuart, brigades: [{name: Hampton, arm: cavalry, men: 8500}]}
      - name: Army of Southern Virginia
        side: Confederate
        commander: Beauregard
        player: {name: Raj}
        headquarters: Petersburg
        base: Petersburg
        deploy: {Ransom's Division: H12, Hoke's Division: H13, Whiting's Division: H16, Cavalry Brigade: G15}
        order_of_battle:
          corps:
            - {name: Ransom's Division, commander: Ransom, brigades: [{name: Gracie, arm: infantry, men: 6000}]}
            - {name: Hoke's Division, commander: Hoke, brigades: [{name: Hagood, arm: infantry, men: 7000}]}
            - {name: Whiting's Division, commander: Whiting, brigades: [{name: Wise, arm: infantry, men: 5000}]}
            - {name: Cavalry Brigade, commander: Dearing, brigades: [{name: Ferebee, arm: cavalry, men: 2000}]}
