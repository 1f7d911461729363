# Hardened infantry and good gunners. Only the first two corps have cavalry.
name: Spanish Army
commander: {name: Girón, quality: average}
corps:
  - name: 1 Spanish
    commander: {name: Morillo, quality: gifted}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 1 Cavalry, arm: cavalry, men: 1000, type: lancers, grades: CB}
      - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CB}
  - name: 2 Spanish
    commander: {name: Freire, quality: average}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 2 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CC}
      - {name: 2 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 3 Spanish
    commander: {name: Elío, quality: average}
    brigades:
      - {name: 9 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 10 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 11 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 12 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 3 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 4 Spanish
    commander: {name: Del Parque, quality: poor}
    brigades:
      - {name: 13 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 14 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 15 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 16 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 4 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
