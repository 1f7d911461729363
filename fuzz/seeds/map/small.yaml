name: M
grid: |
  . v =
  h . =
  . . ^
roads: [A2-C2, Jena to A1]
towns: {Jena: A3}
legend: {v: {name: vineyard, going: difficult, blocks_sight: no}}
boards: {B2: 12}
