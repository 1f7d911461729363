# Veterans of the war in Spain, strong in skirmishers, dragoons and guns.
name: Fourth French Army
commander: {name: Soult, quality: gifted}
corps:
  - name: 7 French
    commander: {name: Clausel, quality: gifted}
    brigades:
      - {name: 25 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 26 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 27 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 28 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 7 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CA}
      - {name: 7 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CA}
  - name: 8 French
    commander: {name: Reille, quality: average}
    brigades:
      - {name: 29 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 30 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 31 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 32 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 8 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CB}
      - {name: 8 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 14 Westphalian
    commander: {name: Ochs, quality: poor}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FC SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 14 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 14 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CC}
  - name: 16 Italian
    commander: {name: Palombini, quality: average}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 16 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 16 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
