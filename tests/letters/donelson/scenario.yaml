name: Forts Henry and Donelson
start: 1862-02-02
theatres:
  - name: Kentucky and Tennessee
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
      towns: {Cairo: A4, Paducah: C3, Smithland: D3, Columbus: A6, Mayfield: C6, Murray: D7, Union City: A9, Eddyville: F4, Cadiz: G5, Hopkinsville: I5, Calhoun: J2, Russellville: L5, Bowling Green: N4, Munfordville: P2, Elizabethtown: O1, Glasgow: P4, Fort Henry: F8, Fort Donelson: G8, Dover: H8, Paris: D10, Danville: F10, Clarksville: J8, Charlotte: J11, Nashville: M11, Gallatin: N9}
    letters:
      names:
        "Albert Sidney Johnston": ["Sidney Johnston"]
        "Polk": ["the Bishop"]
        "Nelson": ["Bull Nelson"]
        "Mitchel": ["Old Stars"]
    armies:
      - name: Army of the Tennessee
        side: Union
        commander: Grant
        player: {name: Martin}
        headquarters: Paducah
        base: Cairo
        deploy: {First Division: E5, Second Division: C3, Third Division: D3, Cavalry Brigade: D5}
        order_of_battle:
          corps:
            - {name: First Division, commander: McClernand, brigades: [{name: Oglesby, arm: infantry, men: 4500}, {name: Ross, arm: infantry, men: 3800}]}
            - {name: Second Division, commander: C. F. Smith, brigades: [{name: McArthur, arm: infantry, men: 3500}, {name: Lauman, arm: infantry, men: 4200}]}
            - {name: Third Division, commander: Lew Wallace, brigades: [{name: Cruft, arm: infantry, men: 2800}, {name: Thayer, arm: infantry, men: 3400}]}
            - {name: Cavalry Brigade, commander: Dickey, brigades: [{name: Illinois Horse, arm: cavalry, men: 1600}]}
      - name: Army of the Ohio
        side: Union
        commander: Buell
        player: {name: Helen}
        headquarters: Elizabethtown
        base: Elizabethtown
        deploy: {2nd Division: P2, 3rd Division: O2, 4th Division: O1, 5th Division: J2, 6th Division: P1}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: McCook, brigades: [{name: Rousseau, arm: infantry, men: 6000}, {name: Negley, arm: infantry, men: 5000}]}
            - {name: 3rd Division, commander: Mitchel, brigades: [{name: Turchin, arm: infantry, men: 8000}, {name: Kennett, arm: cavalry, men: 900}]}
            - {name: 4th Division, commander: Nelson, brigades: [{name: Ammen, arm: infantry, men: 4000}, {name: Hazen, arm: infantry, men: 3500}]}
            - {name: 5th Division, commander: Crittenden, brigades: [{name: Van Cleve, arm: infantry, men: 6000}, {name: Jackson, arm: cavalry, men: 800}]}
            - {name: 6th Division, commander: Wood, brigades: [{name: Wagner, arm: infantry, men: 6500}]}
      - name: Central Army of Kentucky
        side: Confederate
        commander: Albert Sidney Johnston
        player: {name: Derek}
        headquarters: Bowling Green
        base: Nashville
        deploy: {Hardee's Division: N4, Buckner's Division: L5, Floyd's Division: M5, Reserve Brigade: N6, Texas Rangers: O4}
        order_of_battle:
          corps:
            - {name: Hardee's Division, commander: Hardee, brigades: [{name: Hindman, arm: infantry, men: 6000}, {name: Cleburne, arm: infantry, men: 5500}]}
            - {name: Buckner's Division, commander: Buckner, brigades: [{name: Brown, arm: infantry, men: 4000}, {name: Baldwin, arm: infantry, men: 3000}]}
            - {name: Floyd's Division, commander: Floyd, brigades: [{name: McCausland, arm: infantry, men: 3200}]}
            - {name: Reserve Brigade, commander: Breckinridge, brigades: [{name: Kentuckians, arm: infantry, men: 3000}]}
            - {name: Texas Rangers, commander: Wharton, brigades: [{name: Eighth Texas, arm: cavalry, men: 1100}]}
      - name: River Command
        side: Confederate
        commander: Pillow
        player: {name: Josh}
        headquarters: Dover
        base: Clarksville
        deploy: {Tilghman's Brigade: F8, Johnson's Division: G8, Clark's Brigade: I5, Forrest's Cavalry: H6}
        order_of_battle:
          corps:
            - {name: Tilghman's Brigade, commander: Tilghman, brigades: [{name: Heiman, arm: infantry, men: 1700}, {name: Drake, arm: infantry, men: 1300}]}
            - {name: Johnson's Division, commander: Bushrod Johnson, brigades: [{name: Head, arm: infantry, men: 2400}, {name: Davidson, arm: infantry, men: 2600}]}
            - {name: Clark's Brigade, commander: Charles Clark, brigades: [{name: Simonton, arm: infantry, men: 2300}]}
            - {name: Forrest's Cavalry, commander: Forrest, brigades: [{name: Tennessee Horse, arm: cavalry, men: 1300}]}
      - name: Western Command
        side: Confederate
        commander: Polk
        player: {name: Aileen}
        headquarters: Columbus
        base: Union City
        deploy: {Cheatham's Division: B7, McCown's Division: A6, Mississippi Cavalry: C8}
        order_of_battle:
          corps:
            - {name: Cheatham's Division, commander: Cheatham, brigades: [{name: Stephens, arm: infantry, men: 6500}]}
            - {name: McCown's Division, commander: McCown, brigades: [{name: Marks, arm: infantry, men: 4000}, {name: Stewart, arm: infantry, men: 3500}]}
            - {name: Mississippi Cavalry, commander: Miller, brigades: [{name: First Battalion, arm: cavalry, men: 1000}]}
