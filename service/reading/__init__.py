"""Reading: from what a player texted to the command that it means."""

from service.reading.parse import read

__all__ = ["read"]
