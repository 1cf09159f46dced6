"""Notices about a group: leaving it, coming back, and how it stands."""

from collections.abc import Sequence

from service.languages import (
    Phrases,
    by_count,
    message,
)
from service.model.commands import (
    Join,
    New,
    Solo,
    Word,
)
from service.model.history import Departure
from service.model.names import Name
from service.model.offers import Offered
from service.notices.base import Public, public
from service.notices.recipient import Recipient

DEPARTURES = {
    Departure.LEFT: message("{name} left"),
    Departure.WENT_QUIET: message("{name} went quiet"),
    Departure.REMOVED: message("{name} was removed"),
    Departure.UNREACHABLE: message("{name} is out of reach"),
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


class StandInHasSeat(Public):
    text = message(
        "A stand-in has your cards. Text {BACK} to take over, or {NEW} for another game."
    )
    page_text = message("A stand-in has your cards.")


class SeatIsKept(Public):
    text = message(
        "Text {BACK} to rejoin your group, {NEW} to host another, or {SOLO} to play bots."
    )
    page_text = message("Your seat is kept for you.")


class ScoreIsKept(SeatIsKept):
    is_a_question = True

    def offers(self) -> Sequence[Offered]:
        return [Word.BACK, Solo(), New()]


class SeatHasGone(Public):
    code: str

    is_a_question = True

    def words(self, to: Recipient) -> Phrases:
        lost = message(
            "Your seat has gone. Text {JOIN} {code} for a new one, or {NEW} to host a game."
        )
        return [to.say(lost, code=self.code)]

    def offers(self) -> Sequence[Offered]:
        return [Join(self.code), Solo(), New()]


class PlayerGone(Public):
    name: Name
    why: Departure
    has_stand_in: bool

    def words(self, to: Recipient) -> Phrases:
        gone = to.text(DEPARTURES[self.why], name=to.spell(self.name))
        stand_in = message("{gone}, so a stand-in plays their cards.")
        return [to.say(stand_in, gone=gone) if self.has_stand_in else f"{gone}."]


class NewHost(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        if self.seat == to.seat:
            return [to.say("You are the host now.")]
        return [to.say("{name} is host now.", name=to.name(self.seat))]


class PlayerIsBack(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} is back.", name=to.name(self.seat))]


class RemovedByHost(Public):
    by: Name | None  # another player, if the host has gone quiet

    def words(self, to: Recipient) -> Phrases:
        removed = message(
            "{name} removed you from the group. Text {NEW} to host a game, or {SOLO} to play bots."
        )
        return [to.say(removed, name=to.spell(self.by) if self.by else to.text("The host"))]


class GroupStatus(Public):
    code: str
    members: list[int]

    def words(self, to: Recipient) -> Phrases:
        if not self.members:
            return [to.say("Group {code} has nobody here now.", code=self.code)]
        return [to.say("Group {code}: {names}.", code=self.code, names=to.name_all(self.members))]


class Score(Public):
    """The three lists are in the same order."""

    seats: list[int]
    wins: list[int]
    catches: list[int]

    def words(self, to: Recipient) -> Phrases:
        rows = sorted(
            zip(map(to.heading, self.seats), self.wins, self.catches, strict=True),
            key=lambda row: (-row[1], -row[2]),
        )
        line = by_count(
            "{name}: {won} won, {count} lie caught", "{name}: {won} won, {count} lies caught"
        )
        lines = [to.text(line, name=name, won=won, count=caught) for name, won, caught in rows]
        counts = ", ".join(f"{name} {won}/{caught}" for name, won, caught in rows)
        in_full = "\n".join([to.text("Score"), *lines])
        return [(in_full, to.text("Score (won/lies caught): {counts}.", counts=counts))]
