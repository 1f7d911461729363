# The bare tableland of Old Castile, with the Duero across its whole width. The
# objective is Valladolid. The Allies can cross at Tordesillas or go round by
# Zamora; the French can hold the north bank or strike at Medina by Aranda. The
# geography is schematic.
name: North Spain
grid: |
  ^ h . . . . . . . . . .
  h . . . . . . . . . . h
  . . . b b . . . b . . h
  . . . b . . . . b b . .
  . . . . . . . = = = = =
  = = = = = = = = . . . .
  . . . . . w w . . . . h
  b . . . . . . . w . h ^
  b . . b . . . . h h ^ ^
roads:
  - B9-B8-E8-E5-F5-F4-H4-H2-K2-K1-L1    # the high road from Salamanca to Burgos
  - B8-B2-H2                            # north, by Zamora and Benavente
  - K2-K7-H7-H8-E8                      # south, by Aranda and Cuéllar
  - F2-F4
  - B5-E5
  - H8-H9
towns:
  Burgos: L1
  Benavente: B2
  Rioseco: E2
  Palencia: H2
  Valladolid: F4
  Aranda: K4
  Zamora: B5
  Tordesillas: E5
  Cuéllar: H7
  Medina: E8
  Salamanca: B9
  Segovia: H9
