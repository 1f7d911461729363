losses:
- army: Red Spree
  brigade: 1 Infantry
  casualties: '3'
  corps: 1 Corps
  state: routed
- army: Red Spree
  brigade: 1 Cavalry
  casualties: '1'
  corps: 1 Corps
  state: shaken
- army: Blue Spree
  brigade: 2 Infantry
  casualties: '4'
  corps: 1 Corps
  state: routed
- army: Blue Spree
  brigade: 1 Artillery
  casualties: '2'
  corps: 1 Corps
  state: shaken
retreats: []
winner: red
