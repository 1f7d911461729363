name: Suvorov in Italy
start: 1799-06-12
theatres:
  - name: The Po and the Apennines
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
      towns: {Turin: A3, Asti: C5, Casale: D3, Valenza: E4, Alessandria: E5, Acqui: D7, Novi: F7, Gavi: F8, Tortona: G5, Voghera: H4, Pavia: I3, Milan: I1, Stradella: J4, Castel San Giovanni: K4, Piacenza: L4, Bobbio: J6, Cremona: N3, Fiorenzuola: M5, Parma: O6, Reggio: P7, Mantua: Q3, Modena: R7, Pontremoli: M8, Genoa: G10, Savona: D10}
    letters:
      names:
        "Genoa": ["Genova"]
        "Turin": ["Torino"]
        "Castel San Giovanni": ["San Giovanni"]
        "Suvorov": ["the Field Marshal"]
    armies:
      - name: Russian Army
        side: Allied
        commander: Suvorov
        player: {name: Malcolm}
        headquarters: Alessandria
        base: Pavia
        deploy: {Advance Guard: G5, Rosenberg's Corps: E5, Derfelden's Corps: E4, Förster's Division: C5, Don Cossacks: H4}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Bagration, brigades: [{name: Jägers and Grenadiers, arm: infantry, men: 4500}, {name: Karaczay, arm: cavalry, men: 900}]}
            - {name: Rosenberg's Corps, commander: Rosenberg, brigades: [{name: Schveikovsky, arm: infantry, men: 9000}]}
            - {name: Derfelden's Corps, commander: Derfelden, brigades: [{name: Miloradovich, arm: infantry, men: 7500}]}
            - {name: Förster's Division, commander: Förster, brigades: [{name: Tyrtov, arm: infantry, men: 5000}]}
            - {name: Don Cossacks, commander: Denisov, brigades: [{name: Grekov, arm: cavalry, men: 2500}]}
      - name: Austrian Army
        side: Allied
        commander: Melas
        player: {name: Hilary}
        headquarters: Voghera
        base: Milan
        deploy: {Ott's Division: L4, Fröhlich's Division: J4, Kaim's Division: A3, Tyrol Corps: D3, Cavalry Reserve: I3}
        order_of_battle:
          corps:
            - {name: Ott's Division, commander: Ott, brigades: [{name: Gottesheim, arm: infantry, men: 6500}, {name: Hussars, arm: cavalry, men: 1200}]}
            - {name: Fröhlich's Division, commander: Fröhlich, brigades: [{name: Lusignan, arm: infantry, men: 6000}]}
            - {name: Kaim's Division, commander: Kaim, brigades: [{name: Mittrowsky, arm: infantry, men: 8000}]}
            - {name: Tyrol Corps, commander: Bellegarde, brigades: [{name: Alcaini, arm: infantry, men: 10000}, {name: Seckendorff, arm: cavalry, men: 1000}]}
            - {name: Cavalry Reserve, commander: Liechtenstein, brigades: [{name: Lobkowitz Dragoons, arm: cavalry, men: 3000}]}
      - name: Army of the Mincio
        side: Allied
        commander: Kray
        player: {name: Dev}
        headquarters: Mantua
        base: Mantua
        deploy: {Siege Corps: Q3, Hohenzollern's Division: N3, Light Brigade: R5}
        order_of_battle:
          corps:
            - {name: Siege Corps, commander: Zoph, brigades: [{name: Lattermann, arm: infantry, men: 13000}]}
            - {name: Hohenzollern's Division, commander: Hohenzollern, brigades: [{name: Preiss, arm: infantry, men: 4500}, {name: Bussy Chasseurs, arm: cavalry, men: 700}]}
            - {name: Light Brigade, commander: Klenau, brigades: [{name: Grenzers, arm: infantry, men: 2500}, {name: Nauendorff Hussars, arm: cavalry, men: 1000}]}
      - name: Army of Naples
        side: French
        commander: Macdonald
        player: {name: Bernie}
        headquarters: Reggio
        base: Pontremoli
        deploy: {Vanguard: O6, 1st Division: R7, 2nd Division: P7, 3rd Division: R8, 4th Division: Q7, Polish Legion: M8}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Salm, brigades: [{name: Sarrazin, arm: infantry, men: 3000}, {name: Chasseurs, arm: cavalry, men: 400}]}
            - {name: 1st Division, commander: Olivier, brigades: [{name: 12e de Ligne, arm: infantry, men: 5000}, {name: Forest, arm: cavalry, men: 800}]}
            - {name: 2nd Division, commander: Rusca, brigades: [{name: 97e de Ligne, arm: infantry, men: 5000}]}
            - {name: 3rd Division, commander: Montrichard, brigades: [{name: Clauzel, arm: infantry, men: 5500}]}
            - {name: 4th Division, commander: Watrin, brigades: [{name: Calvin, arm: infantry, men: 5000}]}
            - {name: Polish Legion, commander: Dombrowski, brigades: [{name: Forestier, arm: infantry, men: 3000}, {name: Karwowski, arm: cavalry, men: 500}]}
      - name: Army of Italy
        side: French
        commander: Moreau
        player: {name: Owen}
        headquarters: Genoa
        base: Genoa
        deploy: {Left Wing: D10, Right Wing: F8, Victor's Division: I9, Ligurian Division: J6}
        order_of_battle:
          corps:
            - {name: Left Wing, commander: Pérignon, brigades: [{name: Grouchy, arm: infantry, men: 11000}, {name: Richepanse, arm: cavalry, men: 1200}]}
            - {name: Right Wing, commander: Saint-Cyr, brigades: [{name: Laboissière, arm: infantry, men: 10000}, {name: Guérin, arm: cavalry, men: 700}]}
            - {name: Victor's Division, commander: Victor, brigades: [{name: Charpentier, arm: infantry, men: 6500}]}
            - {name: Ligurian Division, commander: Lapoype, brigades: [{name: Ligurian Legion, arm: infantry, men: 3000}]}
