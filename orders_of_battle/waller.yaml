# Armoured horse and a train of heavy guns. The strengths are made up for an even game.
name: Waller's Army
commander: {name: Waller, quality: average}
corps:
  - name: Waller
    commander: {name: Waller, quality: gifted}
    brigades:
      - {name: Waller's Horse, arm: cavalry, men: 500, type: medium, grades: CA}
      - {name: Waller's Foot, arm: infantry, men: 1000, grades: CB FB SB}
      - {name: Popham's Foot, arm: infantry, men: 1000, grades: CB FB SB}
      - {name: Bristol Band, arm: infantry, men: 1000, grades: CC FC SC}
      - {name: The Culverins, arm: artillery, men: 60, guns: 6, type: heavy}
  - name: Massey
    commander: {name: Edward Massey, quality: average}
    brigades:
      - {name: Massey's Horse, arm: cavalry, men: 250, type: medium}
      - {name: Stamford's Foot, arm: infantry, men: 1000, grades: CB FB SB}
      - {name: Gloucester Band, arm: infantry, men: 1000, grades: CC FC SC}
      - {name: The Town Guns, arm: artillery, men: 60, guns: 6, type: light}
  - name: Hesilrige
    commander: {name: Hesilrige, quality: poor}
    brigades:
      - {name: Hesilrige's Lobsters, arm: cavalry, men: 500, type: heavy}
      - {name: Burghill's Reiters, arm: cavalry, men: 500, type: medium}
