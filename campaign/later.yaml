# The later form of the campaign (rule 19): supply, detachments and garrisons,
# couriers, marching to the guns, and terms of victory. Each side holds a
# fortress and wants Naumburg, which has the middle bridge over the Saale.
name: The Line of the Saale
start: 1813-10-01
rules:
  preset: later
  night.advance: true
  chart.cap_losses: true
theatres:
  - name: Saale
    map: ../maps/saale.yaml
    victory:
      hold:
        French: {towns: [Naumburg, Merseburg], nights: 3}
        Allied: {towns: [Naumburg, Weimar], nights: 3}
      enemy_under: 60%
      points:
        last_day: 16
        towns: {Naumburg: 3, Weimar: 2, Merseburg: 2, Halle: 1, Jena: 1, Erfurt: 3, Leipzig: 3}
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/second-french.yaml
        deploy: {4 French: Weimar, 5 French: Sömmerda, 6 French: Arnstadt, 13 Polish: Erfurt}
        headquarters: Erfurt
        base: Erfurt
        depots: [Weimar]
        garrisons:
          Weimar: {corps: 4 French, brigade: 16 Infantry}
      - side: Allied
        order_of_battle: ../orders_of_battle/prussian.yaml
        deploy: {1 Prussian: Merseburg, 2 Prussian: Delitzsch, 3 Prussian: Altenburg, 4 Prussian: Leipzig}
        headquarters: Leipzig
        base: Leipzig
        depots: [Merseburg]
        garrisons:
          Merseburg: {corps: 1 Prussian, brigade: 4 Infantry}
