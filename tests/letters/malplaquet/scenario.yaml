name: Hainaut, 1709
start: 1709-09-04
theatres:
  - name: Hainaut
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
      towns: {Lille: B2, Arras: A8, Douai: B6, Orchies: C4, Tournai: E3, Oudenarde: F1, Leuze: G3, Ath: H2, Brussels: M1, Soignies: J3, Nivelles: L3, Saint-Amand: E5, Condé: F5, Saint-Ghislain: H5, Mons: I5, Binche: K6, Charleroi: N6, Denain: D7, Valenciennes: F7, Quiévrain: G6, Malplaquet: I7, Bavay: H8, Maubeuge: J8, Le Quesnoy: F9, Cambrai: C9}
    letters:
      names:
        "Tournai": ["Tournay", "Doornik"]
        "Mons": ["Bergen"]
        "Marlborough": ["the Duke", "Corporal John"]
    armies:
      - name: Army of Flanders
        side: French
        commander: Villars
        player: {name: Hilary}
        headquarters: Denain
        base: Arras
        deploy: {Maison du Roi: D7, Right Wing: F7, Centre: E7, Left Wing: B6, Irish Brigade: C7, Cavalry Reserve: G6}
        order_of_battle:
          corps:
            - {name: Maison du Roi, commander: Guiche, brigades: [{name: Gardes Françaises, arm: infantry, men: 6000}, {name: Gardes du Corps, arm: cavalry, men: 3000}]}
            - {name: Right Wing, commander: d'Artagnan, brigades: [{name: Navarre, arm: infantry, men: 18000}, {name: Coigny, arm: cavalry, men: 2500}]}
            - {name: Centre, commander: Goesbriand, brigades: [{name: Picardie, arm: infantry, men: 14000}]}
            - {name: Left Wing, commander: Albergotti, brigades: [{name: Champagne, arm: infantry, men: 16000}, {name: du Rozel, arm: cavalry, men: 2500}]}
            - {name: Irish Brigade, commander: Dorrington, brigades: [{name: O'Brien, arm: infantry, men: 3000}]}
            - {name: Cavalry Reserve, commander: Luxembourg, brigades: [{name: Carabiniers, arm: cavalry, men: 8000}]}
      - name: Army of the Sambre
        side: French
        commander: Boufflers
        player: {name: Desmond}
        headquarters: Maubeuge
        base: Maubeuge
        deploy: {Spanish Corps: I5, Bavarian Corps: K6}
        order_of_battle:
          corps:
            - {name: Spanish Corps, commander: Grimaldi, brigades: [{name: Walloons, arm: infantry, men: 5000}]}
            - {name: Bavarian Corps, commander: Arco, brigades: [{name: Leibregiment, arm: infantry, men: 7000}, {name: Costa, arm: cavalry, men: 2000}]}
      - name: Army of the Captain-General
        side: Allied
        commander: Marlborough
        player: {name: Martin}
        headquarters: Tournai
        base: Oudenarde
        deploy: {Advance Guard: H3, British Corps: G3, Prussian Corps: F3, Hanoverian Corps: H2, Siege Corps: E3}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Hesse-Cassel, brigades: [{name: Hessian Horse, arm: cavalry, men: 6000}, {name: Grenadiers, arm: infantry, men: 4000}]}
            - {name: British Corps, commander: Orkney, brigades: [{name: Argyll, arm: infantry, men: 11000}, {name: Wood, arm: cavalry, men: 2000}]}
            - {name: Prussian Corps, commander: Lottum, brigades: [{name: Finckenstein, arm: infantry, men: 12000}, {name: Natzmer, arm: cavalry, men: 3000}]}
            - {name: Hanoverian Corps, commander: Bülow, brigades: [{name: Gauvain, arm: infantry, men: 7000}, {name: Pentz, arm: cavalry, men: 3000}]}
            - {name: Siege Corps, commander: Withers, brigades: [{name: Meredith, arm: infantry, men: 10000}]}
      - name: Imperial Army
        side: Allied
        commander: Prince Eugene
        player: {name: Anjali}
        headquarters: Orchies
        base: Lille
        deploy: {Imperial Foot: C4, Imperial Horse: D4, Saxon Contingent: C3, Danish Contingent: B2}
        order_of_battle:
          corps:
            - {name: Imperial Foot, commander: Schulenburg, brigades: [{name: Harrach, arm: infantry, men: 16000}]}
            - {name: Imperial Horse, commander: Württemberg, brigades: [{name: Cuirassiers, arm: cavalry, men: 8000}]}
            - {name: Saxon Contingent, commander: Wackerbarth, brigades: [{name: Fürstenberg, arm: infantry, men: 6000}, {name: Milkau, arm: cavalry, men: 1000}]}
            - {name: Danish Contingent, commander: Scholten, brigades: [{name: Livgarden, arm: infantry, men: 6000}, {name: Rantzau, arm: cavalry, men: 2000}]}
      - name: Army of the States-General
        side: Allied
        commander: Tilly
        player: {name: Wim}
        headquarters: Soignies
        base: Brussels
        deploy: {I Corps: J3, II Corps: L3, III Corps: K2, Dutch Cavalry: J4}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Prince of Orange, brigades: [{name: Blue Guards, arm: infantry, men: 9000}, {name: Scots Brigade, arm: infantry, men: 3000}]}
            - {name: II Corps, commander: Fagel, brigades: [{name: Welderen, arm: infantry, men: 9000}]}
            - {name: III Corps, commander: Dohna, brigades: [{name: Swiss, arm: infantry, men: 6000}]}
            - {name: Dutch Cavalry, commander: Auvergne, brigades: [{name: Grovestins, arm: cavalry, men: 5000}]}
