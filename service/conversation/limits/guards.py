"""The limits on one phone. Each is a count in its record, which lapses after a while."""

from typing import NamedTuple

from service.conversation.sender import Sender
from service.model.records import Tally
from service.model.units import DAY, DOLLAR, HOUR, MINUTE


class Guard(NamedTuple):
    key: str  # in `Player.usage`
    most: int
    lifetime: int

    def used(self, sender: Sender) -> int:
        return sender.player.usage.get(self.key, Tally()).at(sender.world.now)

    def is_spent(self, sender: Sender) -> bool:
        return self.used(sender) >= self.most

    def add(self, sender: Sender, amount: int = 1) -> int:
        """Returns the new count."""
        usage, now = sender.player.usage, sender.world.now
        usage[self.key] = usage.get(self.key, Tally()).plus(amount, now, self.lifetime)
        sender.player.usage = {key: tally for key, tally in usage.items() if tally.at(now)}
        return usage[self.key].count

    def clear(self, sender: Sender) -> None:
        sender.player.usage.pop(self.key, None)


TEXTS = Guard("texts", 60, MINUTE)  # `admission` combines this with TEXTS_PER_MINUTE
TAPS = Guard("taps", 60, MINUTE)  # counted apart, so that taps never use up a player's texts
SPENDING = Guard("spent", 5 * DOLLAR // 2, DAY)  # or a share of the month's cap: see `allowance`
REPEATS = Guard("unreadable", 3, HOUR)
REPLIES = Guard("replies", 15, HOUR)
WRONG_CODES = Guard("wrong_codes", 5, HOUR)
PASSPHRASE_TRIES = Guard("passphrase_tries", 15, HOUR)
# Once asked, even a player in a game gets a try.
ASKED_PASSPHRASE = Guard("asked_passphrase", 1, HOUR)


def is_first(sender: Sender, key: str, lifetime: int = DAY) -> bool:
    """True once in each `lifetime`, for something that should not be said again for a while."""
    return Guard(key, 1, lifetime).add(sender) == 1
