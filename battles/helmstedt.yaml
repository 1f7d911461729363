# Helmstedt: the French hold the town with their best corps, and the Prussians march on in column, hold with their
# left and attack with their right. Each reserve has the cavalry and guns of its army's poorest corps, and one more
# brigade of cavalry. In the game as it was played, the French gave up on move 11.
name: Helmstedt
game: corps
table:
  grid: |
    . . .
    . . .
    . . .
  roads: [A2-C2]
  towns: {Helmstedt: B2}
scenery:        # in inches from the north-west corner
  - {kind: buildings, name: North Farm, east: 38, south: 15, width: 5, depth: 5}
  - {kind: buildings, name: South Farm, east: 38, south: 57, width: 5, depth: 5}
  - {kind: broken, east: 50, south: 25, width: 7, depth: 6}
  - {kind: broken, east: 22, south: 52, width: 8, depth: 7}
sides:
  - side: French
    deploy:
      4 French: {at: Helmstedt}
      5 French: {at: B1}
      6 French: {at: B3}
      13 Polish: {at: A2}
      French Reserve: {at: A2}
    order_of_battle:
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
            - {name: 6 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CB}
        - name: 13 Polish
          commander: {name: Sułkowski, quality: poor}
          brigades:
            - {name: 1 Infantry, arm: infantry, men: 4000, grades: CA FA SA}
            - {name: 2 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
            - {name: 3 Infantry, arm: infantry, men: 4000, grades: CB FB SB}
            - {name: 4 Infantry, arm: infantry, men: 4000, grades: CC FC SC}
        - name: French Reserve
          commander: {quality: average}
          brigades:
            - {name: 5 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CC}
            - {name: 13 Cavalry, arm: cavalry, men: 1000, type: light, grades: CB}
            - {name: 13 Artillery, arm: artillery, men: 1000, guns: 30, type: medium, grades: CC}
  - side: Prussian
    deploy:
      1 Prussian: {at: C1, edge: east, then: attack, objective: B1}
      2 Prussian: {at: C2, edge: east, then: attack}
      3 Prussian: {at: C2, edge: east, move: 2, then: attack}
      4 Prussian: {at: C3, edge: east, then: hold, objective: C3}
      Prussian Reserve: {at: C1, edge: east, move: 2, then: attack, objective: B1}
    order_of_battle:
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
        - name: Prussian Reserve
          commander: {quality: average}
          brigades:
            - {name: 2 Cavalry, arm: cavalry, men: 1000, type: heavy, grades: CB}
            - {name: 4 Cavalry, arm: cavalry, men: 1000, type: lancers, grades: CC}
            - {name: 4 Artillery, arm: artillery, men: 1000, guns: 30, type: light, grades: CC}
