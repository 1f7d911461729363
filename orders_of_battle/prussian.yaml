# Regulars lead each corps and Landwehr bring up its rear.
name: Prussian Army
commander: {name: Blücher, quality: average}
corps:
  - name: 1 Prussian
    commander: {name: Yorck, quality: gifted}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FA SA}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 1 Cavalry, arm: cavalry, men: 1000, type: light, grades: CA}
      - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, type: heavy, grades: CB}
  - name: 2 Prussian
    commander: {name: Kleist, quality: average}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 2 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CB}
      - {name: 2 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 3 Prussian
    commander: {name: Bülow, quality: average}
    brigades:
      - {name: 9 Infantry, arm: infantry, men: 4000, grades: CA FB SA}
      - {name: 10 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 11 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 12 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 3 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CB}
      - {name: 3 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 4 Prussian
    commander: {name: Tauentzien, quality: poor}
    brigades:
      - {name: 13 Infantry, arm: infantry, men: 4000, grades: CB FB SA}
      - {name: 14 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 15 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 16 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 4 Cavalry, arm: cavalry, men: 1000, type: lancers, grades: CC}
      - {name: 4 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CC}
