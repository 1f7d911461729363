# The Severn between Worcester and Gloucester, with the Malverns to the west and
# the Cotswolds to the east. There are bridges at the two cities and at Upton.
# The geography is schematic.
name: Severn
grid: |
  w . . = . . . . w
  . h . = . . . . .
  . h . = . . . . .
  . . . = . . h . .
  . . w = . . . . .
  . . . = m . . . h
  . . . = . . . . h
  w . . = . . . h h
  w w . = . . . h h
roads:
  - E1-E5-F5-F8-E8       # from Worcester by Ripple and Tewkesbury to Gloucester
  - E1-A1-A3             # over Worcester bridge and round the Malverns
  - A3-A4-C4-C3-E3       # from Ledbury to Upton bridge
  - A4-A7-C7-C8-E8       # by Newent to Gloucester bridge
  - E1-G1-G2-H2-H7-F7    # by Pershore and Cheltenham
  - F5-H5
towns:
  Worcester: E1
  Pershore: G2
  Upton: C3
  Ledbury: A4
  Ripple: E4
  Tewkesbury: F5
  Winchcombe: H5
  Newent: A7
  Cheltenham: H7
  Gloucester: E8
