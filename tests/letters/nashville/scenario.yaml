name: Hood's march on Nashville
start: 1864-11-22
theatres:
  - name: Middle Tennessee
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
        . . . . . . . . . . . . . .
      towns: {Clarksville: E1, Johnsonville: A3, Nashville: I3, Brentwood: I4, La Vergne: K4, Franklin: H5, Triune: J5, Murfreesboro: L5, Centerville: D6, Spring Hill: H6, Columbia: G7, Mount Pleasant: F8, Lewisburg: I8, Shelbyville: L8, Henryville: E9, Lynnville: H9, Tullahoma: N9, Waynesboro: C9, Lawrenceburg: E10, Pulaski: H10, Fayetteville: K11, Florence: C13, Athens: H13, Huntsville: K13, Decatur: H14}
    letters:
      names:
        "Thomas": ["Old Pap"]
        "Stewart": ["Old Straight"]
        "Jackson": ["Red Jackson"]
    armies:
      - name: Army of Tennessee
        side: Confederate
        commander: Hood
        player: {name: Derek}
        headquarters: Florence
        base: Florence
        deploy: {Cheatham's Corps: C10, Lee's Corps: D11, Stewart's Corps: E11, Roddey's Cavalry: F14}
        order_of_battle:
          corps:
            - {name: Cheatham's Corps, commander: Cheatham, brigades: [{name: Cleburne, arm: infantry, men: 4000}, {name: Brown, arm: infantry, men: 3700}, {name: Bate, arm: infantry, men: 2800}]}
            - {name: Lee's Corps, commander: S. D. Lee, brigades: [{name: Stevenson, arm: infantry, men: 4500}, {name: Clayton, arm: infantry, men: 4100}]}
            - {name: Stewart's Corps, commander: Stewart, brigades: [{name: Loring, arm: infantry, men: 3600}, {name: Walthall, arm: infantry, men: 2700}, {name: French, arm: infantry, men: 2400}]}
            - {name: Roddey's Cavalry, commander: Roddey, brigades: [{name: Patterson, arm: cavalry, men: 2000}]}
      - name: Forrest's Command
        side: Confederate
        commander: Forrest
        player: {name: Maureen}
        headquarters: Lawrenceburg
        base: Florence
        deploy: {Chalmers's Division: E9, Buford's Division: E10, Jackson's Division: F10}
        order_of_battle:
          corps:
            - {name: Chalmers's Division, commander: Chalmers, brigades: [{name: Rucker, arm: cavalry, men: 1500}, {name: Biffle, arm: cavalry, men: 700}]}
            - {name: Buford's Division, commander: Buford, brigades: [{name: Bell, arm: cavalry, men: 1200}, {name: Crossland, arm: cavalry, men: 600}]}
            - {name: Jackson's Division, commander: Jackson, brigades: [{name: Armstrong, arm: cavalry, men: 1300}, {name: Ross, arm: cavalry, men: 700}]}
      - name: Army of the Ohio
        side: Union
        commander: Schofield
        player: {name: Alan}
        headquarters: Pulaski
        base: Nashville
        deploy: {IV Corps: H10, XXIII Corps: H9, Ruger's Division: G7, Cooper's Brigade: D6}
        order_of_battle:
          corps:
            - {name: IV Corps, commander: Stanley, brigades: [{name: Kimball, arm: infantry, men: 5000}, {name: Wagner, arm: infantry, men: 5000}, {name: Wood, arm: infantry, men: 4500}]}
            - {name: XXIII Corps, commander: Cox, brigades: [{name: Reilly, arm: infantry, men: 3500}, {name: Casement, arm: infantry, men: 3000}]}
            - {name: Ruger's Division, commander: Ruger, brigades: [{name: Moore, arm: infantry, men: 1800}, {name: Strickland, arm: infantry, men: 1600}]}
            - {name: Cooper's Brigade, commander: Cooper, brigades: [{name: 25th Michigan, arm: infantry, men: 700}, {name: 130th Indiana, arm: infantry, men: 900}]}
      - name: Army of the Cumberland
        side: Union
        commander: Thomas
        player: {name: Priya}
        headquarters: Nashville
        base: Nashville
        deploy: {XVI Corps: E1, Provisional Division: N9, Rousseau's Division: L5, Granger's Division: H14, Nashville Garrison: I3}
        order_of_battle:
          corps:
            - {name: XVI Corps, commander: A. J. Smith, brigades: [{name: McArthur, arm: infantry, men: 5500}, {name: Garrard, arm: infantry, men: 5000}]}
            - {name: Provisional Division, commander: Steedman, brigades: [{name: Cruft, arm: infantry, men: 3500}, {name: Morgan, arm: infantry, men: 2500}]}
            - {name: Rousseau's Division, commander: Rousseau, brigades: [{name: Milroy, arm: infantry, men: 4500}, {name: Van Cleve, arm: infantry, men: 3000}]}
            - {name: Granger's Division, commander: Granger, brigades: [{name: Doolittle, arm: infantry, men: 4000}]}
            - {name: Nashville Garrison, commander: Miller, brigades: [{name: Mason, arm: infantry, men: 2500}, {name: Donaldson, arm: infantry, men: 3000}]}
      - name: Wilson's Cavalry
        side: Union
        commander: Wilson
        player: {name: Gareth}
        headquarters: Franklin
        base: Nashville
        deploy: {5th Division: G9, 6th Division: F8, 7th Division: I4, Croxton's Brigade: H11}
        order_of_battle:
          corps:
            - {name: 5th Division, commander: Hatch, brigades: [{name: Coon, arm: cavalry, men: 1500}, {name: Wells, arm: cavalry, men: 1200}]}
            - {name: 6th Division, commander: Johnson, brigades: [{name: Capron, arm: cavalry, men: 1200}, {name: Harrison, arm: cavalry, men: 800}]}
            - {name: 7th Division, commander: Knipe, brigades: [{name: Hammond, arm: cavalry, men: 1800}]}
            - {name: Croxton's Brigade, commander: Croxton, brigades: [{name: 2nd Michigan, arm: cavalry, men: 600}, {name: 8th Iowa, arm: cavalry, men: 600}]}
