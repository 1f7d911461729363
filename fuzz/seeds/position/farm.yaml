name: The Farm
sides: {French: west, Allies: east}
front: E1-E6
ground: {building: F3, forest: A1-B2}
units:
  - {name: Hussars, side: French, kind: cavalry, men: 300, at: E3, from: C3 D3, melee: F3}
  - {name: Fusiliers, side: Allies, kind: battalion, men: 200, at: F3}
