# Mill Ridge: the sample armies of the chits game. Red has 10 stands of infantry and 5 of cavalry, and its allies 6 and
# 2. They attack Blue's 13 and 5. Each army has named some of its infantry batteries. Red pins the ridge while the
# allies go for the village, and every CV is drawn afresh for each fight.
name: Mill Ridge
game: chits
battle:
  name: Mill Ridge
  width: 72
  depth: 48
  turns: 30
  scenery:        # in inches from the north-west corner
    - {kind: hill, name: Mill Ridge, east: 27, south: 13, width: 24, depth: 9}
    - {kind: buildings, name: Aldorf, east: 49, south: 14, width: 7, depth: 6}
    - {kind: woods, name: Long Wood, east: 4, south: 26, width: 7, depth: 12}
    - {kind: woods, east: 66, south: 4, width: 10, depth: 6}
    - {kind: broken, east: 38, south: 26, width: 6, depth: 4}
  roads:
    - [{east: 49, south: 0}, {east: 49, south: 30}, {east: 43, south: 48}]
  defender:
    side: Blue
    edge: north
    bodies:       # each one's middle, and its stands from its own left to its right
      - {name: Blue's left, east: 64, south: 14, stands: [cavalry, cavalry]}
      - {name: Aldorf's garrison, east: 49, south: 16, stands: [infantry, infantry, battery, infantry]}
      - {name: Blue's centre, east: 28, south: 16, stands: [infantry, battery, infantry, infantry, battery, infantry]}
      - {name: Blue's right, east: 10, south: 14, stands: [cavalry, cavalry]}
      - {name: Blue's reserve, east: 39, south: 7, plan: reserve, stands: [infantry, infantry, infantry, cavalry]}
  attacker:
    side: Red
    bodies:
      - {name: Red's horse, east: 12, south: 38, from_turn: 4, stands: [cavalry, cavalry, cavalry]}
      - {name: Red's centre, east: 29, south: 35, stands: [infantry, infantry, infantry, battery, infantry, infantry, infantry]}
      - {name: The allied foot, east: 51, south: 35, stands: [infantry, infantry, battery, infantry, infantry, infantry]}
      - {name: The allied horse, east: 64, south: 38, from_turn: 4, stands: [cavalry, cavalry]}
      - {name: Red's reserve, east: 39, south: 45, plan: reserve, stands: [cavalry, infantry, infantry, infantry, cavalry]}
