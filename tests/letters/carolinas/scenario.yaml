name: Greene and Cornwallis in the Carolinas
start: 1781-01-28
theatres:
  - name: The Carolinas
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
      towns: {Salem: F1, Guilford Court House: H1, Hillsborough: J1, Salisbury: F2, Ramsour's Mill: C3, Gilbert Town: A3, Ramsey's Mill: J3, New Bern: N3, Cowpens: B4, Charlotte: D4, Cross Creek: K4, Cheraw: H5, Elizabethtown: L5, Winnsboro: D6, Camden: F6, Wilmington: N6, Ninety Six: B7, Granby: E7, Kingstree: I7, Georgetown: K8, Augusta: B9, Orangeburg: E9, Eutaw Springs: G8, Monck's Corner: I9, Charleston: I10}
    letters:
      names:
        "Charleston": ["Charles Town"]
        "Guilford Court House": ["Guilford"]
        "Sumter": ["the Gamecock"]
        "Marion": ["the Swamp Fox"]
        "Lee": ["Light-Horse Harry"]
    armies:
      - name: Southern Army
        side: American
        commander: Greene
        player: {name: Martin}
        headquarters: Guilford Court House
        base: Hillsborough
        deploy: {Maryland Line: H1, Virginia Line: J1, Light Corps: F2, Lee's Legion: G3, Continental Dragoons: F1, North Carolina Militia: J3}
        order_of_battle:
          corps:
            - {name: Maryland Line, commander: Williams, brigades: [{name: Gunby, arm: infantry, men: 700}, {name: Ford, arm: infantry, men: 500}]}
            - {name: Virginia Line, commander: Huger, brigades: [{name: Hawes, arm: infantry, men: 900}]}
            - {name: Light Corps, commander: Morgan, brigades: [{name: Howard, arm: infantry, men: 600}, {name: Triplett, arm: infantry, men: 300}]}
            - {name: Lee's Legion, commander: Lee, brigades: [{name: Eggleston, arm: cavalry, men: 180}, {name: Rudulph, arm: infantry, men: 150}]}
            - {name: Continental Dragoons, commander: William Washington, brigades: [{name: Call, arm: cavalry, men: 200}]}
            - {name: North Carolina Militia, commander: Butler, brigades: [{name: Eaton, arm: infantry, men: 1100}]}
      - name: Army of South Carolina
        side: American
        commander: Sumter
        player: {name: Bev}
        headquarters: Cheraw
        base: Cheraw
        deploy: {Marion's Brigade: I7, Pickens's Brigade: A3, State Troops: H5}
        order_of_battle:
          corps:
            - {name: Marion's Brigade, commander: Marion, brigades: [{name: Horry, arm: cavalry, men: 450}]}
            - {name: Pickens's Brigade, commander: Pickens, brigades: [{name: Anderson, arm: infantry, men: 550}, {name: McCall, arm: cavalry, men: 120}]}
            - {name: State Troops, commander: Henderson, brigades: [{name: Taylor, arm: infantry, men: 600}, {name: Hampton, arm: cavalry, men: 200}]}
      - name: Field Army
        side: British
        commander: Cornwallis
        player: {name: Alastair}
        headquarters: Charlotte
        base: Winnsboro
        deploy: {Brigade of Guards: D4, Webster's Brigade: C3, Hessians: D5, British Legion: B4, Royal North Carolina Regiment: D6}
        order_of_battle:
          corps:
            - {name: Brigade of Guards, commander: O'Hara, brigades: [{name: Norton, arm: infantry, men: 800}]}
            - {name: Webster's Brigade, commander: Webster, brigades: [{name: 23rd Foot, arm: infantry, men: 450}, {name: 33rd Foot, arm: infantry, men: 500}]}
            - {name: Hessians, commander: du Buy, brigades: [{name: von Bose, arm: infantry, men: 450}, {name: Jägers, arm: infantry, men: 100}]}
            - {name: British Legion, commander: Tarleton, brigades: [{name: Hovenden, arm: cavalry, men: 450}]}
            - {name: Royal North Carolina Regiment, commander: Hamilton, brigades: [{name: Manson, arm: infantry, men: 350}]}
      - name: Southern Garrisons
        side: British
        commander: Lord Rawdon
        player: {name: Priya}
        headquarters: Camden
        base: Charleston
        deploy: {Volunteers of Ireland: F6, 64th Foot: K8, De Lancey's Brigade: B7, King's Rangers: B9}
        order_of_battle:
          corps:
            - {name: Volunteers of Ireland, commander: Doyle, brigades: [{name: Irish Companies, arm: infantry, men: 750}, {name: Coffin, arm: cavalry, men: 80}]}
            - {name: 64th Foot, commander: McLeroth, brigades: [{name: Battalion Companies, arm: infantry, men: 500}]}
            - {name: De Lancey's Brigade, commander: Cruger, brigades: [{name: Allen, arm: infantry, men: 550}]}
            - {name: King's Rangers, commander: Brown, brigades: [{name: Wylly, arm: cavalry, men: 300}]}
      - name: Cape Fear Force
        side: British
        commander: Craig
        player: {name: Den}
        headquarters: Wilmington
        base: Wilmington
        deploy: {82nd Foot: N6, Loyal Militia: L5}
        order_of_battle:
          corps:
            - {name: 82nd Foot, commander: Dunlop, brigades: [{name: Centre Companies, arm: infantry, men: 450}]}
            - {name: Loyal Militia, commander: Fanning, brigades: [{name: McNeill, arm: infantry, men: 400}, {name: Edwards, arm: cavalry, men: 150}]}
