name: The Naseby campaign
start: 1645-06-05
theatres:
  - name: The Midlands and the West
    map:
      grid: |
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
      towns: {Newark: L1, Nottingham: J1, Derby: H2, Ashby de la Zouch: I3, Lichfield: G4, Leicester: K3, Market Harborough: L4, Naseby: K5, Coventry: H5, Warwick: H6, Daventry: J6, Northampton: L6, Huntingdon: O5, Bedford: N7, Newport Pagnell: M8, Towcester: K7, Banbury: I8, Oxford: J10, Aylesbury: L10, Evesham: F8, Worcester: E7, Hereford: B7, Gloucester: D9, Cirencester: F10, Bristol: C12}
    letters:
      names:
        "Market Harborough": ["Harborough"]
        "Ashby de la Zouch": ["Ashby"]
        "Newport Pagnell": ["Newport"]
        "Fairfax": ["Black Tom"]
        "Cromwell": ["Old Noll"]
    armies:
      - name: New Model Army
        side: Parliament
        commander: Fairfax
        player: {name: Derek}
        headquarters: Newport Pagnell
        base: Bedford
        deploy: {Main Foot: M8, Ironsides: O5, Left Wing Horse: L8, Dragoons: L7, Artillery Train: L10, Lincolnshire Horse: N4}
        order_of_battle:
          corps:
            - {name: Main Foot, commander: Skippon, brigades: [{name: Montagu, arm: infantry, men: 3500}, {name: Pickering, arm: infantry, men: 3500}]}
            - {name: Ironsides, commander: Cromwell, brigades: [{name: Whalley, arm: cavalry, men: 3000}]}
            - {name: Left Wing Horse, commander: Ireton, brigades: [{name: Butler, arm: cavalry, men: 2700}]}
            - {name: Dragoons, commander: Okey, brigades: [{name: Moore, arm: cavalry, men: 1000}]}
            - {name: Artillery Train, commander: Hammond, brigades: [{name: Firelocks, arm: infantry, men: 800}]}
            - {name: Lincolnshire Horse, commander: Rossiter, brigades: [{name: Twisleton, arm: cavalry, men: 600}]}
      - name: Oxford Army
        side: Royalist
        commander: Prince Rupert
        player: {name: Hilary}
        headquarters: Market Harborough
        base: Leicester
        deploy: {Royal Foot: L4, Maurice's Horse: K5, Northern Horse: K4, Lifeguard: L3, Leicester Garrison: K3}
        order_of_battle:
          corps:
            - {name: Royal Foot, commander: Astley, brigades: [{name: Lisle, arm: infantry, men: 2200}, {name: Bard, arm: infantry, men: 2000}]}
            - {name: Maurice's Horse, commander: Prince Maurice, brigades: [{name: Vaughan, arm: cavalry, men: 2200}]}
            - {name: Northern Horse, commander: Langdale, brigades: [{name: Blakiston, arm: cavalry, men: 1600}]}
            - {name: Lifeguard, commander: Lindsey, brigades: [{name: King's Regiment, arm: infantry, men: 800}, {name: King's Troop, arm: cavalry, men: 500}]}
            - {name: Leicester Garrison, commander: Hastings, brigades: [{name: Appleyard, arm: infantry, men: 1200}]}
      - name: Army of the West
        side: Royalist
        commander: Goring
        player: {name: Baz}
        headquarters: Bristol
        base: Bristol
        deploy: {Western Horse: D12, Western Foot: C12, Welsh Levies: B7}
        order_of_battle:
          corps:
            - {name: Western Horse, commander: Wentworth, brigades: [{name: Porter, arm: cavalry, men: 3500}]}
            - {name: Western Foot, commander: Wagstaffe, brigades: [{name: Slingsby, arm: infantry, men: 4000}]}
            - {name: Welsh Levies, commander: Gerard, brigades: [{name: Egerton, arm: infantry, men: 2000}, {name: Davalier, arm: cavalry, men: 700}]}
      - name: Army of the Covenant
        side: Parliament
        commander: Leven
        player: {name: Moira}
        headquarters: Nottingham
        base: Nottingham
        deploy: {First Brigade: J1, Second Brigade: I1, Scots Horse: J2, Derbyshire Militia: H2}
        order_of_battle:
          corps:
            - {name: First Brigade, commander: Callendar, brigades: [{name: Loudoun, arm: infantry, men: 3500}]}
            - {name: Second Brigade, commander: Crawford, brigades: [{name: Cassillis, arm: infantry, men: 3000}]}
            - {name: Scots Horse, commander: David Leslie, brigades: [{name: Middleton, arm: cavalry, men: 2500}]}
            - {name: Derbyshire Militia, commander: Gell, brigades: [{name: Mollanus, arm: infantry, men: 1100}, {name: Sanders, arm: cavalry, men: 500}]}
      - name: Western Association
        side: Parliament
        commander: Massey
        player: {name: Tariq}
        headquarters: Gloucester
        base: Gloucester
        deploy: {Gloucester Foot: D9, Flying Column: F8}
        order_of_battle:
          corps:
            - {name: Gloucester Foot, commander: Morgan, brigades: [{name: Bluecoats, arm: infantry, men: 1800}]}
            - {name: Flying Column, commander: Harley, brigades: [{name: Kyrle, arm: cavalry, men: 900}, {name: Musketeers, arm: infantry, men: 600}]}
