# An open plain between the Drömling marshes and the Harz. The objective is
# Helmstedt. The French must first cross the Oker, and either side can turn the
# other by Gifhorn or Halberstadt. The geography is schematic.
name: North Germany
grid: |
  . . w w = . m m m . w w
  . . . . = . . . m . . w
  . . . . = . . w . . . .
  . . . . = . . . . . . .
  . . . . = w . . . . . .
  h . . . = w . . b . . .
  h . h . = = . m m . . .
  h h . . . = . . . . . .
  w h h . h = ^ ^ h h . .
roads:
  - A4-I4-I5-L5          # the high road from Hanover to Magdeburg
  - B4-B2-K2-K5          # north, by Gifhorn
  - B4-B6-D6-D8-K8-K5    # south, under the Harz
  - G2-G8                # across the front, through Helmstedt
  - B2-B1
  - D4-D6
  - D8-D9
towns:
  Celle: B1
  Gifhorn: F2
  Calvörde: J2
  Hanover: A4
  Brunswick: D4
  Helmstedt: G4
  Erxleben: I4
  Magdeburg: L5
  Hildesheim: B6
  Schöningen: G6
  Egeln: K7
  Halberstadt: H8
  Goslar: D9
