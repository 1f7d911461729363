# The Confederation of the Rhine: steady Bavarians and Badeners with good light horse.
name: Third French Army
commander: {name: Oudinot, quality: average}
corps:
  - name: 9 Bavarian
    commander: {name: Wrede, quality: gifted}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 9 Cavalry, arm: cavalry, men: 1000, type: light, grades: CA}
      - {name: 9 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CB}
  - name: 10 Bavarian
    commander: {name: Raglovich, quality: average}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 10 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 10 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 11 Bavarian
    commander: {name: Rechberg, quality: poor}
    brigades:
      - {name: 9 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 10 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 11 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 12 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 11 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CC}
      - {name: 11 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CC}
  - name: 12 Baden
    commander: {name: Hochberg, quality: average}
    brigades:
      - {name: 13 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 14 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 15 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 16 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 12 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CB}
      - {name: 12 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
