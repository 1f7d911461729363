name: The Relief of York
start: 1644-06-26
theatres:
  - name: Yorkshire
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
      towns: {Northallerton: F1, Thirsk: G2, Scarborough: N2, Ripon: E2, Boroughbridge: F3, Malton: L3, Skipton: A4, Knaresborough: E4, Poppleton: H4, Otley: C5, Wetherby: E5, Long Marston: G5, York: I5, Stamford Bridge: K5, Tadcaster: G6, Beverley: M6, Bradford: B7, Leeds: D7, Selby: I8, Wakefield: D9, Pontefract: F9, Hull: N8}
    letters:
      names:
        "Cromwell's Horse": ["Ironsides"]
        "Oliver Cromwell": ["Old Noll"]
        "Sir Thomas Fairfax": ["Black Tom"]
        "Whitecoats": ["Lambs"]
        "Pontefract": ["Pomfret", "Ponty"]
        "Long Marston": ["Marston Moor"]
    armies:
      - name: Prince Rupert's Army
        side: Royalist
        commander: Prince Rupert
        player: {name: Graham}
        headquarters: Skipton
        base: Skipton
        deploy: {Byron's Horse: B4, Northern Horse: B3, Tillier's Foot: A4, Lancashire Foot: A5, Washington's Dragoons: C5}
        order_of_battle:
          corps:
            - {name: Byron's Horse, commander: Lord Byron, brigades: [{name: First Line, arm: cavalry, men: 1400}, {name: Second Line, arm: cavalry, men: 1200}]}
            - {name: Northern Horse, commander: George Goring, brigades: [{name: Langdale's Brigade, arm: cavalry, men: 1300}, {name: Dacre's Brigade, arm: cavalry, men: 900}]}
            - {name: Tillier's Foot, commander: Henry Tillier, brigades: [{name: Greencoats, arm: infantry, men: 2500}, {name: Broughton's, arm: infantry, men: 2000}]}
            - {name: Lancashire Foot, commander: Sir Thomas Tyldesley, brigades: [{name: Levies, arm: infantry, men: 3200}]}
            - {name: Washington's Dragoons, commander: Henry Washington, brigades: [{name: Dragoons, arm: cavalry, men: 600}]}
      - name: Newcastle's Army
        side: Royalist
        commander: Marquess of Newcastle
        player: {name: Sheila}
        headquarters: York
        base: York
        deploy: {York Garrison: I5, Whitecoats: J4, Lucas's Horse: L3}
        order_of_battle:
          corps:
            - {name: York Garrison, commander: Sir Thomas Glemham, brigades: [{name: City Regiments, arm: infantry, men: 2000}]}
            - {name: Whitecoats, commander: Lord Eythin, brigades: [{name: Northumberland Foot, arm: infantry, men: 2000}, {name: Durham Foot, arm: infantry, men: 1500}]}
            - {name: Lucas's Horse, commander: Sir Charles Lucas, brigades: [{name: Horse, arm: cavalry, men: 1200}]}
      - name: Army of the Covenant
        side: Parliament
        commander: Earl of Leven
        player: {name: Alasdair}
        headquarters: Long Marston
        base: Northallerton
        deploy: {Baillie's Foot: G5, Lumsden's Foot: H4, Leslie's Horse: E5, Fraser's Dragoons: F3}
        order_of_battle:
          corps:
            - {name: Baillie's Foot, commander: William Baillie, brigades: [{name: Fife Brigade, arm: infantry, men: 3500}, {name: Lothian Brigade, arm: infantry, men: 3000}]}
            - {name: Lumsden's Foot, commander: Sir James Lumsden, brigades: [{name: Clydesdale Brigade, arm: infantry, men: 3000}, {name: Angus Brigade, arm: infantry, men: 2500}]}
            - {name: Leslie's Horse, commander: David Leslie, brigades: [{name: Horse, arm: cavalry, men: 1500}, {name: Lancers, arm: cavalry, men: 500}]}
            - {name: Fraser's Dragoons, commander: Hugh Fraser, brigades: [{name: Dragoons, arm: cavalry, men: 500}]}
      - name: Army of Parliament
        side: Parliament
        commander: Earl of Manchester
        player: {name: Keith}
        headquarters: Selby
        base: Hull
        deploy: {Cromwell's Horse: H7, Crawford's Foot: I8, Yorkshire Horse: G6, Yorkshire Foot: J7, Lambert's Horse: D7, Siege Train: K8}
        order_of_battle:
          corps:
            - {name: Cromwell's Horse, commander: Oliver Cromwell, brigades: [{name: First Line, arm: cavalry, men: 1600}, {name: Second Line, arm: cavalry, men: 1400}]}
            - {name: Crawford's Foot, commander: Lawrence Crawford, brigades: [{name: Montagu's, arm: infantry, men: 2200}, {name: Pickering's, arm: infantry, men: 2000}]}
            - {name: Yorkshire Horse, commander: Sir Thomas Fairfax, brigades: [{name: Horse, arm: cavalry, men: 1500}]}
            - {name: Yorkshire Foot, commander: Lord Fairfax, brigades: [{name: West Riding Foot, arm: infantry, men: 3000}]}
            - {name: Lambert's Horse, commander: John Lambert, brigades: [{name: Horse, arm: cavalry, men: 800}]}
            - {name: Siege Train, commander: Sir John Meldrum, brigades: [{name: Train Guard, arm: infantry, men: 900}]}
