name: The Argonne
start: 1792-09-10
theatres:
  - name: Champagne and Lorraine
    map:
      grid: |
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
      towns: {Reims: A6, Rethel: C3, Châlons: C10, Suippes: D8, Vitry-le-François: E12, Vouziers: E4, Le Chesne: F3, La Croix-aux-Bois: F4, Valmy: F8, Grandpré: G5, Sainte-Menehould: G8, Sedan: H1, Buzancy: H4, Les Islettes: H8, Varennes: I6, Clermont: I8, Montfaucon: J5, Stenay: J3, Bar-le-Duc: J12, Verdun: L7, Saint-Mihiel: M10, Étain: N6, Longwy: O3, Thionville: R5, Metz: R8}
    letters:
      names:
        "Sainte-Menehould": ["Ste-Menehould", "Menehould"]
        "La Croix-aux-Bois": ["Croix-aux-Bois"]
        "Vitry-le-François": ["Vitry"]
        "Reims": ["Rheims"]
        "Duke of Brunswick": ["the Duke"]
    armies:
      - name: Army of the North
        side: French
        commander: Dumouriez
        player: {name: Martin}
        headquarters: Grandpré
        base: Châlons
        deploy: {Advance Guard: H8, Right Wing: G5, Left Wing: F4, Flankers: G4, Maulde Corps: C3, Pont-sur-Sambre Division: F3}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Dillon, brigades: [{name: Galbaud, arm: infantry, men: 5500}, {name: Lamarche, arm: cavalry, men: 1200}]}
            - {name: Right Wing, commander: Miranda, brigades: [{name: Line and Volunteers, arm: infantry, men: 9000}]}
            - {name: Left Wing, commander: Chazot, brigades: [{name: Sedan Battalions, arm: infantry, men: 5500}, {name: Dragoons, arm: cavalry, men: 600}]}
            - {name: Flankers, commander: Stengel, brigades: [{name: Bercheny Hussars, arm: cavalry, men: 1800}]}
            - {name: Maulde Corps, commander: Beurnonville, brigades: [{name: Dampierre, arm: infantry, men: 10000}]}
            - {name: Pont-sur-Sambre Division, commander: Duval, brigades: [{name: Dubouquet, arm: infantry, men: 6000}]}
      - name: Army of the Centre
        side: French
        commander: Kellermann
        player: {name: Hilary}
        headquarters: Bar-le-Duc
        base: Vitry-le-François
        deploy: {Light Division: J11, First Line: J12, Second Line: K12, Reserve: I12}
        order_of_battle:
          corps:
            - {name: Light Division, commander: Deprez-Crassier, brigades: [{name: Chasseurs, arm: infantry, men: 2500}, {name: Hussars, arm: cavalry, men: 1500}]}
            - {name: First Line, commander: Lynch, brigades: [{name: Regulars, arm: infantry, men: 8000}]}
            - {name: Second Line, commander: Muratel, brigades: [{name: Volunteers, arm: infantry, men: 5500}, {name: Chartres, arm: cavalry, men: 900}]}
            - {name: Reserve, commander: Valence, brigades: [{name: Grenadiers, arm: infantry, men: 2000}, {name: Carabiniers, arm: cavalry, men: 1600}]}
      - name: Prussian Army
        side: Allied
        commander: Duke of Brunswick
        player: {name: Roger}
        headquarters: Verdun
        base: Longwy
        deploy: {Vanguard: J5, I Corps: L7, II Corps: L6, III Corps: K5, Cavalry Reserve: M6, Hessian Corps: K8}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Hohenlohe, brigades: [{name: Fusiliers, arm: infantry, men: 5500}, {name: Wolfradt, arm: cavalry, men: 2000}]}
            - {name: I Corps, commander: Courbière, brigades: [{name: Potsdam Regiments, arm: infantry, men: 13000}]}
            - {name: II Corps, commander: Budberg, brigades: [{name: Westphalian Regiments, arm: infantry, men: 11000}]}
            - {name: III Corps, commander: Kalckreuth, brigades: [{name: Vittinghoff, arm: infantry, men: 6000}, {name: Bayreuth Dragoons, arm: cavalry, men: 1500}]}
            - {name: Cavalry Reserve, commander: Weimar, brigades: [{name: Cuirassiers, arm: cavalry, men: 4000}]}
            - {name: Hessian Corps, commander: Biesenrodt, brigades: [{name: Wurmb, arm: infantry, men: 5000}, {name: Schreiber, arm: cavalry, men: 700}]}
      - name: Austrian Army
        side: Allied
        commander: Clerfayt
        player: {name: Priya}
        headquarters: Stenay
        base: Longwy
        deploy: {Netherlands Corps: J3, Light Brigade: I3, Rhine Corps: N6, Siege Corps: Q5}
        order_of_battle:
          corps:
            - {name: Netherlands Corps, commander: Alton, brigades: [{name: Walloons, arm: infantry, men: 11000}, {name: Coburg Dragoons, arm: cavalry, men: 1000}]}
            - {name: Light Brigade, commander: Ligne, brigades: [{name: Le Loup Jägers, arm: infantry, men: 1500}, {name: Esterházy Hussars, arm: cavalry, men: 1200}]}
            - {name: Rhine Corps, commander: Kirchberg, brigades: [{name: Kollonitsch, arm: infantry, men: 10000}, {name: Kinsky, arm: cavalry, men: 1500}]}
            - {name: Siege Corps, commander: Wallis, brigades: [{name: Schröder, arm: infantry, men: 6000}]}
      - name: Army of the Princes
        side: Allied
        commander: Broglie
        player: {name: Dennis}
        headquarters: Longwy
        base: Longwy
        deploy: {Royal Household: O3, Noble Infantry: N4, Noble Cavalry: M4}
        order_of_battle:
          corps:
            - {name: Royal Household, commander: Artois, brigades: [{name: Gardes du Corps, arm: cavalry, men: 2000}]}
            - {name: Noble Infantry, commander: Castries, brigades: [{name: Gentlemen's Companies, arm: infantry, men: 4500}]}
            - {name: Noble Cavalry, commander: Autichamp, brigades: [{name: Provincial Coalitions, arm: cavalry, men: 3000}]}
