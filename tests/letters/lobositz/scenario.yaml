name: Saxony and Bohemia, autumn 1756
start: 1756-09-26
theatres:
  - name: The Upper Elbe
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
      towns: {Meissen: B1, Dresden: C2, Bautzen: G1, Freiberg: A3, Pirna: D3, Königstein: E4, Schandau: F4, Zittau: I4, Peterswalde: D5, Tetschen: F5, Teplitz: C6, Aussig: E6, Böhmisch Leipa: H6, Lobositz: E8, Leitmeritz: F8, Budin: E9, Laun: C9, Melnik: G9, Jung-Bunzlau: I9, Prague: G11, Kolin: J12, Königgrätz: M10, Jaromirz: M8, Nachod: N7, Glatz: P7}
    letters:
      names:
        "Prague": ["Prag"]
        "Lobositz": ["Lovosice"]
        "Böhmisch Leipa": ["Leipa"]
        "Frederick": ["Fritz", "Old Fritz"]
        "Ferdinand of Brunswick": ["Ferdinand", "Brunswick"]
    armies:
      - name: Army of the Elbe
        side: Prussian
        commander: Frederick
        player: {name: Malcolm}
        headquarters: Peterswalde
        base: Dresden
        deploy: {Advance Guard: E6, First Line: D5, Second Line: C5, Cavalry Corps: D6, Blockade Corps: D2, Hussar Brigade: F3}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Ferdinand of Brunswick, brigades: [{name: Hülsen, arm: infantry, men: 7000}, {name: Székely, arm: cavalry, men: 800}]}
            - {name: First Line, commander: Keith, brigades: [{name: Itzenplitz, arm: infantry, men: 10000}]}
            - {name: Second Line, commander: Bevern, brigades: [{name: Kleist, arm: infantry, men: 8000}]}
            - {name: Cavalry Corps, commander: Gessler, brigades: [{name: Kyau, arm: cavalry, men: 6000}, {name: Katte, arm: cavalry, men: 3000}]}
            - {name: Blockade Corps, commander: Moritz, brigades: [{name: Winterfeldt, arm: infantry, men: 26000}]}
            - {name: Hussar Brigade, commander: Zieten, brigades: [{name: Puttkamer, arm: cavalry, men: 2200}]}
      - name: Army of Silesia
        side: Prussian
        commander: Schwerin
        player: {name: Bridget}
        headquarters: Nachod
        base: Glatz
        deploy: {I Corps: N7, II Corps: P7, Light Horse: N8}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Hautcharmoy, brigades: [{name: Tresckow, arm: infantry, men: 12000}, {name: Buddenbrock, arm: cavalry, men: 3000}]}
            - {name: II Corps, commander: Fouqué, brigades: [{name: Kalsow, arm: infantry, men: 9000}]}
            - {name: Light Horse, commander: Wartenberg, brigades: [{name: Wechmar, arm: cavalry, men: 2400}]}
      - name: Army of Bohemia
        side: Austrian
        commander: Browne
        player: {name: Declan}
        headquarters: Budin
        base: Prague
        deploy: {Vanguard: E8, Right Wing: F9, Left Wing: E9, Reserve: G9, Croats: F8}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Hadik, brigades: [{name: Grenadiers, arm: infantry, men: 3000}, {name: O'Donnell, arm: cavalry, men: 2000}]}
            - {name: Right Wing, commander: Lucchesi, brigades: [{name: Wied, arm: infantry, men: 10000}, {name: Radicati, arm: cavalry, men: 3000}]}
            - {name: Left Wing, commander: Kolowrat, brigades: [{name: Starhemberg, arm: infantry, men: 10000}, {name: Löwenstein, arm: cavalry, men: 2500}]}
            - {name: Reserve, commander: Lacy, brigades: [{name: Macquire, arm: infantry, men: 5000}]}
            - {name: Croats, commander: Draskovich, brigades: [{name: Loudon, arm: infantry, men: 2500}]}
      - name: Army of Moravia
        side: Austrian
        commander: Piccolomini
        player: {name: Ron}
        headquarters: Königgrätz
        base: Kolin
        deploy: {Moravian Corps: M10}
        order_of_battle:
          corps:
            - {name: Moravian Corps, commander: Thürheim, brigades: [{name: Line Foot, arm: infantry, men: 17000}, {name: Spada, arm: cavalry, men: 5000}]}
      - name: Saxon Army
        side: Austrian
        commander: Rutowski
        player: {name: Priya}
        headquarters: Königstein
        base: Königstein
        deploy: {Life Guards: E4, Saxon Foot: D3, Saxon Horse: E3}
        order_of_battle:
          corps:
            - {name: Life Guards, commander: Chevalier de Saxe, brigades: [{name: Gersdorff, arm: infantry, men: 3000}]}
            - {name: Saxon Foot, commander: Rochow, brigades: [{name: Dyherrn, arm: infantry, men: 11500}]}
            - {name: Saxon Horse, commander: Arnim, brigades: [{name: Vitzthum, arm: cavalry, men: 4000}]}
