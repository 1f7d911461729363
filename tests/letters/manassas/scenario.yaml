name: On to Richmond
start: 1861-07-17
theatres:
  - name: Northern Virginia
    map:
      grid: |
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
      towns: {Williamsport: D1, Martinsburg: C2, Bunker Hill: B4, Charles Town: E4, Harpers Ferry: F3, Winchester: B6, Berryville: D6, Millwood: C7, Strasburg: A8, Front Royal: B9, Piedmont: E9, Leesburg: I5, Aldie: H7, Warrenton: F11, Gainesville: H10, Sudley Springs: I9, Centreville: K9, Manassas Junction: J11, Brentsville: J12, Fairfax Court House: L8, Vienna: M7, Washington: O7, Alexandria: O9, Occoquan: M11, Dumfries: L13, Fredericksburg: K15}
    letters:
      names:
        "Manassas Junction": ["Manassas"]
        "Fairfax Court House": ["Fairfax"]
        "Beauregard": ["Old Bory"]
        "Jackson": ["Stonewall"]
    armies:
      - name: Army of Northeastern Virginia
        side: Union
        commander: Irvin McDowell
        player: {name: Malcolm}
        headquarters: Fairfax Court House
        base: Washington
        deploy: {First Division: M7, Second Division: L8, Third Division: M9, Fourth Division: O9, Fifth Division: N8}
        order_of_battle:
          corps:
            - {name: First Division, commander: Tyler, brigades: [{name: Keyes, arm: infantry, men: 2500}, {name: Sherman, arm: infantry, men: 3400}, {name: Richardson, arm: infantry, men: 3900}]}
            - {name: Second Division, commander: Hunter, brigades: [{name: Porter, arm: infantry, men: 3200}, {name: Burnside, arm: infantry, men: 3000}, {name: Palmer, arm: cavalry, men: 500}]}
            - {name: Third Division, commander: Heintzelman, brigades: [{name: Franklin, arm: infantry, men: 2600}, {name: Willcox, arm: infantry, men: 2800}, {name: Howard, arm: infantry, men: 3000}]}
            - {name: Fourth Division, commander: Runyon, brigades: [{name: New Jersey Militia, arm: infantry, men: 5700}]}
            - {name: Fifth Division, commander: Miles, brigades: [{name: Blenker, arm: infantry, men: 3100}, {name: Davies, arm: infantry, men: 3000}]}
      - name: Army of Pennsylvania
        side: Union
        commander: Robert Patterson
        player: {name: Denise}
        headquarters: Martinsburg
        base: Williamsport
        deploy: {1st Division: B4, 2nd Division: C2, New York Division: E4}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Cadwalader, brigades: [{name: Thomas, arm: infantry, men: 3200}, {name: Williams, arm: infantry, men: 3000}, {name: City Troop, arm: cavalry, men: 400}]}
            - {name: 2nd Division, commander: Keim, brigades: [{name: Abercrombie, arm: infantry, men: 3000}, {name: Negley, arm: infantry, men: 3200}]}
            - {name: New York Division, commander: Sandford, brigades: [{name: Stone, arm: infantry, men: 2800}, {name: Butterfield, arm: infantry, men: 2600}]}
      - name: Army of the Potomac
        side: Confederate
        commander: Beauregard
        player: {name: Terry}
        headquarters: Manassas Junction
        base: Warrenton
        deploy: {Bonham's Brigade: K9, Ewell's Brigade: L11, Longstreet's Brigade: K10, Cocke's Brigade: J10, Early's Brigade: J11, Evans's Brigade: I9}
        order_of_battle:
          corps:
            - {name: "Bonham's Brigade", commander: Bonham, brigades: [{name: Kershaw, arm: infantry, men: 4500}, {name: Radford, arm: cavalry, men: 500}]}
            - {name: "Ewell's Brigade", commander: Ewell, brigades: [{name: Rodes, arm: infantry, men: 2400}]}
            - {name: "Longstreet's Brigade", commander: Longstreet, brigades: [{name: Corse, arm: infantry, men: 3500}]}
            - {name: "Cocke's Brigade", commander: Cocke, brigades: [{name: Withers, arm: infantry, men: 3300}]}
            - {name: "Early's Brigade", commander: Early, brigades: [{name: Kemper, arm: infantry, men: 2600}]}
            - {name: "Evans's Brigade", commander: Evans, brigades: [{name: Sloan, arm: infantry, men: 700}, {name: Wheat, arm: infantry, men: 500}]}
      - name: Army of the Shenandoah
        side: Confederate
        commander: Joseph Johnston
        player: {name: Priya}
        headquarters: Winchester
        base: Strasburg
        deploy: {First Brigade: B6, Second Brigade: C6, Third Brigade: C7, Fourth Brigade: B7, Cavalry: D6}
        order_of_battle:
          corps:
            - {name: First Brigade, commander: Jackson, brigades: [{name: Cummings, arm: infantry, men: 2600}]}
            - {name: Second Brigade, commander: Bartow, brigades: [{name: Gartrell, arm: infantry, men: 2500}]}
            - {name: Third Brigade, commander: Bee, brigades: [{name: Falkner, arm: infantry, men: 2800}]}
            - {name: Fourth Brigade, commander: Elzey, brigades: [{name: Gibbons, arm: infantry, men: 2300}]}
            - {name: Cavalry, commander: Stuart, brigades: [{name: Virginia Troopers, arm: cavalry, men: 600}]}
      - name: Aquia District
        side: Confederate
        commander: Theophilus Holmes
        player: {name: Owen}
        headquarters: Fredericksburg
        base: Fredericksburg
        deploy: {Aquia Brigade: L13, Hampton Legion: K15}
        order_of_battle:
          corps:
            - {name: Aquia Brigade, commander: Ruggles, brigades: [{name: Bate, arm: infantry, men: 1400}, {name: Fagan, arm: infantry, men: 900}]}
            - {name: Hampton Legion, commander: Wade Hampton, brigades: [{name: Conner, arm: infantry, men: 650}, {name: Butler, arm: cavalry, men: 300}]}
