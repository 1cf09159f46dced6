"""Why the store could not do what was asked."""

from redis import RedisError


class Unconfirmed(RedisError):
    """Redis was lost during a commit, which it may or may not have made."""


class Unavailable(Exception):
    """Nothing was changed, and the same request may work later."""


class NewerFormat(Unavailable):
    """A later release wrote this record, so this one must leave it alone."""


class Damaged(Exception):
    """A record that no release could have written."""


class UnknownLink(Exception):
    """No seat has this link to a table page, or has it any longer."""


class TooManyPageRequests(Exception):
    """One link has made more requests in a second than any page would."""
