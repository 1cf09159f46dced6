"""Notices of a game that is paused, held up or ended early."""

from service.languages import Phrases, message
from service.notices.base import Is, notice, private, public
from service.notices.recipient import Recipient

NOT_PAUSED = public("The game isn't paused.")
STAND_IN_TOOK_OVER = private(
    "You missed two turns, so a stand-in is playing your cards. Text {BACK} to take over."
)


@notice(Is.PRIVATE)
def paused_by(to: Recipient, seat: int) -> Phrases:
    yours, theirs = message("You paused the game."), message("{name} paused the game.")
    paused = to.say(yours if seat == to.seat else theirs, name=to.name(seat))
    return [paused, to.say_if_typing("Anyone can text {RESUME}.")]


@notice(Is.PRIVATE)
def paused_for_silence(to: Recipient) -> Phrases:
    paused = to.say("Nobody has texted for a while, so I've paused the game.")
    return [paused, to.say_if_typing("Text anything to carry on.")]


@notice(Is.PRIVATE)
def resumed_by(to: Recipient, seat: int) -> Phrases:
    if seat == to.seat:
        return [to.say("You resumed the game.")]
    return [to.say("{name} resumed the game.", name=to.name(seat))]


@notice(Is.PRIVATE)
def texts_failed(to: Recipient, lasted_ms: int) -> Phrases:
    failed = message("You may have missed texts in the last {time}.|My texts failed for {time}.")
    return [to.say(failed, time=to.duration(lasted_ms))]


@notice(Is.PRIVATE)
def cannot_reach(to: Recipient, seats: list[int]) -> Phrases:
    return [to.say("My texts aren't reaching {names}.", names=to.name_all(seats))]


@notice(Is.PRIVATE)
def stand_in_soon(to: Recipient, wait_ms: int) -> Phrases:
    soon = message(
        "The clock is stopped. A stand-in takes over in {time}, unless you text {PAUSE}."
        "|A stand-in takes over in {time}, unless you text {PAUSE}."
    )
    return [to.say(soon, time=to.duration(wait_ms))]


@notice(Is.PRIVATE)
def finishing(to: Recipient, by: int) -> Phrases:
    if by == to.seat:
        return [
            to.say("Last round: one more play each at most, then the fewest cards will win."),
            to.say("{FINISH} again ends it now, with no winner."),
        ]
    asked = message(
        "{name} asked for a last round: one more play each at most, then the fewest cards will win."
    )
    second = to.say("Their next {FINISH} would end it now, with no winner.|")
    return [to.say(asked, name=to.name(by)), second]


@notice(Is.PRIVATE)
def abandoned(to: Recipient, by: int) -> Phrases:
    return [to.say("{name} ended the game, with no winner.", name=to.name(by))]
