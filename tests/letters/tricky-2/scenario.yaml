name: Prague and Kolin
start: 1757-04-21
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
        . . . . . . . . . . . . . .
      towns: {Dresden: C1, Pirna: D2, Aussig: D4, Lobositz: D5, Leitmeritz: E5, Komotau: A5, Saaz: B6, Budin: E6, Schlan: D7, Welwarn: F7, Melnik: G6, Prague: F8, Beraun: D9, Beneschau: G11, Brandeis: H7, Böhmisch Brod: H8, Zittau: H2, Reichenberg: I3, Jung-Bunzlau: I6, Gitschin: K5, Trautenau: M4, Königgrätz: M7, Nimburg: J7, Kolin: J9, Czaslau: K10}
    letters:
      names:
        "Prague": ["Prag"]
        "Frederick": ["the King", "Old Fritz"]
        "Prince Charles": ["Lorraine"]
    armies:
      - name: Army of the Elbe
        side: Prussian
        commander: Frederick
        player: {name: Derek}
        headquarters: Pirna
        base: Dresden
        deploy: {Advance Guard: D4, Right Wing: D3, Left Wing: E3, Dessau's Column: A5, Royal Guard: D2, Cuirassier Reserve: C2}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Zieten, brigades: [{name: Grenadiers, arm: infantry, men: 4000}, {name: Szekely, arm: cavalry, men: 2000}]}
            - {name: Right Wing, commander: Keith, brigades: [{name: Forcade, arm: infantry, men: 14000}]}
            - {name: Left Wing, commander: Ferdinand of Brunswick, brigades: [{name: Itzenplitz, arm: infantry, men: 11000}]}
            - {name: Dessau's Column, commander: Prince Moritz, brigades: [{name: Hülsen, arm: infantry, men: 14000}, {name: Meinicke, arm: cavalry, men: 4000}]}
            - {name: Royal Guard, commander: Prince Henry, brigades: [{name: Retzow, arm: infantry, men: 4500}]}
            - {name: Cuirassier Reserve, commander: Penavaire, brigades: [{name: Driesen, arm: cavalry, men: 5500}]}
      - name: Army of Silesia
        side: Prussian
        commander: Schwerin
        player: {name: Moira}
        headquarters: Trautenau
        base: Trautenau
        deploy: {I Corps: L4, II Corps: N5, III Corps: M4, Silesian Cavalry: L5}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Winterfeldt, brigades: [{name: Manstein, arm: infantry, men: 10000}, {name: Wartenberg, arm: cavalry, men: 1200}]}
            - {name: II Corps, commander: Fouqué, brigades: [{name: Kurssell, arm: infantry, men: 9000}]}
            - {name: III Corps, commander: Hautcharmoy, brigades: [{name: Tresckow, arm: infantry, men: 7500}]}
            - {name: Silesian Cavalry, commander: Schönaich, brigades: [{name: Krockow, arm: cavalry, men: 6500}]}
      - name: Army of Lusatia
        side: Prussian
        commander: Bevern
        player: {name: Tom}
        headquarters: Zittau
        base: Zittau
        deploy: {Lusatian Foot: H2, Dragoon Brigade: H3}
        order_of_battle:
          corps:
            - {name: Lusatian Foot, commander: Lestwitz, brigades: [{name: Amstell, arm: infantry, men: 15000}]}
            - {name: Dragoon Brigade, commander: Eugen of Württemberg, brigades: [{name: Normann, arm: cavalry, men: 4000}]}
      - name: Army of Bohemia
        side: Austrian
        commander: Prince Charles
        player: {name: Alastair}
        headquarters: Prague
        base: Prague
        deploy: {I Korps: E6, II Korps: I3, III Korps: D7, Reserve Korps: F8, Heavy Cavalry: F7, Croats: G6}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Browne, brigades: [{name: Sprecher, arm: infantry, men: 24000}]}
            - {name: II Korps, commander: Königsegg, brigades: [{name: Lacy, arm: infantry, men: 14000}, {name: Porporati, arm: cavalry, men: 3500}]}
            - {name: III Korps, commander: Arenberg, brigades: [{name: Campitelli, arm: infantry, men: 17000}]}
            - {name: Reserve Korps, commander: Kheul, brigades: [{name: Clerici, arm: infantry, men: 12000}]}
            - {name: Heavy Cavalry, commander: Lucchesi, brigades: [{name: O'Donnell, arm: cavalry, men: 9000}]}
            - {name: Croats, commander: Hadik, brigades: [{name: Loudon, arm: infantry, men: 4500}, {name: Baranyay, arm: cavalry, men: 1500}]}
      - name: Army of Moravia
        side: Austrian
        commander: Daun
        player: {name: Priya}
        headquarters: Czaslau
        base: Czaslau
        deploy: {First Line: M7, Second Line: K10, Wied's Division: J9, Hussars: J7, Saxon Horse: L9}
        order_of_battle:
          corps:
            - {name: First Line, commander: Serbelloni, brigades: [{name: Puebla, arm: infantry, men: 17000}, {name: Stampach, arm: cavalry, men: 4000}]}
            - {name: Second Line, commander: Colloredo, brigades: [{name: Sincere, arm: infantry, men: 13000}]}
            - {name: Wied's Division, commander: Wied, brigades: [{name: Starhemberg, arm: infantry, men: 7000}]}
            - {name: Hussars, commander: Nádasdy, brigades: [{name: Morocz, arm: cavalry, men: 6000}]}
            - {name: Saxon Horse, commander: Nostitz, brigades: [{name: Benkendorff, arm: cavalry, men: 2500}]}
