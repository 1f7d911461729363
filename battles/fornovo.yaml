# Fornovo, 6 July 1495. Charles VIII is marching home down the Taro with the plunder of Naples, and Gonzaga fords the
# river to stop him. The French win by getting three of their four pieces of baggage off the east edge, and either side
# by routing the other's leader. The ground and the places of the units are schematic.
name: Fornovo
game: grid
battle:
  title: Fornovo
  turns: 20
  first: Italian
  victory: {baggage: 3, leader: yes}
  ground: |
    h h h h w w h h h h h h w h h h
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    = = = = = . . . . . . b . . . .
    . . . . = = = = = = = = = = = =
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    B . . . . . . . . . . . . . . w
  roads: [A2-P2]
  places: {Fornovo: A12, Taro: O8}
  sides:
    - side: French
      edge: north
      baggage_to: east
      orders: hold
      units:
        - {name: The Rearguard Lances, type: gendarmes, at: B5}
        - {name: The Gascon Crossbows, type: crossbows, at: D5}
        - {name: King Charles' Household, type: gendarmes, at: F4, leader: yes}
        - {name: The King's Archers, type: crossbows, at: G5}
        - {name: The Falcons, type: light-gun, at: H5}
        - {name: Cleves' Landsknechts, type: landsknechts, at: E5, double_pay: yes}
        - {name: The Swiss of Berne, type: swiss-pikes, at: I5}
        - {name: The Culverins, type: heavy-gun, at: J5}
        - {name: The Swiss of Uri, type: swiss-pikes, at: K5}
        - {name: The Swiss Handguns, type: arquebusiers, at: L5}
        - {name: Gié's Lances, type: gendarmes, at: M5}
        - {name: The Treasure, type: baggage, at: E2}
        - {name: The King's Tents, type: baggage, at: D2}
        - {name: The Powder, type: baggage, at: C2}
        - {name: The Plunder of Naples, type: baggage, at: B2}
    - side: Italian
      edge: south
      orders: attack
      units:
        - {name: Duodo's Stradiots, type: stradiots, at: A10}
        - {name: Fortebraccio's Lances, type: men-at-arms, at: C10}
        - {name: The Venetian Crossbows, type: crossbows, at: D10}
        - {name: The Venetian Pikes, type: landsknechts, at: E10}
        - {name: Gonzaga's Household, type: men-at-arms, at: F11, leader: yes}
        - {name: The Mantuan Crossbows, type: crossbows, at: G10}
        - {name: The Venetian Guns, type: heavy-gun, at: H10}
        - {name: Montefeltro's Lances, type: men-at-arms, at: I11}
        - {name: The Milanese Guns, type: light-gun, at: J10}
        - {name: The German Pikes, type: landsknechts, at: K10, double_pay: yes}
        - {name: The Milanese Handguns, type: arquebusiers, at: L10}
        - {name: Caiazzo's Lances, type: men-at-arms, at: M10}
        - {name: Bentivoglio's Lances, type: men-at-arms, at: N10}
        - {name: The Albanian Stradiots, type: stradiots, at: O10}
