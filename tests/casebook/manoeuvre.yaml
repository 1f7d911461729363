# Cases for the rules of manoeuvre. The outcomes were worked out by a model.

- id: 20a
  title: with the rules of manoeuvre off their orders are refused
  terrain: {"=": F4 F5 F6}
  red: {1: E5, 2: {at: A5, only: [C]}}
  blue: {1: L9}
  days:
    - red_refused: ["1: move H5; start at hour 3", "1: hold; if enemy at G5 then retreat A5", "1: move H5; forced",
        "2: follow 1 Corps", "2: screen C5", "1: attack H5; pursue", "1: hold; blow the bridge at F5",
        "1: repair the bridge at F5", "1: hold; march to the guns", "1: hold; entrench"]
      at: {red 1: E5, red 2: A5}

- id: 20.1a
  title: a march waits for its hour on the first day alone
  rules: {start_hours: true}
  red: {1: A5}
  blue: {1: L9}
  days:
    - {red: ["1: move L5; start at hour 3"], red_refused: ["1: move L5; start at hour 12"], at: {red 1: C5}}
    - {at: {red 1: F5}}

- id: 20.1b
  title: clock times count from the beginning of the day
  rules: {start_hours: true, day: {begins: "05:00"}}
  red: {1: A5}
  blue: {1: L9}
  days:
    - {red: ["1: move L5; start at 10:00"], at: {red 1: B5}, told: {red: ["hour 5, which is 10:00"]}}

- id: 20.2a
  title: a condition is acted on in the hour that it holds
  rules: {conditions: true}
  red: {1: E5}
  blue: {1: H5}
  days:
    - {red: ["1: hold; if enemy at G5 then retreat A5"], blue: ["1: attack A5"], at: {red 1: C5, blue 1: E5}}

- id: 20.2b
  title: an enemy out of its own sight sets nothing off
  rules: {conditions: true}
  red: {1: E5, 2: H7}
  blue: {1: H5}
  days:
    - red: ["1: hold; if enemy near G5 then move A5"]
      red_refused: ["1: hold; if enemy at H5 then move A5", "1: hold; if H5 is clear then move A5"]
      at: {red 1: E5}

- id: 20.2c
  title: a corps that retreats if attacked gives no battle
  rules: {conditions: true}
  red: {1: E5}
  blue: {1: G5}
  days:
    - {red: ["1: hold; if attacked then retreat A5"], blue: ["1: attack E5"], battles: {F5: {kind: withdrawal}}, at: {red 1: D5}}

- id: 20.2d
  title: the first that holds clears the rest
  rules: {conditions: true}
  red: {1: A5}
  blue: {1: L9}
  days:
    - {red: ["1: hold; if hour 5 then move A1; if hour 4 then move C5"], at: {red 1: C5}, order: {red 1: halt}}
    - {at: {red 1: C5}}

- id: 20.2e
  title: a corps that a condition has set marching makes contact
  rules: {conditions: true}
  red: {1: C5}
  blue: {1: F5}
  days:
    - {red: ["1: hold; if E5 is clear then attack E5"], blue: ["1: hold"], battles: {E5: {kind: table}}}

- id: 20.3a
  title: a forced march is a square longer and the second costs stragglers
  rules: {forced_marches: true}
  red: {1: A5}
  blue: {1: L9}
  days:
    - {red: ["1: move L5; forced"], at: {red 1: E5}, fatigue: {red 1: 1}, men: {red 1: [4000, 4000, 4000, 4000, 1000, 1000]}}
    - {at: {red 1: I5}, fatigue: {red 1: 2}, men: {red 1: [3600, 4000, 4000, 4000, 1000, 1000]}}
    - {red: ["1: halt"], fatigue: {red 1: 1}}

- id: 20.4a
  title: a follower takes the road of its leader and stops behind him
  rules: {following: true}
  red: {1: B5, 2: A5}
  blue: {1: L9}
  days:
    - {red: ["1: move B3, D3", "2: follow 1 Corps"], at: {red 1: B3, red 2: B4}}
    - {at: {red 1: D3, red 2: C3}}
    - {at: {red 2: C3}}

- id: 20.4b
  title: a headquarters stays with its corps on the march and in retreat
  rules: {following: true}
  red: {1: B5}
  red_army: {headquarters: A5}
  blue: {1: G5}
  days:
    - {red: ["1: move H5", "Headquarters: follow 1 Corps"], at: {red 1: E5}, headquarters: {red: E5}}
    - {battles: {F5: {kind: table, result: {winner: blue}}}, at: {red 1: E5}, headquarters: {red: E5}}

