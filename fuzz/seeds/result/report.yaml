battle: elbe-1-D5
winner: Red
losses:
- {army: Blue Army, corps: 1 Blue, brigade: 2 Infantry, casualties: 3, state: shaken}
- {corps: 1 Red, brigade: 1 Artillery, men: 200}
retreats: [{corps: 1 Blue, to: E4}]
positions: [{corps: 1 Red, to: C4}]
story: Won.
