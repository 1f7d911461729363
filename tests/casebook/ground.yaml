# Cases for slanting roads, rivers along the sides of squares and the roads alone. The outcomes were worked out by a model.

- id: 1.4a
  title: a slanting road is marched through the squares that its line crosses
  roads: [A1-G4]
  red: {1: A1}
  blue: {1: L9}
  days:
    - {red: ["1: move G4"], at: {red 1: C2}}
    - {at: {red 1: E3}}

- id: 1.4b
  title: at a corner it takes the square that is not blocked
  terrain: {"~": B1}
  roads: [A1-C3]
  red: {1: A1}
  blue: {1: L9}
  days:
    - {red: ["1: move C3"], red_refused: ["1: move B1"], at: {red 1: C2}}

- id: 1.6a
  title: a river does not prevent contact
  rivers: {Saale: [E1/F1 to E9/F9]}
  red: {1: C3}
  blue: {1: F3}
  days:
    - {red: ["1: attack E3"], blue: ["1: hold"], battles: {E3: {kind: table}}, at: {red 1: E3}}

- id: 1.7a
  title: a river is crossed by the bridge
  rivers: {Saale: [E1/F1 to E9/F9]}
  red: {1: E3}
  blue: {1: L9}
  days:
    - {red: ["1: move F3"], at: {red 1: E5}}
    - {at: {red 1: F4}, told: {red: ["crossing the Saale by its bridge"]}}

- id: 1.7b
  title: a ford costs nothing
  rivers: {Saale: [E1/F1 to E9/F9]}
  fords: [E3/F3]
  red: {1: D3}
  blue: {1: L9}
  days:
    - {red: ["1: move F3"], at: {red 1: F3}}

- id: 1.7c
  title: nothing crosses a broken bridge
  rivers: {Saale: [E1/F1 to E9/F9]}
  broken_bridges: [E5/F5]
  red: {1: D5}
  blue: {1: L9}
  days:
    - {red_refused: ["1: move H5"], at: {red 1: D5}}

- id: 1.7d
  title: no retreat over a river
  terrain: {"^": E4}
  rivers: {Saale: [E1/F1 to E9/F9]}
  roads: [A5-E5]
  red: {1: C5}
  blue: {1: E5}
  days:
    - {red: ["1: attack E5"], battles: {D5: {kind: table, result: {winner: red}}}, at: {blue 1: E6}}

- id: 1.7e
  title: supply goes round by the bridge
  rules: {supply: true}
  rivers: {Saale: [B1/C1 to B9/C9]}
  red: {1: {at: C2, supply: 2}, 2: {at: C5, supply: 2}}
  red_army: {base: B3}
  blue: {1: L9}
  days:
    - {red: ["1: halt and resupply", "2: halt and resupply"], supply: {red 1: 1, red 2: 3}}

- id: 1.7f
  title: and so does a courier
  rules: {couriers: {enabled: true, squares: 3}}
  rivers: {Saale: [B1/C1 to B9/C9]}
  red: {1: B3, 2: C3}
  red_army: {headquarters: B3}
  blue: {1: L9}
  days:
    - {red: ["2: move D3"], at: {red 2: C3}}
    - {at: {red 2: D3}}

- id: 3.6a
  title: an order may name its crossing
  rivers: {Saale: [E1/F1 to E9/F9]}
  fords: [E2/F2]
  red: {1: D5}
  blue: {1: L9}
  days:
    - {red: ["1: move H5 via the Saale ford"], at: {red 1: E4}, told: {red: ["move E2, F2, H5"]}}

- id: 3.6b
  title: a corps that is sent to a crossing stops on its own bank
  rivers: {Saale: [E1/F1 to E9/F9]}
  red: {1: C5}
  blue: {1: L5}
  days:
    - red: ["1: hold the bridge at E5/F5"]
      blue: ["1: move to the bridge at E5/F5"]
      at: {red 1: E5, blue 1: I5}
      order: {red 1: hold}
      told: {blue: ["move F5"]}

- id: 4.8a
  title: on the roads alone a corps goes the long way and no square off them can be named
  rules: {march: {off_road: false}}
  roads: [A5-C5-C3-A3]
  red: {1: A5}
  blue: {1: L9}
  days:
    - {red: ["1: move A3"], red_refused: ["1: move B4"], at: {red 1: C4}}

- id: 4.8b
  title: one that is off them finds its way on and none retreats off them
  rules: {march: {off_road: false}}
  roads: [A5-E5]
  red: {1: D4}
  blue: {1: E5}
  days:
    - {red: ["1: attack D5"], battles: {D5: {kind: table, result: {winner: red}}}, at: {red 1: D5, blue 1: null}}
