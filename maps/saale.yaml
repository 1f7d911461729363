# Three bridges over the Saale, with a fortress on each side of the middle one.
# The map is long, so that a corps on a far wing is two days' ride from its
# headquarters. The geography is schematic.
name: Saale
grid: |
  . . w w . . . = . . . . . . .
  . . . . . . . = . . . . . . .
  . . . h h . . = . m m . w . .
  . . . . . w . = . . . . . . .
  . . . . . . . = . . . . . . .
  . . . . . . . = . w . . . . .
  . . w . h h . = . . h h . . .
  . . . . . . . = . . . . . . .
  h h w w . . . = . . . w w . .
roads:
  - A5-O5          # the high road from Erfurt to Leipzig
  - B5-B2-N2-N5    # by Halle
  - B5-B8-N8-N5    # by Jena
  - G2-G8
  - I2-I8
towns:
  Sömmerda: C2
  Halle: H2
  Delitzsch: M2
  Erfurt: B5
  Weimar: D5
  Naumburg: H5
  Merseburg: L5
  Leipzig: N5
  Arnstadt: C8
  Jena: H8
  Altenburg: M8
fortresses: [Erfurt, Weimar, Merseburg, Leipzig]
