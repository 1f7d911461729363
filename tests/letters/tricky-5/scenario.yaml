name: The Forty-Five
start: 1746-01-30
theatres:
  - name: Scotland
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
        . . . . . . . . . . . . . .
      towns: {Dingwall: F1, Inverness: G2, Nairn: H1, Elgin: J1, Keith: K2, Banff: L1, Inverurie: M3, Aberdeen: N4, Fort Augustus: E4, Fort William: C6, Ruthven: H4, Blair Atholl: H6, Dunkeld: I7, Montrose: M7, Dundee: K8, Perth: I8, Crieff: G8, Stirling: G10, Falkirk: H11, Linlithgow: J11, Edinburgh: L11, Glasgow: E12, Dumbarton: D11, Inveraray: B9, Berwick: N13}
    letters:
      names:
        "Edinburgh": ["Auld Reekie"]
        "Prince Charles": ["Bonnie Prince Charlie", "the Young Pretender"]
        "Duke of Cumberland": ["the Butcher"]
    armies:
      - name: The Prince's Army
        side: Jacobite
        commander: Prince Charles
        player: {name: Moira}
        headquarters: Stirling
        base: Perth
        deploy: {Highland Division: H11, Lowland Division: G10, Atholl Brigade: G9, Camerons: G11, Lifeguards: H10, Siege Train: F10}
        order_of_battle:
          corps:
            - {name: Highland Division, commander: Lord George Murray, brigades: [{name: Keppoch, arm: infantry, men: 1600}, {name: Cluny, arm: infantry, men: 1100}]}
            - {name: Lowland Division, commander: Duke of Perth, brigades: [{name: Ogilvy, arm: infantry, men: 900}, {name: Roy Stuart, arm: infantry, men: 800}]}
            - {name: Atholl Brigade, commander: Menzies, brigades: [{name: Mercer, arm: infantry, men: 900}]}
            - {name: Camerons, commander: Lochiel, brigades: [{name: Dungallon, arm: infantry, men: 900}]}
            - {name: Lifeguards, commander: Lord Elcho, brigades: [{name: Balmerino, arm: cavalry, men: 200}, {name: Bagot, arm: cavalry, men: 100}]}
            - {name: Siege Train, commander: Grant, brigades: [{name: Finlayson, arm: infantry, men: 300}]}
      - name: Army of the North
        side: Jacobite
        commander: Lord John Drummond
        player: {name: Derek}
        headquarters: Aberdeen
        base: Montrose
        deploy: {Royal Écossais: N4, Irish Picquets: M3, Gordon's Regiment: K2, Fitzjames's Horse: L3}
        order_of_battle:
          corps:
            - {name: Royal Écossais, commander: Hale, brigades: [{name: Douglas, arm: infantry, men: 600}]}
            - {name: Irish Picquets, commander: Stapleton, brigades: [{name: Dillon, arm: infantry, men: 450}]}
            - {name: Gordon's Regiment, commander: Lord Lewis Gordon, brigades: [{name: Avochie, arm: infantry, men: 500}, {name: Stonywood, arm: infantry, men: 400}]}
            - {name: Fitzjames's Horse, commander: O'Shea, brigades: [{name: Nugent, arm: cavalry, men: 150}]}
      - name: Cumberland's Army
        side: Government
        commander: Duke of Cumberland
        player: {name: Howard}
        headquarters: Edinburgh
        base: Berwick
        deploy: {1st Division: J11, 2nd Division: K11, 3rd Division: L11, Dragoons: J12, Hessians: M11, Artillery: L12}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Albemarle, brigades: [{name: Barrell, arm: infantry, men: 1500}, {name: Cholmondeley, arm: infantry, men: 1400}]}
            - {name: 2nd Division, commander: Huske, brigades: [{name: Sempill, arm: infantry, men: 2400}]}
            - {name: 3rd Division, commander: Mordaunt, brigades: [{name: Battereau, arm: infantry, men: 1500}]}
            - {name: Dragoons, commander: Hawley, brigades: [{name: Cobham, arm: cavalry, men: 400}, {name: Kerr, arm: cavalry, men: 400}]}
            - {name: Hessians, commander: Prince Frederick, brigades: [{name: Mansbach, arm: infantry, men: 4500}]}
            - {name: Artillery, commander: Belford, brigades: [{name: Godwin, arm: infantry, men: 300}]}
      - name: Loudoun's Force
        side: Government
        commander: Earl of Loudoun
        player: {name: Anjali}
        headquarters: Inverness
        base: Dingwall
        deploy: {64th Foot: G2, Independent Companies: H1, MacLeods: J1}
        order_of_battle:
          corps:
            - {name: 64th Foot, commander: Mackenzie, brigades: [{name: Sutherland, arm: infantry, men: 600}]}
            - {name: Independent Companies, commander: Munro, brigades: [{name: Mackay, arm: infantry, men: 1100}]}
            - {name: MacLeods, commander: Norman MacLeod, brigades: [{name: Talisker, arm: infantry, men: 500}]}
      - name: Western Command
        side: Government
        commander: Campbell of Mamore
        player: {name: Tam}
        headquarters: Inveraray
        base: Inveraray
        deploy: {Argyll Militia: D11}
        order_of_battle:
          corps:
            - {name: Argyll Militia, commander: Jack Campbell, brigades: [{name: Ballimore, arm: infantry, men: 1400}]}
