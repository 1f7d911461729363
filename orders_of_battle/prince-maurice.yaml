# Dashing horse and light guns. The strengths are made up for an even game.
name: Prince Maurice's Army
commander: {name: Prince Maurice, quality: average}
corps:
  - name: Maurice
    commander: {name: Prince Maurice, quality: gifted}
    brigades:
      - {name: Maurice's Horse, arm: cavalry, men: 500, type: medium, grades: CA}
      - {name: Russell's Foot, arm: infantry, men: 1000, grades: CB FB SB}
      - {name: Blagge's Foot, arm: infantry, men: 1000, grades: CB FB SB}
      - {name: Worcester Band, arm: infantry, men: 1000, grades: CC FC SC}
      - {name: The Drakes, arm: artillery, men: 60, guns: 6, type: light}
  - name: Herbert
    commander: {name: Lord Herbert, quality: poor}
    brigades:
      - {name: Somerset's Horse, arm: cavalry, men: 250, type: medium}
      - {name: Herbert's Foot, arm: infantry, men: 1000, grades: CB FB SB}
      - {name: Hereford Band, arm: infantry, men: 1000, grades: CC FC SC}
      - {name: The Raglan Guns, arm: artillery, men: 60, guns: 6, type: light}
  - name: Grandison
    commander: {name: Lord Grandison, quality: average}
    brigades:
      - {name: Grandison's Horse, arm: cavalry, men: 500, type: medium}
      - {name: Carnarvon's Horse, arm: cavalry, men: 500, type: medium}
