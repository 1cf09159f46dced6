"""Answers to questions about a game."""

from engine.events import Played
from service.games.nouns import cards_counted
from service.languages import Phrases, by_count
from service.notices.base import Public, public
from service.notices.recipient import Recipient

NO_PLAY_YET = public("Nobody has played yet.")


class HandSize(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        cards = _held_by(self.seat, to)
        if self.seat == to.seat:
            return [to.say("You have {cards}.", cards=cards)]
        return [to.say("{name} has {cards}.", name=to.name(self.seat), cards=cards)]


class Leaders(Public):
    seats: list[int]

    def words(self, to: Recipient) -> Phrases:
        cards, names = _held_by(self.seats[0], to), to.name_all(self.seats)
        return [to.say("In the lead, with {cards}: {names}.", cards=cards, names=names)]


class PlaysNext(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        name, due = to.name(self.seat), to.view.due and to.plural(to.view.due)
        if self.seat == to.seat:
            return [
                to.say("You are next, with {due}.", due=due) if due else to.say("You are next.")
            ]
        if due:
            return [to.say("{name} is next, with {due}.", name=name, due=due)]
        return [to.say("{name} is next.", name=name)]


class LastPlayWas(Public):
    play: Played
    was_lie: bool | None  # None unless it was turned over

    def words(self, to: Recipient) -> Phrases:
        last = to.say("The last play was {play}.", play=to.whose(self.play))
        if self.was_lie is None:
            return [last]
        return [last, to.say("It was a lie.") if self.was_lie else to.say("It was true.")]


class TimeLeft(Public):
    left_ms: int | None

    def words(self, to: Recipient) -> Phrases:
        if self.left_ms is None:
            return [to.say("No clock is running.")]
        return [to.say("{time} left.", time=to.duration(self.left_ms))]


class PlaysAtMost(Public):
    def words(self, to: Recipient) -> Phrases:
        ends = by_count(
            "The game ends when someone is out of cards, or after {count} more play at most.",
            "The game ends when someone is out of cards, or after {count} more plays at most.",
        )
        return [to.say(ends, count=to.view.max_plays - to.view.plays)]


def _held_by(seat: int, to: Recipient) -> str:
    return cards_counted(to.view.counts[seat], to.language)
