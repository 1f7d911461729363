name: The Aube, January 1814
start: 1814-01-26
theatres:
  - name: Champagne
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
      towns: {Châlons: E1, Bar-le-Duc: L2, Sommesous: C3, Vitry-le-François: G3, Saint-Dizier: J4, Arcis-sur-Aube: C5, Wassy: J5, Méry-sur-Seine: A6, Lesmont: E6, Maizières: G6, Montier-en-Der: I6, Joinville: L6, Piney: D7, Brienne: F7, Soulaines: H7, Doulevant: J7, Troyes: B8, Dienville: F8, La Rothière: G8, Vendeuvre: E9, Trannes: G9, Bar-sur-Aube: H10, Colombey: J10, Bar-sur-Seine: D11, Chaumont: L11, Langres: M13}
    letters:
      names:
        "Napoleon": ["Boney", "the Emperor"]
        "Blücher": ["Marshal Forwards"]
        "Saint-Dizier": ["St Dizier"]
        "Vitry-le-François": ["Vitry"]
        "Brienne": ["Brienne-le-Château"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Derek}
        headquarters: Vitry-le-François
        base: Châlons
        deploy: {Young Guard: G3, II Corps: I4, VI Corps: I2, Cavalry Reserve: H4, Guard Cavalry: F3}
        order_of_battle:
          corps:
            - {name: Young Guard, commander: Ney, brigades: [{name: Meunier, arm: infantry, men: 4500}, {name: Decouz, arm: infantry, men: 4000}, {name: Rottembourg, arm: infantry, men: 5000}]}
            - {name: II Corps, commander: Victor, brigades: [{name: Duhesme, arm: infantry, men: 5000}, {name: Forestier, arm: infantry, men: 4500}]}
            - {name: VI Corps, commander: Marmont, brigades: [{name: Lagrange, arm: infantry, men: 5000}, {name: Ricard, arm: infantry, men: 3000}, {name: Doumerc, arm: cavalry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Grouchy, brigades: [{name: Milhaud, arm: cavalry, men: 3500}, {name: Piré, arm: cavalry, men: 1200}]}
            - {name: Guard Cavalry, commander: Lefebvre-Desnouettes, brigades: [{name: Krasinski, arm: cavalry, men: 2500}]}
      - name: Army of the Seine
        side: French
        commander: Mortier
        player: {name: Hilary}
        headquarters: Troyes
        base: Méry-sur-Seine
        deploy: {Old Guard: B8, Paris Reserve: C5}
        order_of_battle:
          corps:
            - {name: Old Guard, commander: Friant, brigades: [{name: Cambronne, arm: infantry, men: 6000}, {name: Christiani, arm: infantry, men: 3500}, {name: Laferrière, arm: cavalry, men: 2200}]}
            - {name: Paris Reserve, commander: Gérard, brigades: [{name: Dufour, arm: infantry, men: 6500}, {name: Picquet, arm: cavalry, men: 700}]}
      - name: Army of the Meuse
        side: French
        commander: Macdonald
        player: {name: Tariq}
        headquarters: Châlons
        base: Châlons
        deploy: {XI Corps: E1, V Corps: G1, II Cavalry Corps: E2}
        order_of_battle:
          corps:
            - {name: XI Corps, commander: Molitor, brigades: [{name: Brayer, arm: infantry, men: 4500}]}
            - {name: V Corps, commander: Sebastiani, brigades: [{name: Albert, arm: infantry, men: 3500}]}
            - {name: II Cavalry Corps, commander: Exelmans, brigades: [{name: Dommanget, arm: cavalry, men: 2500}]}
      - name: Army of Silesia
        side: Allied
        commander: Blücher
        player: {name: Malcolm}
        headquarters: Brienne
        base: Joinville
        deploy: {XI Russian Corps: E6, IX Russian Corps: F7, I Prussian Corps: N3, Advance Guard: J4}
        order_of_battle:
          corps:
            - {name: XI Russian Corps, commander: Sacken, brigades: [{name: Lieven, arm: infantry, men: 16000}, {name: Vasilchikov, arm: cavalry, men: 3500}]}
            - {name: IX Russian Corps, commander: Olsufiev, brigades: [{name: Udom, arm: infantry, men: 5500}]}
            - {name: I Prussian Corps, commander: Yorck, brigades: [{name: Horn, arm: infantry, men: 14000}, {name: Jürgass, arm: cavalry, men: 3000}]}
            - {name: Advance Guard, commander: Lanskoi, brigades: [{name: Hussars, arm: cavalry, men: 2200}]}
      - name: Army of Bohemia
        side: Allied
        commander: Schwarzenberg
        player: {name: Joan}
        headquarters: Chaumont
        base: Langres
        deploy: {I Korps: F12, III Korps: H10, IV Korps (Württemberg): J10, V Korps (Bavarian): N9, VI Korps: N7, Guards and Reserves: M13}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Colloredo, brigades: [{name: Wimpffen, arm: infantry, men: 15000}, {name: Hardegg, arm: cavalry, men: 1800}]}
            - {name: III Korps, commander: Gyulai, brigades: [{name: Fresnel, arm: infantry, men: 11000}, {name: Crenneville, arm: cavalry, men: 1500}]}
            - {name: IV Korps (Württemberg), commander: Crown Prince William, brigades: [{name: Stockmayer, arm: infantry, men: 10500}, {name: Jett, arm: cavalry, men: 2000}]}
            - {name: V Korps (Bavarian), commander: Wrede, brigades: [{name: Rechberg, arm: infantry, men: 21000}, {name: Frimont, arm: cavalry, men: 4500}]}
            - {name: VI Korps, commander: Wittgenstein, brigades: [{name: Gorchakov, arm: infantry, men: 12000}, {name: Pahlen, arm: cavalry, men: 2500}]}
            - {name: Guards and Reserves, commander: Barclay de Tolly, brigades: [{name: Yermolov, arm: infantry, men: 24000}, {name: Golitsyn, arm: cavalry, men: 8000}]}
