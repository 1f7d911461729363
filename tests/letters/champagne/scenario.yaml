name: Champagne 1814
start: 1814-02-09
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
      towns:
        Paris: A5
        Meaux: B4
        La Ferté-sous-Jouarre: D4
        Château-Thierry: E3
        Soissons: E1
        Reims: I1
        Épernay: H3
        Châlons: K3
        Vitry: L5
        Montmirail: F4
        Champaubert: H5
        Vertus: I4
        Sézanne: G6
        Nogent-sur-Seine: E7
        Provins: D7
        Montereau: B8
        Sens: D10
        Méry: G8
        Arcis-sur-Aube: I7
        Troyes: H9
        Brienne: K8
        Bar-sur-Aube: M9
    letters:
      names:
        "Napoleon": ["Boney", "the Emperor"]
        "Blücher": ["Marshal Forwards"]
        "Old Guard": ["the Grumblers"]
        "Reims": ["Rheims"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Graham}
        headquarters: Nogent-sur-Seine
        base: Paris
        deploy: {Old Guard: E7, Young Guard: F7, II Corps: E8, VI Corps: G6, Cavalry Reserve: F6}
        order_of_battle:
          corps:
            - {name: Old Guard, commander: Mortier, brigades: [{name: Friant, arm: infantry, men: 8000}, {name: Guyot, arm: cavalry, men: 2000}]}
            - {name: Young Guard, commander: Ney, brigades: [{name: Meunier, arm: infantry, men: 6000}, {name: Colbert, arm: cavalry, men: 800}]}
            - {name: II Corps, commander: Victor, brigades: [{name: Duhesme, arm: infantry, men: 11000}, {name: Milhaud, arm: cavalry, men: 1500}]}
            - {name: VI Corps, commander: Marmont, brigades: [{name: Ricard, arm: infantry, men: 7000}, {name: Doumerc, arm: cavalry, men: 1200}]}
            - {name: Cavalry Reserve, commander: Grouchy, brigades: [{name: Defrance, arm: cavalry, men: 2500}, {name: Bordesoulle, arm: cavalry, men: 2000}]}
      - name: Army of the Marne
        side: French
        commander: Macdonald
        player: {name: Pauline}
        headquarters: La Ferté-sous-Jouarre
        base: Meaux
        deploy: {XI Corps: E3}
        order_of_battle:
          corps:
            - {name: XI Corps, commander: Molitor, brigades: [{name: Brayer, arm: infantry, men: 8000}, {name: Exelmans, arm: cavalry, men: 1800}]}
      - name: Army of Silesia
        side: Allied
        commander: Blücher
        player: {name: Colin}
        headquarters: Vertus
        base: Châlons
        deploy: {I Prussian Corps: H3, II Prussian Corps: K3, Sacken's Corps: F4, IX Russian Corps: H5}
        order_of_battle:
          corps:
            - {name: I Prussian Corps, commander: Yorck, brigades: [{name: Horn, arm: infantry, men: 14000}, {name: Jürgass, arm: cavalry, men: 3000}]}
            - {name: II Prussian Corps, commander: Kleist, brigades: [{name: Klüx, arm: infantry, men: 8000}, {name: Hacke, arm: cavalry, men: 1400}]}
            - {name: Sacken's Corps, commander: Sacken, brigades: [{name: Lieven, arm: infantry, men: 14000}, {name: Vasilchikov, arm: cavalry, men: 3500}]}
            - {name: IX Russian Corps, commander: Olsufiev, brigades: [{name: Udom, arm: infantry, men: 4500}]}
      - name: Army of Bohemia
        side: Allied
        commander: Schwarzenberg
        player: {name: Marek}
        headquarters: Troyes
        base: Bar-sur-Aube
        deploy: {III Corps (Austrian): I10, IV Corps (Württemberg): F10, V Corps (Bavarian): H9, VI Corps (Russian): I7, Guards and Reserves: K8}
        order_of_battle:
          corps:
            - {name: III Corps (Austrian), commander: Gyulai, brigades: [{name: Fresnel, arm: infantry, men: 12000}, {name: Crenneville, arm: cavalry, men: 1500}]}
            - {name: IV Corps (Württemberg), commander: Crown Prince Wilhelm, brigades: [{name: Koch, arm: infantry, men: 11000}, {name: Jett, arm: cavalry, men: 2000}]}
            - {name: V Corps (Bavarian), commander: Wrede, brigades: [{name: Rechberg, arm: infantry, men: 20000}, {name: Vieregg, arm: cavalry, men: 3500}]}
            - {name: VI Corps (Russian), commander: Wittgenstein, brigades: [{name: Gorchakov, arm: infantry, men: 13000}, {name: Pahlen, arm: cavalry, men: 3000}]}
            - {name: Guards and Reserves, commander: Barclay de Tolly, brigades: [{name: Yermolov, arm: infantry, men: 18000}, {name: Golitsyn, arm: cavalry, men: 6000}]}
