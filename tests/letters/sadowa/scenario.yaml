name: The road to Sadowa
start: 1866-06-25
theatres:
  - name: Northern Bohemia
    map:
      grid: |
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . .
      towns: {Dresden: A2, Görlitz: H1, Zittau: G3, Reichenberg: H4, Niemes: F5, Hühnerwasser: G6, Turnau: I6, Münchengrätz: H7, Jungbunzlau: G8, Gitschin: J8, Prague: E11, Nimburg: H10, Horitz: K8, Sadowa: L9, Königgrätz: M10, Pardubitz: L12, Josephstadt: M8, Königinhof: L7, Trautenau: M6, Skalitz: N8, Nachod: O7, Opotschno: O9, Liebau: N4, Braunau: O5, Glatz: Q8}
    letters:
      names:
        "Prague": ["Prag"]
        "Gitschin": ["Jičín"]
        "Prince Frederick Charles": ["the Red Prince"]
        "Crown Prince Frederick William": ["Fritz"]
    armies:
      - name: First Army
        side: Prussian
        commander: Prince Frederick Charles
        player: {name: Derek}
        headquarters: Reichenberg
        base: Görlitz
        deploy: {II Corps: G3, III Corps: H4, IV Corps: H5, Cavalry Corps: H3}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Schmidt, brigades: [{name: Werder, arm: infantry, men: 25000}, {name: Blücher Hussars, arm: cavalry, men: 1200}]}
            - {name: III Corps, commander: Manstein, brigades: [{name: Tümpling, arm: infantry, men: 24000}]}
            - {name: IV Corps, commander: Fransecky, brigades: [{name: Horn, arm: infantry, men: 23000}, {name: Magdeburg Hussars, arm: cavalry, men: 1200}]}
            - {name: Cavalry Corps, commander: Prince Albrecht, brigades: [{name: Alvensleben, arm: cavalry, men: 4000}, {name: Hann, arm: cavalry, men: 4000}]}
      - name: Second Army
        side: Prussian
        commander: Crown Prince Frederick William
        player: {name: Helen}
        headquarters: Braunau
        base: Glatz
        deploy: {Guard Corps: O5, I Corps: N4, V Corps: P7, VI Corps: Q8, Cavalry Division: O4}
        order_of_battle:
          corps:
            - {name: Guard Corps, commander: Württemberg, brigades: [{name: Hiller, arm: infantry, men: 13000}, {name: Plonski, arm: infantry, men: 13000}]}
            - {name: I Corps, commander: Bonin, brigades: [{name: Grossmann, arm: infantry, men: 25000}, {name: Bredow, arm: cavalry, men: 2000}]}
            - {name: V Corps, commander: Steinmetz, brigades: [{name: Kirchbach, arm: infantry, men: 22000}, {name: Wnuck, arm: cavalry, men: 1500}]}
            - {name: VI Corps, commander: Mutius, brigades: [{name: Zastrow, arm: infantry, men: 19000}]}
            - {name: Cavalry Division, commander: Hartmann, brigades: [{name: Witzleben, arm: cavalry, men: 3600}]}
      - name: Army of the Elbe
        side: Prussian
        commander: Herwarth von Bittenfeld
        player: {name: Tom}
        headquarters: Niemes
        base: Dresden
        deploy: {14th Division: E4, 15th Division: E5, 16th Division: F5}
        order_of_battle:
          corps:
            - {name: 14th Division, commander: Münster, brigades: [{name: Schwarzkoppen, arm: infantry, men: 13000}]}
            - {name: 15th Division, commander: Canstein, brigades: [{name: Stückradt, arm: infantry, men: 13000}]}
            - {name: 16th Division, commander: Etzel, brigades: [{name: Schöler, arm: infantry, men: 13000}, {name: Goltz, arm: cavalry, men: 1500}]}
      - name: North Army
        side: Austrian
        commander: Benedek
        player: {name: Maurice}
        headquarters: Josephstadt
        base: Pardubitz
        deploy: {II Korps: N10, IV Korps: L8, VI Korps: O9, VIII Korps: M8, X Korps: L7, Reserve Cavalry: M10}
        order_of_battle:
          corps:
            - {name: II Korps, commander: Thun, brigades: [{name: Henriquez, arm: infantry, men: 27000}]}
            - {name: IV Korps, commander: Festetics, brigades: [{name: Fleischhacker, arm: infantry, men: 28000}]}
            - {name: VI Korps, commander: Ramming, brigades: [{name: Hertwek, arm: infantry, men: 28000}, {name: Uhlans, arm: cavalry, men: 700}]}
            - {name: VIII Korps, commander: Archduke Leopold, brigades: [{name: Fragnern, arm: infantry, men: 23000}]}
            - {name: X Korps, commander: Gablenz, brigades: [{name: Mondel, arm: infantry, men: 27000}, {name: Dragoons, arm: cavalry, men: 800}]}
            - {name: Reserve Cavalry, commander: Coudenhove, brigades: [{name: Cuirassiers, arm: cavalry, men: 8000}]}
      - name: Army of the Iser
        side: Austrian
        commander: Crown Prince Albert
        player: {name: Priya}
        headquarters: Münchengrätz
        base: Prague
        deploy: {Saxon Corps: G8, I Korps: H7, Light Cavalry Division: I6}
        order_of_battle:
          corps:
            - {name: Saxon Corps, commander: Schimpff, brigades: [{name: Stieglitz, arm: infantry, men: 20000}, {name: Fritsch, arm: cavalry, men: 2500}]}
            - {name: I Korps, commander: Clam-Gallas, brigades: [{name: Poschacher, arm: infantry, men: 18000}, {name: Ringelsheim, arm: infantry, men: 15000}]}
            - {name: Light Cavalry Division, commander: Edelsheim, brigades: [{name: Appel, arm: cavalry, men: 4500}]}
