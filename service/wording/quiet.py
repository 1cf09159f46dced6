"""Words about a player's quiet hours."""

from service.games.base import Phrase
from service.games.nouns import time_of_day
from service.model.notices import quiet
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_FIXED: dict[type[quiet.QuietNotice], Phrase] = {
    quiet.HowToChangeQuiet: (
        "Try QUIET 10pm-7am, QUIET London, QUIET now 3pm or QUIET OFF.",
        "Try QUIET 10pm-7am, QUIET London or QUIET OFF.",
    ),
    quiet.QuietIsOff: "A slow game may text you at any hour. QUIET ON changes that.",
    quiet.AskZone: (
        "So that a slow game won't text you at night: what time is it for you? "
        "Text it with am or pm, like 3pm."
    ),
}


def word(notice: quiet.QuietNotice, to: Recipient) -> Phrases:
    match notice:
        case quiet.YourQuietHours(start, end, local_time):
            night = f"{time_of_day(start)} to {time_of_day(end)}"
            now = "" if local_time is None else f"I make it {time_of_day(local_time)} for you now."
            return [
                (
                    f"In a slow game I won't text you from {night}, and your clock stops then.",
                    f"Quiet hours in slow games: {night}.",
                ),
                now,
                ("QUIET changes this.", ""),
            ]
        case quiet.Sleeping(seats):
            return [f"It's night for {to.name_all(seats)}."]
    return [_FIXED[type(notice)]]
