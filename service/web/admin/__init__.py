"""What the operator can see and do: as JSON, as a console, and as metrics."""
