"""Answers to questions about a game."""

from engine.events import Played
from service.games.nouns import cards_counted
from service.languages import Phrases, by_count, message
from service.notices.base import Is, notice, public
from service.notices.recipient import Recipient

NO_PLAY_YET = public("Nobody has played yet.")


@notice(Is.PUBLIC)
def hand_size(to: Recipient, seat: int) -> Phrases:
    cards = _held_by(seat, to)
    if seat == to.seat:
        return [to.say("You have {cards}.", cards=cards)]
    return [to.say("{name} has {cards}.", name=to.name(seat), cards=cards)]


@notice(Is.PUBLIC)
def leaders(to: Recipient, seats: list[int]) -> Phrases:
    lead = by_count("{names} leads, with {cards}.", "The lead is shared by {names}, with {cards}.")
    yours = message("You lead, with {cards}.")
    return [to.say_of(seats, lead, yours, cards=_held_by(seats[0], to))]


@notice(Is.PUBLIC)
def plays_next(to: Recipient, seat: int) -> Phrases:
    name, due = to.name(seat), to.due_briefly
    if seat == to.seat:
        return [to.say("You are next, with {due}.", due=due) if due else to.say("You are next.")]
    if due:
        return [to.say("{name} is next, with {due}.", name=name, due=due)]
    return [to.say("{name} is next.", name=name)]


@notice(Is.PUBLIC)
def last_play_was(to: Recipient, play: Played, was_lie: bool | None) -> Phrases:
    """`was_lie` is None unless it was turned over."""
    last = to.say("The last play was {play}.", play=to.whose(play))
    if was_lie is None:
        return [last]
    return [last, to.say("It was a lie.") if was_lie else to.say("It was true.")]


@notice(Is.PUBLIC)
def time_left(to: Recipient, left_ms: int | None) -> Phrases:
    if left_ms is None:
        return [to.say("No clock is running.")]
    return [to.say("{time} left.", time=to.duration(left_ms))]


@notice(Is.PUBLIC)
def plays_at_most(to: Recipient) -> Phrases:
    ends = by_count(
        "The game ends when someone is out of cards, or after {count} more play at most.",
        "The game ends when someone is out of cards, or after {count} more plays at most.",
    )
    return [to.say(ends, count=to.view.turns_left)]


def _held_by(seat: int, to: Recipient) -> str:
    return cards_counted(to.view.counts[seat], to.language)
