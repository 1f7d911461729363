name: Estremadura, 1811
start: 1811-05-12
theatres:
  - name: Estremadura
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
      towns: {Alburquerque: D1, Cáceres: I1, Trujillo: M1, Miajadas: L2, Campo Maior: C3, Elvas: B4, Badajoz: D4, Talavera la Real: F4, Montijo: G3, Mérida: I4, Medellín: L4, Juromenha: A6, Olivenza: C6, Valverde: D6, Albuera: F6, Solana: H6, Almendralejo: I6, Almendral: E7, Santa Marta: G7, Villafranca: J8, Barcarrota: D8, Zafra: H9, Jerez de los Caballeros: E10, Usagre: J10, Llerena: L11}
    letters:
      names:
        "Albuera": ["La Albuera", "Albuhera"]
        "Olivenza": ["Olivença"]
        "Campo Maior": ["Campo Mayor"]
        "Soult": ["the Duke of Dalmatia"]
        "Marmont": ["the Duke of Ragusa"]
    armies:
      - name: Army of the South
        side: French
        commander: Soult
        player: {name: Malcolm}
        headquarters: Zafra
        base: Llerena
        deploy: {V Corps: H9, Godinot's Brigade: J8, Werlé's Brigade: J10, Cavalry Reserve: H8, Artillery Park: L11, Badajoz Garrison: D4}
        order_of_battle:
          corps:
            - {name: V Corps, commander: Girard, brigades: [{name: Veilande, arm: infantry, men: 4200}, {name: Pépin, arm: infantry, men: 4200}]}
            - {name: Godinot's Brigade, commander: Godinot, brigades: [{name: 16th Léger, arm: infantry, men: 1700}, {name: 51st Line, arm: infantry, men: 2200}]}
            - {name: Werlé's Brigade, commander: Werlé, brigades: [{name: 12th Léger, arm: infantry, men: 2200}, {name: 55th and 58th Line, arm: infantry, men: 3400}]}
            - {name: Cavalry Reserve, commander: Latour-Maubourg, brigades: [{name: Bron, arm: cavalry, men: 2000}, {name: Briche, arm: cavalry, men: 1400}, {name: Vistula Lancers, arm: cavalry, men: 600}]}
            - {name: Artillery Park, commander: Ruty, brigades: [{name: Gunners and Escort, arm: infantry, men: 2200}]}
            - {name: Badajoz Garrison, commander: Philippon, brigades: [{name: Fortress Battalions, arm: infantry, men: 3200}]}
      - name: Army of Portugal
        side: French
        commander: Marmont
        player: {name: Priya}
        headquarters: Trujillo
        base: Trujillo
        deploy: {1st Division: L2, 2nd Division: M1, 5th Division: I1, Dragoon Division: L4}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Foy, brigades: [{name: Boyer, arm: infantry, men: 5500}]}
            - {name: 2nd Division, commander: Clausel, brigades: [{name: Berlier, arm: infantry, men: 6000}]}
            - {name: 5th Division, commander: Maucune, brigades: [{name: Arnauld, arm: infantry, men: 5000}]}
            - {name: Dragoon Division, commander: Montbrun, brigades: [{name: Ornano, arm: cavalry, men: 2300}]}
      - name: Anglo-Portuguese Army
        side: Allied
        commander: Beresford
        player: {name: Derek}
        headquarters: Valverde
        base: Elvas
        deploy: {2nd Division: D6, 4th Division: C3, Portuguese Division: C6, KGL Brigade: F4, Allied Cavalry: F6}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Stewart, brigades: [{name: Colborne, arm: infantry, men: 2100}, {name: Hoghton, arm: infantry, men: 1700}, {name: Abercrombie, arm: infantry, men: 1600}]}
            - {name: 4th Division, commander: Cole, brigades: [{name: Myers, arm: infantry, men: 2000}, {name: Harvey, arm: infantry, men: 2900}]}
            - {name: Portuguese Division, commander: Hamilton, brigades: [{name: Fonseca, arm: infantry, men: 2400}, {name: Campbell, arm: infantry, men: 2400}]}
            - {name: KGL Brigade, commander: Alten, brigades: [{name: Light Battalions, arm: infantry, men: 1100}]}
            - {name: Allied Cavalry, commander: Lumley, brigades: [{name: De Grey, arm: cavalry, men: 1200}, {name: Otway, arm: cavalry, men: 850}]}
      - name: Expeditionary Army
        side: Allied
        commander: Blake
        player: {name: Fiona}
        headquarters: Barcarrota
        base: Jerez de los Caballeros
        deploy: {Vanguard: E7, 3rd Division: E10, 4th Division: D8, Spanish Horse: F8}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Lardizábal, brigades: [{name: Cansinos, arm: infantry, men: 2400}]}
            - {name: 3rd Division, commander: Ballesteros, brigades: [{name: Carvajal, arm: infantry, men: 3500}]}
            - {name: 4th Division, commander: Zayas, brigades: [{name: Cruz Mourgeón, arm: infantry, men: 2500}, {name: Polo, arm: infantry, men: 2400}]}
            - {name: Spanish Horse, commander: Loy, brigades: [{name: Santiago, arm: cavalry, men: 1200}]}
      - name: Fifth Army
        side: Allied
        commander: Castaños
        player: {name: Gareth}
        headquarters: Alburquerque
        base: Alburquerque
        deploy: {España's Brigade: D1, Morillo's Column: G3, Light Cavalry: I4}
        order_of_battle:
          corps:
            - {name: España's Brigade, commander: Carlos de España, brigades: [{name: Rey and Zamora, arm: infantry, men: 1800}]}
            - {name: Morillo's Column, commander: Morillo, brigades: [{name: Unión, arm: infantry, men: 2000}]}
            - {name: Light Cavalry, commander: Penne Villemur, brigades: [{name: Algarve, arm: cavalry, men: 700}]}
