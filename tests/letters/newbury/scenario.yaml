name: Gloucester and Newbury
start: 1643-09-04
rules: {stacking: 2}
theatres:
  - name: The Cotswolds and the Kennet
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
      towns: {Evesham: F1, Banbury: K1, Tewkesbury: D2, Winchcombe: F2, Chipping Norton: I2, Cheltenham: E3, Stow-on-the-Wold: G3, Bicester: L3, Gloucester: C4, Northleach: F4, Burford: H4, Aylesbury: N4, Painswick: C5, Oxford: K5, Berkeley: A6, Cirencester: E6, Faringdon: H6, Cricklade: F7, Wantage: J7, Wallingford: L7, Swindon: G8, Bristol: A9, Reading: N9, Hungerford: I10, Newbury: K10}
    letters:
      names:
        "Stow-on-the-Wold": ["Stow"]
        "Cirencester": ["Ciren"]
        "King Charles": ["the King", "His Majesty"]
        "Prince Rupert": ["the Prince"]
        "Earl of Essex": ["Old Robin"]
    armies:
      - name: Oxford Army
        side: Royalist
        commander: King Charles
        player: {name: Hugh}
        headquarters: Painswick
        base: Oxford
        deploy: {King's Lifeguard: C5, First Tertia: D4, Second Tertia: D5, Third Tertia: B5, Welsh Foot: B3, Artillery Train: D6}
        order_of_battle:
          corps:
            - {name: King's Lifeguard, commander: Lindsey, brigades: [{name: Leighton, arm: infantry, men: 900}, {name: Stuart, arm: cavalry, men: 300}]}
            - {name: First Tertia, commander: Byron, brigades: [{name: Lloyd, arm: infantry, men: 2200}]}
            - {name: Second Tertia, commander: Belasyse, brigades: [{name: Pinchbeck, arm: infantry, men: 2000}]}
            - {name: Third Tertia, commander: Gerard, brigades: [{name: Molyneux, arm: infantry, men: 1900}]}
            - {name: Welsh Foot, commander: Vavasour, brigades: [{name: Mansell, arm: infantry, men: 2000}]}
            - {name: Artillery Train, commander: Percy, brigades: [{name: Firelocks, arm: infantry, men: 600}]}
      - name: Royal Horse
        side: Royalist
        commander: Prince Rupert
        player: {name: Fiona}
        headquarters: Northleach
        base: Bristol
        deploy: {Wilmot's Brigade: H4, Carnarvon's Brigade: F4, Queen's Horse: F2, Commanded Musketeers: G4}
        order_of_battle:
          corps:
            - {name: Wilmot's Brigade, commander: Wilmot, brigades: [{name: Digby, arm: cavalry, men: 2000}]}
            - {name: Carnarvon's Brigade, commander: Carnarvon, brigades: [{name: Neville, arm: cavalry, men: 1700}]}
            - {name: Queen's Horse, commander: Jermyn, brigades: [{name: Cansfield, arm: cavalry, men: 1100}]}
            - {name: Commanded Musketeers, commander: Lisle, brigades: [{name: Wentworth, arm: infantry, men: 1000}]}
      - name: Lord General's Army
        side: Parliament
        commander: Earl of Essex
        player: {name: Derek}
        headquarters: Chipping Norton
        base: Aylesbury
        deploy: {Vanguard: H2, Main Battle: I2, London Trained Bands: J2, Rearguard: K2, Right Wing: H1, Left Wing: I3}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Robartes, brigades: [{name: Constable, arm: infantry, men: 2200}]}
            - {name: Main Battle, commander: Skippon, brigades: [{name: Holborne, arm: infantry, men: 3200}]}
            - {name: London Trained Bands, commander: Mainwaring, brigades: [{name: Red Regiment, arm: infantry, men: 2300}, {name: Blue Regiment, arm: infantry, men: 2200}]}
            - {name: Rearguard, commander: Barclay, brigades: [{name: Tyrrell, arm: infantry, men: 1600}]}
            - {name: Right Wing, commander: Stapleton, brigades: [{name: Dalbier, arm: cavalry, men: 2300}]}
            - {name: Left Wing, commander: Middleton, brigades: [{name: Sheffield, arm: cavalry, men: 1900}]}
      - name: Gloucester Garrison
        side: Parliament
        commander: Massey
        player: {name: Priya}
        headquarters: Gloucester
        base: Gloucester
        deploy: {Bluecoats: C4, Town Regiment: C4}
        order_of_battle:
          corps:
            - {name: Bluecoats, commander: Ferrer, brigades: [{name: Gray, arm: infantry, men: 900}, {name: Backhouse, arm: cavalry, men: 150}]}
            - {name: Town Regiment, commander: Stephens, brigades: [{name: Pury, arm: infantry, men: 600}]}
      - name: Southern Association
        side: Parliament
        commander: Waller
        player: {name: Alun}
        headquarters: Reading
        base: Reading
        deploy: {Lobsters: M9, Westminster Foot: N9, Dragoons: M10}
        order_of_battle:
          corps:
            - {name: Lobsters, commander: Haselrig, brigades: [{name: Okey, arm: cavalry, men: 800}]}
            - {name: Westminster Foot, commander: Harrington, brigades: [{name: Potley, arm: infantry, men: 2600}]}
            - {name: Dragoons, commander: Strachan, brigades: [{name: Turner, arm: cavalry, men: 600}]}
