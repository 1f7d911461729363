start: 1813-10-01
rules: {preset: later}
theatres:
  - name: T
    map: {grid: [......, ..w..., ......], roads: [A1-F1], towns: {Erfurt: A1, Gotha: C1, Jena: F1}, fortresses: [Gotha, Jena]}
    victory: {hold: {towns: [Gotha], nights: 3}, enemy_under: 60%, points: {last_day: 9, towns: {Jena: 1}}}
    armies:
      - side: Red
        name: Red Army
        order_of_battle: &army
          corps:
            - {name: 1 Corps, brigades: &troops [{name: Line, arm: inf, men: 4000}, {name: Guard, arm: inf, men: 4000}, {name: Hussars, arm: cav, men: 900}]}
            - {name: 2 Corps, brigades: *troops}
        deploy: {1 Corps: {at: Gotha, supply: 2}, 2 Corps: A3}
        base: Erfurt
        depots: [Gotha]
        detachments: [{corps: 2 Corps, brigade: Hussars, at: B3}]
      - side: Blue
        name: Blue Army
        order_of_battle: *army
        deploy: {1 Corps: F2, 2 Corps: F3}
        garrisons: {Jena: {corps: 1 Corps, brigade: Guard}}