- id: 20.4c
  title: a ring of followers is refused
  rules: {following: true}
  red: {1: B5, 2: A5}
  blue: {1: L9}
  days:
    - {red_refused: ["1: follow 2 Corps\n2 Corps: follow 1 Corps", "1: follow 1 Corps"], red: ["2: follow 1 Corps"]}
    - {red_refused: ["1: follow 2 Corps"], at: {red 1: B5, red 2: A5}}

- id: 20.5a
  title: a screen costs the enemy two hours and gives ground with no battle
  rules: {screens: true}
  red: {1: {at: F5, only: [C]}, 2: A1}
  blue: {1: H5}
  days:
    - {red: ["1: screen F5"], red_refused: ["2: screen A2"], blue: ["1: attack A5"], at: {red 1: D5, blue 1: F5}}
    - {blue: ["1: move K5"], at: {red 1: F5, blue 1: I5}}

- id: 20.5b
  title: it hides what is behind it
  rules: {screens: true}
  red: {1: {at: F5, only: [C]}, 2: C5}
  blue: {1: G5}
  days:
    - {red: ["1: screen F5", "2: move E5"], at: {red 1: F5, red 2: E5}, not_told: {blue: [E5]}}
    - {red: ["1: halt"], told: {blue: [E5]}}

- id: 20.6a
  title: a pursuer takes prisoners and goes after the enemy next day
  rules: {pursuit: true}
  red: {1: D5}
  blue: {1: {at: F5, only: [I1, I2, I3, I4]}}
  days:
    - red: ["1: attack F5; pursue"]
      battles: {E5: {kind: table, result: {winner: red}}}
      men: {blue 1: [3600, 4000, 4000, 4000]}
      order: {red 1: attack}
    - {battles: {F5: {kind: table}}}

- id: 20.6b
  title: it takes three points at most
  rules: {pursuit: {enabled: true, cavalry: 200}}
  red: {1: D5}
  blue: {1: {at: F5, only: [I1, I2, I3, I4]}}
  days:
    - {red: ["1: attack F5; pursue"], battles: {E5: {kind: table, result: {winner: red}}}, men: {blue 1: [3600, 3600, 3600, 4000]}}

- id: 20.6c
  title: of those who withdraw only the broken lose prisoners
  rules: {pursuit: true}
  red: {1: D5, 2: E1}
  blue: {1: {at: F5, only: [I1, I2]}, 2: {at: G1, only: [I1, I2], state: {I1: routed}}}
  days:
    - red: ["1: attack F5; pursue", "2: attack G1; pursue"]
      battles: {E5: {kind: withdrawal}, F1: {kind: withdrawal}}
      men: {blue 1: [4000, 4000], blue 2: [3600, 4000]}

- id: 20.7a
  title: the enemy learns of a blown bridge when he comes to it
  rules: {bridges: true}
  rivers: {Saale: [E1/F1 to E9/F9]}
  fords: [E2/F2]
  red: {1: E5}
  blue: {1: L5}
  days:
    - red: ["1: move A5; blow the bridge at E5/F5"]
      blue: ["1: move D5"]
      at: {red 1: C5, blue 1: I5}
      not_told: {blue: [is down]}
    - {at: {blue 1: F5}, told: {blue: [The bridge at E5/F5 is down]}}
    - {at: {blue 1: F3}}

- id: 20.7b
  title: a repair takes a whole day
  rules: {bridges: true}
  terrain: {"=": F1 F2 F3 F4 F5 F6 F7 F8 F9}
  red: {1: E5}
  blue: {1: L9}
  days:
    - {red: ["1: hold; blow the bridge at F5"], red_refused: ["1: repair the bridge at F5", "1: blow the bridge at F4"]}
    - {red_refused: ["1: move H5", "1: blow the bridge at F5"], red: ["1: repair the bridge at F5"], told: {red: [repaired the bridge at F5]}}
    - {red: ["1: move H5"], at: {red 1: H5}}

- id: 20.7c
  title: an enemy who comes up in under four hours saves the bridge
  rules: {bridges: true}
  rivers: {Saale: [E1/F1 to E9/F9]}
  red: {1: E5}
  blue: {1: {at: G5, only: [C]}}
  days:
    - {red: ["1: hold; blow the bridge at E5/F5"], blue: ["1: move A5"], battles: {F5: {kind: withdrawal}}}
    - {red: ["1: move F5"], blue: ["1: move L5"], at: {red 1: F5}}

