name: The retreat to the Rhine
start: 1813-10-27
theatres:
  - name: Thuringia and the Main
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
      towns: {Langensalza: N2, Erfurt: P3, Gotha: N3, Eisenach: L3, Arnstadt: O4, Schmalkalden: L5, Meiningen: L6, Vacha: J4, Hersfeld: I3, Alsfeld: G4, Giessen: C5, Hünfeld: I5, Fulda: I6, Schlüchtern: H7, Salmünster: G8, Gelnhausen: F8, Friedberg: D7, Hanau: E9, Frankfurt: C9, Mainz: A10, Darmstadt: C11, Aschaffenburg: F10, Hammelburg: I9, Schweinfurt: K9, Würzburg: J11}
    letters:
      names:
        "Mainz": ["Mayence"]
        "Napoleon": ["Boney", "the Emperor"]
        "Blücher": ["Old Forwards"]
        "Grand Duke Constantine": ["the Grand Duke"]
    armies:
      - name: Grande Armée
        side: French
        commander: Napoleon
        player: {name: Malcolm}
        headquarters: Fulda
        base: Mainz
        deploy: {Old Guard: I6, Guard Cavalry: H6, II Corps: H7, VI Corps: I5, XI Corps: G7, II Cavalry Corps: G8}
        order_of_battle:
          corps:
            - {name: Old Guard, commander: Friant, brigades: [{name: Christiani, arm: infantry, men: 3500}, {name: Cambronne, arm: infantry, men: 3500}]}
            - {name: Guard Cavalry, commander: Nansouty, brigades: [{name: Walther, arm: cavalry, men: 5000}]}
            - {name: II Corps, commander: Victor, brigades: [{name: Dubreton, arm: infantry, men: 6000}]}
            - {name: VI Corps, commander: Marmont, brigades: [{name: Lagrange, arm: infantry, men: 7500}]}
            - {name: XI Corps, commander: Macdonald, brigades: [{name: Charpentier, arm: infantry, men: 7000}]}
            - {name: II Cavalry Corps, commander: Sébastiani, brigades: [{name: Exelmans, arm: cavalry, men: 2000}, {name: Saint-Germain, arm: cavalry, men: 1500}]}
      - name: Army of the Werra
        side: French
        commander: Mortier
        player: {name: Bev}
        headquarters: Vacha
        base: Frankfurt
        deploy: {Young Guard: K4, IV Corps: J4, I Cavalry Corps: J3}
        order_of_battle:
          corps:
            - {name: Young Guard, commander: Oudinot, brigades: [{name: Pacthod, arm: infantry, men: 6000}, {name: Decouz, arm: infantry, men: 5000}]}
            - {name: IV Corps, commander: Bertrand, brigades: [{name: Morand, arm: infantry, men: 5000}, {name: Guilleminot, arm: infantry, men: 3500}]}
            - {name: I Cavalry Corps, commander: Doumerc, brigades: [{name: Bordesoulle, arm: cavalry, men: 3000}]}
      - name: Austro-Bavarian Army
        side: Allied
        commander: Wrede
        player: {name: Tariq}
        headquarters: Aschaffenburg
        base: Würzburg
        deploy: {Bavarian Corps: F10, Austrian Corps: G10, Reserve: I11, Advance Guard: E10}
        order_of_battle:
          corps:
            - {name: Bavarian Corps, commander: Beckers, brigades: [{name: Pappenheim, arm: infantry, men: 17000}, {name: Vieregg, arm: cavalry, men: 3000}]}
            - {name: Austrian Corps, commander: Fresnel, brigades: [{name: Bach, arm: infantry, men: 13000}, {name: Spleny, arm: cavalry, men: 3000}]}
            - {name: Reserve, commander: Trautenberg, brigades: [{name: Diemar, arm: infantry, men: 7000}]}
            - {name: Advance Guard, commander: Volkmann, brigades: [{name: Jäger, arm: infantry, men: 2500}, {name: Szeklers, arm: cavalry, men: 1500}]}
      - name: Army of Silesia
        side: Allied
        commander: Blücher
        player: {name: Dougie}
        headquarters: Eisenach
        base: Langensalza
        deploy: {I Prussian Corps: L3, Langeron's Corps: M2, Sacken's Corps: L2, Cossacks: K2}
        order_of_battle:
          corps:
            - {name: I Prussian Corps, commander: Yorck, brigades: [{name: Horn, arm: infantry, men: 10000}, {name: Jürgass, arm: cavalry, men: 2500}]}
            - {name: Langeron's Corps, commander: Langeron, brigades: [{name: Kapzevich, arm: infantry, men: 18000}, {name: Korff, arm: cavalry, men: 3500}]}
            - {name: Sacken's Corps, commander: Sacken, brigades: [{name: Lieven, arm: infantry, men: 8000}, {name: Vasilchikov, arm: cavalry, men: 2500}]}
            - {name: Cossacks, commander: Karpov, brigades: [{name: Don Regiments, arm: cavalry, men: 2500}]}
      - name: Army of Bohemia
        side: Allied
        commander: Schwarzenberg
        player: {name: Rosalind}
        headquarters: Arnstadt
        base: Erfurt
        deploy: {I Korps: M5, III Korps: N4, Light Division: L5, Russian Guard: O4, II Prussian Corps: N3}
        order_of_battle:
          corps:
            - {name: I Korps, commander: Colloredo, brigades: [{name: Wimpffen, arm: infantry, men: 16000}]}
            - {name: III Korps, commander: Gyulay, brigades: [{name: Murray, arm: infantry, men: 13000}, {name: Crenneville, arm: cavalry, men: 1500}]}
            - {name: Light Division, commander: Bubna, brigades: [{name: Zechmeister, arm: infantry, men: 3500}, {name: Neipperg, arm: cavalry, men: 2500}]}
            - {name: Russian Guard, commander: Grand Duke Constantine, brigades: [{name: Yermolov, arm: infantry, men: 14000}, {name: Golitsyn, arm: cavalry, men: 6000}]}
            - {name: II Prussian Corps, commander: Kleist, brigades: [{name: Zieten, arm: infantry, men: 15000}, {name: Röder, arm: cavalry, men: 2000}]}
