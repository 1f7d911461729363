start: 1 August 1813
rules: {preset: light, stacking: 2}
playing: A
theatres:
  - name: T
    date: 1813-08-10
    map: {grid: [.w.., ..=., ....], roads: [A2-D2], towns: {Jena: D3}}
    armies:
      - side: Red
        name: A
        player: {name: A. Player, email: player@example.org}
        order_of_battle: &army {corps: [{name: I, commander: Ney, brigades: [{name: F, arm: inf, men: 900, full: 4000}, {name: G, arm: guns, guns: 8}]}]}
        deploy: {I: {at: A1, retreated: yes, order_of_march: [G], duty: retreat}}
        base: A3
        sightings: [{at: Jena, date: 1813-08-02}]
        meetings: [{army: B, corps: I, at: B3, date: 1813-08-09, men: 2000, stayed: true}]
      - {side: Blue, name: B, order_of_battle: *army, deploy: {I: Jena}, letters: [{date: 1813-08-10, orders: {I: engage A2 then hold}}]}
