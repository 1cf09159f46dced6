"""Notices of a roll call. Scripts rely on `Reply IN or OUT`."""

from typing import NamedTuple

from babel.dates import format_date, get_timezone_location

from service.games.nouns import OR, listed, time_of_day
from service.languages import Phrases, message
from service.model.moments import Moment, Unclear
from service.model.names import Name
from service.model.quiet_hours import offset_of
from service.model.segments import as_gsm7
from service.notices.base import Is, about_seat, about_seats, notice, private, public
from service.notices.recipient import Recipient

YOU_ARE_IN = public("You're in.|")
ITS_TIME = public("It's time to play!")
NO_ROLL_CALL = public("Nobody has asked who's in.")
TIME_CHANGED = public("The time has changed.")
ASKED_TODAY = public("I ask a group only once a day.|I ask only once a day.")
WILL_REMIND = public("I'll remind you then.", Is.DRAWN)
CANNOT_REMIND = private("WhatsApp won't let me remind you, so write to me then.", Is.DRAWN)
HOW_TO_START = public(
    "Text {DEAL} to start with those who are in.|Text {DEAL} to start.",
    Is.ON_A_BUTTON,
    on_page=message("Deal to start with those who are in."),
)
DEAL_IS_EARLY = public(
    "It isn't time yet. To play now instead, text {DEAL} again.",
    on_page=message("It isn't time yet. To play now instead, tap Deal again."),
)
NOT_YOURS_TO_CALL_OFF = public(
    "Only the host, or whoever asked, can call it off. You can say {OUT}."
)
ASKED = public("I've asked who's in.|")
ASKED_BEFORE_DEALING = public("It's been a while, so I've asked who's in.|I've asked who's in.")
ASK_PLACE = private(
    "Where are you? Text a big city near you, or your time now, like 3pm.",
    on_page=message("I don't know your time zone. Ask again with a city: Sunday 7pm London."),
)
ADD_PLACE = public("I don't know your time zone. Add a city: {WHOS IN} Sunday 7pm London.")
NUDGE = private("Your Bluffline group is waiting for you. Reply with anything for the news.")
called_off = about_seat("{name} called the game off.", yours=message("You called the game off."))
could_not_ask = about_seats(
    "I couldn't reach {names}, so forward them my next text.",
    on_page=message("I couldn't reach {names}, so please pass this on."),
)

_UNCLEAR = {
    Unclear.UNREADABLE: message("When is that? I need a day and a time, like Sunday 7pm."),
    Unclear.NO_HOUR: message("At what time? Like 7pm."),
    Unclear.NO_HALF: message("Is that am or pm?"),
    Unclear.PAST: message("That time has passed. When do you mean? Like Sunday 7pm."),
    Unclear.TOO_FAR: message("That's over two weeks off. When do you mean? Like Sunday 7pm."),
}


class Answers(NamedTuple):
    are_in: list[int]
    are_out: list[int]
    silent: list[int]


@notice(Is.PUBLIC | Is.DRAWN)
def whos_in(to: Recipient, by: Name, when: Moment | None) -> Phrases:
    """This may be our first text for weeks, so by SMS it names us and says how to opt out."""
    asks = to.say("{name} asks: who's in for {game}?", name=to.spell(by), game=_game(when, to))
    terms = to.say("Bluffline: STOP to opt out.|Bluffline: STOP to opt out.|") if to.plain else ""
    return [asks, to.say_if_typing("Reply {IN} or {OUT}."), terms]


@notice(Is.PUBLIC | Is.DRAWN)
def standing(to: Recipient, when: Moment | None, tally: Answers) -> Phrases:
    are_in, are_out, silent = map(to.name_all, tally)
    return [
        f"{_game(when, to)}." if when else "",
        to.say("In: {names}.", names=are_in) if are_in else "",
        to.say("Out: {names}.", names=are_out) if are_out else "",
        to.say("No answer yet: {names}.|No answer: {names}.", names=silent) if silent else "",
    ]


@notice(Is.PUBLIC | Is.DRAWN)
def you_are_out(to: Recipient) -> Phrases:
    out = to.say("You're sitting this one out, and keep your place.")
    return [out, to.say_if_typing("Text {IN} if you can play after all.")]


@notice(Is.PUBLIC)
def to_forward(to: Recipient, when: Moment | None, contacts: list[str]) -> Phrases:
    contact = listed(contacts, to.language, OR) or to.text("this bot")
    return [
        to.say("Who's in for {game}?", game=_game(when, to)),
        to.language_of_texts.say("Text {IN} or {OUT} to {contact}.", contact=contact),
    ]


@notice(Is.PUBLIC)
def unclear_time(to: Recipient, why: Unclear) -> Phrases:
    in_a_chat = message("Send it all again, like {WHOS IN} Sunday 7pm.")
    again = message("Ask again, with both the day and the time.") if to.on_page else in_a_chat
    return [to.say(_UNCLEAR[why]), to.say(again) if to.has_buttons else ""]


def _game(when: Moment | None, to: Recipient) -> str:
    """The game and its time. The zone is always named, since we may have guessed it wrongly."""
    if when is None:
        return to.title
    local, locale = when.local, to.language.code
    words = to.text(
        "{title} on {day}, {time} ({place} time)",
        title=to.title,
        day=format_date(local, "EEEE d MMM", locale=locale),
        time=time_of_day(local.hour * 60 + local.minute, to.language),
        place=offset_of(when.zone) or get_timezone_location(when.zone, locale, return_city=True),
    )
    return as_gsm7(words) if to.plain else words
