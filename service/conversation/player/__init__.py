"""What a player keeps from group to group: consent, language, quiet hours and their groups."""