- id: 20.8a
  title: guns are heard four squares off and a corps that marches to them joins the battle
  rules: {guns_heard: true}
  red: {1: D5, 2: E7, 3: A5}
  blue: {1: F5, 2: J5}
  days:
    - red: ["1: attack F5", "2: hold; march to the guns"]
      blue: ["1: hold"]
      battles: {E5: {kind: chart, roll: 7}}
      at: {red 2: E6, red 3: A5}
      told: {red: ["3 Corps heard guns to the east, from hour 4 (10:00)"]}
      not_told: {blue: [eard guns]}

- id: 20.9a
  title: a corps whose enemy withdrew keeps its march
  rules: {keep_orders: true}
  red: {1: D5}
  blue: {1: {at: F5, only: [I1]}}
  days:
    - {red: ["1: attack J5"], battles: {E5: {kind: withdrawal}}, order: {red 1: attack, blue 1: halt}}
    - {battles: {F5: {kind: withdrawal}}, at: {red 1: F5}}

- id: 20.10a
  title: a halted corps in a town stands against two
  rules: {ground_counts: true}
  towns: {Gotha: F5}
  red: {1: D5, 2: C5}
  blue: {1: F5}
  days:
    - {red: ["1: attack F5", "2: attack F5"], battles: {E5: {kind: chart}}}

- id: 20.10b
  title: works do the same in the open until it leaves them
  rules: {ground_counts: true}
  red: {1: D5, 2: C5}
  blue: {1: F5}
  days:
    - {blue: ["1: hold; entrench"], entrenched: {blue 1: true}}
    - {red: ["1: attack F5", "2: attack F5"], blue: ["1: halt"], battles: {E5: {kind: chart, roll: 2}}, entrenched: {blue 1: null}}

- id: 20.10c
  title: so does a river but a corps that came there today has no cover
  rules: {ground_counts: true}
  rivers: {Saale: [E1/F1 to E9/F9]}
  terrain: {w: J1}
  roads: [A5-L5, G1-L1]
  red: {1: D5, 2: C5, 3: H1, 4: G1}
  blue: {1: F5, 2: K1}
  days:
    - red: ["1: attack E5", "2: attack E5", "3: attack I1", "4: attack I1"]
      blue: ["2: move J1"]
      battles: {E5: {kind: chart}, I1: {kind: withdrawal}}

- id: 20.10d
  title: a corps that is turned back by the enemy's ground is told so
  rules: {ground_counts: true}
  towns: {Gotha: F5}
  red: {1: D5}
  blue: {1: F5}
  days:
    - {red: ["1: move F5"], battles: {E5: {kind: withdrawal}}, told: {red: ["counting the enemy's ground"]}}

- id: 20.11a
  title: at four to one the losses are doubled and halved
  rules: {overwhelming: true}
  red: {1: D5}
  blue: {1: {at: F5, only: [I1]}}
  days:
    - red: ["1: attack F5"]
      blue: ["1: hold"]
      battles: {E5: {kind: chart, roll: 7}}
      men: {red 1: [3600, 4000, 4000, 4000, 1000, 1000], blue 1: [800]}

- id: 20.11b
  title: at eight to one the weaker surrenders
  rules: {overwhelming: true}
  red: {1: D5}
  blue: {1: {at: F5, only: [C, A]}, 2: L9}
  days:
    - red: ["1: attack F5"]
      blue: ["1: hold"]
      battles: {E5: {kind: chart, roll: 2}}
      at: {blue 1: null}
      men: {red 1: [4000, 4000, 4000, 4000, 1000, 1000]}

- id: 20.12a
  title: rain slows steps off the road and closes the fords
  rules: {weather: {enabled: true, table: [rain, rain, rain, rain, rain, rain]}}
  rivers: {Saale: [E1/F1 to E9/F9]}
  fords: [E2/F2]
  red: {1: A1, 2: A5, 3: E2}
  blue: {1: L9}
  days:
    - {red: ["1: move D1", "2: move D5", "3: move G2"], at: {red 1: B1, red 2: D5, red 3: E2}, told: {red: [in flood]}}

- id: 20.12b
  title: fog cuts sight to one square
  rules: {weather: {enabled: true, table: [fog, fog, fog, fog, fog, fog]}}
  red: {1: B5}
  blue: {1: G5}
  days:
    - {red: ["1: move E5"], at: {red 1: E5}, told: {red: [Fog cut sight]}, not_told: {red: [G5]}}
