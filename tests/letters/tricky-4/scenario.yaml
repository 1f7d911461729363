name: Flanders, 1745
start: 1745-05-05
theatres:
  - name: Flanders and Hainaut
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
      towns: {Ostend: A1, Bruges: D1, Antwerp: L1, Ghent: G3, Alost: J4, Brussels: L5, Oudenarde: F5, Courtrai: D5, Menin: B6, Renaix: F6, Grammont: H6, Lessines: H7, Enghien: J7, Hal: K6, Lille: B8, Tournai: D8, Leuze: F8, Ath: H8, Soignies: J8, Fontenoy: E9, Mons: I10, Condé: F10, Valenciennes: F11, Douai: B11, Maubeuge: I12}
    letters:
      names:
        "Ghent": ["Gand"]
        "Tournai": ["Tournay"]
        "Alost": ["Aalst"]
        "Maurice de Saxe": ["the Marshal"]
        "Duke of Cumberland": ["the Duke"]
    armies:
      - name: Army of Flanders
        side: French
        commander: Maurice de Saxe
        player: {name: Alistair}
        headquarters: Lille
        base: Douai
        deploy: {Maison du Roi: B8, French Guards: C8, Irish Brigade: C7, Right Wing: D10, Left Wing: B6, Grassins: E9}
        order_of_battle:
          corps:
            - {name: Maison du Roi, commander: Montesson, brigades: [{name: Gardes du Corps, arm: cavalry, men: 3500}, {name: Carabiniers, arm: cavalry, men: 1500}]}
            - {name: French Guards, commander: Chabannes, brigades: [{name: Gardes Françaises, arm: infantry, men: 4000}, {name: Gardes Suisses, arm: infantry, men: 2400}]}
            - {name: Irish Brigade, commander: Clare, brigades: [{name: Dillon, arm: infantry, men: 3900}, {name: Fitzjames, arm: cavalry, men: 500}]}
            - {name: Right Wing, commander: Lutteaux, brigades: [{name: Piémont, arm: infantry, men: 17000}, {name: Royal Dragons, arm: cavalry, men: 3000}]}
            - {name: Left Wing, commander: Löwendal, brigades: [{name: Normandie, arm: infantry, men: 15000}, {name: Royal Cravates, arm: cavalry, men: 2500}]}
            - {name: Grassins, commander: Grassin, brigades: [{name: Arquebusiers, arm: infantry, men: 900}, {name: Light Horse, arm: cavalry, men: 300}]}
      - name: Army of Hainaut
        side: French
        commander: Comte d'Estrées
        player: {name: Maureen}
        headquarters: Valenciennes
        base: Valenciennes
        deploy: {First Division: F10, Second Division: I12, Hussars: G11}
        order_of_battle:
          corps:
            - {name: First Division, commander: du Chayla, brigades: [{name: Crillon, arm: infantry, men: 7000}, {name: Berry, arm: cavalry, men: 1200}]}
            - {name: Second Division, commander: Harcourt, brigades: [{name: Auvergne, arm: infantry, men: 8000}]}
            - {name: Hussars, commander: Beausobre, brigades: [{name: Linden, arm: cavalry, men: 1400}]}
      - name: Pragmatic Army
        side: Allied
        commander: Duke of Cumberland
        player: {name: Derek}
        headquarters: Hal
        base: Brussels
        deploy: {Guards Brigade: K6, British Foot: J7, British Horse: J8, Hanoverians: L5, Highlanders: H7}
        order_of_battle:
          corps:
            - {name: Guards Brigade, commander: Churchill, brigades: [{name: First Guards, arm: infantry, men: 2500}]}
            - {name: British Foot, commander: Ligonier, brigades: [{name: Ponsonby, arm: infantry, men: 6000}, {name: Howard, arm: infantry, men: 5500}]}
            - {name: British Horse, commander: Campbell, brigades: [{name: Blues, arm: cavalry, men: 2000}, {name: Greys, arm: cavalry, men: 2200}]}
            - {name: Hanoverians, commander: Ilten, brigades: [{name: Zastrow, arm: infantry, men: 5000}, {name: Moltke, arm: cavalry, men: 2400}]}
            - {name: Highlanders, commander: Munro, brigades: [{name: Black Watch, arm: infantry, men: 1000}]}
      - name: Army of the States General
        side: Allied
        commander: Prince of Waldeck
        player: {name: Pieter}
        headquarters: Mons
        base: Antwerp
        deploy: {I Corps: I10, II Corps: H8, Dutch Cavalry: I9, Tournai Garrison: D8}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Cronström, brigades: [{name: Salis, arm: infantry, men: 10000}]}
            - {name: II Corps, commander: Aylva, brigades: [{name: Burmania, arm: infantry, men: 8000}]}
            - {name: Dutch Cavalry, commander: Hessen-Philippsthal, brigades: [{name: Schlippenbach, arm: cavalry, men: 5000}]}
            - {name: Tournai Garrison, commander: Dorth, brigades: [{name: Brakel, arm: infantry, men: 8000}]}
      - name: Austrian Contingent
        side: Allied
        commander: Königsegg
        player: {name: Tom}
        headquarters: Ghent
        base: Antwerp
        deploy: {Walloon Foot: G3, Free Companies: F5}
        order_of_battle:
          corps:
            - {name: Walloon Foot, commander: Chanclos, brigades: [{name: Los Rios, arm: infantry, men: 4500}, {name: Styrum, arm: cavalry, men: 800}]}
            - {name: Free Companies, commander: Bouvier, brigades: [{name: Pertuiseaux, arm: infantry, men: 600}, {name: Károlyi, arm: cavalry, men: 600}]}
