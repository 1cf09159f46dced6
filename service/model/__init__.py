"""The data that every other part shares: records, commands, inputs and texts."""
