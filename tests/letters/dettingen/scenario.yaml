name: The Main, summer 1743
start: 1743-06-20
theatres:
  - name: Lower Main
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
      towns: {Mainz: A4, Höchst: C3, Frankfurt: E3, Friedberg: E1, Offenbach: F3, Hanau: G2, Gelnhausen: J1, Alzenau: I3, Seligenstadt: H4, Dettingen: I4, Stockstadt: I5, Aschaffenburg: J5, Babenhausen: G5, Dieburg: F6, Darmstadt: D6, Gross-Gerau: C5, Oppenheim: B6, Gernsheim: C7, Worms: B9, Michelstadt: H8, Obernburg: J7, Miltenberg: K8, Wertheim: M7, Lohr: M4}
    letters:
      names:
        "Mainz": ["Mayence"]
        "Frankfurt": ["Francfort"]
        "George II": ["the King", "His Majesty"]
        "Noailles": ["the Marshal"]
    armies:
      - name: Pragmatic Army
        side: Allied
        commander: George II
        player: {name: Alistair}
        headquarters: Aschaffenburg
        base: Hanau
        deploy: {Guards Brigade: J5, British Foot: J4, British Horse: K4, Hanoverian Foot: K5, Hanoverian Horse: L5}
        order_of_battle:
          corps:
            - {name: Guards Brigade, commander: Cumberland, brigades: [{name: Foot Guards, arm: infantry, men: 2500}]}
            - {name: British Foot, commander: Clayton, brigades: [{name: Huske, arm: infantry, men: 5500}, {name: Ponsonby, arm: infantry, men: 4500}]}
            - {name: British Horse, commander: Honywood, brigades: [{name: Crawford, arm: cavalry, men: 4000}]}
            - {name: Hanoverian Foot, commander: Ilten, brigades: [{name: Sommerfeld, arm: infantry, men: 8000}]}
            - {name: Hanoverian Horse, commander: Pontpietin, brigades: [{name: Montigny, arm: cavalry, men: 2500}]}
      - name: Austrian Army
        side: Allied
        commander: Duke of Arenberg
        player: {name: Maureen}
        headquarters: Alzenau
        base: Frankfurt
        deploy: {First Line: I4, Second Line: I3, Dragoons: J3}
        order_of_battle:
          corps:
            - {name: First Line, commander: Neipperg, brigades: [{name: Salm, arm: infantry, men: 6000}]}
            - {name: Second Line, commander: Chanclos, brigades: [{name: Prié, arm: infantry, men: 4500}]}
            - {name: Dragoons, commander: Courrières, brigades: [{name: Styrum, arm: cavalry, men: 2000}]}
      - name: Army of Reserve
        side: Allied
        commander: Prince George of Hesse
        player: {name: Dev}
        headquarters: Hanau
        base: Friedberg
        deploy: {Hessian Corps: G2, Dutch Corps: C3}
        order_of_battle:
          corps:
            - {name: Hessian Corps, commander: Mansbach, brigades: [{name: Donop, arm: infantry, men: 4800}, {name: Isenburg, arm: cavalry, men: 1200}]}
            - {name: Dutch Corps, commander: Maurice of Nassau, brigades: [{name: Aylva, arm: infantry, men: 11000}, {name: Ginkel, arm: cavalry, men: 3000}]}
      - name: Army of the Main
        side: French
        commander: Noailles
        player: {name: Bernard}
        headquarters: Stockstadt
        base: Worms
        deploy: {Maison du Roi: H5, Gardes Françaises: H4, Right Wing: I6, Left Wing: G5, Irish Brigade: F6, Hussars: J7}
        order_of_battle:
          corps:
            - {name: Maison du Roi, commander: Harcourt, brigades: [{name: Gardes du Corps, arm: cavalry, men: 4000}]}
            - {name: Gardes Françaises, commander: Gramont, brigades: [{name: Guard Battalions, arm: infantry, men: 4500}]}
            - {name: Right Wing, commander: Dombes, brigades: [{name: Piémont, arm: infantry, men: 16000}, {name: Carabiniers, arm: cavalry, men: 3000}]}
            - {name: Left Wing, commander: Clermont, brigades: [{name: Navarre, arm: infantry, men: 15000}, {name: Royal, arm: cavalry, men: 3000}]}
            - {name: Irish Brigade, commander: Clare, brigades: [{name: Dillon, arm: infantry, men: 3500}]}
            - {name: Hussars, commander: Bercheny, brigades: [{name: Esterhazy, arm: cavalry, men: 1500}]}
      - name: Army of the Neckar
        side: French
        commander: Comte de Coigny
        player: {name: Tess}
        headquarters: Michelstadt
        base: Worms
        deploy: {I Division: K8, II Division: H8, Swiss Brigade: C7, Light Horse: M7}
        order_of_battle:
          corps:
            - {name: I Division, commander: Ségur, brigades: [{name: Champagne, arm: infantry, men: 7000}]}
            - {name: II Division, commander: Balincourt, brigades: [{name: Touraine, arm: infantry, men: 6000}]}
            - {name: Swiss Brigade, commander: Courten, brigades: [{name: Diesbach, arm: infantry, men: 3000}]}
            - {name: Light Horse, commander: Mailly, brigades: [{name: Beausobre, arm: cavalry, men: 1800}]}
