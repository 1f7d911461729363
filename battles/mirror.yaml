# Three corps meet their like on open ground. Change one side, or one figure of the rules, and fight it many times to
# see what the change is worth.
name: Mirror
game: corps
table:
  grid: |
    . . .
    . . .
    . . .
sides:
  - side: Red
    deploy:
      1 Red: {at: A2, edge: west, then: attack}
      2 Red: {at: A1, edge: west, then: attack}
      3 Red: {at: A3, edge: west, then: attack}
    order_of_battle:
      commander: &red-general {quality: average}
      corps:
        - name: 1 Red
          commander: *red-general
          brigades: &red
            - {name: 1 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 4 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 1 Cavalry, arm: cavalry, men: 1000, grades: CB}
            - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, grades: CB}
        - {name: 2 Red, commander: *red-general, brigades: *red}
        - {name: 3 Red, commander: *red-general, brigades: *red}
  - side: Blue
    deploy:
      1 Blue: {at: C2, edge: east, then: attack}
      2 Blue: {at: C1, edge: east, then: attack}
      3 Blue: {at: C3, edge: east, then: attack}
    order_of_battle:
      commander: &blue-general {quality: average}
      corps:
        - name: 1 Blue
          commander: *blue-general
          brigades: &blue
            - {name: 1 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 4 Infantry, arm: infantry, men: 4000, grades: CB}
            - {name: 1 Cavalry, arm: cavalry, men: 1000, grades: CB}
            - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, grades: CB}
        - {name: 2 Blue, commander: *blue-general, brigades: *blue}
        - {name: 3 Blue, commander: *blue-general, brigades: *blue}
