# Stubborn infantry that skirmishes badly, and the heaviest guns in the campaign.
name: Russian Army
commander: {name: Wittgenstein, quality: average}
corps:
  - name: 1 Russian
    commander: {name: Eugen of Württemberg, quality: gifted}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 1 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CA}
      - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CA}
  - name: 2 Russian
    commander: {name: Langeron, quality: gifted}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 2 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CB}
      - {name: 2 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CB}
  - name: 3 Russian
    commander: {name: Sacken, quality: average}
    brigades:
      - {name: 9 Infantry, arm: infantry, men: 4000, grades: CA FB SB}
      - {name: 10 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 11 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 12 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 3 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 3 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CB}
  - name: 4 Russian
    commander: {name: Gorchakov, quality: average}
    brigades:
      - {name: 13 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 14 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 15 Infantry, arm: infantry, men: 4000, grades: CB FC SC}
      - {name: 16 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 4 Cavalry, arm: cavalry, men: 1000, type: lancers, grades: CC}
      - {name: 4 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
