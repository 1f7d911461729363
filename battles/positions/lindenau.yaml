# A made-up position for the club's checker, with the French attacks declared.
#   marchtable referee club --position lindenau.yaml --out lindenau.png
name: Before Lindenau
level: 3                  # 1, 2 or 3
time: day                 # or before midnight, or after midnight
sides: {French: west, Allies: east}     # each side's own edge
front: [G1-G9]
ground:                   # the rest is open. F2-G3 is a block of hexes
  village: [H3, H4, I4]
  chateau: [C2]
  building: [H7]
  forest: [E7, E8, F7, F8]
  orchard: [I3]
  water: [K1-K9]
  bridge: [K4]
units:
  - {name: Ney, side: French, kind: officer, at: F5}
  - {name: 1/6 Light, side: French, kind: battalion, type: light, men: 560, at: D7}
  - {name: Voltigeurs, side: French, kind: skirmishers, parent: 1/6 Light, men: 90, at: F8, fire: H7}
  - {name: 1/69 Line, side: French, kind: battalion, men: 640, at: F5, state: disordered, from: E5, melee: G6}
  - {name: 2/69 Line, side: French, kind: battalion, men: 610, at: D2}
  - {name: Tirailleurs, side: French, kind: skirmishers, parent: 2/69 Line, men: 80, at: G2}
  - {name: 3 Hussars, side: French, kind: cavalry, men: 300, at: G4, from: [E4, F4], melee: H3}
  - {name: 4 Foot, side: French, kind: guns, at: C2, from: B2}
  - {name: Train, side: French, kind: wagon, at: B5}

  - {name: Gyulai, side: Allies, kind: officer, at: J4}
  - {name: Kolowrat, side: Allies, kind: battalion, men: 720, at: H3}
  - {name: Frelich, side: Allies, kind: battalion, men: 680, at: G6}
  - {name: Jägers, side: Allies, kind: skirmishers, type: light, parent: gone, men: 110, at: H7}
  - {name: Vincent, side: Allies, kind: cavalry, men: 280, at: I2}
  - {name: 6-pounders, side: Allies, kind: guns, at: I6, fire: F5}
  - {name: Grenzer, side: Allies, kind: battalion, men: 180, at: C4}
