name: The Rhine
start: 1813-08-01
theatres:
  - name: Rhine
    map:
      name: Rhine
      grid: |
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . ~
      roads: [A4-L4, A2-L2, C1-C8]
      towns: {Mainz: D2, Würzburg: E4, Bad Ems: C8, Baden: A6, Metz: A4, St. Goar: F6, Trier: K4}
    armies:
      - side: French
        player: {name: Paul, email: french@example.org}
        order_of_battle:
          name: Third French Army
          commander: Soult
          corps:
            - name: 2 French
              commander: Ney
              brigades: &whole
                - {name: 1 Infantry, arm: infantry, men: 4000}
                - {name: 2 Infantry, arm: infantry, men: 4000}
                - {name: 1 Cavalry, arm: cavalry, men: 1000}
                - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30}
            - {name: 4 French, commander: Victor, brigades: *whole}
            - {name: 8 Polish, commander: Józef Poniatowski, brigades: *whole}
            - {name: 12 Baden, brigades: *whole}
        deploy: {2 French: B4, 4 French: A2, 8 Polish: C6, 12 Baden: A1}
        headquarters: A4
      - side: Allied
        player: {email: prussian@example.org}
        order_of_battle:
          name: Prussian Army
          commander: Blücher
          corps:
            - {name: 1 Prussian, commander: Yorck, brigades: *whole}
            - {name: 2 Prussian, brigades: *whole}
        deploy: {1 Prussian: J4, 2 Prussian: L1}
