# The best musketry in the campaign, with light guns. The last two infantry
# brigades of each corps are Portuguese.
name: Anglo-Portuguese Army
commander: {name: Wellington, quality: gifted}
corps:
  - name: 1 British
    commander: {name: Hill, quality: gifted}
    brigades:
      - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FA SA}
      - {name: 2 Infantry, arm: infantry, men: 4000, grades: CA FA SB}
      - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 4 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 1 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
      - {name: 1 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 2 British
    commander: {name: Graham, quality: average}
    brigades:
      - {name: 5 Infantry, arm: infantry, men: 4000, grades: CA FA SA}
      - {name: 6 Infantry, arm: infantry, men: 4000, grades: CB FA SB}
      - {name: 7 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 8 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 2 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CB}
      - {name: 2 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
  - name: 3 British
    commander: {name: Beresford, quality: average}
    brigades:
      - {name: 9 Infantry, arm: infantry, men: 4000, grades: CA FA SB}
      - {name: 10 Infantry, arm: infantry, men: 4000, grades: CB FA SB}
      - {name: 11 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 12 Infantry, arm: infantry, men: 4000, grades: CC FC SB}
      - {name: 3 Cavalry, arm: cavalry, men: 1000, type: medium, grades: CC}
      - {name: 3 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CB}
  - name: 4 British
    commander: {name: Dalhousie, quality: poor}
    brigades:
      - {name: 13 Infantry, arm: infantry, men: 4000, grades: CB FA SB}
      - {name: 14 Infantry, arm: infantry, men: 4000, grades: CB FA SB}
      - {name: 15 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
      - {name: 16 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
      - {name: 4 Cavalry, arm: cavalry, men: 1000, type: light, grades: CC}
      - {name: 4 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CB}
