# Cases for the rules and settings that cases.yaml leaves out, in the same form. The outcomes were worked out by a model.

- id: 1.5a
  title: with diagonal contact a corner stops the march
  rules: {contact: {diagonal: true}}
  red: {1: B5}
  blue: {1: E4}
  days:
    - {red: ["1: move H5"], battles: {D5: {kind: table}}, at: {red 1: D5}}

- id: 2.3a
  title: the size of a point is a setting
  rules: {points: {infantry: 500}}
  red: {1: {at: A5, men: {I1: 2000}}}
  blue: {1: L1}
  days:
    - {men: {red 1: [2500, 4000, 4000, 4000, 1000, 1000]}}

- id: 2.4a
  title: guns alone go at the pace of foot
  red: {1: {at: A5, only: [A]}}
  blue: {1: L1}
  days:
    - {red: ["1: move K5"], at: {red 1: D5}}

- id: 2.5a
  title: a headquarters rides through friends, waits for an enemy, and makes no contact
  red: {1: A5, 2: B5}
  blue: {1: F5}
  days:
    - {red: ["HQ: move K5"], headquarters: {red: E5}, at: {blue 1: F5}}

- id: 2.5b
  title: a headquarters that is overrun goes to the nearest corps
  red: {1: A5, 2: C1}
  blue: {1: G5}
  days:
    - {red: ["HQ: move D5"], headquarters: {red: D5}}
    - {blue: ["1: move D5"], at: {blue 1: D5}, headquarters: {red: A5}}

- id: 3.1a
  title: a retreat that names nothing makes for the base
  red: {1: A5}
  blue: {1: L1}
  days:
    - {red: ["1: move D5"]}
    - {red: ["1: retreat"], at: {red 1: A5}, order: {red 1: halt}}

- id: 3.4a
  title: the fall-back outlives the march
  red: {1: B5}
  blue: {1: F5}
  days:
    - {blue: ["1: move E5; fall back to E6"], order: {blue 1: halt}}
    - {red: ["1: attack E5"], battles: {D5: {kind: table, result: {winner: red}}}, at: {blue 1: E6}}

- id: 4.2c
  title: the hours of a step are settings
  rules: {march: {foot: {road: 3}}}
  red: {1: A5}
  blue: {1: L1}
  days:
    - {red: ["1: move K5"], at: {red 1: E5}}

- id: 4.4f
  title: four friends move in a ring
  roads: []
  red: {1: B2, 2: C2, 3: C3, 4: B3}
  blue: {1: L9}
  days:
    - red: ["1: move C2", "2: move C3", "3: move B3", "4: move B2"]
      at: {red 1: C2, red 2: C3, red 3: B3, red 4: B2}

- id: 4.5e
  title: the longest wait goes before the road
  roads: [A5-C5]
  terrain: {w: C6}
  red: {1: {at: C4, only: [C]}, 2: C5, 3: {at: A5, only: [I1]}}
  blue: {1: L1}
  days:
    - {red: ["1: move C5", "2: move C6", "3: move C5"], at: {red 1: C5, red 2: C6, red 3: B5}}

- id: 4.6d
  title: a broken corps is cautious even on attack
  red: {1: {at: B5, only: [I1, I2], state: {I1: shaken}}}
  blue: {1: E5}
  days:
    - {red: ["1: attack E5"], at: {red 1: C5}}

- id: 5.4c
  title: a scout on the table that is in no contact is left out
  red: {1: C5, 2: C4}
  blue: {1: E5}
  days:
    - red: ["1: attack E5", "2: recce C4"]
      battles: {D5: {kind: table, corps: {red 1: move C5 1 placed, blue 1: hold E5 1 placed}}}

- id: 6.2e
  title: the odds at which an order withdraws are settings
  rules: {withdraws_at: {hold: "2:1"}}
  red: {1: C5, 2: B5}
  blue: {1: E5}
  days:
    - {red: ["1: attack E5", "2: attack E5"], blue: ["1: hold"], battles: {D5: {kind: withdrawal}}, at: {blue 1: F5}}

- id: 7.1c
  title: the program rolls at once unless told not to
  rules: {chart: {dice: program}}
  red: {1: C5, 2: B5}
  blue: {1: E5}
  days:
    - {red: ["1: attack E5", "2: attack E5"], blue: ["1: hold"], battles: {D5: {kind: chart}}, at: {blue 1: F5}}

- id: 7.1d
  title: a battle of enough corps waits for the umpire's word
  rules: {chart: {dice: program, ask_at: 3}}
  red: {1: C5, 2: B5}
  blue: {1: E5}
  days:
    - red: ["1: attack E5", "2: attack E5"]
      blue: ["1: hold"]
      battles: {D5: {kind: chart}}
      next_day_refused: true
      at: {blue 1: E5}

- id: 7.6b
  title: a brigade's last point may be a part of one
  red: {1: {at: C5, only: [I1, I2], men: {I1: 900}}}
  blue: {1: {at: E5, only: [I1]}}
  days:
    - red: ["1: attack E5"]
      battles:
        D5:
          kind: table
          refused: [{winner: red, losses: {red 1 I1: 4}}]
          result: {winner: red, losses: {red 1 I1: 3}}
      men: {red 1: [0, 4000]}

- id: 8.3a
  title: a corps that is only withdrawing stays, when an enemy's retreat has closed its one way out
  rules: {contact: {diagonal: true}}
  terrain: {"~": A2 B1 B3 D3 C4}
  roads: []
  red: {1: B2}
  blue: {1: C3}
  days:
    - red: ["1: recce B2"]
      blue: ["1: recce C3"]
      battles: {B2: {kind: withdrawal}}
      at: {red 1: C2, blue 1: C3}
      order: {blue 1: halt}

- id: 9.2b
  title: the brigade that the order asks for comes before the neediest
  red: {1: {at: A5, men: {I1: 2000, C: 900}}}
  blue: {1: L1}
  days:
    - {red: ["1: halt; replacements to 1 Cavalry"], men: {red 1: [2000, 4000, 4000, 4000, 1000, 1000]}}
    - {men: {red 1: [2400, 4000, 4000, 4000, 1000, 1000]}}

- id: 12a
  title: in the light variant no loss is carried, the winners hold and the losers retreat
  rules: {preset: light}
  red: {1: C5}
  blue: {1: H5}
  days:
    - {blue: ["1: move E5"]}
    - red: ["1: attack E5"]
      battles: {D5: {kind: table, result: {winner: red, losses: {red 1 I1: 2, blue 1 C: 10}}}}
      men: {red 1: [4000, 4000, 4000, 4000, 1000, 1000], blue 1: [4000, 4000, 4000, 4000, 1000, 1000]}
      order: {red 1: hold, blue 1: retreat}
    - red_refused: ["1: attack H5", "1: halt", "1: hold E5"]
      blue_refused: ["1: hold"]
      at: {red 1: D5, blue 1: H5}
    - {red: ["1: move E5"], at: {red 1: E5}}
