"""The data that every other part shares: records, commands, notices and texts."""
