name: Silesia, spring 1741
start: 1741-04-02
theatres:
  - name: Silesia
    map:
      grid: |
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
      towns: {Liegnitz: A1, Breslau: F1, Ohlau: G2, Schweidnitz: B3, Mollwitz: H3, Brieg: I3, Strehlen: E4, Löwen: J4, Oppeln: L4, Frankenstein: C5, Münsterberg: E5, Grottkau: H5, Glatz: B7, Ottmachau: F7, Neisse: G7, Steinau: I7, Cosel: M7, Neustadt: J8, Zuckmantel: H9, Ratibor: N9, Jägerndorf: J10, Freudenthal: H11, Troppau: L11, Olmütz: G13}
    letters:
      names:
        "Breslau": ["Wroclaw"]
        "Olmütz": ["Olomouc"]
        "Frederick": ["the King", "Fritz"]
        "Prince Leopold": ["the Young Dessauer"]
    armies:
      - name: Royal Army
        side: Prussian
        commander: Frederick
        player: {name: Alastair}
        headquarters: Neustadt
        base: Breslau
        deploy: {Advance Guard: I8, Right Wing: J8, Left Wing: H5, Guard Grenadiers: K8, Cavalry Corps: I7, Blockade Corps: H3}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Rothenburg, brigades: [{name: Bolstern, arm: infantry, men: 1500}, {name: Zieten, arm: cavalry, men: 500}]}
            - {name: Right Wing, commander: Prince Leopold, brigades: [{name: Marwitz, arm: infantry, men: 6500}]}
            - {name: Left Wing, commander: Kalckstein, brigades: [{name: Bredow, arm: infantry, men: 6000}]}
            - {name: Guard Grenadiers, commander: Winterfeldt, brigades: [{name: Leibgarde, arm: infantry, men: 2200}]}
            - {name: Cavalry Corps, commander: Schulenburg, brigades: [{name: Carabiniers, arm: cavalry, men: 2800}]}
            - {name: Blockade Corps, commander: Kleist, brigades: [{name: Graevenitz, arm: infantry, men: 3500}]}
      - name: Army of Upper Silesia
        side: Prussian
        commander: Schwerin
        player: {name: Bev}
        headquarters: Jägerndorf
        base: Oppeln
        deploy: {1st Division: J10, 2nd Division: L11, Dragoon Brigade: N9}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Jeetze, brigades: [{name: Sydow, arm: infantry, men: 4500}]}
            - {name: 2nd Division, commander: La Motte, brigades: [{name: Borcke, arm: infantry, men: 3800}]}
            - {name: Dragoon Brigade, commander: Posadowsky, brigades: [{name: Platen, arm: cavalry, men: 1400}]}
      - name: Army of Observation
        side: Prussian
        commander: Holstein-Beck
        player: {name: Tariq}
        headquarters: Frankenstein
        base: Schweidnitz
        deploy: {Reserve Corps: C5}
        order_of_battle:
          corps:
            - {name: Reserve Corps, commander: Derschau, brigades: [{name: Truchsess, arm: infantry, men: 5500}, {name: Gessler, arm: cavalry, men: 1000}]}
      - name: Army of Moravia
        side: Austrian
        commander: Neipperg
        player: {name: Desmond}
        headquarters: Freudenthal
        base: Olmütz
        deploy: {First Line: H11, Second Line: G12, Cuirassiers: H10, Dragoons: I12, Hussars: H9}
        order_of_battle:
          corps:
            - {name: First Line, commander: Göldy, brigades: [{name: Kolowrat, arm: infantry, men: 6000}]}
            - {name: Second Line, commander: Browne, brigades: [{name: Grünne, arm: infantry, men: 4800}]}
            - {name: Cuirassiers, commander: Römer, brigades: [{name: Hohenems, arm: cavalry, men: 4200}]}
            - {name: Dragoons, commander: Berlichingen, brigades: [{name: Liechtenstein, arm: cavalry, men: 3000}]}
            - {name: Hussars, commander: Baranyay, brigades: [{name: Ghilányi, arm: cavalry, men: 1300}]}
      - name: Army of Bohemia
        side: Austrian
        commander: Lentulus
        player: {name: Morag}
        headquarters: Glatz
        base: Glatz
        deploy: {Bohemian Foot: B7, Light Horse: D7, Neisse Garrison: G7, Brieg Garrison: I3}
        order_of_battle:
          corps:
            - {name: Bohemian Foot, commander: Kheul, brigades: [{name: Ogilvy, arm: infantry, men: 3200}]}
            - {name: Light Horse, commander: Trips, brigades: [{name: Splényi, arm: cavalry, men: 1100}]}
            - {name: Neisse Garrison, commander: Roth, brigades: [{name: Wallis, arm: infantry, men: 1800}]}
            - {name: Brieg Garrison, commander: Piccolomini, brigades: [{name: Botta, arm: infantry, men: 2000}]}
