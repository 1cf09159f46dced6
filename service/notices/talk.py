"""Table talk, and notices about it. A player's words are quoted, so as not to pass for ours."""

import re

from service.languages import Phrases, by_count, message
from service.model.segments import segments
from service.model.talk import StockPhrase, TalkLine
from service.notices.base import Is, notice, private
from service.notices.recipient import Recipient

# Translators: each is what a player said, in the shortest way that it is texted.
STOCK_PHRASES = {
    StockPhrase.LAUGH: message("haha"),
    StockPhrase.GOOD_GAME: message("good game"),
    StockPhrase.WELL_PLAYED: message("well played"),
    StockPhrase.NICE: message("nice"),
    StockPhrase.NICE_TRY: message("nice try"),
    StockPhrase.GOOD_LUCK: message("good luck"),
    StockPhrase.GOTCHA: message("gotcha"),
    StockPhrase.WOW: message("wow"),
    StockPhrase.UGH: message("ugh"),
    StockPhrase.OOPS: message("oops"),
    StockPhrase.HMM: message("hmm"),
    StockPhrase.HURRY: message("hurry up"),
    StockPhrase.HELLO: message("hi"),
    StockPhrase.BYE: message("bye"),
    StockPhrase.THANKS: message("thanks"),
    StockPhrase.SORRY: message("sorry"),
    StockPhrase.BRB: message("be right back"),
    StockPhrase.HEART: message("(heart)"),
    StockPhrase.THUMBS_UP: message("(thumbs up)"),
    StockPhrase.THUMBS_DOWN: message("(thumbs down)"),
    StockPhrase.CLAP: message("(clap)"),
    StockPhrase.EXCLAMATION: message("!!"),
    StockPhrase.QUESTION: message("?"),
}

# Talk must not pass for our own words, so these alter the marks that readers and scripts go by.
_ALTERATIONS = (
    (re.compile('["\'`“”„‟«»″ʺ˝〃〝〞]{2,}|["“”„‟«»″ʺ˝〃〝〞]'), "'"),
    (re.compile(r"(?<=\w)[:꞉∶ː](?=\s|'|$)"), ","),  # `Hand: `, `Cards: `, `Left: ` and `Ann: `
    (re.compile(r"#(?=\d)"), "no."),
    (re.compile(r"(?<!\S)/(?=\w)"), "/ "),  # Telegram would make a button of "/leave"
)
# The other fixed parts of our texts are case-sensitive, so talk has their case changed.
# Translators: the parts of our texts that a player's talk must not be able to imitate.
_LOWERED = message("Your turn,Got it,You win,called BS,JOIN ")
_RAISED = re.compile(r" wins| passed|played (?=\d)")
_LEFT_OUT = (message("(link)"), message("(number)"))  # see `reading.talk`
_CUT = "..."
TABLE_HEARD_YOU = private(
    "The table heard that. From now on I'll relay your chat quietly.|The table heard that."
)
NOBODY_TO_HEAR = private("Nobody else is listening, so I didn't pass that on.|Nobody to tell.")
KEPT_PRIVATE = private(
    "That may give away cards, so I didn't pass it on.|It names cards, so I kept it private."
)
WAS_THAT_A_PLAY = private(
    "Was that a play? It may name cards, so I didn't play it or pass it on."
    "|Was that a play? Not played or passed on."
)
HOW_TO_SAY = private("To tell the table, start your text with {SAY}.|Start with {SAY} to chat.")
OFFER_PAUSE = private(
    "Text {PAUSE} to stop the clock, or {LEAVE} to have a stand-in play for you."
    "|Text {PAUSE} to stop the clock.",
    on_page=message("To stop the clock, tap Pause in the menu."),
)
TALK_HELD_BACK = private(
    "I've stopped passing on your chat, in case it's automatic. Start one with {SAY} to carry on."
)
TALK_ALLOWANCE_SPENT = private(
    "That's a lot of chat! For now, friends on paid channels won't get your words."
)
MUTED = private(
    "You won't get table talk now. {UNMUTE} brings it back.",
    on_page=message("You won't get table talk now. The menu brings it back."),
)
UNMUTED = private("You'll get table talk again.")


@notice(Is.PUBLIC)
def could_not_hear(to: Recipient, seats: list[int], has_a_page: bool) -> Phrases:
    by_sms = by_count("{names} can't get chat by SMS.", "{names} can't get chat by SMS.")
    return [
        to.say_of(seats, by_sms),
        to.say("It's on the live table.|") if has_a_page else "",
    ]


@notice(Is.PRIVATE)
def said(to: Recipient, line: TalkLine) -> Phrases:
    name = to.spell(line.name)
    if line.words:
        return [_quotation(line, to)]
    if line.stock_phrase:
        return [f"{name}: {to.text(STOCK_PHRASES[line.stock_phrase])}"]
    return [to.say("{name} wrote something. {LINK} shows it.", name=name)]


def _quotation(line: TalkLine, to: Recipient) -> str:
    """A player's words in quotation marks. By SMS they are cut short to fit one segment."""
    words, name = line.words, to.spell(line.name)
    for pattern, harmless in _ALTERATIONS:
        words = pattern.sub(harmless, words)
    for part in f"{_LOWERED},{to.text(_LOWERED)}".split(","):
        words = words.replace(part, part.lower())
    words = _RAISED.sub(lambda part: part[0].upper(), words)
    for left_out in _LEFT_OUT if to.plain else ():
        words = words.replace(left_out, to.text(left_out))
    while to.plain and segments(f'{name}: "{words}"') > 1:
        words = words[: -len(_CUT) - 1] + _CUT
    return f'{name}: "{words}"'
