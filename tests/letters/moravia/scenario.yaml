name: Moravia 1805
start: 1805-11-25
theatres:
  - name: Moravia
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
      towns: {Iglau: A3, Trebitsch: B5, Znaim: B8, Eibenschitz: D6, Blansko: F3, Brünn: E5, Pohrlitz: E8, Nikolsburg: F10, Raigern: E7, Telnitz: F7, Pratzen: G6, Austerlitz: H6, Rausnitz: H5, Wischau: I4, Prossnitz: J2, Olmütz: K1, Prerau: M2, Kremsier: L4, Hradisch: L7, Göding: J9, Auspitz: G8, Gaya: J7}
    letters:
      names:
        "Napoleon": ["Boney", "Bonaparte", "the Emperor"]
        "Brünn": ["Brno"]
        "Olmütz": ["Olomouc"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Dave}
        headquarters: Brünn
        base: Znaim
        deploy: {Imperial Guard: E5, I Corps: A3, III Corps: F10, IV Corps: H6, V Corps: F5, Cavalry Reserve: H5}
        order_of_battle:
          corps:
            - {name: Imperial Guard, commander: Bessières, brigades: [{name: Foot, arm: infantry, men: 4000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: I Corps, commander: Bernadotte, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: III Corps, commander: Davout, brigades: [{name: Foot, arm: infantry, men: 10000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: IV Corps, commander: Soult, brigades: [{name: Foot, arm: infantry, men: 22000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: V Corps, commander: Lannes, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 700}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Heavy Horse, arm: cavalry, men: 3000}, {name: Dragoons, arm: cavalry, men: 4500}]}
      - name: Russian Army
        side: Allied
        commander: Kutuzov
        player: {name: Marjorie}
        headquarters: Olmütz
        base: Olmütz
        deploy: {Advance Guard: J2, First Column: K2, Second Column: J1, Third Column: L2, Russian Guard: K1}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Bagration, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 4000}]}
            - {name: First Column, commander: Dokhturov, brigades: [{name: Foot, arm: infantry, men: 13000}, {name: Horse, arm: cavalry, men: 300}]}
            - {name: Second Column, commander: Langeron, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 400}]}
            - {name: Third Column, commander: Przybyszewski, brigades: [{name: Foot, arm: infantry, men: 8000}]}
            - {name: Russian Guard, commander: Grand Duke Constantine, brigades: [{name: Foot, arm: infantry, men: 6700}, {name: Horse, arm: cavalry, men: 3700}]}
      - name: Austrian Army
        side: Allied
        commander: Liechtenstein
        player: {name: Gareth}
        headquarters: Prerau
        base: Prerau
        deploy: {Light Division: L4, Fourth Column: M2, Cuirassier Division: M3, Reserve Corps: L7}
        order_of_battle:
          corps:
            - {name: Light Division, commander: Kienmayer, brigades: [{name: Foot, arm: infantry, men: 3400}, {name: Horse, arm: cavalry, men: 3400}]}
            - {name: Fourth Column, commander: Kollowrat, brigades: [{name: Foot, arm: infantry, men: 12000}]}
            - {name: Cuirassier Division, commander: Hohenlohe, brigades: [{name: Horse, arm: cavalry, men: 3000}]}
            - {name: Reserve Corps, commander: Merveldt, brigades: [{name: Foot, arm: infantry, men: 4000}, {name: Horse, arm: cavalry, men: 500}]}
