# Close, wooded country. The objective is Eisenach, in the gap between the
# Hainich and the Thuringian Forest. The Werra can also be crossed at Eschwege,
# which leads to open ground, or at Vacha, for the long pass to the rear of
# Gotha. The geography is schematic.
name: Central Germany
grid: |
  . w w = . h h . . h . .
  . . . = . . . . . . . .
  . . h = = . w . . . m .
  w . h h = . w w . . . .
  . . . . = . . . . . . .
  . . w w = . h . . . . .
  w . . . = . w w . . h .
  . . . . = . h ^ w w . .
  h h . h = . . h ^ ^ w w
roads:
  - A2-B2-B5-L5                # the high road from Kassel to Erfurt
  - B2-I2-I5                   # north, by Eschwege and Mühlhausen
  - B5-B8-F8-F9-I9-I7-L7-L5    # south, by Vacha and over the forest
  - F2-F8                      # along the east bank of the Werra
  - I2-L2-L5
  - I5-I7
towns:
  Kassel: A2
  Eschwege: C2
  Mühlhausen: H2
  Sömmerda: L2
  Melsungen: B4
  Eisenach: F5
  Gotha: I5
  Erfurt: L5
  Hersfeld: B7
  Ohrdruf: I7
  Arnstadt: L7
  Vacha: D8
  Schmalkalden: G9
