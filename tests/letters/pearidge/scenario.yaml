name: Missouri and Arkansas, 1862
start: 1862-03-01
theatres:
  - name: The Ozarks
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
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
      towns: {Rolla: N1, Lebanon: L2, Springfield: J3, Fort Scott: A1, Lamar: D1, Carthage: C3, Sarcoxie: E3, Mount Vernon: G3, Neosho: C5, Newtonia: E4, Cassville: G5, Forsyth: K5, Keetsville: F6, Pineville: C6, Elkhorn Tavern: F7, Leetown: E7, Bentonville: D8, Maysville: A8, Berryville: I7, Elm Springs: D9, Huntsville: H9, Fayetteville: E10, Cane Hill: C11, Tahlequah: A11, Van Buren: D13}
    letters:
      names:
        "Elkhorn Tavern": ["Elkhorn"]
        "Sterling Price": ["Old Pap"]
    armies:
      - name: Army of the Southwest
        side: Union
        commander: Samuel Curtis
        player: {name: Martin}
        headquarters: Cassville
        base: Springfield
        deploy: {1st Division: E7, 2nd Division: E6, 3rd Division: F7, 4th Division: F6, Cavalry Brigade: G6, Springfield Garrison: J3}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Osterhaus, brigades: [{name: Coler, arm: infantry, men: 1300}, {name: Greusel, arm: infantry, men: 1400}]}
            - {name: 2nd Division, commander: Asboth, brigades: [{name: Schaefer, arm: infantry, men: 1500}, {name: Nemett, arm: cavalry, men: 600}]}
            - {name: 3rd Division, commander: Davis, brigades: [{name: Pattison, arm: infantry, men: 1400}, {name: White, arm: infantry, men: 1100}]}
            - {name: 4th Division, commander: Carr, brigades: [{name: Dodge, arm: infantry, men: 1400}, {name: Vandever, arm: infantry, men: 1300}]}
            - {name: Cavalry Brigade, commander: Bussey, brigades: [{name: Iowa Horse, arm: cavalry, men: 1200}]}
            - {name: Springfield Garrison, commander: Boyd, brigades: [{name: Mills, arm: infantry, men: 1000}]}
      - name: Army of Kansas
        side: Union
        commander: David Hunter
        player: {name: Hilary}
        headquarters: Fort Scott
        base: Fort Scott
        deploy: {Kansas Brigade: D1, Frontier Division: B2, Jayhawkers: C3}
        order_of_battle:
          corps:
            - {name: Kansas Brigade, commander: Lane, brigades: [{name: Montgomery, arm: infantry, men: 2000}]}
            - {name: Frontier Division, commander: Denver, brigades: [{name: Deitzler, arm: infantry, men: 2500}, {name: Doubleday, arm: cavalry, men: 800}]}
            - {name: Jayhawkers, commander: Jennison, brigades: [{name: Anthony, arm: cavalry, men: 900}]}
      - name: Army of the West
        side: Confederate
        commander: Earl Van Dorn
        player: {name: Anjali}
        headquarters: Fayetteville
        base: Van Buren
        deploy: {Arkansas Division: E10, Louisiana Brigade: D10, Texas Cavalry: D9, Reserve: D13}
        order_of_battle:
          corps:
            - {name: Arkansas Division, commander: McCulloch, brigades: [{name: McNair, arm: infantry, men: 3200}, {name: Churchill, arm: cavalry, men: 800}]}
            - {name: Louisiana Brigade, commander: Hébert, brigades: [{name: Tunnard, arm: infantry, men: 2000}]}
            - {name: Texas Cavalry, commander: McIntosh, brigades: [{name: Greer, arm: cavalry, men: 1600}, {name: Stone, arm: cavalry, men: 1400}]}
            - {name: Reserve, commander: Maury, brigades: [{name: Rector, arm: infantry, men: 1500}]}
      - name: Missouri State Guard
        side: Confederate
        commander: Sterling Price
        player: {name: Derek}
        headquarters: Huntsville
        base: Fayetteville
        deploy: {First Brigade: G9, Second Brigade: F9, Seventh Division: H9, Eighth Division: H10, Mounted Rifles: I7}
        order_of_battle:
          corps:
            - {name: First Brigade, commander: Little, brigades: [{name: Burbridge, arm: infantry, men: 1100}, {name: Rives, arm: infantry, men: 900}]}
            - {name: Second Brigade, commander: Slack, brigades: [{name: Rosser, arm: infantry, men: 1100}]}
            - {name: Seventh Division, commander: Frost, brigades: [{name: Greene, arm: infantry, men: 1300}]}
            - {name: Eighth Division, commander: Rains, brigades: [{name: Erwin, arm: infantry, men: 1500}]}
            - {name: Mounted Rifles, commander: Shelby, brigades: [{name: Gates, arm: cavalry, men: 900}]}
      - name: Army of the Indian Territory
        side: Confederate
        commander: Albert Pike
        player: {name: Owen}
        headquarters: Tahlequah
        base: Tahlequah
        deploy: {Cherokee Rifles: A8, Choctaw Regiment: A11, Creek Regiment: B10}
        order_of_battle:
          corps:
            - {name: Cherokee Rifles, commander: Stand Watie, brigades: [{name: Boudinot, arm: cavalry, men: 1000}]}
            - {name: Choctaw Regiment, commander: Cooper, brigades: [{name: Walker, arm: cavalry, men: 900}]}
            - {name: Creek Regiment, commander: Checote, brigades: [{name: McKellop, arm: infantry, men: 700}]}
