# The corps whose roster is shown while a game is being made. It has something of each kind.
name: Sample
table: {grid: "...\n...\n..."}
sides:
  - side: Blue
    deploy: {The advance guard: {at: A2}}
    order_of_battle:
      corps:
        - name: The advance guard
          brigades:
            - {name: Guards, arm: infantry, men: 2400, grades: CA FA SA}
            - {name: Line, arm: infantry, men: 1800, guns: 6}
            - {name: Militia, arm: infantry, men: 1100, full: 2000, grades: CC FC SC}
            - {name: Hussars, arm: cavalry, type: light, men: 1000}
            - {name: Cuirassiers, arm: cavalry, type: heavy, men: 700}
            - {name: Reserve, arm: artillery, men: 600, guns: 18}
  - side: Red
    deploy: {Enemy: {at: C2}}
    order_of_battle:
      corps: [{name: Enemy, brigades: [{name: Line, arm: infantry, men: 2400}]}]
