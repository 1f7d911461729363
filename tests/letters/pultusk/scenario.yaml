name: The Narew, December 1806
start: 1806-12-23
theatres:
  - name: Mazovia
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
      towns: {Soldau: D1, Mława: E2, Bieżuń: B4, Raciąż: C6, Płock: A8, Wyszogród: D10, Płońsk: E7, Sochocin: F6, Ciechanów: F4, Przasnysz: H3, Golymin: H5, Maków: J5, Nowe Miasto: G7, Strzegocin: H6, Nasielsk: H8, Pultusk: J7, Serock: I9, Czarnowo: G9, Modlin: F10, Warsaw: H12, Wyszków: L8, Różan: K4, Ostrołęka: L2, Ostrów: N5}
    letters:
      names:
        "Warsaw": ["Warszawa", "Varsovie"]
        "Soldau": ["Działdowo"]
        "Napoleon": ["Boney", "the Emperor"]
        "Golitsyn": ["Galitzin"]
        "Buxhöwden": ["Buxhoeveden"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Malcolm}
        headquarters: Warsaw
        base: Warsaw
        deploy: {Imperial Guard: H12, III Corps: F10, IV Corps: D10, V Corps: H11, VII Corps: E7, Cavalry Reserve: G11}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Lefebvre, brigades: [{name: Foot Guards, arm: infantry, men: 5000}, {name: Horse Guards, arm: cavalry, men: 2000}]}
            - {name: III Corps, commander: Davout, brigades: [{name: Morand, arm: infantry, men: 19000}, {name: Marulaz, arm: cavalry, men: 1200}]}
            - {name: IV Corps, commander: Soult, brigades: [{name: Saint-Hilaire, arm: infantry, men: 23000}, {name: Guyot, arm: cavalry, men: 1300}]}
            - {name: V Corps, commander: Lannes, brigades: [{name: Suchet, arm: infantry, men: 18000}, {name: Treilhard, arm: cavalry, men: 1100}]}
            - {name: VII Corps, commander: Augereau, brigades: [{name: Desjardin, arm: infantry, men: 13000}, {name: Durosnel, arm: cavalry, men: 900}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Klein, arm: cavalry, men: 6000}, {name: Lasalle, arm: cavalry, men: 2000}]}
      - name: Left Wing
        side: French
        commander: Bernadotte
        player: {name: Fiona}
        headquarters: Płock
        base: Płock
        deploy: {I Corps: A7, VI Corps: A3, Second Cavalry Corps: B4}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Dupont, brigades: [{name: Rivaud, arm: infantry, men: 17000}, {name: Tilly, arm: cavalry, men: 1200}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Marchand, arm: infantry, men: 15000}, {name: Colbert, arm: cavalry, men: 800}]}
            - {name: Second Cavalry Corps, commander: Bessières, brigades: [{name: Grouchy, arm: cavalry, men: 4000}, {name: d'Hautpoul, arm: cavalry, men: 2000}]}
      - name: First Army
        side: Allied
        commander: Bennigsen
        player: {name: Derek}
        headquarters: Pultusk
        base: Ostrołęka
        deploy: {Advance Guard: F6, 2nd Division: G9, 3rd Division: G5, 4th Division: H8, 6th Division: J7}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Barclay de Tolly, brigades: [{name: Jägers, arm: infantry, men: 5000}, {name: Cossacks, arm: cavalry, men: 1200}]}
            - {name: 2nd Division, commander: Ostermann-Tolstoy, brigades: [{name: Mazovsky, arm: infantry, men: 12000}, {name: Kozhin, arm: cavalry, men: 2500}]}
            - {name: 3rd Division, commander: Sacken, brigades: [{name: Ushakov, arm: infantry, men: 12000}, {name: Pahlen, arm: cavalry, men: 2500}]}
            - {name: 4th Division, commander: Golitsyn, brigades: [{name: Somov, arm: infantry, men: 11000}, {name: Korff, arm: cavalry, men: 2500}]}
            - {name: 6th Division, commander: Sedmoratsky, brigades: [{name: Rakhmanov, arm: infantry, men: 11000}]}
      - name: Second Army
        side: Allied
        commander: Buxhöwden
        player: {name: Priya}
        headquarters: Ostrołęka
        base: Ostrołęka
        deploy: {5th Division: K4, 7th Division: J5, 8th Division: L8, 14th Division: N5}
        order_of_battle:
          corps:
            - {name: 5th Division, commander: Tuchkov, brigades: [{name: Leontiev, arm: infantry, men: 10000}, {name: Hussars, arm: cavalry, men: 1500}]}
            - {name: 7th Division, commander: Dokhturov, brigades: [{name: Zapolsky, arm: infantry, men: 10000}, {name: Chaplits, arm: cavalry, men: 1500}]}
            - {name: 8th Division, commander: Essen, brigades: [{name: Engelhardt, arm: infantry, men: 9000}]}
            - {name: 14th Division, commander: Anrep, brigades: [{name: Alekseev, arm: infantry, men: 8000}, {name: Dragoons, arm: cavalry, men: 1000}]}
      - name: Army of East Prussia
        side: Allied
        commander: L'Estocq
        player: {name: Leonard}
        headquarters: Soldau
        base: Soldau
        deploy: {Prussian Corps: D1, Outpost Brigade: E2}
        order_of_battle:
          corps:
            - {name: Prussian Corps, commander: Diericke, brigades: [{name: Rüchel Regiment, arm: infantry, men: 10000}, {name: Auer, arm: cavalry, men: 2000}]}
            - {name: Outpost Brigade, commander: Bülow, brigades: [{name: Fusiliers, arm: infantry, men: 2000}, {name: Towarczys, arm: cavalry, men: 1500}]}
