name: North
commander: {name: Ney, quality: poor}
corps:
- name: I
  brigades:
  - {name: Horse, arm: cavalry, men: 900, type: light, grades: CA}
