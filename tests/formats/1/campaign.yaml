name: Every Event
start: '1813-08-01'
theatres:
- name: Aller
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Erfurt: D5}
    fortresses: [Erfurt]
  rules:
    chart: {dice: umpire}
    supply: true
    detachments: {enabled: true, garrison_bonus: 12, surrenders_at: 2}
  armies:
  - side: Red
    order_of_battle:
      name: Red Aller
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A1}
    garrisons:
      Erfurt: {corps: 1 Corps, brigade: 4 Infantry, supply: 0}
  - side: Blue
    order_of_battle:
      name: Blue Aller
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: G5}
  victory:
    hold:
      towns: [Erfurt]
      nights: 9
- name: Bober
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Gotha: E5}
  rules:
    chart: {dice: umpire}
  armies:
  - side: Red
    order_of_battle:
      name: Red Bober
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: B5}
  - side: Blue
    order_of_battle:
      name: Blue Bober
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: Gotha}
  victory:
    points:
      last_day: 1
      towns: {Gotha: 2}
- name: Donau
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Gotha: G5}
  rules:
    chart: {dice: umpire}
    supply: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Donau
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
    depots: [Gotha]
  - side: Blue
    order_of_battle:
      name: Blue Donau
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy:
      1 Corps: {at: D3, supply: 1}
- name: Ems
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ....ww......

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    detachments: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Ems
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
    deploy: {1 Corps: D6, 2 Corps: A1}
  - side: Blue
    order_of_battle:
      name: Blue Ems
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 2000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: H6, 2 Corps: K1}
- name: Fulda
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    couriers: {enabled: true, squares: 6}
  armies:
  - side: Red
    order_of_battle:
      name: Red Fulda
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
  - side: Blue
    order_of_battle:
      name: Blue Fulda
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
  - side: Red
    order_of_battle:
      name: Green Fulda
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: H5}
- name: Gera
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    supply: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Gera
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy:
      1 Corps: {at: E5, supply: 3}
    base: A5
  - side: Blue
    order_of_battle:
      name: Blue Gera
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
- name: Havel
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    detachments: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Havel
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
  - side: Blue
    order_of_battle:
      name: Blue Havel
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
- name: Ilm
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Erfurt: D5}
    fortresses: [Erfurt]
  rules:
    chart: {dice: umpire}
    detachments: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Ilm
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
    detachments:
    - {corps: 1 Corps, brigade: 2 Infantry, at: F5}
  - side: Blue
    order_of_battle:
      name: Blue Ilm
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
- name: Jagst
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    night: {advance: true}
  armies:
  - side: Red
    order_of_battle:
      name: Red Jagst
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: B5}
  - side: Blue
    order_of_battle:
      name: Blue Jagst
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: E5}
- name: Kocher
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
  armies:
  - side: Red
    order_of_battle:
      name: Red Kocher
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: B5, 2 Corps: A5}
  - side: Blue
    order_of_battle:
      name: Blue Kocher
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: G5}
- name: Leine
  map:
    grid: '.~..........

      ~...........

      .~.~........

      ..~.........

      ............

      ............

      ............

      ............

      ............

      '
    roads: []
    towns: {}
  rules:
    chart: {dice: umpire}
    contact: {diagonal: true}
  armies:
  - side: Red
    order_of_battle:
      name: Red Leine
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: B2}
  - side: Blue
    order_of_battle:
      name: Blue Leine
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: C3}
- name: Main
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    preset: light
  armies:
  - side: Red
    order_of_battle:
      name: Red Main
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: C5}
  - side: Blue
    order_of_battle:
      name: Blue Main
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: H5}
- name: Neisse
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    supply: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Neisse
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
  - side: Blue
    order_of_battle:
      name: Blue Neisse
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
- name: Oder
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Gotha: F5}
  rules:
    chart: {dice: umpire}
    supply: {enabled: true, depot_holds: 2}
  armies:
  - side: Red
    order_of_battle:
      name: Red Oder
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
  - side: Blue
    order_of_battle:
      name: Blue Oder
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
- name: Pleisse
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Gotha: G5}
  rules:
    chart: {dice: umpire}
    supply: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Pleisse
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5}
    depots: [Gotha]
  - side: Blue
    order_of_battle:
      name: Blue Pleisse
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy:
      1 Corps: {at: I5, supply: 3}
- name: Queis
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    couriers: {enabled: true, taken_on: 6}
  armies:
  - side: Red
    order_of_battle:
      name: Red Queis
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 3 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5, 2 Corps: H5, 3 Corps: A2}
  - side: Blue
    order_of_battle:
      name: Blue Queis
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: E4}
- name: Rhine
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    support: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Rhine
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
    deploy: {1 Corps: C5, 2 Corps: A5}
  - side: Blue
    order_of_battle:
      name: Blue Rhine
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: F5}
- name: Spree
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
  armies:
  - side: Red
    order_of_battle:
      name: Red Spree
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: C5}
  - side: Blue
    order_of_battle:
      name: Blue Spree
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: E5}
- name: Tauber
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {Erfurt: D5}
    fortresses: [Erfurt]
  rules:
    chart: {dice: umpire}
    supply: true
    detachments: true
  armies:
  - side: Red
    order_of_battle:
      name: Red Tauber
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A1}
    garrisons:
      Erfurt: {corps: 1 Corps, brigade: 4 Infantry}
  - side: Blue
    order_of_battle:
      name: Blue Tauber
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: E5}
- name: Unstrut
  map:
    grid: '............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
    couriers: {enabled: true, squares: 2}
  armies:
  - side: Red
    order_of_battle:
      name: Red Unstrut
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: A5, 2 Corps: H5}
  - side: Blue
    order_of_battle:
      name: Blue Unstrut
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: L1}
- name: Weser
  map:
    grid: '............

      ...........~

      ............

      ............

      ............

      ............

      ............

      ............

      ............

      '
    roads: [A5-L5]
    towns: {}
  rules:
    chart: {dice: umpire}
  armies:
  - side: Red
    order_of_battle:
      name: Red Weser
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 3 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: C5, 2 Corps: A9, 3 Corps: I1}
  - side: Blue
    order_of_battle:
      name: Blue Weser
      corps:
      - name: 1 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 2 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
      - name: 3 Corps
        brigades:
        - {name: 1 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 2 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 3 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 4 Infantry, arm: infantry, men: 4000, full: 4000, state: formed}
        - {name: 1 Cavalry, arm: cavalry, men: 1000, full: 1000, state: formed}
        - {name: 1 Artillery, arm: artillery, men: 1000, full: 1000, state: formed, guns: 30, full_guns: 30}
    deploy: {1 Corps: E5, 2 Corps: L1, 3 Corps: H9}
playing: Red Weser
