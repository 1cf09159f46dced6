"""Table talk, and notices about it. A player's words are quoted, so as not to pass for ours."""

import re

from service.languages import Phrases, message
from service.model.segments import segments
from service.model.talk import Line, Remark
from service.notices.base import Is, notice, private, public
from service.notices.recipient import Recipient

_REMARKS = {
    Remark.LAUGH: message("{name} laughs."),
    Remark.PRAISE: message("{name} applauds."),
    Remark.TEASE: message("{name} smirks."),
    Remark.GLOAT: message("{name} gloats."),
    Remark.SUSPICION: message("{name} looks unconvinced."),
    Remark.INNOCENCE: message("{name} looks innocent."),
    Remark.SURPRISE: message("{name} gasps."),
    Remark.GROAN: message("{name} groans."),
    Remark.NUDGE: message("{name} says hurry up."),
    Remark.GOOD_GAME: message("{name} says good game."),
    Remark.HELLO: message("{name} waves."),
    Remark.LOVE: message("{name} sends love."),
    Remark.THANKS: message("{name} says thanks."),
    Remark.SORRY: message("{name} says sorry."),
    Remark.AWAY: message("{name} has stepped away."),
}

# Each of these takes away something that a reader or a script would know our own wording by.
_ALTERATIONS = (
    (re.compile('["\'`“”„‟«»″ʺ˝〃〝〞]{2,}|["“”„‟«»″ʺ˝〃〝〞]'), "'"),
    (re.compile(r"(?<=\w)[:꞉∶ː](?=\s|'|$)"), ","),  # `Hand: `, `Cards: `, `Left: ` and `Ann: `
    (re.compile(r"#(?=\d)"), "no."),
    (re.compile(r"(?<!\S)/(?=\w)"), "/ "),  # Telegram would make a button of "/leave"
)
# The other fixed parts are known by their capitals, or by having none.
# Translators: the parts of our texts that a player's talk must not be able to imitate.
_LOWERED = message("Your turn,Got it,You win,called BS,JOIN ")
_RAISED = re.compile(r" wins|played (?=\d)")
_LEFT_OUT = (message("(link)"), message("(number)"))  # see `reading.talk`
_CUT = "..."
TABLE_HEARD_YOU = private(
    "The table heard that. From now on I'll relay your chat quietly.|The table heard that."
)
NOBODY_TO_HEAR = private("Nobody else is listening, so I didn't pass that on.|Nobody to tell.")
KEPT_PRIVATE = private(
    "Was that a play? It may name cards, so I didn't play it or pass it on."
    "|Was that a play? Not played or passed on."
)
HOW_TO_SAY = private("To tell the table, start your text with {SAY}.|Start with {SAY} to chat.")
OFFER_PAUSE = private(
    "Text {PAUSE} to stop the clock, or {LEAVE} to have a stand-in play for you."
    "|Text {PAUSE} to stop the clock."
)
TALK_HELD_BACK = private(
    "I've stopped passing on your chat, in case it's automatic. Start one with {SAY} to carry on."
)
TALK_ALLOWANCE_SPENT = private(
    "That's a lot of chat! For now, friends on paid channels get only the gist of it."
)
MUTED = private("You won't get table talk now. {UNMUTE} brings it back.")
UNMUTED = private("You'll get table talk again.")
SMS_GOT_THE_GIST = public(
    "SMS friends get only the gist of short talk, like a laugh or a groan."
    "|SMS friends get only the gist of short talk."
)
SMS_MISSED_IT = public(
    "SMS friends missed it: they get only the gist of short talk, like a laugh or a groan."
    "|SMS friends missed it: they get only the gist of short talk."
)


@notice(Is.PRIVATE)
def said(to: Recipient, line: Line) -> Phrases:
    if line.remark and not line.words:
        return [to.say(_REMARKS[line.remark], name=to.spell(line.name))]
    return [_quotation(line, to)]


def _quotation(line: Line, to: Recipient) -> str:
    """By SMS it is cut short to fit one segment."""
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
