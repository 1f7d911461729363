name: The Loire, November 1870
start: 1870-11-07
theatres:
  - name: The Beauce and the Loire
    map:
      grid: |
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
      towns: {Chartres: F1, Étampes: K1, Nogent-le-Rotrou: A2, Illiers: D2, Angerville: J2, Nemours: P2, Bonneval: E4, Toury: I4, Pithiviers: L4, Châteaudun: D5, Artenay: I5, Beaune-la-Rolande: M5, Patay: G6, Montargis: P6, Coulmiers: G7, Orléans: I7, Ladon: N6, Châteauneuf-sur-Loire: K8, Meung: H8, Vendôme: B9, Marchenoir: E8, Beaugency: G9, Gien: O10, Blois: D11, Argent: M11, Salbris: J12}
    letters:
      names:
        "Frederick Charles": ["the Red Prince", "Friedrich Karl"]
        "Grand Duke of Mecklenburg": ["the Grand Duke"]
        "I Bavarian Corps": ["the Bavarians"]
        "Beaune-la-Rolande": ["Beaune"]
    armies:
      - name: Army of the Loire
        side: French
        commander: d'Aurelle de Paladines
        player: {name: Malcolm}
        headquarters: Marchenoir
        base: Blois
        deploy: {XV Corps: F9, XVI Corps: E8, XVII Corps: B9, Cavalry Division: E7, Francs-tireurs: D5}
        order_of_battle:
          corps:
            - {name: XV Corps, commander: Martineau, brigades: [{name: Peytavin, arm: infantry, men: 20000}, {name: Rébilliard, arm: infantry, men: 11000}]}
            - {name: XVI Corps, commander: Chanzy, brigades: [{name: Jauréguiberry, arm: infantry, men: 17000}, {name: Barry, arm: infantry, men: 14000}]}
            - {name: XVII Corps, commander: de Sonis, brigades: [{name: Deflandre, arm: infantry, men: 19000}, {name: Charette, arm: infantry, men: 1000}]}
            - {name: Cavalry Division, commander: Reyau, brigades: [{name: Tripart, arm: cavalry, men: 5000}]}
            - {name: Francs-tireurs, commander: Lipowski, brigades: [{name: Paris Battalion, arm: infantry, men: 1500}]}
      - name: Army of the Upper Loire
        side: French
        commander: Bourbaki
        player: {name: Denise}
        headquarters: Gien
        base: Argent
        deploy: {XVIII Corps: O10, XX Corps: M10, Vendée Volunteers: J12}
        order_of_battle:
          corps:
            - {name: XVIII Corps, commander: Billot, brigades: [{name: Feillet-Pilatrie, arm: infantry, men: 23000}, {name: Brémond d'Ars, arm: cavalry, men: 1800}]}
            - {name: XX Corps, commander: Crouzat, brigades: [{name: Polignac, arm: infantry, men: 15000}, {name: Thornton, arm: infantry, men: 12000}]}
            - {name: Vendée Volunteers, commander: Cathelineau, brigades: [{name: Puységur, arm: infantry, men: 2500}]}
      - name: Army of the West
        side: French
        commander: Fiéreck
        player: {name: Owen}
        headquarters: Nogent-le-Rotrou
        base: Nogent-le-Rotrou
        deploy: {XXI Corps: B3}
        order_of_battle:
          corps:
            - {name: XXI Corps, commander: Jaurès, brigades: [{name: Rousseau, arm: infantry, men: 13000}, {name: Gougeard, arm: infantry, men: 9000}]}
      - name: Mecklenburg's Detachment
        side: German
        commander: Grand Duke of Mecklenburg
        player: {name: Harriet}
        headquarters: Angerville
        base: Étampes
        deploy: {I Bavarian Corps: I7, 17th Division: J2, 22nd Division: F1, 2nd Cavalry Division: G7, 4th Cavalry Division: G3}
        order_of_battle:
          corps:
            - {name: I Bavarian Corps, commander: von der Tann, brigades: [{name: Stephan, arm: infantry, men: 10000}, {name: Orff, arm: infantry, men: 9000}, {name: Tausch, arm: cavalry, men: 1100}]}
            - {name: 17th Division, commander: Tresckow, brigades: [{name: Kottwitz, arm: infantry, men: 11000}, {name: Rauch, arm: cavalry, men: 1500}]}
            - {name: 22nd Division, commander: Wittich, brigades: [{name: Kontzki, arm: infantry, men: 9000}]}
            - {name: 2nd Cavalry Division, commander: Stolberg, brigades: [{name: Colomb, arm: cavalry, men: 3300}]}
            - {name: 4th Cavalry Division, commander: Prince Albrecht, brigades: [{name: Hontheim, arm: cavalry, men: 3000}]}
      - name: Second Army
        side: German
        commander: Frederick Charles
        player: {name: Raj}
        headquarters: Nemours
        base: Nemours
        deploy: {III Corps: P2, IX Corps: N2, X Corps: P6, 1st Cavalry Division: M3}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Alvensleben, brigades: [{name: Stülpnagel, arm: infantry, men: 10000}, {name: Buddenbrock, arm: infantry, men: 9000}]}
            - {name: IX Corps, commander: Manstein, brigades: [{name: Wrangel, arm: infantry, men: 17000}, {name: Rantzau, arm: cavalry, men: 1200}]}
            - {name: X Corps, commander: Voigts-Rhetz, brigades: [{name: Wedell, arm: infantry, men: 8000}, {name: Valentini, arm: infantry, men: 7000}]}
            - {name: 1st Cavalry Division, commander: Hartmann, brigades: [{name: Lüderitz, arm: cavalry, men: 3200}]}
