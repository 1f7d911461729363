name: Saxony 1813
start: 1813-10-02
theatres:
  - name: Saxony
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
      towns: {Dessau: D1, Wittenberg: G1, Düben: F2, Torgau: I2, Halle: B3, Delitzsch: D3, Eilenburg: F4, Grossenhain: L4, Merseburg: A5, Leipzig: D5, Wurzen: G5, Oschatz: I5, Lützen: B6, Grimma: F6, Meissen: K6, Borna: D7, Colditz: G7, Dresden: L7, Freiberg: J8, Altenburg: D9, Chemnitz: G9, Teplitz: L10}
    letters:
      names:
        "Dresden": ["Dresda"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Keith}
        headquarters: Wurzen
        base: Leipzig
        deploy: {Imperial Guard: G5, 2 French: K6, 4 French: F4, 11 French: I5, Reserve Cavalry: E5}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Mortier, brigades: [{name: Foot, arm: infantry, men: 22000}, {name: Horse, arm: cavalry, men: 4000}]}
            - {name: 2 French, commander: Victor, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: 4 French, commander: Bertrand, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: 11 French, commander: Macdonald, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: Reserve Cavalry, commander: Murat, brigades: [{name: Cuirassiers, arm: cavalry, men: 5000}, {name: Dragoons, arm: cavalry, men: 4000}]}
      - name: Army of Poland
        side: French
        commander: Poniatowski
        player: {name: Marek}
        headquarters: Borna
        base: Leipzig
        deploy: {13 Polish: D7}
        order_of_battle:
          corps:
            - {name: 13 Polish, commander: Dombrowski, brigades: [{name: Foot, arm: infantry, men: 10000}, {name: Horse, arm: cavalry, men: 3000}]}
      - name: Army of Silesia
        side: Allied
        commander: Blücher
        player: {name: Geoff}
        headquarters: Wittenberg
        base: Wittenberg
        deploy: {1 Prussian: G1, 3 Prussian: D1, 6 Russian: I2, 9 Russian: L3}
        order_of_battle:
          corps:
            - {name: 1 Prussian, commander: Yorck, brigades: [{name: Foot, arm: infantry, men: 19000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: 3 Prussian, commander: Bülow, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: 6 Russian, commander: Langeron, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: 9 Russian, commander: Sacken, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 3000}]}
      - name: Army of Bohemia
        side: Allied
        commander: Schwarzenberg
        player: {name: Paolo}
        headquarters: Teplitz
        base: Teplitz
        deploy: {1 Austrian: J8, 4 Austrian: G9, 2 Prussian: E10, Russian Guard: L10, Light Division: I9}
        order_of_battle:
          corps:
            - {name: 1 Austrian, commander: Colloredo, brigades: [{name: Foot, arm: infantry, men: 19000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: 4 Austrian, commander: Klenau, brigades: [{name: Foot, arm: infantry, men: 21000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: 2 Prussian, commander: Kleist, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Russian Guard, commander: Constantine, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 5000}]}
            - {name: Light Division, commander: Bubna, brigades: [{name: Jaegers, arm: infantry, men: 3000}, {name: Hussars, arm: cavalry, men: 2500}]}
