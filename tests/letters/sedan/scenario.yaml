name: The march to Sedan
start: 1870-08-25
theatres:
  - name: Champagne and the Meuse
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
      towns: {Mézières: E1, Sedan: G2, Mouzon: H3, Beaumont: G4, Stenay: I4, Montmédy: J3, Longuyon: K4, Thionville: N5, Briey: M6, Metz: N8, Gravelotte: L8, Pont-à-Mousson: M10, Étain: K7, Verdun: I7, Dun-sur-Meuse: H5, Buzancy: F5, Le Chesne: E3, Vouziers: D5, Attigny: C4, Rethel: B3, Reims: A6, Grandpré: F6, Varennes: G7, Sainte-Menehould: F8, Châlons: C9, Bar-le-Duc: H11}
    letters:
      names:
        "Reims": ["Rheims"]
        "MacMahon": ["the Duke of Magenta"]
        "Crown Prince Frederick": ["Fritz"]
        "Prince Frederick Charles": ["the Red Prince"]
    armies:
      - name: Army of Châlons
        side: French
        commander: MacMahon
        player: {name: Rosalind}
        headquarters: Rethel
        base: Mézières
        deploy: {I Corps: C4, V Corps: C3, VII Corps: D5, XII Corps: B3, Light Cavalry Division: E3, Cuirassier Division: B4}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Ducrot, brigades: [{name: Wolff, arm: infantry, men: 30000}, {name: Duhesme, arm: cavalry, men: 2500}]}
            - {name: V Corps, commander: de Failly, brigades: [{name: Goze, arm: infantry, men: 20000}, {name: Brahaut, arm: cavalry, men: 1500}]}
            - {name: VII Corps, commander: Douay, brigades: [{name: Liébert, arm: infantry, men: 25000}, {name: Ameil, arm: cavalry, men: 1500}]}
            - {name: XII Corps, commander: Lebrun, brigades: [{name: Vassoigne, arm: infantry, men: 34000}, {name: Lichtlin, arm: cavalry, men: 2000}]}
            - {name: Light Cavalry Division, commander: Margueritte, brigades: [{name: Chasseurs d'Afrique, arm: cavalry, men: 2600}]}
            - {name: Cuirassier Division, commander: Bonnemains, brigades: [{name: Girard, arm: cavalry, men: 1900}]}
      - name: Army of the Rhine
        side: French
        commander: Bazaine
        player: {name: Terry}
        headquarters: Metz
        base: Metz
        deploy: {Imperial Guard: N8, II Corps: N9, III Corps: N7, IV Corps: M7, VI Corps: M9}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Bourbaki, brigades: [{name: Deligny, arm: infantry, men: 14000}, {name: Desvaux, arm: cavalry, men: 3000}]}
            - {name: II Corps, commander: Frossard, brigades: [{name: Vergé, arm: infantry, men: 20000}]}
            - {name: III Corps, commander: Leboeuf, brigades: [{name: Montaudon, arm: infantry, men: 37000}, {name: Clérembault, arm: cavalry, men: 3000}]}
            - {name: IV Corps, commander: Ladmirault, brigades: [{name: Cissey, arm: infantry, men: 25000}, {name: Gondrecourt, arm: cavalry, men: 1800}]}
            - {name: VI Corps, commander: Canrobert, brigades: [{name: Tixier, arm: infantry, men: 26000}]}
      - name: Third Army
        side: German
        commander: Crown Prince Frederick
        player: {name: Alasdair}
        headquarters: Bar-le-Duc
        base: Bar-le-Duc
        deploy: {V Corps: F10, XI Corps: F11, I Bavarian Corps: H11, II Bavarian Corps: G10, Württemberg Division: G11, 4th Cavalry Division: C9}
        order_of_battle:
          corps:
            - {name: V Corps, commander: Kirchbach, brigades: [{name: Sandrart, arm: infantry, men: 21000}]}
            - {name: XI Corps, commander: Gersdorff, brigades: [{name: Schachtmeyer, arm: infantry, men: 23000}]}
            - {name: I Bavarian Corps, commander: von der Tann, brigades: [{name: Stephan, arm: infantry, men: 22000}, {name: Tausch, arm: cavalry, men: 2000}]}
            - {name: II Bavarian Corps, commander: Hartmann, brigades: [{name: Bothmer, arm: infantry, men: 21000}, {name: Mulzer, arm: cavalry, men: 2000}]}
            - {name: Württemberg Division, commander: Obernitz, brigades: [{name: Reitzenstein, arm: infantry, men: 14000}, {name: Scheler, arm: cavalry, men: 1400}]}
            - {name: 4th Cavalry Division, commander: Prince Albrecht, brigades: [{name: Hontheim, arm: cavalry, men: 3400}]}
      - name: Army of the Meuse
        side: German
        commander: Albert of Saxony
        player: {name: Priya}
        headquarters: I8
        base: Étain
        deploy: {Guard Corps: H9, IV Corps: I9, XII Corps (Saxon): H7, 5th Cavalry Division: F8}
        order_of_battle:
          corps:
            - {name: Guard Corps, commander: Prince August, brigades: [{name: Pape, arm: infantry, men: 22000}, {name: Goltz, arm: cavalry, men: 4000}]}
            - {name: IV Corps, commander: Alvensleben, brigades: [{name: Schöler, arm: infantry, men: 27000}]}
            - {name: XII Corps (Saxon), commander: Prince George, brigades: [{name: Nehrhoff, arm: infantry, men: 25000}, {name: Lippe, arm: cavalry, men: 2400}]}
            - {name: 5th Cavalry Division, commander: Rheinbaben, brigades: [{name: Bredow, arm: cavalry, men: 4200}]}
      - name: Second Army
        side: German
        commander: Prince Frederick Charles
        player: {name: Howard}
        headquarters: Gravelotte
        base: Pont-à-Mousson
        deploy: {II Corps: K8, IX Corps: L8, X Corps: M6}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Fransecky, brigades: [{name: Weyhern, arm: infantry, men: 27000}]}
            - {name: IX Corps, commander: Manstein, brigades: [{name: Wrangel, arm: infantry, men: 22000}, {name: Schlotheim, arm: cavalry, men: 1200}]}
            - {name: X Corps, commander: Voigts-Rhetz, brigades: [{name: Kraatz, arm: infantry, men: 21000}]}
