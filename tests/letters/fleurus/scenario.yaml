name: The Sambre, 1794
start: 1794-06-12
theatres:
  - name: Hainaut and Namur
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
      towns: {Brussels: H1, Waterloo: H2, Wavre: K2, Soignies: C3, Nivelles: G3, Genappe: I3, Quatre Bras: I4, Gembloux: L4, Seneffe: F4, Sombreffe: K5, Mons: B6, Gosselies: H6, Fleurus: J6, Namur: N6, Binche: D7, Fontaine-l'Évêque: F7, Charleroi: H8, Châtelet: J8, Fosses: L8, Maubeuge: B10, Thuin: F9, Beaumont: E11, Walcourt: H11, Dinant: N10, Philippeville: J12}
    letters:
      names:
        "Brussels": ["Bruxelles"]
        "Fontaine-l'Évêque": ["Fontaine"]
        "Prince of Coburg": ["Coburg"]
        "Archduke Charles": ["the Archduke"]
    armies:
      - name: Army of the Moselle
        side: French
        commander: Jourdan
        player: {name: Malcolm}
        headquarters: Walcourt
        base: Philippeville
        deploy: {Advance Guard: J9, 1st Division: I9, 2nd Division: H10, 3rd Division: H11, Cavalry Reserve: I10}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Lefebvre, brigades: [{name: Jacopin, arm: infantry, men: 7500}, {name: d'Hautpoul, arm: cavalry, men: 1400}]}
            - {name: 1st Division, commander: Championnet, brigades: [{name: Legrand, arm: infantry, men: 4800}, {name: Grenier, arm: infantry, men: 4300}]}
            - {name: 2nd Division, commander: Morlot, brigades: [{name: Olivier, arm: infantry, men: 8500}]}
            - {name: 3rd Division, commander: Hatry, brigades: [{name: Bonet, arm: infantry, men: 11000}]}
            - {name: Cavalry Reserve, commander: Dubois, brigades: [{name: Soland, arm: cavalry, men: 2700}]}
      - name: Army of the North
        side: French
        commander: Kléber
        player: {name: Bev}
        headquarters: Beaumont
        base: Maubeuge
        deploy: {Duhesme's Division: F9, Montaigu's Division: E10, Muller's Division: B10, Daurier's Brigade: D9}
        order_of_battle:
          corps:
            - {name: Duhesme's Division, commander: Duhesme, brigades: [{name: Bernadotte, arm: infantry, men: 9000}, {name: Chasseurs, arm: cavalry, men: 900}]}
            - {name: Montaigu's Division, commander: Montaigu, brigades: [{name: Poncet, arm: infantry, men: 8100}]}
            - {name: Muller's Division, commander: Muller, brigades: [{name: Richard, arm: infantry, men: 7000}]}
            - {name: Daurier's Brigade, commander: Daurier, brigades: [{name: Volunteers, arm: infantry, men: 5900}]}
      - name: Army of the Ardennes
        side: French
        commander: Marceau
        player: {name: Owen}
        headquarters: Dinant
        base: Philippeville
        deploy: {Main Body: L10, Light Brigade: M9}
        order_of_battle:
          corps:
            - {name: Main Body, commander: Mayer, brigades: [{name: Lorge, arm: infantry, men: 8000}]}
            - {name: Light Brigade, commander: Hardy, brigades: [{name: Tirailleurs, arm: infantry, men: 2800}, {name: Mounted Chasseurs, arm: cavalry, men: 700}]}
      - name: Imperial Army
        side: Allied
        commander: Prince of Coburg
        player: {name: Desmond}
        headquarters: Nivelles
        base: Brussels
        deploy: {II Column: I4, III Column: K5, IV Column: I3, V Column: N6, Grenadier Reserve: G3, Cavalry Corps: H4}
        order_of_battle:
          corps:
            - {name: II Column, commander: Quosdanovich, brigades: [{name: Davidovich, arm: infantry, men: 6400}]}
            - {name: III Column, commander: Kaunitz, brigades: [{name: Kerpen, arm: infantry, men: 7000}]}
            - {name: IV Column, commander: Archduke Charles, brigades: [{name: Werneck, arm: infantry, men: 6000}, {name: Hussars, arm: cavalry, men: 1200}]}
            - {name: V Column, commander: Beaulieu, brigades: [{name: Schmerzing, arm: infantry, men: 11000}, {name: Zopf, arm: cavalry, men: 2000}]}
            - {name: Grenadier Reserve, commander: Alvinczy, brigades: [{name: Grenadier Battalions, arm: infantry, men: 4500}]}
            - {name: Cavalry Corps, commander: Lambesc, brigades: [{name: Carabiniers, arm: cavalry, men: 3500}]}
      - name: Army of the States
        side: Allied
        commander: Prince of Orange
        player: {name: Anneke}
        headquarters: Mons
        base: Soignies
        deploy: {Dutch Corps: B6, Swiss Brigade: D5, Auxiliary Corps: F4}
        order_of_battle:
          corps:
            - {name: Dutch Corps, commander: Prince Frederick, brigades: [{name: National Foot, arm: infantry, men: 7500}, {name: National Horse, arm: cavalry, men: 1800}]}
            - {name: Swiss Brigade, commander: Waldeck, brigades: [{name: de Gumoëns, arm: infantry, men: 3500}]}
            - {name: Auxiliary Corps, commander: Latour, brigades: [{name: Riesch, arm: infantry, men: 6000}, {name: Chevaulegers, arm: cavalry, men: 1200}]}
