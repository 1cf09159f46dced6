"""Notices for a phone that is in several groups."""

from typing import NamedTuple

from service.games.nouns import OR, listed
from service.languages import Phrases, message
from service.model.commands import Join
from service.model.names import Name
from service.model.records.elsewhere import MOST_GROUPS
from service.notices.base import Is, notice, private
from service.notices.recipient import Recipient

YOUR_MOVE, YOUR_CALL = message("your move"), message("BS or OK?")
PLAYING, PAUSED, BETWEEN_GAMES = message("playing"), message("paused"), message("between games")
WATCHING, AWAY = message("watching"), message("away")
MOST_NAMES = 3

HOW_TO_OPEN_ANOTHER = private("For other friends, text {NEW GROUP}.")


class Summary(NamedTuple):
    """One of a phone's groups, as its player would know it."""

    code: str
    game: str
    friends: list[Name]
    state: str  # one of the messages above


def _codes(groups: list[Summary]) -> list[Join]:
    return [Join(group.code, bare=True) for group in groups]


@notice(Is.QUESTION, commands=_codes)
def which_group(to: Recipient, groups: list[Summary]) -> Phrases:
    def choices(most_names: int) -> str:
        each = [f"{group.code} ({_friends(group, most_names, to)})" for group in groups]
        return listed(each, to.language, OR)

    which = message("Which game is that for? Nothing is done yet. Text {choices}.")
    return [tuple(to.text(which, choices=choices(most)) for most in (MOST_NAMES, 1))]


@notice(Is.QUESTION, commands=_codes)
def your_groups(to: Recipient, groups: list[Summary]) -> Phrases:
    lines = [
        to.say_on_new_line(
            "{code}: {title} ({friends}), {state}|{code} ({friends}): {state}",
            code=group.code,
            title=to.title_of(group.game),
            friends=_friends(group, MOST_NAMES, to),
            state=to.text(group.state),
        )
        for group in groups
    ]
    several = message(
        "To choose one, start your text with its code: {code} {STATUS}.|Try {code} {STATUS}."
    )
    one = message("You can {JOIN} others too, or text {NEW GROUP}.")
    return [*lines, to.say_on_new_line(several if groups[1:] else one, code=groups[0].code)]


@notice(Is.PUBLIC)
def too_many_groups(to: Recipient) -> Phrases:
    too_many = message(
        "You're in {most} groups, which is the most. Text {GAMES} to list them, then a code and "
        "{LEAVE} to give one up."
    )
    return [to.say(too_many, most=MOST_GROUPS)]


def _friends(group: Summary, most: int, to: Recipient) -> str:
    names = [to.spell_in_full(name) for name in group.friends[:most]]
    more = f" +{len(group.friends) - most}" if len(group.friends) > most else ""
    return ", ".join(names) + more if names else to.text("just you")
