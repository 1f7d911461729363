name: The Shenandoah Valley 1862
start: 1862-05-21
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
      towns: {Romney: E1, Martinsburg: J1, Harpers Ferry: M1, Winchester: J2, Charles Town: L2, Moorefield: D3, Wardensville: F3, Middletown: I3, Berryville: K3, Strasburg: H4, Front Royal: J4, Rectortown: L4, Woodstock: G5, Manassas Junction: N5, Franklin: B6, Mount Jackson: F6, Warrenton: L6, New Market: F7, Luray: H7, Monterey: A8, Harrisonburg: E8, "Conrad's Store": H8, Port Republic: F9, Staunton: C10}
    letters:
      names:
        "Jackson": ["Old Jack"]
        "Richard Ewell": ["Old Baldy"]
        "Edward Johnson": ["Allegheny", "Allegheny Johnson"]
        "Louisiana Brigade": ["Tigers"]
        "Frémont": ["Pathfinder"]
    armies:
      - name: Army of the Valley
        side: Confederate
        commander: Jackson
        player: {name: Walt}
        headquarters: New Market
        base: Staunton
        deploy: {Stonewall Division: F7, "Ewell's Division": H7, "Johnson's Division": E8, Louisiana Brigade: H8, "Ashby's Cavalry": F6}
        order_of_battle:
          corps:
            - {name: Stonewall Division, commander: Charles Winder, brigades: [{name: Foot, arm: infantry, men: 6500}]}
            - {name: "Ewell's Division", commander: Richard Ewell, brigades: [{name: Foot, arm: infantry, men: 5000}, {name: Horse, arm: cavalry, men: 500}]}
            - {name: "Johnson's Division", commander: Edward Johnson, brigades: [{name: Foot, arm: infantry, men: 2800}]}
            - {name: Louisiana Brigade, commander: Richard Taylor, brigades: [{name: Foot, arm: infantry, men: 3000}]}
            - {name: "Ashby's Cavalry", commander: Turner Ashby, brigades: [{name: Horse, arm: cavalry, men: 1200}]}
      - name: Department of the Shenandoah
        side: Union
        commander: Banks
        player: {name: Denise}
        headquarters: Strasburg
        base: Martinsburg
        deploy: {1st Division: H4, Cavalry Brigade: I3, "Kenly's Detachment": J4, Railroad Brigade: M1}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Alpheus Williams, brigades: [{name: Foot, arm: infantry, men: 5500}]}
            - {name: Cavalry Brigade, commander: John Hatch, brigades: [{name: Horse, arm: cavalry, men: 1600}]}
            - {name: "Kenly's Detachment", commander: John Kenly, brigades: [{name: Foot, arm: infantry, men: 1100}]}
            - {name: Railroad Brigade, commander: Dixon Miles, brigades: [{name: Foot, arm: infantry, men: 2500}]}
      - name: Mountain Department
        side: Union
        commander: Frémont
        player: {name: Rich}
        headquarters: Franklin
        base: Romney
        deploy: {"Blenker's Division (German)": D3, "Schenck's Brigade": B6, "Milroy's Brigade": B7, Advance Guard: C5}
        order_of_battle:
          corps:
            - {name: "Blenker's Division (German)", commander: Louis Blenker, brigades: [{name: Foot, arm: infantry, men: 7000}, {name: Horse, arm: cavalry, men: 500}]}
            - {name: "Schenck's Brigade", commander: Robert Schenck, brigades: [{name: Foot, arm: infantry, men: 2500}]}
            - {name: "Milroy's Brigade", commander: Robert Milroy, brigades: [{name: Foot, arm: infantry, men: 3000}]}
            - {name: Advance Guard, commander: Gustave Cluseret, brigades: [{name: Foot, arm: infantry, men: 1300}]}
      - name: Department of the Rappahannock
        side: Union
        commander: McDowell
        player: {name: Stan}
        headquarters: Manassas Junction
        base: Manassas Junction
        deploy: {"Shields's Division": L4, "Ord's Division": N5, "King's Division": L6, "Bayard's Cavalry": M4}
        order_of_battle:
          corps:
            - {name: "Shields's Division", commander: James Shields, brigades: [{name: Foot, arm: infantry, men: 10000}]}
            - {name: "Ord's Division", commander: Edward Ord, brigades: [{name: Foot, arm: infantry, men: 8500}]}
            - {name: "King's Division", commander: Rufus King, brigades: [{name: Foot, arm: infantry, men: 9000}]}
            - {name: "Bayard's Cavalry", commander: George Bayard, brigades: [{name: Horse, arm: cavalry, men: 1800}]}
