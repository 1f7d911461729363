# Each corps has one elite brigade, two of the line and one of conscripts.
name: Second French Army
commander: {name: Davout, quality: average}
corps:
  - name: 4 French
    commander: {name: Morand, quality: gifted}
    brigades:
      - {name: 13 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 14 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 15 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 16 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 11 Cavalry, arm: cavalry, men: 1000, type: light, grades: CA}
      - {name: 4 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CB}
  - name: 5 French
    commander: {name: Lauriston, quality: average}
    brigades:
      - {name: 17 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 18 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 19 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 20 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 3 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CB}
      - {name: 5 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 6 French
    commander: {name: Marmont, quality: average}
    brigades:
      - {name: 21 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 22 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 23 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 24 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 5 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CC}
      - {name: 6 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 13 Polish
    commander: {name: Sułkowski, quality: poor}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FA SA}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 13 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 13 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CC}
