name: Winter in East Prussia
start: 1807-02-04
theatres:
  - name: East Prussia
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
      towns: {Königsberg: H1, Kreuzburg: G2, Braunsberg: C3, Zinten: F3, Domnau: J3, Friedland: L3, Elbing: A4, Mehlsack: D4, Preussisch Eylau: H4, Landsberg: G5, Bartenstein: J5, Schippenbeil: L5, Wormditt: D6, Heilsberg: H6, Mohrungen: B8, Liebstadt: C7, Guttstadt: F7, Seeburg: I7, Bischofstein: K7, Wartenburg: H9, Allenstein: F9, Osterode: C10}
    letters:
      names:
        "Napoleon": ["the Emperor", "Boney"]
        "Davout": ["the Iron Marshal"]
        "Königsberg": ["Kaliningrad"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Gord}
        headquarters: Allenstein
        base: Allenstein
        deploy: {III Corps: H9, IV Corps: F7, VII Corps: F8, Imperial Guard: F9, Cavalry Reserve: G8}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Davout, brigades: [{name: Foot, arm: infantry, men: 14500}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: IV Corps, commander: Soult, brigades: [{name: Foot, arm: infantry, men: 17000}, {name: Horse, arm: cavalry, men: 900}]}
            - {name: VII Corps, commander: Augereau, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 700}]}
            - {name: Imperial Guard, commander: Bessières, brigades: [{name: Foot, arm: infantry, men: 6000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Dragoons, arm: cavalry, men: 7000}, {name: Cuirassiers, arm: cavalry, men: 1900}]}
      - name: Army of the Passarge
        side: French
        commander: Ney
        player: {name: Réjean}
        headquarters: Mohrungen
        base: Osterode
        deploy: {VI Corps: C7, I Corps: B8, Light Cavalry Division: D8}
        order_of_battle:
          corps:
            - {name: VI Corps, commander: Marchand, brigades: [{name: Foot, arm: infantry, men: 13500}, {name: Horse, arm: cavalry, men: 700}]}
            - {name: I Corps, commander: Bernadotte, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: Light Cavalry Division, commander: Lasalle, brigades: [{name: Hussars, arm: cavalry, men: 1200}, {name: Chasseurs, arm: cavalry, men: 1000}]}
      - name: Russian Army
        side: Allied
        commander: Bennigsen
        player: {name: Heather}
        headquarters: Preussisch Eylau
        base: Königsberg
        deploy: {Right Wing: G5, Centre: H4, Left Wing: J5, Reserve: J3, Rearguard: H6, Don Cossacks: K7}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Tuchkov, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Centre, commander: Sacken, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Left Wing, commander: Ostermann-Tolstoy, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Reserve, commander: Dokhturov, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: Rearguard, commander: Bagration, brigades: [{name: Jagers, arm: infantry, men: 7000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Don Cossacks, commander: Platov, brigades: [{name: Horse, arm: cavalry, men: 2500}]}
      - name: Prussian Army
        side: Allied
        commander: L'Estocq
        player: {name: Raj}
        headquarters: Zinten
        base: Königsberg
        deploy: {1st Division: D4, 2nd Division: F3, 3rd Division: C3, Outpost Brigade: D5}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Diericke, brigades: [{name: Foot, arm: infantry, men: 3500}, {name: Horse, arm: cavalry, men: 800}]}
            - {name: 2nd Division, commander: Rembow, brigades: [{name: Foot, arm: infantry, men: 3500}, {name: Horse, arm: cavalry, men: 500}]}
            - {name: 3rd Division, commander: Auer, brigades: [{name: Foot, arm: infantry, men: 2500}, {name: Horse, arm: cavalry, men: 900}]}
            - {name: Outpost Brigade, commander: Prittwitz, brigades: [{name: Fusiliers, arm: infantry, men: 800}, {name: Hussars, arm: cavalry, men: 1000}]}
