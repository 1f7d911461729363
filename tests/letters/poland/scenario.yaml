name: Poland 1806
start: 1806-12-22
theatres:
  - name: Poland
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
      towns: {Thorn: A5, Strasburg: B2, Rypin: B4, Biezun: D5, Soldau: E2, Neidenburg: F1, Mlawa: F3, Plock: C8, Plonsk: E7, Sochocin: F6, Ciechanow: G4, Przasnysz: H3, Golymin: H5, Makow: J4, Pultusk: I6, Nasielsk: H7, Czarnowo: G8, Modlin: F9, Warsaw: H10, Serock: J8, Rozan: K4, Ostrolenka: L2, Wyszkow: L7}
    letters:
      names:
        "Napoleon": ["Boney", "the Emperor"]
        "Warsaw": ["Warszawa"]
        "Thorn": ["Torun"]
        "Dokhturov": ["the Doctor"]
    armies:
      - name: Grande Armee
        side: French
        commander: Napoleon
        player: {name: Alan}
        headquarters: Warsaw
        base: Warsaw
        deploy: {III Corps: G8, IV Corps: C8, V Corps: I9, VII Corps: E7, Imperial Guard: H10, Reserve Cavalry: F9}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Davout, brigades: [{name: Morand, arm: infantry, men: 10000}, {name: Friant, arm: infantry, men: 9000}, {name: Marulaz, arm: cavalry, men: 1200}]}
            - {name: IV Corps, commander: Soult, brigades: [{name: Legrand, arm: infantry, men: 18000}, {name: Guyot, arm: cavalry, men: 1200}]}
            - {name: V Corps, commander: Lannes, brigades: [{name: Suchet, arm: infantry, men: 10000}, {name: Gazan, arm: infantry, men: 7000}, {name: Treilhard, arm: cavalry, men: 1100}]}
            - {name: VII Corps, commander: Augereau, brigades: [{name: Desjardins, arm: infantry, men: 13000}, {name: Durosnel, arm: cavalry, men: 900}]}
            - {name: Imperial Guard, commander: Lefebvre, brigades: [{name: Grenadiers, arm: infantry, men: 5000}, {name: Chasseurs, arm: cavalry, men: 1500}]}
            - {name: Reserve Cavalry, commander: Murat, brigades: [{name: Klein, arm: cavalry, men: 5000}, {name: Nansouty, arm: cavalry, men: 3000}]}
      - name: Left Wing
        side: French
        commander: Bernadotte
        player: {name: Kev}
        headquarters: Thorn
        base: Thorn
        deploy: {I Corps: A5, VI Corps: B4, Second Cavalry Corps: D5}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Dupont, brigades: [{name: Rivaud, arm: infantry, men: 16000}, {name: Tilly, arm: cavalry, men: 1200}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Marchand, arm: infantry, men: 14000}, {name: Colbert, arm: cavalry, men: 900}]}
            - {name: Second Cavalry Corps, commander: Bessières, brigades: [{name: Grouchy, arm: cavalry, men: 3500}, {name: Hautpoul, arm: cavalry, men: 2000}]}
      - name: Army of the Narew
        side: Allied
        commander: Bennigsen
        player: {name: Geoff}
        headquarters: Pultusk
        base: Ostrolenka
        deploy: {2nd Division: H7, 3rd Division: G4, 4th Division: H5, 6th Division: J8, Advance Guard: F6}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Ostermann-Tolstoy, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: 3rd Division, commander: Sacken, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: 4th Division, commander: Golitsyn, brigades: [{name: Foot, arm: infantry, men: 12000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: 6th Division, commander: Sedmoratsky, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Advance Guard, commander: Barclay de Tolly, brigades: [{name: Jagers, arm: infantry, men: 5000}, {name: Cossacks, arm: cavalry, men: 1500}]}
      - name: Army of Reserve
        side: Allied
        commander: Buxhowden
        player: {name: Sue}
        headquarters: Ostrolenka
        base: Ostrolenka
        deploy: {5th Division: J4, 7th Division: K4, 8th Division: L7, Prussian Corps: E2}
        order_of_battle:
          corps:
            - {name: 5th Division, commander: Tuchkov, brigades: [{name: Foot, arm: infantry, men: 10000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: 7th Division, commander: Dokhturov, brigades: [{name: Foot, arm: infantry, men: 10000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: 8th Division, commander: Essen, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: Prussian Corps, commander: L'Estocq, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 4000}]}
