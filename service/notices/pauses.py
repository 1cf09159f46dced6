"""Notices of a game that is paused, held up or ended early."""

from service.languages import Phrases, message
from service.notices.base import Is, about_seat, about_seats, about_time, notice, private, public
from service.notices.recipient import Recipient

NOT_PAUSED = public("The game isn't paused.")
STAND_IN_TOOK_OVER = private(
    "You missed two turns, so a stand-in is playing your cards. Text {BACK} to take over.",
    on_page=message("You missed two turns, so a stand-in is playing your cards."),
)
resumed_by = about_seat("{name} resumed the game.", yours=message("You resumed the game."))
abandoned = about_seat(
    "{name} ended the game, with no winner.", yours=message("You ended the game, with no winner.")
)
cannot_reach = about_seats("My texts aren't reaching {names}.")
texts_failed = about_time(
    "You may have missed texts in the last {time}.|My texts failed for {time}.|"
)
stand_in_soon = about_time(
    "The clock is stopped. A stand-in takes over in {time}, unless you text {PAUSE}."
    "|A stand-in takes over in {time}, unless you text {PAUSE}."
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
def finishing(to: Recipient, by: int) -> Phrases:
    if by == to.seat:
        by_text = message("{FINISH} again ends it now, with no winner.")
        on_page = message("To end it now, with no winner, tap End the game again.")
        return [
            to.say("Last round: one more play each at most, then the fewest cards will win."),
            to.say(on_page if to.on_page else by_text),
        ]
    asked = message(
        "{name} asked for a last round: one more play each at most, then the fewest cards will win."
    )
    second = to.say("Their next {FINISH} would end it now, with no winner.|")
    return [to.say(asked, name=to.name(by)), "" if to.on_page else second]
