name: Bohemia 1866
start: 1866-06-26
theatres:
  - name: Bohemia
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
      towns: {Zittau: C1, Reichenberg: D2, Niemes: A3, Hühnerwasser: B4, Podol: D4, Turnau: E4, Münchengrätz: C5, Sobotka: D6, Jungbunzlau: B7, Gitschin: F6, Arnau: H4, Miletin: H6, Königinhof: I5, Trautenau: J3, Liebau: K1, Eipel: K4, Braunau: M3, Nachod: L5, Skalitz: K6, Glatz: N6, Josephstadt: J7, Sadowa: H8, Königgrätz: I9, Pardubitz: I10}
    letters:
      names:
        "Gitschin": ["Jicin"]
        "Prince Frederick Charles": ["Red Prince"]
        "Crown Prince Frederick William": ["Fritz"]
        "Clam-Gallas": ["the Clam"]
    armies:
      - name: First Army
        side: Prussian
        commander: Prince Frederick Charles
        player: {name: Bruce}
        headquarters: Reichenberg
        base: Zittau
        deploy: {II Corps: C1, III Corps: D2, IV Corps: E2, Elbe Corps: A3, Cavalry Corps: C2}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Schmidt, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: III Corps, commander: Manstein, brigades: [{name: Foot, arm: infantry, men: 24000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: IV Corps, commander: Fransecky, brigades: [{name: Foot, arm: infantry, men: 23000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: Elbe Corps, commander: Herwarth von Bittenfeld, brigades: [{name: Foot, arm: infantry, men: 36000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Cavalry Corps, commander: Prince Albrecht, brigades: [{name: Horse, arm: cavalry, men: 7000}]}
      - name: Second Army
        side: Prussian
        commander: Crown Prince Frederick William
        player: {name: Narelle}
        headquarters: Braunau
        base: Glatz
        deploy: {Guard Corps: M3, I Corps: K1, V Corps: M5, VI Corps: N6, Cavalry Division: L1}
        order_of_battle:
          corps:
            - {name: Guard Corps, commander: Prince August of Württemberg, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: I Corps, commander: Bonin, brigades: [{name: Foot, arm: infantry, men: 25000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: V Corps, commander: Steinmetz, brigades: [{name: Foot, arm: infantry, men: 22000}, {name: Horse, arm: cavalry, men: 1300}]}
            - {name: VI Corps, commander: Mutius, brigades: [{name: Foot, arm: infantry, men: 19000}, {name: Horse, arm: cavalry, men: 1300}]}
            - {name: Cavalry Division, commander: Hartmann, brigades: [{name: Horse, arm: cavalry, men: 3600}]}
      - name: North Army
        side: Austrian
        commander: Benedek
        player: {name: Col}
        headquarters: Josephstadt
        base: Königgrätz
        deploy: {III Corps: I9, IV Corps: I6, VI Corps: K7, VIII Corps: J7, X Corps: I5, Reserve Cavalry: J8}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Archduke Ernst, brigades: [{name: Foot, arm: infantry, men: 26000}]}
            - {name: IV Corps, commander: Festetics, brigades: [{name: Foot, arm: infantry, men: 27000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: VI Corps, commander: Ramming, brigades: [{name: Foot, arm: infantry, men: 27000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: VIII Corps, commander: Archduke Leopold, brigades: [{name: Foot, arm: infantry, men: 23000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: X Corps, commander: Gablenz, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: Reserve Cavalry, commander: Coudenhove, brigades: [{name: Horse, arm: cavalry, men: 8000}]}
      - name: Army of the Iser
        side: Austrian
        commander: Crown Prince Albert
        player: {name: Shane}
        headquarters: Jungbunzlau
        base: Gitschin
        deploy: {I Corps: C5, Saxon Corps: B7, 1st Light Cavalry Division: E4}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Clam-Gallas, brigades: [{name: Foot, arm: infantry, men: 33000}, {name: Horse, arm: cavalry, men: 600}]}
            - {name: Saxon Corps, commander: Schimpff, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: 1st Light Cavalry Division, commander: Edelsheim, brigades: [{name: Horse, arm: cavalry, men: 4500}]}
