losses:
- {army: Blue Weser, corps: 1 Corps, brigade: 1 Infantry, casualties: 2}
