name: Small
start: 1813-08-01
rules: {preset: club, weather: true}
theatres:
  - name: Elbe
    map:
      name: Elbe
      grid: |
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
      roads: [A5-I5, A1-I1]
      towns: {Gotha: D5}
      rivers: {Saale: [G1/H1 to G7/H7]}
    armies:
      - side: Red
        order_of_battle:
          name: Red Army
          corps:
            - name: 1 Red
              brigades:
                - {name: 1 Infantry, arm: infantry, men: 20000}
                - {name: 1 Cavalry, arm: cavalry, men: 4000}
            - name: 2 Red
              brigades: &whole
                - {name: 1 Infantry, arm: infantry, men: 4000}
                - {name: 2 Infantry, arm: infantry, men: 4000}
            - {name: 3 Red, brigades: *whole}
            - {name: 4 Red, brigades: *whole}
        deploy: {1 Red: B5, 2 Red: A1, 3 Red: A7, 4 Red: A3}
        headquarters: B5
      - side: Blue
        order_of_battle:
          name: Blue Army
          corps:
            - {name: 1 Blue, brigades: *whole}
            - {name: 2 Blue, brigades: *whole}
            - {name: 3 Blue, brigades: [{name: 1 Cavalry, arm: cavalry, men: 2000}]}
        deploy: {1 Blue: D5, 2 Blue: H1, 3 Blue: D1}
