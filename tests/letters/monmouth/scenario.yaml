name: The March across the Jerseys
start: 1778-06-23
theatres:
  - name: New Jersey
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
      towns: {Morristown: I1, Elizabethtown: L1, Middlebrook: H2, New Brunswick: I3, Perth Amboy: K2, South Amboy: K4, Sandy Hook: N4, Middletown: M5, Shrewsbury: N6, Monmouth Court House: L7, Englishtown: K6, Cranbury: I6, Kingston: H4, Princeton: G5, Hopewell: E4, "Coryell's Ferry": C4, Trenton: E7, Hightstown: I7, Allentown: H9, Crosswicks: G9, Bordentown: F9, Burlington: D10, Mount Holly: E11, Haddonfield: C12, Philadelphia: A11}
    letters:
      names:
        "Monmouth Court House": ["Freehold", "Monmouth"]
        "New Brunswick": ["Brunswick"]
        "Washington": ["His Excellency"]
        "Lafayette": ["the Marquis"]
        "Clinton": ["Sir Henry"]
    armies:
      - name: Main Army
        side: American
        commander: Washington
        player: {name: Hilary}
        headquarters: Hopewell
        base: "Coryell's Ferry"
        deploy: {Right Wing: E5, Left Wing: E4, Second Line: D4, Artillery Park: C4}
        order_of_battle:
          corps:
            - {name: Right Wing, commander: Greene, brigades: [{name: Woodford, arm: infantry, men: 1400}, {name: Muhlenberg, arm: infantry, men: 1500}]}
            - {name: Left Wing, commander: Stirling, brigades: [{name: Glover, arm: infantry, men: 1500}, {name: Learned, arm: infantry, men: 1300}]}
            - {name: Second Line, commander: de Kalb, brigades: [{name: Smallwood, arm: infantry, men: 1600}, {name: Huntington, arm: infantry, men: 1000}]}
            - {name: Artillery Park, commander: Knox, brigades: [{name: Crane, arm: artillery, men: 700}]}
      - name: Advanced Corps
        side: American
        commander: Charles Lee
        player: {name: Des}
        headquarters: Kingston
        base: Middlebrook
        deploy: {Vanguard: G5, Pennsylvania Line: H4, Light Infantry: H5, Rifle Corps: I6, Continental Dragoons: G6}
        order_of_battle:
          corps:
            - {name: Vanguard, commander: Lafayette, brigades: [{name: Varnum, arm: infantry, men: 1500}]}
            - {name: Pennsylvania Line, commander: Wayne, brigades: [{name: Butler, arm: infantry, men: 1300}]}
            - {name: Light Infantry, commander: Scott, brigades: [{name: Cilley, arm: infantry, men: 1400}]}
            - {name: Rifle Corps, commander: Morgan, brigades: [{name: Posey, arm: infantry, men: 600}]}
            - {name: Continental Dragoons, commander: Moylan, brigades: [{name: White, arm: cavalry, men: 300}]}
      - name: Jersey Forces
        side: American
        commander: Dickinson
        player: {name: Priya}
        headquarters: Trenton
        base: Morristown
        deploy: {Jersey Brigade: G7, Hunterdon Militia: E7, Middlesex Militia: K4}
        order_of_battle:
          corps:
            - {name: Jersey Brigade, commander: Maxwell, brigades: [{name: Ogden, arm: infantry, men: 700}, {name: Shreve, arm: infantry, men: 600}]}
            - {name: Hunterdon Militia, commander: Phillips, brigades: [{name: Beavers, arm: infantry, men: 800}]}
            - {name: Middlesex Militia, commander: Heard, brigades: [{name: Neilson, arm: infantry, men: 700}]}
      - name: Royal Army
        side: British
        commander: Clinton
        player: {name: Alasdair}
        headquarters: Crosswicks
        base: Sandy Hook
        deploy: {Guards: G9, Grenadiers: G10, 3rd Brigade: F9, 5th Brigade: H10, "Queen's Rangers": H9, 16th Light Dragoons: I9}
        order_of_battle:
          corps:
            - {name: Guards, commander: Mathew, brigades: [{name: Trelawny, arm: infantry, men: 1000}]}
            - {name: Grenadiers, commander: Cornwallis, brigades: [{name: Meadows, arm: infantry, men: 1300}, {name: Monckton, arm: infantry, men: 1200}]}
            - {name: 3rd Brigade, commander: Grey, brigades: [{name: Mawhood, arm: infantry, men: 2100}]}
            - {name: 5th Brigade, commander: Leslie, brigades: [{name: Clarke, arm: infantry, men: 1500}]}
            - {name: "Queen's Rangers", commander: Simcoe, brigades: [{name: Ross, arm: infantry, men: 450}, {name: Wickham, arm: cavalry, men: 60}]}
            - {name: 16th Light Dragoons, commander: Harcourt, brigades: [{name: Gwyn, arm: cavalry, men: 400}]}
      - name: Second Division
        side: British
        commander: Knyphausen
        player: {name: Wojtek}
        headquarters: Mount Holly
        base: Haddonfield
        deploy: {Hessian Brigade: E11, Jäger Corps: E10, 1st Brigade: D10, Provincials: D12}
        order_of_battle:
          corps:
            - {name: Hessian Brigade, commander: Stirn, brigades: [{name: Loos, arm: infantry, men: 2200}]}
            - {name: Jäger Corps, commander: Wurmb, brigades: [{name: Ewald, arm: infantry, men: 800}]}
            - {name: 1st Brigade, commander: Grant, brigades: [{name: Prescott, arm: infantry, men: 2300}]}
            - {name: Provincials, commander: Chalmers, brigades: [{name: Maryland Loyalists, arm: infantry, men: 400}, {name: Bucks County Horse, arm: cavalry, men: 150}]}
