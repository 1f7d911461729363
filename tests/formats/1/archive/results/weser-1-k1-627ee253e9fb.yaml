winner: Red
