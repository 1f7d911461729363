name: Thuringia 1806
start: 1806-10-08
theatres:
  - name: Thuringia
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
      towns: {Eisenach: A3, Gotha: C3, Erfurt: E3, Weimar: G3, Auerstedt: H1, Naumburg: J1, Leipzig: N1, Dornburg: I2, Jena: I3, Gera: L3, Kahla: I4, Arnstadt: D4, Ilmenau: D6, Rudolstadt: G5, Saalfeld: G6, Auma: K5, Schleiz: J6, Plauen: M6, Hof: L7, Lobenstein: I7, Grafenthal: F7, Coburg: E8, Kronach: H8, Bamberg: E10, Bayreuth: K10}
    letters:
      names:
        "Napoleon": ["the Emperor", "Nappy", "Bonaparte"]
        "Davout": ["the Iron Marshal"]
        "Bernadotte": ["Bernie"]
        "Augereau": ["Augie"]
        "Blücher": ["Old Forwards"]
    armies:
      - name: Grande Armee
        side: French
        commander: Napoleon
        player: {name: Rick}
        headquarters: Kronach
        base: Bamberg
        deploy: {I Corps: I7, III Corps: H8, IV Corps: K9, VI Corps: K10, Imperial Guard: G9, Cavalry Reserve: I8}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Bernadotte, brigades: [{name: Foot, arm: infantry, men: 20000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: III Corps, commander: Davout, brigades: [{name: Foot, arm: infantry, men: 26000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: IV Corps, commander: Soult, brigades: [{name: Foot, arm: infantry, men: 27000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: VI Corps, commander: Ney, brigades: [{name: Foot, arm: infantry, men: 18000}, {name: Horse, arm: cavalry, men: 1000}]}
            - {name: Imperial Guard, commander: Lefebvre, brigades: [{name: Foot, arm: infantry, men: 6000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Cavalry Reserve, commander: Murat, brigades: [{name: Dragoons, arm: cavalry, men: 8000}, {name: Cuirassiers, arm: cavalry, men: 4000}]}
      - name: Left Wing
        side: French
        commander: Lannes
        player: {name: Denise}
        headquarters: Coburg
        base: Bamberg
        deploy: {V Corps: E8, VII Corps: E9, 3rd Dragoon Division: D8}
        order_of_battle:
          corps:
            - {name: V Corps, commander: Suchet, brigades: [{name: Foot, arm: infantry, men: 19000}, {name: Horse, arm: cavalry, men: 1500}]}
            - {name: VII Corps, commander: Augereau, brigades: [{name: Foot, arm: infantry, men: 15000}, {name: Horse, arm: cavalry, men: 1200}]}
            - {name: 3rd Dragoon Division, commander: Beaumont, brigades: [{name: Horse, arm: cavalry, men: 3000}]}
      - name: Prussian Main Army
        side: Prussian
        commander: Duke of Brunswick
        player: {name: Walt}
        headquarters: Erfurt
        base: Naumburg
        deploy: {Advance Guard: D4, 1st Division: C3, 2nd Division: E3, 3rd Division: F3, Reserve: E2}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Blücher, brigades: [{name: Foot, arm: infantry, men: 4000}, {name: Horse, arm: cavalry, men: 3000}]}
            - {name: 1st Division, commander: Prince of Orange, brigades: [{name: Foot, arm: infantry, men: 8000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: 2nd Division, commander: Wartensleben, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: 3rd Division, commander: Schmettau, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Reserve, commander: Kalckreuth, brigades: [{name: Foot, arm: infantry, men: 14000}, {name: Horse, arm: cavalry, men: 2000}]}
      - name: Army of Hohenlohe
        side: Prussian
        commander: Prince Hohenlohe
        player: {name: Curtis}
        headquarters: Jena
        base: Leipzig
        deploy: {Vanguard: G5, Grawert's Division: I3, Saxon Corps: K4, Tauentzien's Detachment: L7}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Prince Louis Ferdinand, brigades: [{name: Foot, arm: infantry, men: 6500}, {name: Horse, arm: cavalry, men: 2000}]}
            - {name: Grawert's Division, commander: Grawert, brigades: [{name: Foot, arm: infantry, men: 9000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: Saxon Corps, commander: Zezschwitz, brigades: [{name: Foot, arm: infantry, men: 11000}, {name: Horse, arm: cavalry, men: 2500}]}
            - {name: Tauentzien's Detachment, commander: Tauentzien, brigades: [{name: Foot, arm: infantry, men: 6000}, {name: Horse, arm: cavalry, men: 1000}]}
