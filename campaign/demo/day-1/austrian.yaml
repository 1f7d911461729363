army: Austrian Army
orders:
  1 Austrian: move G6; fall back to Dachau
  2 Austrian: move Landsberg then hold
  3 Austrian: move I2, Neuburg
  4 Austrian: move Dachau
