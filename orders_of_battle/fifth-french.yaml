# An army of occupation whose best men have gone to Germany. Three of its corps
# bear the same names as corps of the Fourth French Army.
name: Fifth French Army
commander: {name: Suchet, quality: gifted}
corps:
  - name: 7 French
    commander: {name: Harispe, quality: average}
    brigades:
      - {name: 25 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 26 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 27 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 28 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 7 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CB}
      - {name: 7 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 8 French
    commander: {name: Habert, quality: average}
    brigades:
      - {name: 29 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 30 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 31 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 32 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 8 Cavalry, arm: cavalry, men: 1000, type: light, grades: CC}
      - {name: 8 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CC}
  - name: 15 Polish
    commander: {name: Chłopicki, quality: average}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 15 Cavalry, arm: cavalry, men: 1000, type: lancers, grades: CB}
      - {name: 15 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CC}
  - name: 16 Italian
    commander: {name: Severoli, quality: poor}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 16 Cavalry, arm: cavalry, men: 1000, type: light, grades: CC}
      - {name: 16 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CC}
