# Ripple Field, 13 April 1643. Waller is falling back from the ridge to the village of Ripple, and his horse has
# already gone down the lane, when Prince Maurice comes on. The ground and the places of the units are schematic.
name: Ripple Field
game: grid
battle:
  title: Ripple Field
  turns: 8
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
        - {name: Hesilrige's Lobsters, type: lobsters, at: H12}
        - {name: Popham's Shot, type: trained-band-shot, at: E8}
        - {name: Waller's Pike, type: seasoned-pike, at: F8}
        - {name: Waller's Shot, type: seasoned-shot, at: G8}
        - {name: The Demi-culverin, type: heavy-gun, at: H8}
        - {name: Massey's Shot, type: seasoned-shot, at: I8}
        - {name: Massey's Pike, type: seasoned-pike, at: J9}
        - {name: The Gloucester Shot, type: trained-band-shot, at: K8}
        - {name: The Gloucester Pike, type: trained-band-pike, at: H10}
        - {name: Waller's Lifeguard, type: lobsters, at: G11}
        - {name: Burghill's Horse, type: lobsters, at: I11}
    - side: Royalist
      edge: north
      orders: attack
      units:
        - {name: Prince Maurice's Horse, type: harquebusiers, at: M4}
        - {name: Grandison's Horse, type: harquebusiers, at: L4}
        - {name: The Worcester Shot, type: trained-band-shot, at: K3}
        - {name: Herbert's Pike, type: seasoned-pike, at: J3}
        - {name: Herbert's Shot, type: seasoned-shot, at: I3}
        - {name: The Drake, type: light-gun, at: H3}
        - {name: Russell's Shot, type: seasoned-shot, at: G3}
        - {name: Russell's Pike, type: seasoned-pike, at: F3}
        - {name: The Hereford Shot, type: trained-band-shot, at: E3}
        - {name: The Worcester Pike, type: trained-band-pike, at: H2}
        - {name: Carnarvon's Horse, type: harquebusiers, at: D4}
        - {name: Sandys' Horse, type: harquebusiers, at: C4}
