name: Moreau in Bavaria
start: 1800-12-01
theatres:
  - name: Between the Isar and the Inn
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
      towns: {Dachau: A4, Munich: B6, Freising: D3, Erding: E4, Parsdorf: D6, Ebersberg: E7, Hohenlinden: F6, Isen: G5, Dorfen: H4, Haag: H6, Wasserburg: H8, Rosenheim: H10, Bad Aibling: F10, Holzkirchen: C9, Landshut: G1, Vilsbiburg: J2, Ampfing: K5, Mühldorf: L5, Kraiburg: K6, Neuötting: M4, Braunau: P4, Traunstein: L10, Salzburg: P10, Kufstein: H12}
    letters:
      names:
        "Munich": ["München"]
        "Archduke John": ["Johann"]
    armies:
      - name: Army of the Rhine
        side: French
        commander: Moreau
        player: {name: Derek}
        headquarters: Parsdorf
        base: Munich
        deploy: {1st Division: F6, 2nd Division: E7, 3rd Division: D7, 4th Division: G6, 5th Division: E4, Cavalry Reserve: D6}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Grouchy, brigades: [{name: Grandjean, arm: infantry, men: 7200}, {name: Boyer, arm: cavalry, men: 1400}]}
            - {name: 2nd Division, commander: Richepanse, brigades: [{name: Drouet, arm: infantry, men: 8300}, {name: Sahuc, arm: cavalry, men: 2300}]}
            - {name: 3rd Division, commander: Decaen, brigades: [{name: Durutte, arm: infantry, men: 8000}, {name: Debilly, arm: cavalry, men: 2000}]}
            - {name: 4th Division, commander: Ney, brigades: [{name: Bonet, arm: infantry, men: 8200}, {name: Ruffin, arm: cavalry, men: 1100}]}
            - {name: 5th Division, commander: Legrand, brigades: [{name: Saligny, arm: infantry, men: 7900}]}
            - {name: Cavalry Reserve, commander: d'Hautpoul, brigades: [{name: Espagne, arm: cavalry, men: 1800}]}
      - name: Army of the Upper Inn
        side: French
        commander: Lecourbe
        player: {name: Priya}
        headquarters: Holzkirchen
        base: Munich
        deploy: {Montrichard's Division: E9, Gudin's Division: F10, Light Cavalry: D9}
        order_of_battle:
          corps:
            - {name: Montrichard's Division, commander: Montrichard, brigades: [{name: Schiner, arm: infantry, men: 8000}]}
            - {name: Gudin's Division, commander: Gudin, brigades: [{name: Puthod, arm: infantry, men: 8500}]}
            - {name: Light Cavalry, commander: Nansouty, brigades: [{name: Hussars, arm: cavalry, men: 2200}]}
      - name: Imperial Army
        side: Austrian
        commander: Archduke John
        player: {name: Alistair}
        headquarters: Mühldorf
        base: Braunau
        deploy: {Advance Guard: J5, Right Column: J3, Centre Column: K5, Left Column: K6, Reserve Corps: L5, Cuirassier Division: M4}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Löpper, brigades: [{name: Grenzers, arm: infantry, men: 3500}, {name: Uhlans, arm: cavalry, men: 1800}]}
            - {name: Right Column, commander: Kienmayer, brigades: [{name: Schwarzenberg, arm: infantry, men: 12500}, {name: Mecsery, arm: cavalry, men: 3300}]}
            - {name: Centre Column, commander: Baillet, brigades: [{name: Hessen-Homburg, arm: infantry, men: 10800}]}
            - {name: Left Column, commander: Riesch, brigades: [{name: Merveldt, arm: infantry, men: 10200}, {name: Gyulai, arm: cavalry, men: 3000}]}
            - {name: Reserve Corps, commander: Kolowrat, brigades: [{name: Spannocchi, arm: infantry, men: 12000}]}
            - {name: Cuirassier Division, commander: Liechtenstein, brigades: [{name: Wolfskeel, arm: cavalry, men: 5000}]}
      - name: Bavarian Army
        side: Austrian
        commander: Zweibrücken
        player: {name: Tom}
        headquarters: Vilsbiburg
        base: Neuötting
        deploy: {1st Brigade: J2, 2nd Brigade: G1, Württemberg Contingent: L3, Chevaulegers: I2}
        order_of_battle:
          corps:
            - {name: 1st Brigade, commander: Deroy, brigades: [{name: Reuss, arm: infantry, men: 3800}]}
            - {name: 2nd Brigade, commander: Wrede, brigades: [{name: Pompei, arm: infantry, men: 3400}]}
            - {name: Württemberg Contingent, commander: Hügel, brigades: [{name: Seckendorff, arm: infantry, men: 3000}]}
            - {name: Chevaulegers, commander: Dorth, brigades: [{name: Light Horse, arm: cavalry, men: 900}]}
      - name: Army of the Tyrol
        side: Austrian
        commander: Hiller
        player: {name: Maureen}
        headquarters: Kufstein
        base: Salzburg
        deploy: {Tyrolean Corps: H12, Émigré Corps: I10}
        order_of_battle:
          corps:
            - {name: Tyrolean Corps, commander: Jellacic, brigades: [{name: Landesschützen, arm: infantry, men: 11000}]}
            - {name: Émigré Corps, commander: Condé, brigades: [{name: Noble Foot, arm: infantry, men: 3500}, {name: Enghien, arm: cavalry, men: 1200}]}
