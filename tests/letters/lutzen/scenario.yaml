name: The Road to Lutzen
start: 1813-04-28
theatres:
  - name: Thuringia and Saxony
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
      towns: {Erfurt: A7, Weimar: C7, Saalfeld: C10, Jena: D8, Naumburg: E6, Eisleben: C1, Querfurt: D3, Halle: F2, Merseburg: F3, Weissenfels: F5, Lützen: G4, Pegau: G6, Zeitz: F7, Gera: F9, Dessau: H1, Leipzig: H3, Altenburg: H8, Borna: I6, Wurzen: J3, Colditz: K6, Chemnitz: K9, Torgau: L1, Meissen: M5, Dresden: N6}
    letters:
      names:
        "Napoleon": ["the Emperor", "Boney"]
        "Eugène": ["the Viceroy"]
        "Ney": ["Bravest of the Brave"]
        "Marmont": ["Duke of Ragusa"]
        "Leipzig": ["Leipsic"]
        "Macdonald": ["Mac"]
        "Miloradovich": ["Milo"]
    armies:
      - name: Army of the Main
        side: French
        commander: Napoleon
        player: {name: Walt}
        headquarters: Weimar
        base: Erfurt
        deploy: {Imperial Guard: C7, III Corps: E6, IV Corps: D8, VI Corps: D6, XII Corps: C10}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Mortier, brigades: [{name: Young Guard, arm: infantry, men: 11000}, {name: Guard Horse, arm: cavalry, men: 3500}]}
            - {name: III Corps, commander: Ney, brigades: [{name: Souham, arm: infantry, men: 30000}, {name: Laboissiere, arm: cavalry, men: 1200}]}
            - {name: IV Corps, commander: Bertrand, brigades: [{name: Morand, arm: infantry, men: 18000}, {name: Briche, arm: cavalry, men: 1000}]}
            - {name: VI Corps, commander: Marmont, brigades: [{name: Compans, arm: infantry, men: 21000}]}
            - {name: XII Corps, commander: Oudinot, brigades: [{name: Raglovich, arm: infantry, men: 16000}, {name: Seyssel, arm: cavalry, men: 600}]}
      - name: Army of the Elbe
        side: French
        commander: Eugène
        player: {name: Denise}
        headquarters: Querfurt
        base: Eisleben
        deploy: {V Corps: D1, XI Corps: D3, I Cavalry Corps: D4}
        order_of_battle:
          corps:
            - {name: V Corps, commander: Lauriston, brigades: [{name: Maison, arm: infantry, men: 19000}]}
            - {name: XI Corps, commander: Macdonald, brigades: [{name: Fressinet, arm: infantry, men: 20000}, {name: Chasseurs, arm: cavalry, men: 600}]}
            - {name: I Cavalry Corps, commander: Latour-Maubourg, brigades: [{name: Bruyeres, arm: cavalry, men: 4000}]}
      - name: Russian Army
        side: Allied
        commander: Wittgenstein
        player: {name: Marty}
        headquarters: Leipzig
        base: Dresden
        deploy: {Advance Guard: G4, Berg's Corps: H3, Miloradovich's Corps: K9, Reserve: K6}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Winzingerode, brigades: [{name: Jagers, arm: infantry, men: 7000}, {name: Lanskoi, arm: cavalry, men: 5000}]}
            - {name: Berg's Corps, commander: Berg, brigades: [{name: Lukov, arm: infantry, men: 8000}]}
            - {name: Miloradovich's Corps, commander: Miloradovich, brigades: [{name: Markov, arm: infantry, men: 9000}, {name: Korff, arm: cavalry, men: 2500}]}
            - {name: Reserve, commander: Tormasov, brigades: [{name: Grenadiers, arm: infantry, men: 12000}, {name: Cuirassiers, arm: cavalry, men: 5000}]}
      - name: Prussian Army
        side: Allied
        commander: Blücher
        player: {name: Russ}
        headquarters: Altenburg
        base: Meissen
        deploy: {I Corps: H8, II Corps: I6, III Corps: H1, Kleist's Corps: F2, Reserve Cavalry: G6}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Ziethen, brigades: [{name: Silesians, arm: infantry, men: 21000}, {name: Hussars, arm: cavalry, men: 2000}]}
            - {name: II Corps, commander: Yorck, brigades: [{name: Hunerbein, arm: infantry, men: 9000}, {name: Dragoons, arm: cavalry, men: 1200}]}
            - {name: III Corps, commander: Bülow, brigades: [{name: Thumen, arm: infantry, men: 7000}]}
            - {name: Kleist's Corps, commander: Kleist, brigades: [{name: Fusiliers, arm: infantry, men: 5500}]}
            - {name: Reserve Cavalry, commander: Dolffs, brigades: [{name: Cuirassiers, arm: cavalry, men: 3500}]}
