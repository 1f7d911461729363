# Fornovo, 6 July 1495. Charles VIII is marching home down the Taro with the plunder of Naples, and Gonzaga fords the
# river to stop him. It is in flood, and too deep below the fords. The French win by getting two of their four pieces
# of baggage off the east edge, and either side by routing the other's leader. The ground and the places of the units
# are schematic.
name: Fornovo
game: grid
battle:
  title: Fornovo
  turns: 20
  first: Italian
  victory: {baggage: 2, leader: yes}
  ground: |
    ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    h h . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    w . . . . . . . . . . . . . . .
    = = = = = . . . . . . b . . . .
    . . . . = = = = = ~ ~ ~ ~ ~ ~ ~
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    B . . . . . . . . . . . . . . w
  roads: [A2-P2]
  places: {Fornovo: A13, Taro: O8, The Fords: G8}
  sides:
    - side: French
      edge: north
      baggage_to: east
      orders: hold
      units:
        - {name: The Rearguard Lances, type: gendarmes, at: F3}
        - {name: The Gascon Crossbows, type: crossbows, at: H4}
        - {name: King Charles' Household, type: gendarmes, at: K3, leader: yes}
        - {name: The King's Archers, type: crossbows, at: J4}
        - {name: The Falcons, type: light-gun, at: K4}
        - {name: Cleves' Landsknechts, type: landsknechts, at: G4, double_pay: yes}
        - {name: The Swiss of Berne, type: swiss-pikes, at: I4}
        - {name: The Culverins, type: heavy-gun, at: L4}
        - {name: The Swiss of Uri, type: swiss-pikes, at: M4}
        - {name: The Swiss Handguns, type: arquebusiers, at: N4}
        - {name: Gié's Lances, type: gendarmes, at: O4}
        - {name: The Treasure, type: baggage, at: K2}
        - {name: The King's Tents, type: baggage, at: J2}
        - {name: The Powder, type: baggage, at: I2}
        - {name: The Plunder of Naples, type: baggage, at: H2}
    - side: Italian
      edge: south
      orders: attack
      units:
        - {name: Duodo's Stradiots, type: stradiots, at: A11}
        - {name: Fortebraccio's Lances, type: men-at-arms, at: C11}
        - {name: The Venetian Crossbows, type: crossbows, at: D10}
        - {name: The Venetian Pikes, type: landsknechts, at: E10}
        - {name: Gonzaga's Household, type: men-at-arms, at: F12, leader: yes}
        - {name: The Mantuan Crossbows, type: crossbows, at: G10}
        - {name: The Venetian Guns, type: heavy-gun, at: H10}
        - {name: Montefeltro's Lances, type: men-at-arms, at: I11}
        - {name: The Milanese Guns, type: light-gun, at: J10}
        - {name: The German Pikes, type: landsknechts, at: K10, double_pay: yes}
        - {name: The Milanese Handguns, type: arquebusiers, at: L10}
        - {name: Caiazzo's Lances, type: men-at-arms, at: M11}
        - {name: Bentivoglio's Lances, type: men-at-arms, at: N11}
        - {name: The Albanian Stradiots, type: stradiots, at: B12}
