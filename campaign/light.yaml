# The light variant (rule 12): losses are not carried forward, and after a
# battle the winners hold while the losers retreat. Each corps starts on a road
# of its own with one enemy corps ahead, so battles of a corps a side lead up to
# one of whole armies where the roads meet.
name: The Roads to Bautzen
start: 1813-08-01
rules:
  preset: light
theatres:
  - name: Lusatia
    map: ../maps/lusatia.yaml
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/first-french.yaml
        deploy: {1 French: B6, 2 French: B4, 3 French: B1, 17 Saxon: B9}
        headquarters: B5
        base: Dresden
      - side: Allied
        order_of_battle: ../orders_of_battle/russian.yaml
        deploy: {1 Russian: K6, 2 Russian: K4, 3 Russian: K1, 4 Russian: K9}
        headquarters: K5
        base: Görlitz
