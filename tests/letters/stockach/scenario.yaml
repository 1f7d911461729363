name: Swabia, March 1799
start: 1799-03-20
theatres:
  - name: Upper Swabia and Lake Constance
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
        . . . . . . . . . . . . . . . .
      towns: {Rottweil: C3, Donaueschingen: B6, Tuttlingen: E6, Engen: D8, Schaffhausen: C10, Singen: E9, Liptingen: F7, Stockach: G8, Konstanz: G11, Messkirch: G6, Sigmaringen: H4, Pfullendorf: H7, Überlingen: H9, Mengen: I5, Ostrach: J6, Riedlingen: K3, Saulgau: K5, Altshausen: L7, Markdorf: J10, Ravensburg: L9, Biberach: M4, Ulm: N1, Memmingen: P6, Lindau: L11, Bregenz: M12, St Gallen: I13}
    letters:
      names:
        "Konstanz": ["Constance"]
        "Messkirch": ["Mösskirch"]
        "Archduke Charles": ["the Archduke", "Karl"]
        "Saint-Cyr": ["St Cyr"]
    armies:
      - name: Army of the Danube
        side: French
        commander: Jourdan
        player: {name: Malcolm}
        headquarters: Pfullendorf
        base: Donaueschingen
        deploy: {Advance Guard: J6, 1st Division: H9, 2nd Division: H7, 3rd Division: I5, Cavalry Reserve: G7, Flanking Corps: H4}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Lefebvre, brigades: [{name: Soult, arm: infantry, men: 6300}, {name: Klein, arm: cavalry, men: 2100}]}
            - {name: 1st Division, commander: Ferino, brigades: [{name: Tharreau, arm: infantry, men: 7000}, {name: Chasseurs, arm: cavalry, men: 1000}]}
            - {name: 2nd Division, commander: Souham, brigades: [{name: Decaen, arm: infantry, men: 5600}, {name: Dragoons, arm: cavalry, men: 850}]}
            - {name: 3rd Division, commander: Saint-Cyr, brigades: [{name: Legrand, arm: infantry, men: 5800}, {name: Walther, arm: cavalry, men: 900}]}
            - {name: Cavalry Reserve, commander: d'Hautpoul, brigades: [{name: Carabiniers, arm: cavalry, men: 3200}]}
            - {name: Flanking Corps, commander: Vandamme, brigades: [{name: Compère, arm: infantry, men: 3000}]}
      - name: Army of Helvetia
        side: French
        commander: Masséna
        player: {name: Bev}
        headquarters: St Gallen
        base: Schaffhausen
        deploy: {Left Division: G11, Centre Division: I13, Grenadier Brigade: J13, Helvetic Legion: C10}
        order_of_battle:
          corps:
            - {name: Left Division, commander: Xaintrailles, brigades: [{name: Ruby, arm: infantry, men: 7000}, {name: Hussars, arm: cavalry, men: 700}]}
            - {name: Centre Division, commander: Ménard, brigades: [{name: Lorge, arm: infantry, men: 9000}]}
            - {name: Grenadier Brigade, commander: Oudinot, brigades: [{name: Grenadiers, arm: infantry, men: 4000}]}
            - {name: Helvetic Legion, commander: Keller, brigades: [{name: Swiss Foot, arm: infantry, men: 2500}]}
      - name: Main Army
        side: Austrian
        commander: Archduke Charles
        player: {name: Hugh}
        headquarters: Biberach
        base: Memmingen
        deploy: {Vanguard: K5, Right Column: K3, Centre Column: L5, Left Column: L7, Grenadier Reserve: M4, Cuirassier Division: M6}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Nauendorf, brigades: [{name: Schwarzenberg, arm: infantry, men: 9000}, {name: Merveldt, arm: cavalry, men: 5000}]}
            - {name: Right Column, commander: Fürstenberg, brigades: [{name: Kempf, arm: infantry, men: 9000}, {name: Light Dragoons, arm: cavalry, men: 2000}]}
            - {name: Centre Column, commander: Baillet, brigades: [{name: Reuss, arm: infantry, men: 15000}]}
            - {name: Left Column, commander: Wallis, brigades: [{name: Staader, arm: infantry, men: 12000}, {name: Uhlans, arm: cavalry, men: 2500}]}
            - {name: Grenadier Reserve, commander: Kolowrat, brigades: [{name: Tegetthoff, arm: infantry, men: 6000}]}
            - {name: Cuirassier Division, commander: Riesch, brigades: [{name: Anhalt, arm: cavalry, men: 5500}]}
      - name: Army of the Vorarlberg
        side: Austrian
        commander: Hotze
        player: {name: Dinesh}
        headquarters: Bregenz
        base: Bregenz
        deploy: {Line Division: M12, Grenz Brigade: L11, Landsturm: N13}
        order_of_battle:
          corps:
            - {name: Line Division, commander: Petrasch, brigades: [{name: Bender, arm: infantry, men: 9000}, {name: Waldeck Dragoons, arm: cavalry, men: 900}]}
            - {name: Grenz Brigade, commander: Jellachich, brigades: [{name: Peterwardeiner, arm: infantry, men: 4500}]}
            - {name: Landsturm, commander: Auffenberg, brigades: [{name: Schützen, arm: infantry, men: 3500}]}
      - name: Army of Observation
        side: Austrian
        commander: Sztáray
        player: {name: Tony}
        headquarters: Ulm
        base: Ulm
        deploy: {I Korps: N1, Light Brigade: L2}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Kospoth, brigades: [{name: Wenckheim, arm: infantry, men: 10000}]}
            - {name: Light Brigade, commander: Görger, brigades: [{name: Szekler Hussars, arm: cavalry, men: 2400}]}
