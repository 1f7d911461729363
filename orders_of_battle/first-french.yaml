# Three French corps, half of them conscripts, and the Saxons with the best horse.
name: First French Army
commander: {name: Napoleon, quality: gifted}
corps:
  - name: 1 French
    commander: {name: Vandamme, quality: average}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 1 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CA}
  - name: 2 French
    commander: {name: Victor, quality: average}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 2 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CC}
      - {name: 2 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 3 French
    commander: {name: Ney, quality: average}
    brigades:
      - {name: 9 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 10 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 11 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 12 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 4 Cavalry, arm: cavalry, men: 1000, type: lancers, grades: CB}
      - {name: 3 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 17 Saxon
    commander: {name: Le Coq, quality: poor}
    brigades:
      - {name: 33 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 34 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 35 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 36 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 17 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CA}
      - {name: 17 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CC}
