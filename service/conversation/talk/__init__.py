"""Table talk: `speaking` takes it from a player, and `listening` gets it to the others."""
