# A war of bridges: the Danube and the Lech cut the country in three. The
# objective is Augsburg. The Lech can be forced there or at Landsberg, or turned
# by the north bank of the Danube between Donauwörth and Neuburg. The geography
# is schematic.
name: South Germany
grid: |
  h h h . w . . h h w . .
  h . . . . . . . . . . .
  . . . = = = = = = = = =
  . . m = . . = . . m m .
  = = = = w . = . . . . w
  . . . . . . = . . . . .
  . . . w w . = ~ . m . .
  . . . . . . = . . . . .
  . . w . . . = . ~ w . .
roads:
  - A4-A6-K6-K8-L8    # the high road from Ulm to Munich
  - A4-B4-B2-K2       # the north bank of the Danube
  - A6-A8-K8          # south, by Landsberg
  - F2-F8             # the west bank of the Lech
  - I2-I8             # from Neuburg to the Landsberg road
  - K6-L6
towns:
  Dillingen: D2
  Donauwörth: F2
  Ingolstadt: K2
  Ulm: A4
  Neuburg: I4
  Günzburg: C6
  Augsburg: F6
  Aichach: I5
  Freising: L6
  Dachau: K7
  Memmingen: A8
  Landsberg: H8
  Munich: L8
