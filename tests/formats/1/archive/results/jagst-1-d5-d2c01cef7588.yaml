losses: []
retreats: []
winner: red
