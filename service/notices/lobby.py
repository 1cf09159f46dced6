"""Notices about a group: leaving it, coming back, and how it stands."""

from service.games.nouns import capitalised, with_figures
from service.languages import Phrases, by_count, message
from service.model.commands import Join, New, Solo, Word
from service.model.journal import Departure
from service.model.names import Name
from service.notices.base import Is, about_seat, notice, public
from service.notices.recipient import Recipient

DEPARTURES = {
    Departure.LEFT: message("{name} left"),
    Departure.WENT_QUIET: message("{name} went quiet"),
    Departure.REMOVED: message("{name} was removed"),
    Departure.UNREACHABLE: message("{name} is out of reach"),
    Departure.SAT_OUT: message("{name} is sitting this one out"),
}

YOU_LEFT_GAME = public(
    "You left, and a stand-in has your cards. Text {BACK} to take over, or {NEW} to move on."
)
YOU_LEFT_GROUP = public("You left the group. Text {NEW} to host a game, or {SOLO} to play bots.")
STILL_REMOVED = public(
    "You were removed from that group, so its host has to let you back before you can {JOIN} again."
)
ALREADY_HERE = public("You're already in.")
WELCOME_BACK = public("Welcome back!")
REMOVED_BY_OPERATOR = public(
    "The operator removed you from your group. Text {NEW} to host a game, or {SOLO} to play bots."
)
GAME_RESET = public("The operator reset your game.")
GROUP_DISBANDED = public(
    "The operator closed your group. Text {NEW} to host a game, or {SOLO} to play bots."
)
NOBODY_LEFT_TO_WATCH = public(
    "Everyone has left the group that you were watching. Text {NEW} to host a game, or {SOLO} to "
    "play bots."
)
NO_GAME_YET = public("The game hasn't started.")
GAME_IS_OVER = public("That game is over.")
STAND_IN_HAS_SEAT = public(
    "A stand-in has your cards. Text {BACK} to take over, or {NEW} for another game.",
    on_page=message("A stand-in has your cards."),
)
_REJOIN = message(
    "Text {BACK} to rejoin your group, {NEW} to host another, or {SOLO} to play bots."
)
SEAT_IS_KEPT = public(_REJOIN, on_page=message("Your seat is kept for you."))
SCORE_IS_KEPT = public(_REJOIN, Is.QUESTION, commands=[Word.BACK, Solo(), New()])
new_host = about_seat("{name} is host now.", yours=message("You are the host now."))
player_joined = about_seat("{name} joined.")
player_is_back = about_seat("{name} is back.")


@notice(Is.PUBLIC | Is.QUESTION, commands=lambda code: [Join(code), Solo(), New()])
def seat_has_gone(to: Recipient, code: str) -> Phrases:
    lost = message("Your seat has gone. Text {JOIN} {code} for a new one, or {NEW} to host a game.")
    return [to.say(lost, code=code)]


@notice(Is.PUBLIC)
def player_gone(to: Recipient, seat: int, why: Departure, has_stand_in: bool) -> Phrases:
    gone = to.text(DEPARTURES[why], name=to.name(seat))
    stand_in = message("{gone}, so a stand-in plays their cards.")
    return [to.say(stand_in, gone=gone) if has_stand_in else f"{gone}."]


@notice(Is.PUBLIC)
def removed_by_host(to: Recipient, by: Name | None) -> Phrases:
    """`by` may be another player, once the host has gone quiet."""
    removed = message(
        "{name} removed you from the group. Text {NEW} to host a game, or {SOLO} to play bots."
    )
    return [to.say(removed, name=to.spell(by) if by else to.text("The host"))]


@notice(Is.PUBLIC)
def group_status(to: Recipient, code: str, members: list[int]) -> Phrases:
    if not members:
        return [to.say("Group {code} has nobody here now.", code=code)]
    alone = message("Group {code}: just you so far.")
    return [to.say_of(members, message("Group {code}: {names}."), alone, code=code)]


@notice(Is.PUBLIC)
def score(to: Recipient, seats: list[int], wins: list[int], catches: list[int]) -> Phrases:
    """The three lists are in the same order."""
    rows = sorted(zip(seats, wins, catches, strict=True), key=lambda row: (-row[1], -row[2]))
    lines = [_score_line(*row, to) for row in rows]
    counts = with_figures((to.in_list(seat), f"{won}/{caught}") for seat, won, caught in rows)
    in_full = "\n".join([to.text("Score"), *lines])
    return [(in_full, to.text("Score (won/lies caught): {counts}.", counts=counts))]


def _score_line(seat: int, won: int, caught: int, to: Recipient) -> str:
    wins = to.text(by_count("{count} won", "{count} won"), count=won)
    catches = to.text(by_count("{count} lie caught", "{count} lies caught"), count=caught)
    return f"{capitalised(to.in_list(seat))}: {wins}, {catches}"
