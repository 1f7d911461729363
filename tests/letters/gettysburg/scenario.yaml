name: The Road to Gettysburg
start: 1863-06-28
theatres:
  - name: Maryland and Pennsylvania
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
      towns: {Carlisle: G1, Harrisburg: K1, Shippensburg: D2, Dillsburg: I2, Heidlersburg: H3, Wrightsville: M3, Chambersburg: C4, Cashtown: E4, York: K4, Gettysburg: G5, Hanover: J5, Greencastle: B6, Fairfield: E6, Littlestown: H6, Emmitsburg: F7, Taneytown: H7, Union Mills: J7, Hagerstown: B8, Westminster: J8, Williamsport: A9, Middletown: D10, Frederick: F10, Baltimore: M10}
    letters:
      names:
        "Stuart": ["Jeb", "J.E.B."]
        "Longstreet": ["Old Pete"]
    armies:
      - name: Army of the Potomac
        side: Union
        commander: Meade
        player: {name: Walt}
        headquarters: Frederick
        base: Baltimore
        deploy: {I Corps: F8, II Corps: F10, III Corps: G9, XI Corps: D10, XII Corps: H9, Cavalry Corps: F7}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Reynolds, brigades: [{name: Iron Brigade, arm: infantry, men: 1800}, {name: Robinson, arm: infantry, men: 4800}, {name: Doubleday, arm: infantry, men: 4700}]}
            - {name: II Corps, commander: Hancock, brigades: [{name: Caldwell, arm: infantry, men: 3300}, {name: Gibbon, arm: infantry, men: 3600}, {name: Hays, arm: infantry, men: 3600}]}
            - {name: III Corps, commander: Sickles, brigades: [{name: Birney, arm: infantry, men: 5100}, {name: Humphreys, arm: infantry, men: 4900}]}
            - {name: XI Corps, commander: Howard, brigades: [{name: Barlow, arm: infantry, men: 4200}, {name: Schurz, arm: infantry, men: 4400}]}
            - {name: XII Corps, commander: Slocum, brigades: [{name: Williams, arm: infantry, men: 5200}, {name: Geary, arm: infantry, men: 4000}]}
            - {name: Cavalry Corps, commander: Pleasonton, brigades: [{name: Buford, arm: cavalry, men: 4000}, {name: Gregg, arm: cavalry, men: 2600}, {name: Kilpatrick, arm: cavalry, men: 3900}]}
      - name: Department of the Susquehanna
        side: Union
        commander: Couch
        player: {name: Tyler}
        headquarters: Harrisburg
        base: Harrisburg
        deploy: {Emergency Militia: K2}
        order_of_battle:
          corps:
            - {name: Emergency Militia, commander: Smith, brigades: [{name: Knipe, arm: infantry, men: 4000}, {name: Frick, arm: infantry, men: 3500}, {name: City Troop, arm: cavalry, men: 300}]}
      - name: Army of Northern Virginia
        side: Confederate
        commander: Lee
        player: {name: Denise}
        headquarters: Chambersburg
        base: Williamsport
        deploy: {First Corps: C4, Second Corps: G1, Third Corps: D4, Cavalry Division: L8}
        order_of_battle:
          corps:
            - {name: First Corps, commander: Longstreet, brigades: [{name: McLaws, arm: infantry, men: 7000}, {name: Hood, arm: infantry, men: 7300}, {name: Pickett, arm: infantry, men: 5500}]}
            - {name: Second Corps, commander: Ewell, brigades: [{name: Early, arm: infantry, men: 5500}, {name: Johnson, arm: infantry, men: 6400}, {name: Rodes, arm: infantry, men: 7900}]}
            - {name: Third Corps, commander: A.P. Hill, brigades: [{name: Anderson, arm: infantry, men: 7100}, {name: Heth, arm: infantry, men: 7400}, {name: Pender, arm: infantry, men: 6700}]}
            - {name: Cavalry Division, commander: Stuart, brigades: [{name: Hampton, arm: cavalry, men: 1800}, {name: Fitz Lee, arm: cavalry, men: 1900}, {name: Chambliss, arm: cavalry, men: 1200}]}
