name: Bohemia and Silesia 1757
start: 1757-04-18
theatres:
  - name: Bohemia and Silesia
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
      towns: {Dresden: B2, Pirna: C3, Görlitz: G1, Zittau: F3, Reichenberg: G4, Aussig: C4, Lobositz: C6, Leitmeritz: D5, Budin: C7, Melnik: E6, Prague: D8, Brandeis: E7, Jung Bunzlau: G6, Nimburg: G7, Kolin: G8, Czaslau: H9, Königgrätz: J7, Pardubitz: J8, Trautenau: J5, Landeshut: K3, Schweidnitz: L3, Glatz: M6, Beraun: B9}
    letters:
      names:
        "Frederick": ["Old Fritz", "Fritz", "the King"]
        "Prague": ["Prag"]
        "Croats": ["Pandours"]
        "Loudon": ["Laudon"]
    armies:
      - name: Royal Army
        side: Prussian
        commander: Frederick
        player: {name: Martin}
        headquarters: Dresden
        base: Dresden
        deploy: {Advance Guard: C4, First Line: C3, Second Line: B3, Guards: B2, Reserve Cavalry: D3}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Zieten, brigades: [{name: Foot, arm: infantry, men: 5000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: First Line, commander: Keith, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Second Line, commander: Prince Moritz, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Guards, commander: Prince Henry, brigades: [{name: Foot, arm: infantry, men: 6000}]}
            - {name: Reserve Cavalry, commander: Seydlitz, brigades: [{name: Cuirassiers, arm: cavalry, men: 6000}]}
      - name: Army of Silesia
        side: Prussian
        commander: Schwerin
        player: {name: Colin}
        headquarters: Landeshut
        base: Schweidnitz
        deploy: {Winterfeldt's Corps: K3, Fouqué's Corps: M6, Bevern's Corps: F3, Silesian Hussars: J4}
        order_of_battle:
          corps:
            - {name: Winterfeldt's Corps, commander: Winterfeldt, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Fouqué's Corps, commander: Fouqué, brigades: [{name: Foot, arm: infantry, men: 10000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Bevern's Corps, commander: Duke of Bevern, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Silesian Hussars, commander: Warnery, brigades: [{name: Hussars, arm: cavalry, men: 3000}]}
      - name: Army of Bohemia
        side: Austrian
        commander: Charles of Lorraine
        player: {name: Nigel}
        headquarters: Prague
        base: Prague
        deploy: {I Corps: C7, II Corps: G4, III Corps: B9, Grenadier Reserve: D8, Cavalry Corps: E7, Croats: C6}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Browne, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: II Corps, commander: Königsegg, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: III Corps, commander: Arenberg, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: Grenadier Reserve, commander: Wied, brigades: [{name: Grenadiers, arm: infantry, men: 6000}]}
            - {name: Cavalry Corps, commander: Lucchesi, brigades: [{name: Cuirassiers, arm: cavalry, men: 7000}]}
            - {name: Croats, commander: Loudon, brigades: [{name: Grenzers, arm: infantry, men: 4000}]}
      - name: Army of Moravia
        side: Austrian
        commander: Daun
        player: {name: Sue}
        headquarters: Königgrätz
        base: Czaslau
        deploy: {Right Wing: J7, Left Wing: J8, Light Corps: J6, Saxon Horse: G8}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Serbelloni, brigades: [{name: Foot, arm: infantry, men: 16000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: Left Wing, commander: Colloredo, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Light Corps, commander: Nadasdy, brigades: [{name: Light Foot, arm: infantry, men: 4000}, {name: Hussars, arm: cavalry, men: 2500}]}
            - {name: Saxon Horse, commander: Nostitz, brigades: [{name: Chevaulegers, arm: cavalry, men: 2500}]}
