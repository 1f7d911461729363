# Pike and shot: Waller and Prince Maurice in the vale of the Severn, in the
# spring of 1643. Battles are fought with the grid game. The armies are small,
# so a point of losses and a unit on the table are fewer men than in 1813.
name: The Vale of the Severn
start: 1643-04-11
rules:
  points: {infantry: 100, cavalry: 50, gunners: 10, guns: 1}
  table:
    game: grid
    grid:
      scale:
        men: {foot: 500, horse: 250, gun: 60}
        horse: {light: harquebusiers}
theatres:
  - name: Severn
    map: ../maps/severn.yaml
    armies:
      - side: Royalist
        order_of_battle: ../orders_of_battle/prince-maurice.yaml
        deploy: {Maurice: Upton, Herbert: Ledbury, Grandison: Pershore}
        headquarters: Upton
        base: Worcester
      - side: Parliament
        order_of_battle: ../orders_of_battle/waller.yaml
        deploy: {Waller: Tewkesbury, Massey: Newent, Hesilrige: Cheltenham}
        headquarters: Tewkesbury
        base: Gloucester
