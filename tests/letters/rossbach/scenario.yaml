name: Thuringia, autumn 1757
start: 1757-10-27
theatres:
  - name: Thuringia and the Saale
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
      towns: {Eisenach: A7, Mühlhausen: A4, Langensalza: B5, Gotha: C7, Nordhausen: C1, Erfurt: D7, Sömmerda: E5, Weimar: F7, Buttelstedt: F6, Saalfeld: F10, Eisleben: G1, Querfurt: G3, Jena: H8, Naumburg: H5, Freyburg: H4, Rossbach: I4, Halle: J1, Merseburg: J3, Weissenfels: J5, Zeitz: K7, Gera: J9, Lützen: K4, Leipzig: L3, Altenburg: M8, Torgau: N1}
    letters:
      names:
        "Weissenfels": ["Weißenfels"]
        "Frederick": ["Old Fritz", "the King"]
        "Laudon": ["Loudon"]
    armies:
      - name: Royal Army
        side: Prussian
        commander: Frederick
        player: {name: Martin}
        headquarters: Leipzig
        base: Torgau
        deploy: {Right Wing: L3, Left Wing: K3, Second Line: M3, Cavalry Corps: K4, Free Battalions: L5}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Prince Henry, brigades: [{name: Geist, arm: infantry, men: 6500}]}
            - {name: Left Wing, commander: Prince Ferdinand, brigades: [{name: Itzenplitz, arm: infantry, men: 6000}]}
            - {name: Second Line, commander: Forcade, brigades: [{name: Oldenburg, arm: infantry, men: 4000}]}
            - {name: Cavalry Corps, commander: Seydlitz, brigades: [{name: Schönaich, arm: cavalry, men: 3500}, {name: Meinicke, arm: cavalry, men: 1800}]}
            - {name: Free Battalions, commander: Mayr, brigades: [{name: Volunteers, arm: infantry, men: 1500}]}
      - name: Army of the Saale
        side: Prussian
        commander: Keith
        player: {name: Fiona}
        headquarters: Halle
        base: Halle
        deploy: {1st Division: J1, 2nd Division: J2, Green Hussars: I2}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Prince Moritz, brigades: [{name: Grabow, arm: infantry, men: 7000}]}
            - {name: 2nd Division, commander: Retzow, brigades: [{name: Hauss, arm: infantry, men: 5000}]}
            - {name: Green Hussars, commander: Szekely, brigades: [{name: Kleist, arm: cavalry, men: 1200}]}
      - name: Army of the Main
        side: Allied
        commander: Soubise
        player: {name: Denis}
        headquarters: Buttelstedt
        base: Eisenach
        deploy: {Advance Guard: H4, I Corps: G5, II Corps: F6, III Corps: D7, Reserve: E4, Heavy Cavalry: G4}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Saint-Germain, brigades: [{name: Touraine, arm: infantry, men: 3500}, {name: Poly, arm: cavalry, men: 1200}]}
            - {name: I Corps, commander: Montboissier, brigades: [{name: Piémont, arm: infantry, men: 8000}]}
            - {name: II Corps, commander: Nicolay, brigades: [{name: Castella, arm: infantry, men: 7000}]}
            - {name: III Corps, commander: Lorges, brigades: [{name: Wittmer, arm: infantry, men: 5000}]}
            - {name: Reserve, commander: Broglie, brigades: [{name: Poitou, arm: infantry, men: 6000}, {name: Penthièvre, arm: cavalry, men: 1500}]}
            - {name: Heavy Cavalry, commander: Castries, brigades: [{name: La Reine, arm: cavalry, men: 3000}]}
      - name: Reichsarmee
        side: Allied
        commander: Hildburghausen
        player: {name: Howard}
        headquarters: Naumburg
        base: Erfurt
        deploy: {Franconian Corps: J5, Swabian Corps: H8, Rhenish Corps: H5, Imperial Cuirassiers: I6}
        order_of_battle:
          corps:
            - {name: Franconian Corps, commander: Varell, brigades: [{name: Ferntheil, arm: infantry, men: 6000}]}
            - {name: Swabian Corps, commander: Baden-Durlach, brigades: [{name: Rodt, arm: infantry, men: 5500}]}
            - {name: Rhenish Corps, commander: Darmstadt, brigades: [{name: Stolberg, arm: infantry, men: 6500}]}
            - {name: Imperial Cuirassiers, commander: Bretlach, brigades: [{name: Trautmansdorff, arm: cavalry, men: 2800}]}
      - name: Austrian Light Corps
        side: Allied
        commander: Laudon
        player: {name: Raj}
        headquarters: Gera
        base: Saalfeld
        deploy: {Croats: K7, Hussar Brigade: L8}
        order_of_battle:
          corps:
            - {name: Croats, commander: Kleefeld, brigades: [{name: Karlstädter, arm: infantry, men: 3500}]}
            - {name: Hussar Brigade, commander: Széchenyi, brigades: [{name: Splényi, arm: cavalry, men: 1400}]}
