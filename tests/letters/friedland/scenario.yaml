name: Heilsberg and Friedland
start: 1807-06-09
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
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
      towns: {Elbing: A7, Preussisch Holland: B8, Braunsberg: C5, Heiligenbeil: D4, Spanden: D7, Mohrungen: D10, Osterode: D12, Mehlsack: E6, Wormditt: E8, Liebstadt: E9, Zinten: F4, Deppen: F10, Launau: G8, Guttstadt: G9, Königsberg: H2, Landsberg: H6, Heilsberg: H8, Allenstein: H11, Preussisch Eylau: I5, Seeburg: I9, Domnau: J5, Bartenstein: J7, Friedland: K4, Schippenbeil: K6, Wehlau: M3}
    letters:
      names:
        "Preussisch Eylau": ["Eylau"]
        "Napoleon": ["Boney", "the Emperor"]
        "Grand Duke Constantine": ["the Grand Duke"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Martin}
        headquarters: Deppen
        base: Osterode
        deploy: {Imperial Guard: F10, IV Corps: E9, VI Corps: G9, VIII Corps: D10, Reserve Corps: E10, Cavalry Reserve: F9}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Bessières, brigades: [{name: Foot Guards, arm: infantry, men: 6000}, {name: Horse Guards, arm: cavalry, men: 2000}]}
            - {name: IV Corps, commander: Soult, brigades: [{name: Saint-Hilaire, arm: infantry, men: 27000}, {name: Guyot, arm: cavalry, men: 1300}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Marchand, arm: infantry, men: 14000}, {name: Colbert, arm: cavalry, men: 1000}]}
            - {name: VIII Corps, commander: Mortier, brigades: [{name: Dupas, arm: infantry, men: 12000}, {name: Fresia, arm: cavalry, men: 1200}]}
            - {name: Reserve Corps, commander: Lannes, brigades: [{name: Oudinot, arm: infantry, men: 15000}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Cuirassiers, arm: cavalry, men: 9000}]}
      - name: Army of the Passarge
        side: French
        commander: Bernadotte
        player: {name: Dev}
        headquarters: Preussisch Holland
        base: Elbing
        deploy: {I Corps: D7, Dupont's Division: C5, Dragoon Division: B8}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Victor, brigades: [{name: Lapisse, arm: infantry, men: 14000}, {name: Beaumont, arm: cavalry, men: 1200}]}
            - {name: Dupont's Division, commander: Dupont, brigades: [{name: Barrois, arm: infantry, men: 7000}]}
            - {name: Dragoon Division, commander: Lahoussaye, brigades: [{name: Laplanche, arm: cavalry, men: 2000}]}
      - name: Army of the Upper Alle
        side: French
        commander: Davout
        player: {name: Helen}
        headquarters: Allenstein
        base: Osterode
        deploy: {1st Division: H10, 2nd Division: H11, 3rd Division: G11, Light Cavalry: I11}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Morand, brigades: [{name: Ricard, arm: infantry, men: 10000}]}
            - {name: 2nd Division, commander: Friant, brigades: [{name: Lochet, arm: infantry, men: 9000}]}
            - {name: 3rd Division, commander: Gudin, brigades: [{name: Petit, arm: infantry, men: 8500}]}
            - {name: Light Cavalry, commander: Marulaz, brigades: [{name: Chasseurs, arm: cavalry, men: 1500}]}
      - name: Russian Army
        side: Allied
        commander: Bennigsen
        player: {name: Alistair}
        headquarters: Heilsberg
        base: Wehlau
        deploy: {Advance Guard: G8, Gorchakov's Corps: H8, Dokhturov's Corps: I8, Russian Guard: J7, Reserve Cavalry: H7, Cossacks: I9}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Bagration, brigades: [{name: Raevsky, arm: infantry, men: 11000}, {name: Pahlen, arm: cavalry, men: 2000}]}
            - {name: Gorchakov's Corps, commander: Gorchakov, brigades: [{name: Titov, arm: infantry, men: 24000}]}
            - {name: Dokhturov's Corps, commander: Dokhturov, brigades: [{name: Essen, arm: infantry, men: 22000}]}
            - {name: Russian Guard, commander: Grand Duke Constantine, brigades: [{name: Malyutin, arm: infantry, men: 13000}, {name: Kologrivov, arm: cavalry, men: 3500}]}
            - {name: Reserve Cavalry, commander: Uvarov, brigades: [{name: Kozhin, arm: cavalry, men: 8000}]}
            - {name: Cossacks, commander: Platov, brigades: [{name: Ilovaisky, arm: cavalry, men: 6000}]}
      - name: Prussian Army
        side: Allied
        commander: L'Estocq
        player: {name: Ruth}
        headquarters: Heiligenbeil
        base: Königsberg
        deploy: {Rembow's Division: E6, Diericke's Division: D4, Russian Contingent: F6, Königsberg Garrison: H2, Hussar Brigade: F4}
        order_of_battle:
          corps:
            - {name: Rembow's Division, commander: Rembow, brigades: [{name: Fusiliers, arm: infantry, men: 5500}]}
            - {name: Diericke's Division, commander: Diericke, brigades: [{name: Grenadiers, arm: infantry, men: 6500}, {name: Baczko, arm: cavalry, men: 1200}]}
            - {name: Russian Contingent, commander: Kamensky, brigades: [{name: Arsenyev, arm: infantry, men: 7000}]}
            - {name: Königsberg Garrison, commander: Rüchel, brigades: [{name: Reserve Battalions, arm: infantry, men: 6000}]}
            - {name: Hussar Brigade, commander: Prittwitz, brigades: [{name: Black Hussars, arm: cavalry, men: 2000}]}
