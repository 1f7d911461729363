losses:
- army: Red Main
  brigade: 1 Infantry
  casualties: '2'
  corps: 1 Corps
  state: formed
- army: Blue Main
  brigade: 1 Cavalry
  casualties: '10'
  corps: 1 Corps
  state: formed
retreats: []
winner: red
