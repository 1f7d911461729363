name: Small
start: 1813-08-01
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
        . . . . . . . . ~
      roads: [A5-I5, Gotha-A1]
      towns: {Gotha: D5, Kösen: {at: G2, size: village}}
      rivers: {Saale: [E1/F1 to E7/F7]}
      fords: [E2/F2]
      picture: pictures/elbe-c803ea943145.png
    armies:
      - side: Red
        order_of_battle:
          name: Red Army
          corps:
            - name: 1 Red
              brigades: &whole
                - {name: 1 Infantry, arm: infantry, men: 4000}
                - {name: 2 Infantry, arm: infantry, men: 4000}
                - {name: 1 Cavalry, arm: cavalry, men: 1000}
                - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30}
            - {name: 2 Red, brigades: *whole}
        deploy: {1 Red: C5, 2 Red: A5}
        headquarters: A5
      - side: Blue
        order_of_battle:
          name: Blue Army
          corps:
            - {name: 1 Blue, brigades: *whole}
            - {name: 2 Blue, brigades: *whole}
        deploy: {1 Blue: E5, 2 Blue: I1}
        headquarters: I5
