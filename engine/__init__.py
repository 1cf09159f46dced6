"""Cards, games and bots: no clock, no I/O, no phones and no English."""
