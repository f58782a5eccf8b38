"""What any game is: its state, chance, rule options, deck files, records and races."""
