"""An input's way from load to commit, and a text's way from the outbox to its channel."""
