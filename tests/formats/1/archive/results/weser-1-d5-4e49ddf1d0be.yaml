winner: Red
losses:
- {army: Blue Weser, corps: 1 Corps, brigade: 1 Infantry, casualties: 3, state: shaken}
positions:
- {army: Red Weser, corps: 1 Corps, at: C4}
story: The mill changed hands twice.
