name: The Red River, spring 1864
start: 1864-04-03
theatres:
  - name: Louisiana and Arkansas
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
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
      towns: {Little Rock: M1, Arkadelphia: I2, Pine Bluff: O3, Washington: F4, Camden: J5, Minden: H8, Monroe: N8, Shreveport: E9, Marshall: A9, Keatchie: D11, Coushatta: G11, Mansfield: E12, Campti: I12, Winnfield: L12, Logansport: C13, Pleasant Hill: F13, Grand Ecore: I13, Natchitoches: I14, Many: F15, Cloutierville: J15, Alexandria: L17, Marksville: O18, Cheneyville: M19, Simmesport: P19}
    rules: {stacking: 2}
    letters:
      names:
        "Keatchie": ["Keachi"]
        "Banks": ["Commissary Banks"]
        "Walker": ["the Greyhounds"]
    armies:
      - name: Army of the Gulf
        side: Union
        commander: Banks
        player: {name: Derek}
        headquarters: Grand Ecore
        base: Alexandria
        deploy: {XIII Corps: I14, XIX Corps: I13, Cavalry Division: H14, Corps d'Afrique: J15, Grover's Division: L17}
        order_of_battle:
          corps:
            - {name: XIII Corps, commander: Ransom, brigades: [{name: Cameron, arm: infantry, men: 2300}, {name: Landram, arm: infantry, men: 2500}]}
            - {name: XIX Corps, commander: Franklin, brigades: [{name: Dwight, arm: infantry, men: 3500}, {name: McMillan, arm: infantry, men: 3000}]}
            - {name: Cavalry Division, commander: Albert Lee, brigades: [{name: Lucas, arm: cavalry, men: 2400}, {name: Dudley, arm: cavalry, men: 2200}]}
            - {name: Corps d'Afrique, commander: Dickey, brigades: [{name: First Brigade, arm: infantry, men: 1500}]}
            - {name: Grover's Division, commander: Grover, brigades: [{name: Birge, arm: infantry, men: 3800}]}
      - name: Army of the Tennessee
        side: Union
        commander: A. J. Smith
        player: {name: Moira}
        headquarters: Cloutierville
        base: Simmesport
        deploy: {XVI Corps: J15, XVII Corps: J14, Marine Brigade: L17}
        order_of_battle:
          corps:
            - {name: XVI Corps, commander: Mower, brigades: [{name: Shaw, arm: infantry, men: 3800}, {name: Hubbard, arm: infantry, men: 3600}]}
            - {name: XVII Corps, commander: Kilby Smith, brigades: [{name: Moore, arm: infantry, men: 2300}]}
            - {name: Marine Brigade, commander: Ellet, brigades: [{name: Currie, arm: infantry, men: 1000}]}
      - name: Army of Arkansas
        side: Union
        commander: Steele
        player: {name: Pradeep}
        headquarters: Arkadelphia
        base: Little Rock
        deploy: {Third Division: I2, Frontier Division: H1, Carr's Cavalry: H3, Clayton's Brigade: O3}
        order_of_battle:
          corps:
            - {name: Third Division, commander: Salomon, brigades: [{name: Rice, arm: infantry, men: 3000}, {name: Engelmann, arm: infantry, men: 2200}]}
            - {name: Frontier Division, commander: Thayer, brigades: [{name: Edwards, arm: infantry, men: 3600}, {name: Cloud, arm: cavalry, men: 1200}]}
            - {name: Carr's Cavalry, commander: Carr, brigades: [{name: Ritter, arm: cavalry, men: 3000}]}
            - {name: Clayton's Brigade, commander: Clayton, brigades: [{name: Marks, arm: infantry, men: 1200}, {name: Jenkins, arm: cavalry, men: 900}]}
      - name: Army of Western Louisiana
        side: Confederate
        commander: Taylor
        player: {name: Hugh}
        headquarters: Mansfield
        base: Shreveport
        deploy: {Texas Division: F13, Louisiana Division: E12, Cavalry Corps: C13, Liddell's Brigade: L12}
        order_of_battle:
          corps:
            - {name: Texas Division, commander: Walker, brigades: [{name: Waul, arm: infantry, men: 2000}, {name: Scurry, arm: infantry, men: 2000}]}
            - {name: Louisiana Division, commander: Mouton, brigades: [{name: Gray, arm: infantry, men: 1200}, {name: Polignac, arm: infantry, men: 1300}]}
            - {name: Cavalry Corps, commander: Green, brigades: [{name: Bee, arm: cavalry, men: 1600}, {name: Bagby, arm: cavalry, men: 1500}]}
            - {name: Liddell's Brigade, commander: Liddell, brigades: [{name: Harrison, arm: cavalry, men: 700}]}
      - name: Trans-Mississippi Army
        side: Confederate
        commander: Kirby Smith
        player: {name: Jan}
        headquarters: Shreveport
        base: Marshall
        deploy: {Arkansas Division: E9, Missouri Division: F9, Marmaduke's Cavalry: J5, Fagan's Cavalry: G5, Maxey's Division: F4}
        order_of_battle:
          corps:
            - {name: Arkansas Division, commander: Churchill, brigades: [{name: Tappan, arm: infantry, men: 2200}]}
            - {name: Missouri Division, commander: Parsons, brigades: [{name: Clark, arm: infantry, men: 2200}]}
            - {name: Marmaduke's Cavalry, commander: Marmaduke, brigades: [{name: Shelby, arm: cavalry, men: 2500}]}
            - {name: Fagan's Cavalry, commander: Fagan, brigades: [{name: Cabell, arm: cavalry, men: 2600}]}
            - {name: Maxey's Division, commander: Maxey, brigades: [{name: Gano, arm: cavalry, men: 1500}]}
