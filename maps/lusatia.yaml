# Four roads, held apart by heath, ponds and hills. They draw together at
# Bautzen, the objective, and again at Dresden and Görlitz, so that beaten corps
# fall back on one another. Three cross the Spree and the fourth passes south of
# its source. The geography is schematic.
name: Lusatia
grid: |
  . . . . = . . . . . . .
  . w w w = . w w w w w .
  . . w ~ = . . m m w . .
  . . . . = . . . . . . .
  . . h h = . . . h h . .
  . . . . = . . . . . . .
  . . h . = . . . h h . .
  . h h ^ ^ h h h ^ h h .
  . . . . . . . . . . . .
roads:
  - A5-B5-B6-K6-K5-L5    # the high road from Dresden to Görlitz
  - B5-B4-K4-K5          # by Kamenz and Weissenberg
  - A5-A1-L1-L5          # the heath road
  - A5-A9-L9-L5          # the hill road
  - F1-F9                # from all four to Bautzen
towns:
  Hoyerswerda: C1
  Uhyst: F1
  Niesky: J1
  Kamenz: C4
  Weissenberg: I4
  Dresden: A5
  Bautzen: F5
  Görlitz: L5
  Stolpen: C6
  Löbau: I6
  Pirna: A8
  Rumburg: G9
  Zittau: J9
