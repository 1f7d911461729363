name: The Rappahannock, spring 1863
start: 1863-04-28
theatres:
  - name: Central Virginia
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
      towns: {Warrenton: E1, Dumfries: L2, Bealeton: E3, Morrisville: F4, Brandy Station: C4, Kelly's Ford: E4, Culpeper Court House: B5, Hartwood Church: H5, Stafford Court House: K4, Aquia Landing: L5, Germanna Ford: E6, Ely's Ford: F6, United States Ford: H6, Falmouth: J6, Raccoon Ford: C6, Chancellorsville: G7, Salem Church: I7, Fredericksburg: J7, Hamilton's Crossing: J8, Orange Court House: A8, Spotsylvania Court House: H9, Port Royal: N9, Guinea Station: K10, Gordonsville: A10, Louisa Court House: D11, Hanover Junction: K12}
    letters:
      names:
        "Guinea Station": ["Guiney's Station"]
        "United States Ford": ["U.S. Ford"]
        "Hooker": ["Fighting Joe"]
        "Jackson": ["Stonewall", "Old Jack"]
        "Sedgwick": ["Uncle John"]
        "Stuart": ["Jeb"]
    armies:
      - name: Army of the Potomac
        side: Union
        commander: Hooker
        player: {name: Martin}
        headquarters: Falmouth
        base: Aquia Landing
        deploy: {II Corps: J6, III Corps: K5, V Corps: H5, Cavalry Corps: E3, Artillery Reserve: K4}
        order_of_battle:
          corps:
            - {name: II Corps, commander: Couch, brigades: [{name: Hancock, arm: infantry, men: 16500}]}
            - {name: III Corps, commander: Sickles, brigades: [{name: Birney, arm: infantry, men: 18500}]}
            - {name: V Corps, commander: Meade, brigades: [{name: Sykes, arm: infantry, men: 15500}]}
            - {name: Cavalry Corps, commander: Stoneman, brigades: [{name: Averell, arm: cavalry, men: 3500}, {name: Buford, arm: cavalry, men: 6000}]}
            - {name: Artillery Reserve, commander: Hunt, brigades: [{name: Tyler, arm: artillery, men: 1600}]}
      - name: Right Wing
        side: Union
        commander: Slocum
        player: {name: Helen}
        headquarters: Morrisville
        base: Warrenton
        deploy: {XI Corps: E4, XII Corps: F4, Cavalry Brigade: F3}
        order_of_battle:
          corps:
            - {name: XI Corps, commander: Howard, brigades: [{name: Schurz, arm: infantry, men: 13000}]}
            - {name: XII Corps, commander: Williams, brigades: [{name: Geary, arm: infantry, men: 13400}]}
            - {name: Cavalry Brigade, commander: Pleasonton, brigades: [{name: Devin, arm: cavalry, men: 1500}]}
      - name: Left Wing
        side: Union
        commander: Sedgwick
        player: {name: Dougie}
        headquarters: K6
        base: Aquia Landing
        deploy: {I Corps: L6, VI Corps: K6, Gibbon's Division: J5}
        order_of_battle:
          corps:
            - {name: I Corps, commander: Reynolds, brigades: [{name: Wadsworth, arm: infantry, men: 17000}]}
            - {name: VI Corps, commander: Newton, brigades: [{name: Brooks, arm: infantry, men: 23500}]}
            - {name: Gibbon's Division, commander: Gibbon, brigades: [{name: Sully, arm: infantry, men: 4000}]}
      - name: Army of Northern Virginia
        side: Confederate
        commander: Lee
        player: {name: Alan}
        headquarters: Fredericksburg
        base: Hanover Junction
        deploy: {McLaws's Division: J7, Anderson's Division: G7, Cavalry Division: B5, Hood's Division: K12, Pickett's Division: J12, Reserve Artillery: K10}
        order_of_battle:
          corps:
            - {name: "McLaws's Division", commander: McLaws, brigades: [{name: Kershaw, arm: infantry, men: 8500}]}
            - {name: "Anderson's Division", commander: Anderson, brigades: [{name: Mahone, arm: infantry, men: 8300}]}
            - {name: Cavalry Division, commander: Stuart, brigades: [{name: Wickham, arm: cavalry, men: 3000}]}
            - {name: "Hood's Division", commander: Hood, brigades: [{name: Law, arm: infantry, men: 7500}]}
            - {name: "Pickett's Division", commander: Pickett, brigades: [{name: Armistead, arm: infantry, men: 7000}]}
            - {name: Reserve Artillery, commander: Pendleton, brigades: [{name: Cutts, arm: artillery, men: 800}]}
      - name: Jackson's Command
        side: Confederate
        commander: Jackson
        player: {name: Priya}
        headquarters: Hamilton's Crossing
        base: Guinea Station
        deploy: {Light Division: K9, Rodes's Division: L9, Early's Division: J8, Colston's Division: N9}
        order_of_battle:
          corps:
            - {name: Light Division, commander: A. P. Hill, brigades: [{name: Pender, arm: infantry, men: 11500}]}
            - {name: "Rodes's Division", commander: Rodes, brigades: [{name: Ramseur, arm: infantry, men: 10000}]}
            - {name: "Early's Division", commander: Early, brigades: [{name: Gordon, arm: infantry, men: 8600}]}
            - {name: "Colston's Division", commander: Colston, brigades: [{name: Paxton, arm: infantry, men: 6600}]}
