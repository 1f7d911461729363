name: Kentucky, 1862
start: 1862-10-01
theatres:
  - name: The Bluegrass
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
      towns: {Covington: K1, Falmouth: L2, Williamstown: J3, Cynthiana: L4, Paris: M5, Georgetown: K5, Lexington: L6, Mount Sterling: O6, Frankfort: I5, Shelbyville: F5, Louisville: C5, Mount Washington: D6, Shepherdsville: C7, Taylorsville: F6, Lawrenceburg: I7, Versailles: J6, Bardstown: E8, Elizabethtown: A9, Springfield: G9, Lebanon: G11, Perryville: I10, Harrodsburg: J8, Danville: K10, Bryantsville: L9, Richmond: N8, Crab Orchard: M12}
    letters:
      names:
        "Bryantsville": ["Camp Dick Robinson"]
        "Polk": ["the Bishop"]
        "Hardee": ["Old Reliable"]
    armies:
      - name: Army of the Ohio
        side: Union
        commander: Don Carlos Buell
        player: {name: Martin}
        headquarters: Louisville
        base: Louisville
        deploy: {I Corps: D5, II Corps: C6, III Corps: B6, Sill's Division: E5, Dumont's Division: C5, Cavalry Division: D6}
        order_of_battle:
          corps:
            - {name: I Corps, commander: McCook, brigades: [{name: Rousseau, arm: infantry, men: 7500}, {name: Jackson, arm: infantry, men: 5500}]}
            - {name: II Corps, commander: Crittenden, brigades: [{name: Wood, arm: infantry, men: 7000}, {name: Van Cleve, arm: infantry, men: 6500}, {name: Hazen, arm: infantry, men: 6500}]}
            - {name: III Corps, commander: Gilbert, brigades: [{name: Schoepf, arm: infantry, men: 8000}, {name: Mitchell, arm: infantry, men: 6000}, {name: Sheridan, arm: infantry, men: 7000}, {name: Gay, arm: cavalry, men: 1300}]}
            - {name: Sill's Division, commander: Sill, brigades: [{name: Kirk, arm: infantry, men: 9000}]}
            - {name: Dumont's Division, commander: Dumont, brigades: [{name: Ward, arm: infantry, men: 10000}]}
            - {name: Cavalry Division, commander: Kennett, brigades: [{name: Zahm, arm: cavalry, men: 3000}]}
      - name: Cincinnati Command
        side: Union
        commander: Horatio Wright
        player: {name: Bev}
        headquarters: Covington
        base: Covington
        deploy: {Granger's Corps: K1, Ohio Militia: J1, Wallace's Division: K2}
        order_of_battle:
          corps:
            - {name: Granger's Corps, commander: Gordon Granger, brigades: [{name: Gillmore, arm: infantry, men: 8000}, {name: Burbridge, arm: infantry, men: 6000}]}
            - {name: Wallace's Division, commander: Lew Wallace, brigades: [{name: Judah, arm: infantry, men: 7000}, {name: Metcalfe, arm: cavalry, men: 800}]}
            - {name: Ohio Militia, commander: Malcolm McDowell, brigades: [{name: Squirrel Hunters, arm: infantry, men: 9000}]}
      - name: Army of the Mississippi
        side: Confederate
        commander: Braxton Bragg
        player: {name: Alasdair}
        headquarters: Bardstown
        base: Bryantsville
        deploy: {Right Wing: E8, Left Wing: F8, Withers's Division: F7, Wheeler's Cavalry: C8, Wharton's Cavalry: E7}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Polk, brigades: [{name: Cheatham, arm: infantry, men: 6500}]}
            - {name: Left Wing, commander: Hardee, brigades: [{name: Buckner, arm: infantry, men: 6500}, {name: Anderson, arm: infantry, men: 6000}]}
            - {name: Withers's Division, commander: Withers, brigades: [{name: Chalmers, arm: infantry, men: 7500}]}
            - {name: Wheeler's Cavalry, commander: Wheeler, brigades: [{name: Hagan, arm: cavalry, men: 1500}]}
            - {name: Wharton's Cavalry, commander: Wharton, brigades: [{name: Texas Rangers, arm: cavalry, men: 1400}]}
      - name: Army of Kentucky
        side: Confederate
        commander: Kirby Smith
        player: {name: Dev}
        headquarters: Lexington
        base: Richmond
        deploy: {First Division: J6, Second Division: K5, Third Division: L6, Scott's Cavalry: I5, Morgan's Raiders: M5}
        order_of_battle:
          corps:
            - {name: First Division, commander: Stevenson, brigades: [{name: Rains, arm: infantry, men: 4500}, {name: Barton, arm: infantry, men: 4500}]}
            - {name: Second Division, commander: Heth, brigades: [{name: Leadbetter, arm: infantry, men: 3500}, {name: Gracie, arm: infantry, men: 2500}]}
            - {name: Third Division, commander: Churchill, brigades: [{name: McCray, arm: infantry, men: 2000}, {name: McNair, arm: infantry, men: 2000}]}
            - {name: Scott's Cavalry, commander: John Scott, brigades: [{name: Louisiana Horse, arm: cavalry, men: 1200}]}
            - {name: Morgan's Raiders, commander: John Hunt Morgan, brigades: [{name: Duke, arm: cavalry, men: 1800}]}
      - name: Army of Southwest Virginia
        side: Confederate
        commander: Humphrey Marshall
        player: {name: Ron}
        headquarters: Mount Sterling
        base: Mount Sterling
        deploy: {Virginia Brigade: O6, Mounted Rifles: N6}
        order_of_battle:
          corps:
            - {name: Virginia Brigade, commander: Trigg, brigades: [{name: Moore, arm: infantry, men: 3000}]}
            - {name: Mounted Rifles, commander: Ezekiel Clay, brigades: [{name: Shawhan, arm: cavalry, men: 1000}]}
