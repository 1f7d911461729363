# A small, open field between the woods of the Elm and the river Aller. The
# objective is Helmstedt, where four roads meet; the Prussians fight with the
# river at their backs. The geography is schematic.
name: Helmstedt
grid: |
  . w . . w w w . = .
  . . . . . . . . = .
  . . . . . . . . = .
  . . . . . . . . = .
  . w w b . . . . = .
  . . . . . . b . = .
  . h . . . m m . = .
roads:
  - A4-J4                # the high road from Brunswick to Magdeburg
  - A4-A2-J2-J4          # north, by Grasleben
  - A4-A6-J6-J4          # south, by Schöningen
  - F2-F3-E3-E5-D5-D6    # from both into Helmstedt
  - F4-F6                # the lane through Harbke
towns:
  Lehre: B2
  Grasleben: F2
  Weferlingen: J2
  Brunswick: A4
  Königslutter: C4
  Helmstedt: E4
  Morsleben: H4
  Magdeburg: J4
  Harbke: F5
  Schöppenstedt: B6
  Schöningen: E6
  Eilsleben: J6
