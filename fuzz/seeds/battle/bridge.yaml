name: The Bridge
game: corps
rules: {table: {corps: {end: {gives_up_at: 40}}}}
table:
  grid: |
    . = .
    . = w
    . = .
  roads: [A2-C2]
scenery:
  - {kind: buildings, name: The Mill, east: 44, south: 30, width: 5, depth: 5}
sides:
  - side: Red
    deploy: {1 Red: {at: A2, edge: west, move: 2, then: attack}}
    order_of_battle: {corps: [{name: 1 Red, brigades: [{name: Guards, arm: infantry, men: 4000}]}]}
  - side: Blue
    deploy: {1 Blue: {at: C2}}
    order_of_battle: {corps: [{name: 1 Blue, brigades: [{name: Jägers, arm: infantry, men: 4000}]}]}
