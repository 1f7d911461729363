name: The Saratoga campaign
start: 1777-08-01
theatres:
  - name: The Hudson and the Mohawk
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
      towns: {Ticonderoga: K1, Hubbardton: M2, Castleton: M3, Skenesborough: K3, Fort Anne: K4, Fort George: I4, Fort Edward: J5, Fort Miller: J6, Saratoga: J7, Stillwater: J9, Half Moon: J10, Albany: J12, Schenectady: H10, Manchester: N6, Arlington: M7, Cambridge: L8, Bennington: M10, Johnstown: G8, Canajoharie: F9, Cherry Valley: E11, German Flatts: D8, Oriskany: C7, Fort Stanwix: B6, Oswego: A3}
    letters:
      names:
        "Ticonderoga": ["Fort Ti"]
        "Fort Stanwix": ["Fort Schuyler"]
        "Burgoyne": ["Gentleman Johnny"]
        "Riedesel": ["the Baron"]
        "Gates": ["Granny Gates"]
    armies:
      - name: Army from Canada
        side: British
        commander: Burgoyne
        player: {name: Alistair}
        headquarters: Fort Edward
        base: Ticonderoga
        deploy: {Advanced Corps: J6, Right Wing: J5, Left Wing: K4, German Reserve: K3, Brunswick Dragoons: K6, Queen's Loyal Rangers: L5}
        order_of_battle:
          corps:
            - {name: Advanced Corps, commander: Fraser, brigades: [{name: Acland, arm: infantry, men: 700}, {name: Balcarres, arm: infantry, men: 800}]}
            - {name: Right Wing, commander: Phillips, brigades: [{name: Hamilton, arm: infantry, men: 1500}, {name: Powell, arm: infantry, men: 1000}]}
            - {name: Left Wing, commander: Riedesel, brigades: [{name: Specht, arm: infantry, men: 1400}, {name: Gall, arm: infantry, men: 900}]}
            - {name: German Reserve, commander: Breymann, brigades: [{name: Barner, arm: infantry, men: 900}]}
            - {name: Brunswick Dragoons, commander: Baum, brigades: [{name: Prinz Ludwig, arm: cavalry, men: 400}]}
            - {name: Queen's Loyal Rangers, commander: Peters, brigades: [{name: Sherwood, arm: infantry, men: 500}]}
      - name: Western Expedition
        side: British
        commander: St Leger
        player: {name: Bev}
        headquarters: Oswego
        base: Oswego
        deploy: {Royal Yorkers: A4, Butler's Rangers: B4, Brant's Volunteers: A5}
        order_of_battle:
          corps:
            - {name: Royal Yorkers, commander: Johnson, brigades: [{name: Watts, arm: infantry, men: 800}]}
            - {name: Butler's Rangers, commander: Butler, brigades: [{name: Hare, arm: infantry, men: 400}]}
            - {name: Brant's Volunteers, commander: Brant, brigades: [{name: Mohawks, arm: infantry, men: 700}]}
      - name: Northern Army
        side: American
        commander: Gates
        player: {name: Dermot}
        headquarters: Half Moon
        base: Albany
        deploy: {First Division: J9, Second Division: J10, Rifle Corps: I9, Albany Militia: J12, Light Horse: K10}
        order_of_battle:
          corps:
            - {name: First Division, commander: Arnold, brigades: [{name: Poor, arm: infantry, men: 1500}, {name: Learned, arm: infantry, men: 1400}]}
            - {name: Second Division, commander: Lincoln, brigades: [{name: Glover, arm: infantry, men: 1500}, {name: Nixon, arm: infantry, men: 1200}]}
            - {name: Rifle Corps, commander: Morgan, brigades: [{name: Riflemen, arm: infantry, men: 500}, {name: Dearborn, arm: infantry, men: 300}]}
            - {name: Albany Militia, commander: Ten Broeck, brigades: [{name: Wemple, arm: infantry, men: 1800}]}
            - {name: Light Horse, commander: Hyde, brigades: [{name: Connecticut Horse, arm: cavalry, men: 300}]}
      - name: Army of the Grants
        side: American
        commander: Stark
        player: {name: Priya}
        headquarters: Bennington
        base: Bennington
        deploy: {New Hampshire Brigade: M10, Green Mountain Boys: N6, Berkshire Militia: M11}
        order_of_battle:
          corps:
            - {name: New Hampshire Brigade, commander: Nichols, brigades: [{name: Stickney, arm: infantry, men: 800}, {name: Hobart, arm: infantry, men: 700}]}
            - {name: Green Mountain Boys, commander: Warner, brigades: [{name: Safford, arm: infantry, men: 500}]}
            - {name: Berkshire Militia, commander: Simonds, brigades: [{name: Rossiter, arm: infantry, men: 600}]}
      - name: Mohawk Valley Command
        side: American
        commander: Herkimer
        player: {name: Len}
        headquarters: German Flatts
        base: Schenectady
        deploy: {3rd New York: B6, Tryon County Militia: D8}
        order_of_battle:
          corps:
            - {name: 3rd New York, commander: Gansevoort, brigades: [{name: Willett, arm: infantry, men: 750}]}
            - {name: Tryon County Militia, commander: Cox, brigades: [{name: Klock, arm: infantry, men: 500}, {name: Visscher, arm: infantry, men: 400}]}
