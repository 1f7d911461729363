# Sierra and gorge, where an army is tied to the roads. The objective is the
# bridge over the Tagus at Almaraz. The Spanish can turn it by Alcántara and the
# French by Toledo, and the pass of Guadalupe links the southern road to the
# centre. The geography is schematic.
name: South Spain
grid: |
  h ^ ^ h ^ ^ ^ h ^ h . .
  h . . . . h . . . . . .
  b . w w . . . . . . . .
  = = = = = = = = . . . .
  b . . b . . h = = = = =
  . . . . . ^ ^ . h h . .
  . h h . . h ^ . ^ ^ h .
  . . . . . . . . . . . .
  . . . b b . h h ^ ^ h h
roads:
  - A8-D8-D6-E6-E5-F5-F3-H3-H2-K2-K1    # the high road from Badajoz to Madrid
  - D6-B6-B2-E2-E3-F3                   # north, by Alcántara and Plasencia
  - K2-K8-D8                            # south, by Toledo and Almadén
  - E6-H6-H8                            # the pass of Guadalupe
  - B6-B8
towns:
  Madrid: K1
  Coria: B2
  Plasencia: D2
  Almaraz: F3
  Talavera: H3
  Toledo: K4
  Alcántara: B5
  Cáceres: C6
  Trujillo: E6
  Guadalupe: H6
  Badajoz: A8
  Mérida: C8
  Almadén: H8
