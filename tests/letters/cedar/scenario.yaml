name: Sheridan in the Valley
start: 1864-09-14
theatres:
  - name: Shenandoah Valley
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
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
      towns: {Martinsburg: J1, Shepherdstown: L1, Harpers Ferry: M2, Charles Town: L3, Bunker Hill: I3, Summit Point: K4, Berryville: K5, Winchester: H5, Kernstown: H6, Middletown: G7, Strasburg: F8, Front Royal: I8, White Post: J7, Upperville: M7, Woodstock: E9, Mount Jackson: D11, New Market: D12, Luray: G11, Harrisonburg: B13, Port Republic: D14, Staunton: A15, Waynesboro: C16, Romney: D2, Moorefield: B5}
    letters:
      names:
        "Charles Town": ["Charlestown"]
        "Sheridan": ["Little Phil"]
        "Early": ["Old Jube"]
        "Fitzhugh Lee": ["Fitz Lee"]
    armies:
      - name: Army of the Shenandoah
        side: Union
        commander: Sheridan
        player: {name: Dennis}
        headquarters: Charles Town
        base: Harpers Ferry
        deploy: {VI Corps: L4, XIX Corps: K5, First Cavalry Division: K4, Third Cavalry Division: L5, Reserve Brigade: L3}
        order_of_battle:
          corps:
            - {name: VI Corps, commander: Wright, brigades: [{name: Russell, arm: infantry, men: 4000}, {name: Getty, arm: infantry, men: 4500}, {name: Ricketts, arm: infantry, men: 3800}]}
            - {name: XIX Corps, commander: Emory, brigades: [{name: Dwight, arm: infantry, men: 5000}, {name: Grover, arm: infantry, men: 7000}]}
            - {name: First Cavalry Division, commander: Merritt, brigades: [{name: Custer, arm: cavalry, men: 1700}, {name: Devin, arm: cavalry, men: 1500}]}
            - {name: Third Cavalry Division, commander: Wilson, brigades: [{name: McIntosh, arm: cavalry, men: 2800}]}
            - {name: Reserve Brigade, commander: Lowell, brigades: [{name: Regulars, arm: cavalry, men: 1100}]}
      - name: Army of West Virginia
        side: Union
        commander: Crook
        player: {name: Moira}
        headquarters: Shepherdstown
        base: Harpers Ferry
        deploy: {First Division: L1, Kanawha Division: L2, Second Cavalry Division: J1}
        order_of_battle:
          corps:
            - {name: First Division, commander: Thoburn, brigades: [{name: Wells, arm: infantry, men: 2100}, {name: Harris, arm: infantry, men: 1900}]}
            - {name: Kanawha Division, commander: Duval, brigades: [{name: Hayes, arm: infantry, men: 3400}]}
            - {name: Second Cavalry Division, commander: Averell, brigades: [{name: Schoonmaker, arm: cavalry, men: 1200}, {name: Powell, arm: cavalry, men: 1300}]}
      - name: Army of the Valley
        side: Confederate
        commander: Early
        player: {name: Howard}
        headquarters: Winchester
        base: Staunton
        deploy: {Rodes's Division: H4, Gordon's Division: I3, Ramseur's Division: I5, Breckinridge's Corps: H5, Valley Cavalry: H3}
        order_of_battle:
          corps:
            - {name: Rodes's Division, commander: Rodes, brigades: [{name: Battle, arm: infantry, men: 1600}, {name: Grimes, arm: infantry, men: 1700}]}
            - {name: Gordon's Division, commander: Gordon, brigades: [{name: Evans, arm: infantry, men: 1500}, {name: Terry, arm: infantry, men: 1300}]}
            - {name: Ramseur's Division, commander: Ramseur, brigades: [{name: Pegram, arm: infantry, men: 2200}]}
            - {name: Breckinridge's Corps, commander: Breckinridge, brigades: [{name: Wharton, arm: infantry, men: 2400}]}
            - {name: Valley Cavalry, commander: Lomax, brigades: [{name: Imboden, arm: cavalry, men: 900}, {name: McCausland, arm: cavalry, men: 1100}]}
      - name: First Corps Detachment
        side: Confederate
        commander: Anderson
        player: {name: Priya}
        headquarters: Front Royal
        base: Luray
        deploy: {Kershaw's Division: I8, Cavalry Division: J7, Laurel Brigade: G11}
        order_of_battle:
          corps:
            - {name: Kershaw's Division, commander: Kershaw, brigades: [{name: Wofford, arm: infantry, men: 1800}, {name: Conner, arm: infantry, men: 1700}]}
            - {name: Cavalry Division, commander: Fitzhugh Lee, brigades: [{name: Wickham, arm: cavalry, men: 1900}]}
            - {name: Laurel Brigade, commander: Rosser, brigades: [{name: Dulany, arm: cavalry, men: 700}]}
      - name: Partisan Rangers
        side: Confederate
        commander: Mosby
        player: {name: Baz}
        headquarters: Upperville
        base: Upperville
        deploy: {43rd Battalion: M7, McNeill's Rangers: B5}
        order_of_battle:
          corps:
            - {name: 43rd Battalion, commander: Chapman, brigades: [{name: Richards, arm: cavalry, men: 500}]}
            - {name: McNeill's Rangers, commander: McNeill, brigades: [{name: Hardy County, arm: cavalry, men: 200}]}
