"""Notices about a player's quiet hours."""

from service.games.nouns import time_of_day
from service.languages import Phrases, message
from service.notices.base import Is, about_seats, notice, private
from service.notices.recipient import Recipient

HOW_TO_CHANGE_QUIET = private(
    "Try {QUIET} 10pm-7am, {QUIET} London, {QUIET} now 3pm or {QUIET} OFF."
    "|Try {QUIET} 10pm-7am, {QUIET} London or {QUIET} OFF."
)
QUIET_IS_OFF = private("A slow game may text you at any hour. {QUIET} ON changes that.")
ASK_ZONE = private(
    "So that a slow game won't text you at night: what time is it for you? Text it with am or "
    "pm, like 3pm.",
    on_page=message("So that a slow game won't wake you, type your time, like {QUIET} now 3pm."),
)
sleeping = about_seats("It's night for {names}.")


@notice(Is.PRIVATE)
def your_quiet_hours(to: Recipient, start: int, end: int, local_time: int | None) -> Phrases:
    """Times of day are in minutes after midnight."""
    hours = message(
        "In a slow game I won't text you from {start} to {end}, and your clock stops then."
        "|Quiet hours in slow games: {start} to {end}."
    )
    first, last = (time_of_day(each, to.language) for each in (start, end))
    now = None if local_time is None else time_of_day(local_time, to.language)
    return [
        to.say(hours, start=first, end=last),
        to.say("I make it {time} for you now.", time=now) if now else "",
        to.say("{QUIET} changes this.|"),
    ]
