name: The Road to Edgehill
start: 1642-10-14
theatres:
  - name: The Midlands
    rules: {stacking: 6}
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
        . . . . . . . . . . . . . .
      towns: {Shrewsbury: A4, Ludlow: A7, Hereford: A10, Bridgnorth: C5, Kidderminster: D7, Worcester: D9, Gloucester: D12, Stafford: E3, Wolverhampton: E5, Tewkesbury: E11, Evesham: F10, Lichfield: G4, Birmingham: G6, Stratford-upon-Avon: H9, Kenilworth: I7, Warwick: I8, Derby: J2, Coventry: J6, Kineton: J9, Southam: K8, Banbury: K10, Leicester: L4, Oxford: L13, Northampton: N8}
    letters:
      names:
        "Stratford-upon-Avon": ["Stratford"]
        "Birmingham": ["Brum"]
        "King Charles": ["the King", "His Majesty"]
        "Earl of Essex": ["the Lord General", "Old Robin"]
    armies:
      - name: King's Army
        side: Royalist
        commander: King Charles
        player: {name: Alastair}
        headquarters: Bridgnorth
        base: Shrewsbury
        deploy: {Lifeguard: C5, Gerard's Tertia: E5, Belasyse's Tertia: D5, Wentworth's Tertia: C6, Feilding's Tertia: B5, Welsh Levies: A7}
        order_of_battle:
          corps:
            - {name: Lifeguard, commander: Lord Willoughby, brigades: [{name: Vavasour, arm: infantry, men: 1200}, {name: Stuart, arm: cavalry, men: 300}]}
            - {name: Gerard's Tertia, commander: Charles Gerard, brigades: [{name: Dyve, arm: infantry, men: 2200}]}
            - {name: Belasyse's Tertia, commander: John Belasyse, brigades: [{name: Pennyman, arm: infantry, men: 2100}]}
            - {name: Wentworth's Tertia, commander: Henry Wentworth, brigades: [{name: Molyneux, arm: infantry, men: 2000}]}
            - {name: Feilding's Tertia, commander: Richard Feilding, brigades: [{name: Lunsford, arm: infantry, men: 2400}]}
            - {name: Welsh Levies, commander: Salusbury, brigades: [{name: Stradling, arm: infantry, men: 1800}]}
      - name: Army of Horse
        side: Royalist
        commander: Prince Rupert
        player: {name: Becky}
        headquarters: Wolverhampton
        base: Shrewsbury
        deploy: {Right Wing: F5, Left Wing: E6, Dragoons: E5, Reserve Horse: E3}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Prince Maurice, brigades: [{name: O'Neill, arm: cavalry, men: 1400}]}
            - {name: Left Wing, commander: Wilmot, brigades: [{name: Carnarvon, arm: cavalry, men: 1100}]}
            - {name: Dragoons, commander: Aston, brigades: [{name: Usher, arm: cavalry, men: 900}]}
            - {name: Reserve Horse, commander: Byron, brigades: [{name: Digby, arm: cavalry, men: 600}]}
      - name: Army of Parliament
        side: Parliamentarian
        commander: Earl of Essex
        player: {name: Dennis}
        headquarters: Worcester
        base: Northampton
        deploy: {Vanguard: D8, Main Battle: D9, Rearguard: E9, Cuirassiers: E8, Greencoats: F10}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Meldrum, brigades: [{name: Robartes, arm: infantry, men: 3200}, {name: Ramsey, arm: cavalry, men: 800}]}
            - {name: Main Battle, commander: Wharton, brigades: [{name: Cholmley, arm: infantry, men: 3800}]}
            - {name: Rearguard, commander: Ballard, brigades: [{name: Holles, arm: infantry, men: 3500}]}
            - {name: Cuirassiers, commander: Balfour, brigades: [{name: Stapleton, arm: cavalry, men: 1400}]}
            - {name: Greencoats, commander: Hampden, brigades: [{name: Grantham, arm: infantry, men: 1900}]}
      - name: Midland Association
        side: Parliamentarian
        commander: Lord Brooke
        player: {name: Priya}
        headquarters: Warwick
        base: Coventry
        deploy: {Purplecoats: I8, Trained Bands: J6, County Horse: L4, Derbyshire Foot: J2}
        order_of_battle:
          corps:
            - {name: Purplecoats, commander: Peyto, brigades: [{name: Lilburne, arm: infantry, men: 1100}]}
            - {name: Trained Bands, commander: Barker, brigades: [{name: Purefoy, arm: infantry, men: 1300}]}
            - {name: County Horse, commander: Lord Grey, brigades: [{name: Haselrig, arm: cavalry, men: 600}]}
            - {name: Derbyshire Foot, commander: Gell, brigades: [{name: Sanders, arm: infantry, men: 800}]}
      - name: Severn Forces
        side: Parliamentarian
        commander: Earl of Stamford
        player: {name: Howard}
        headquarters: Hereford
        base: Gloucester
        deploy: {Bluecoats: A10, Volunteer Horse: E11}
        order_of_battle:
          corps:
            - {name: Bluecoats, commander: Massey, brigades: [{name: Ferrer, arm: infantry, men: 1000}]}
            - {name: Volunteer Horse, commander: Fiennes, brigades: [{name: Kyrle, arm: cavalry, men: 400}]}
