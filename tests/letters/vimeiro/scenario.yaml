name: Roliça and Vimeiro
start: 1808-08-12
theatres:
  - name: Estremadura
    map:
      grid: |
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
      towns: {Figueira da Foz: E1, Coimbra: H1, Pombal: G2, Leiria: F3, Batalha: F4, Nazaré: D4, Tomar: I4, Alcobaça: E5, Abrantes: K5, Caldas da Rainha: D6, Óbidos: C7, Peniche: A7, Rio Maior: F7, Roliça: C8, Santarém: H7, Alcoentre: F8, Lourinhã: B8, Vimeiro: B9, Torres Vedras: C10, Vila Franca: F11, Mafra: B11, Montachique: D11, Sintra: A12, Lisbon: D13, Setúbal: F14}
    letters:
      names:
        "Lisbon": ["Lisboa"]
        "Sintra": ["Cintra"]
        "Tomar": ["Thomar"]
        "Wellesley": ["Sir Arthur", "Nosey"]
        "Moore": ["Sir John"]
        "Loison": ["Maneta"]
    armies:
      - name: Expeditionary Force
        side: Allied
        commander: Wellesley
        player: {name: Malcolm}
        headquarters: Leiria
        base: Figueira da Foz
        deploy: {1st Brigade: G3, 2nd Brigade: E3, Highland Brigade: F3, Light Brigade: F4, 20th Light Dragoons: E4, Portuguese Detachment: G4}
        order_of_battle:
          corps:
            - {name: 1st Brigade, commander: Hill, brigades: [{name: 5th Foot, arm: infantry, men: 950}, {name: 9th Foot, arm: infantry, men: 1700}]}
            - {name: 2nd Brigade, commander: Ferguson, brigades: [{name: 36th Foot, arm: infantry, men: 900}, {name: 40th Foot, arm: infantry, men: 1500}]}
            - {name: Highland Brigade, commander: Catlin Craufurd, brigades: [{name: 91st Foot, arm: infantry, men: 2700}]}
            - {name: Light Brigade, commander: Fane, brigades: [{name: Rifles, arm: infantry, men: 1400}, {name: 50th Foot, arm: infantry, men: 900}]}
            - {name: 20th Light Dragoons, commander: Taylor, brigades: [{name: Blake, arm: cavalry, men: 400}]}
            - {name: Portuguese Detachment, commander: Trant, brigades: [{name: Caçadores, arm: infantry, men: 1600}, {name: Chaves Horse, arm: cavalry, men: 260}]}
      - name: Baltic Force
        side: Allied
        commander: Moore
        player: {name: Fiona}
        headquarters: Figueira da Foz
        base: Figueira da Foz
        deploy: {Fraser's Division: E1, King's German Legion: F1, Advance Guard: E2, 3rd Hussars: F2}
        order_of_battle:
          corps:
            - {name: Fraser's Division, commander: Fraser, brigades: [{name: 4th Foot, arm: infantry, men: 3900}]}
            - {name: King's German Legion, commander: Murray, brigades: [{name: Langwerth, arm: infantry, men: 3600}]}
            - {name: Advance Guard, commander: Paget, brigades: [{name: 52nd Foot, arm: infantry, men: 2800}]}
            - {name: 3rd Hussars, commander: Arentschildt, brigades: [{name: Meyer, arm: cavalry, men: 560}]}
      - name: Army of the North
        side: Allied
        commander: Bernardim Freire
        player: {name: Des}
        headquarters: Coimbra
        base: Coimbra
        deploy: {Oporto Division: G2, Beira Corps: J2, Academic Volunteers: H1}
        order_of_battle:
          corps:
            - {name: Oporto Division, commander: Silveira, brigades: [{name: 6th Line, arm: infantry, men: 5000}, {name: Bragança Horse, arm: cavalry, men: 300}]}
            - {name: Beira Corps, commander: Bacelar, brigades: [{name: Viseu Militia, arm: infantry, men: 3000}]}
            - {name: Academic Volunteers, commander: Zagalo, brigades: [{name: Students, arm: infantry, men: 700}]}
      - name: Army of Portugal
        side: French
        commander: Junot
        player: {name: Howard}
        headquarters: Lisbon
        base: Lisbon
        deploy: {2nd Division: I4, 3rd Division: D13, Grenadier Reserve: D12, Cavalry Division: F11, Hanoverian Legion: H7}
        order_of_battle:
          corps:
            - {name: 2nd Division, commander: Loison, brigades: [{name: Solignac, arm: infantry, men: 3900}, {name: Charlot, arm: infantry, men: 2000}]}
            - {name: 3rd Division, commander: Travot, brigades: [{name: Graindorge, arm: infantry, men: 5500}]}
            - {name: Grenadier Reserve, commander: Kellermann, brigades: [{name: Maransin, arm: infantry, men: 2100}]}
            - {name: Cavalry Division, commander: Margaron, brigades: [{name: Provisional Dragoons, arm: cavalry, men: 1900}]}
            - {name: Hanoverian Legion, commander: Striffler, brigades: [{name: Legionaries, arm: infantry, men: 800}]}
      - name: Corps of Observation
        side: French
        commander: Delaborde
        player: {name: Raj}
        headquarters: Óbidos
        base: Torres Vedras
        deploy: {Brennier's Brigade: C7, Thomières's Brigade: E5, 26th Chasseurs: D6, Swiss Battalion: A7}
        order_of_battle:
          corps:
            - {name: Brennier's Brigade, commander: Brennier, brigades: [{name: 70th Line, arm: infantry, men: 2400}]}
            - {name: Thomières's Brigade, commander: Thomières, brigades: [{name: 86th Line, arm: infantry, men: 1900}]}
            - {name: 26th Chasseurs, commander: Weiss, brigades: [{name: Troopers, arm: cavalry, men: 260}]}
            - {name: Swiss Battalion, commander: Felber, brigades: [{name: Fusiliers, arm: infantry, men: 900}]}
