# Five theatres, ten armies and forty corps. In each theatre the armies start
# three or four days' march apart, with the objective between them.
name: The Campaign of 1813
start: 1813-08-01
theatres:
  - name: North Germany    # for Helmstedt
    map: ../maps/north-germany.yaml
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/first-french.yaml
        deploy: {1 French: B4, 2 French: B2, 3 French: Hildesheim, 17 Saxon: Hanover}
        headquarters: B4
        base: Hanover
      - side: Allied
        order_of_battle: ../orders_of_battle/prussian.yaml
        deploy: {1 Prussian: K5, 2 Prussian: K3, 3 Prussian: Egeln, 4 Prussian: Magdeburg}
        headquarters: K5
        base: Magdeburg

  - name: Central Germany    # for Eisenach
    map: ../maps/central-germany.yaml
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/second-french.yaml
        deploy: {4 French: Melsungen, 5 French: B2, 6 French: Hersfeld, 13 Polish: B3}
        headquarters: B3
        base: Kassel
      - side: Allied
        order_of_battle: ../orders_of_battle/russian.yaml
        deploy: {1 Russian: K5, 2 Russian: K2, 3 Russian: K7, 4 Russian: Erfurt}
        headquarters: Erfurt
        base: Erfurt

  - name: South Germany    # for Augsburg
    map: ../maps/south-germany.yaml
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/third-french.yaml
        deploy: {9 Bavarian: A6, 10 Bavarian: B2, 11 Bavarian: Ulm, 12 Baden: B8}
        headquarters: Ulm
        base: Ulm
      - side: Allied
        order_of_battle: ../orders_of_battle/austrian.yaml
        deploy: {1 Austrian: K6, 2 Austrian: K8, 3 Austrian: Ingolstadt, 4 Austrian: Munich}
        headquarters: Dachau
        base: Munich

  - name: North Spain    # for Valladolid
    map: ../maps/north-spain.yaml
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/fourth-french.yaml
        deploy: {7 French: J2, 8 French: K3, 14 Westphalian: Burgos, 16 Italian: K2}
        headquarters: K2
        base: Burgos
      - side: Allied
        order_of_battle: ../orders_of_battle/anglo-portuguese.yaml
        deploy: {1 British: D8, 2 British: B7, 3 British: C8, 4 British: B8}
        headquarters: C8
        base: Salamanca

  - name: South Spain    # for the bridge of Almaraz
    map: ../maps/south-spain.yaml
    armies:
      - side: French
        order_of_battle: ../orders_of_battle/fifth-french.yaml
        deploy: {7 French: J2, 8 French: Toledo, 15 Polish: K2, 16 Italian: Madrid}
        headquarters: K2
        base: Madrid
      - side: Allied
        order_of_battle: ../orders_of_battle/spanish.yaml
        deploy: {1 Spanish: D8, 2 Spanish: B6, 3 Spanish: Mérida, 4 Spanish: B8}
        headquarters: Mérida
        base: Badajoz
