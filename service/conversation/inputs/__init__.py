"""A module for each kind of input, apart from a deadline, which `table.timeouts` takes."""
