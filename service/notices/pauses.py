"""Notices of a game that is paused, held up or ended early."""

from service.languages import Phrases, message
from service.model.names import Name
from service.notices.base import Notice, private, public
from service.notices.recipient import Recipient

NOT_PAUSED = public("The game isn't paused.")
STAND_IN_TOOK_OVER = private(
    "You missed two turns, so a stand-in is playing your cards. Text {BACK} to take over."
)


class PausedBy(Notice):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        yours, theirs = message("You paused the game."), message("{name} paused the game.")
        paused = to.say(yours if self.seat == to.seat else theirs, name=to.name(self.seat))
        return [paused, to.say_if_typing("Anyone can text {RESUME}.")]


class PausedForSilence(Notice):
    def words(self, to: Recipient) -> Phrases:
        paused = to.say("Nobody has texted for a while, so I've paused the game.")
        return [paused, to.say_if_typing("Text anything to carry on.")]


class ResumedBy(Notice):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        if self.seat == to.seat:
            return [to.say("You resumed the game.")]
        return [to.say("{name} resumed the game.", name=to.name(self.seat))]


class TextsFailed(Notice):
    lasted_ms: int

    def words(self, to: Recipient) -> Phrases:
        failed = message(
            "You may have missed texts in the last {time}.|My texts failed for {time}."
        )
        return [to.say(failed, time=to.duration(self.lasted_ms))]


class CannotReach(Notice):
    seats: list[int]

    def words(self, to: Recipient) -> Phrases:
        return [to.say("My texts aren't reaching {names}.", names=to.name_all(self.seats))]


class Finishing(Notice):
    by: int

    def words(self, to: Recipient) -> Phrases:
        if self.by == to.seat:
            return [
                to.say("Last round: one more play each at most, then the fewest cards will win."),
                to.say("{FINISH} again ends it now, with no winner."),
            ]
        asked = message(
            "{name} asked for a last round: "
            "one more play each at most, then the fewest cards will win."
        )
        second = to.say("Their next {FINISH} would end it now, with no winner.|")
        return [to.say(asked, name=to.name(self.by)), second]


class Abandoned(Notice):
    by: Name

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} ended the game, with no winner.", name=to.spell(self.by))]
