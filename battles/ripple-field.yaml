# Ripple Field, 13 April 1643. Waller stands on the ridge above the village of Ripple, with hedged lanes at his back, and
# Prince Maurice comes on from the bridge at Upton. The ground and the places of the units are schematic.
name: Ripple Field
game: grid
battle:
  title: Ripple Field
  turns: 20
  first: Royalist
  victory: {points: yes}      # 1 for each gun taken, 2 for destroying more units
  ground: |
    ~ . . . . . . . . . . . w w
    ~ . . . . . . . . . . . . w
    ~ . . . . . . . . . . . . .
    ~ m . . . . . . . . . . . .
    ~ m . . . . . . . . . . . .
    ~ . . . . . . . . . . . b .
    ~ . . . . . . . . . . . . .
    ~ . . . h h h h h h h . . .
    ~ . . . h h h h h h h . . .
    ~ . o o . . . . . . . o o .
    ~ . . . . . . . . . . . . .
    ~ . . . . . B . B . . . w w
  roads: [H1-H12]
  places: {Ripple: I12, Severn: A7}
  sides:
    - side: Parliament
      edge: south
      orders: hold
      units:
        - {name: Hesilrige's Lobsters, type: lobsters, at: D8}
        - {name: Popham's Shot, type: trained-band-shot, at: E8}
        - {name: Waller's Pike, type: seasoned-pike, at: F8}
        - {name: Waller's Shot, type: seasoned-shot, at: G8}
        - {name: The Demi-culverin, type: heavy-gun, at: H8}
        - {name: Massey's Shot, type: seasoned-shot, at: I8}
        - {name: Massey's Pike, type: seasoned-pike, at: J8}
        - {name: The Gloucester Shot, type: trained-band-shot, at: K8}
        - {name: The Gloucester Pike, type: trained-band-pike, at: H9}
        - {name: Waller's Lifeguard, type: lobsters, at: L8}
        - {name: Burghill's Horse, type: lobsters, at: M8}
    - side: Royalist
      edge: north
      orders: attack
      units:
        - {name: Prince Maurice's Horse, type: harquebusiers, at: M3}
        - {name: Grandison's Horse, type: harquebusiers, at: L2}
        - {name: The Worcester Shot, type: trained-band-shot, at: K2}
        - {name: Herbert's Pike, type: seasoned-pike, at: J2}
        - {name: Herbert's Shot, type: seasoned-shot, at: I2}
        - {name: The Drake, type: light-gun, at: H2}
        - {name: Russell's Shot, type: seasoned-shot, at: G2}
        - {name: Russell's Pike, type: seasoned-pike, at: F2}
        - {name: The Hereford Shot, type: trained-band-shot, at: E2}
        - {name: The Worcester Pike, type: trained-band-pike, at: H1}
        - {name: Carnarvon's Horse, type: harquebusiers, at: D2}
        - {name: Sandys' Horse, type: harquebusiers, at: C2}
