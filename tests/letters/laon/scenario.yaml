name: The Aisne, March 1814
start: 1814-03-06
theatres:
  - name: The Aisne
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
        . . . . . . . . . . . . . .
      towns: {La Fère: D1, Marle: I1, Crépy: F2, Athies: H2, Laon: G3, Sissonne: K3, Coucy-le-Château: B4, Anizy: D4, Étouvelles: F4, Festieux: I4, Chavignon: E5, Corbeny: J5, Craonne: I6, Neufchâtel: M6, Soissons: C7, Vailly: F7, Berry-au-Bac: K7, Braine: F8, Roucy: J8, Villers-Cotterêts: A9, Fismes: H9, Fère-en-Tardenois: F10, Reims: L10, Château-Thierry: D12, Épernay: K12}
    letters:
      names:
        "Reims": ["Rheims"]
        "Napoleon": ["Boney", "the Emperor"]
        "Blücher": ["Marshal Forwards"]
        "Vorontsov": ["Woronzow"]
    armies:
      - name: Army of Champagne
        side: French
        commander: Napoleon
        player: {name: Martin}
        headquarters: Berry-au-Bac
        base: Fismes
        deploy: {Old Guard: K7, Young Guard: K6, II Corps: J8, Guard Cavalry: L7, Dragoon Division: H9}
        order_of_battle:
          corps:
            - {name: Old Guard, commander: Friant, brigades: [{name: Petit, arm: infantry, men: 3500}, {name: Cambronne, arm: infantry, men: 3200}]}
            - {name: Young Guard, commander: Ney, brigades: [{name: Meunier, arm: infantry, men: 2800}, {name: Curial, arm: infantry, men: 2600}]}
            - {name: II Corps, commander: Victor, brigades: [{name: Charpentier, arm: infantry, men: 4000}, {name: Boyer de Rébeval, arm: infantry, men: 3800}]}
            - {name: Guard Cavalry, commander: Nansouty, brigades: [{name: Colbert, arm: cavalry, men: 2000}, {name: Exelmans, arm: cavalry, men: 2200}]}
            - {name: Dragoon Division, commander: Grouchy, brigades: [{name: Roussel, arm: cavalry, men: 2200}]}
      - name: Army of the Ourcq
        side: French
        commander: Marmont
        player: {name: Hilary}
        headquarters: Fère-en-Tardenois
        base: Château-Thierry
        deploy: {VI Corps: F8, Guard Reserve: D9, Paris Division: F10, I Cavalry Corps: G9}
        order_of_battle:
          corps:
            - {name: VI Corps, commander: Ricard, brigades: [{name: Lagrange, arm: infantry, men: 5500}]}
            - {name: Guard Reserve, commander: Mortier, brigades: [{name: Christiani, arm: infantry, men: 3300}, {name: Poret de Morvan, arm: infantry, men: 4000}]}
            - {name: Paris Division, commander: Arrighi, brigades: [{name: Lucotte, arm: infantry, men: 3500}]}
            - {name: I Cavalry Corps, commander: Bordessoulle, brigades: [{name: Merlin, arm: cavalry, men: 2400}]}
      - name: Army of Silesia
        side: Allied
        commander: Blücher
        player: {name: Derek}
        headquarters: Chavignon
        base: Laon
        deploy: {I Corps: D5, II Corps: E4, Sacken's Corps: F6, Langeron's Corps: C7, Cossacks: I4}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Yorck, brigades: [{name: Horn, arm: infantry, men: 11000}, {name: Katzler, arm: cavalry, men: 2500}]}
            - {name: II Corps, commander: Kleist, brigades: [{name: Pirch, arm: infantry, men: 8500}, {name: Zieten, arm: cavalry, men: 2000}]}
            - {name: Sacken's Corps, commander: Sacken, brigades: [{name: Lieven, arm: infantry, men: 9500}, {name: Vasilchikov, arm: cavalry, men: 3000}]}
            - {name: Langeron's Corps, commander: Langeron, brigades: [{name: Rudzevich, arm: infantry, men: 15000}, {name: Korff, arm: cavalry, men: 3000}]}
            - {name: Cossacks, commander: Karpov, brigades: [{name: Lukovkin, arm: cavalry, men: 1800}]}
      - name: Army of the North
        side: Allied
        commander: Winzingerode
        player: {name: Priya}
        headquarters: Laon
        base: La Fère
        deploy: {III Corps: G3, Russian Infantry: H6, Russian Reserve: G5, Light Cavalry: H4}
        order_of_battle:
          corps:
            - {name: III Corps, commander: Bülow, brigades: [{name: Thümen, arm: infantry, men: 14000}, {name: Oppen, arm: cavalry, men: 2800}]}
            - {name: Russian Infantry, commander: Vorontsov, brigades: [{name: Laptev, arm: infantry, men: 11000}, {name: Benckendorff, arm: cavalry, men: 1500}]}
            - {name: Russian Reserve, commander: Stroganov, brigades: [{name: Khovansky, arm: infantry, men: 5500}]}
            - {name: Light Cavalry, commander: Chernyshev, brigades: [{name: Balk, arm: cavalry, men: 4500}]}
      - name: Corps of Observation
        side: Allied
        commander: Saint-Priest
        player: {name: Owen}
        headquarters: Épernay
        base: Épernay
        deploy: {VIII Corps: L12, Prussian Landwehr: K12}
        order_of_battle:
          corps:
            - {name: VIII Corps, commander: Emmanuel, brigades: [{name: Pillar, arm: infantry, men: 7000}, {name: Panchulidzev, arm: cavalry, men: 1500}]}
            - {name: Prussian Landwehr, commander: Jagow, brigades: [{name: Pomeranians, arm: infantry, men: 5000}]}
