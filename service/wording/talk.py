"""Words for table talk. A player's own are quoted so that they cannot pass for ours."""

import re

from service.games.base import Phrase
from service.model.notices import talk
from service.model.segments import segments
from service.model.talk import Line, Remark
from service.wording.bot_manners import MANNERS
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_REMARKS = {
    Remark.LAUGH: "laughs",
    Remark.PRAISE: "applauds",
    Remark.TEASE: "smirks",
    Remark.GLOAT: "gloats",
    Remark.SUSPICION: "looks unconvinced",
    Remark.INNOCENCE: "looks innocent",
    Remark.SURPRISE: "gasps",
    Remark.GROAN: "groans",
    Remark.NUDGE: "says hurry up",
    Remark.GOOD_GAME: "says good game",
    Remark.HELLO: "waves",
    Remark.LOVE: "sends love",
    Remark.THANKS: "says thanks",
    Remark.SORRY: "says sorry",
    Remark.AWAY: "has stepped away",
}
_FIXED: dict[type[talk.TalkNotice], Phrase] = {
    talk.TableHeardYou: (
        "The table heard that. From now on I'll relay your chat quietly.",
        "The table heard that.",
    ),
    talk.NobodyToHear: ("Nobody else is listening, so I didn't pass that on.", "Nobody to tell."),
    talk.KeptPrivate: (
        "Was that a play? It may name cards, so I didn't play it or pass it on.",
        "Was that a play? Not played or passed on.",
    ),
    talk.HowToSay: (
        "To tell the table, start your text with SAY.",
        "Start with SAY to chat.",
    ),
    talk.OfferPause: (
        "Text PAUSE to stop the clock, or LEAVE to have a stand-in play for you.",
        "Text PAUSE to stop the clock.",
    ),
    talk.TalkHeldBack: (
        "I've stopped passing on your chat, in case it's automatic. Start one with SAY to carry on."
    ),
    talk.TalkAllowanceSpent: (
        "That's a lot of chat! For now, friends on paid channels get only the gist of it."
    ),
}

# Each of these takes away something that a reader or a script would know our own wording by.
_ALTERATIONS = (
    (re.compile('["\'`“”„‟«»″ʺ˝〃〝〞]{2,}|["“”„‟«»″ʺ˝〃〝〞]'), "'"),
    (re.compile(r"(?<=\w)[:꞉∶ː](?=\s|'|$)"), ","),  # `Hand: `, `Cards: `, `Left: ` and `Ann: `
    (re.compile(r"#(?=\d)"), "no."),
    (re.compile(r"(?<!\S)/(?=\w)"), "/ "),  # Telegram would make a button of "/leave"
)
# The other fixed parts are known by their capitals, or by having none.
_LOWERED = re.compile("Your turn|Got it|You win|called BS|JOIN ")
_RAISED = re.compile(r" wins|played (?=\d)")
_CUT = "..."


def word(notice: talk.TalkNotice, to: Recipient) -> Phrases:
    match notice:
        case talk.Said(Line(name, _, "", Remark() as remark)):
            return [f"{to.spell(name)} {_REMARKS[remark]}."]
        case talk.Said(line):
            return [_quotation(line, to)]
        case talk.BotRemarked(seat, manner, occasion):
            return [f"{to.name(seat)} {MANNERS[manner % len(MANNERS)][occasion]}."]
        case talk.OnlyRemarksBySms(was_passed_on):
            who = "SMS friends" if was_passed_on else "SMS friends missed it: they"
            gist = f"{who} get only the gist"
            return [(f"{gist} of short talk, like a laugh or a groan.", f"{gist} of short talk.")]
        case talk.Muted(True):
            return ["You won't get table talk now. UNMUTE brings it back."]
        case talk.Muted():
            return ["You'll get table talk again."]
    return [_FIXED[type(notice)]]


def _quotation(line: Line, to: Recipient) -> str:
    """By SMS it is cut short to fit one segment."""
    words, name = line.words, to.spell(line.name)
    for pattern, harmless in _ALTERATIONS:
        words = pattern.sub(harmless, words)
    words = _LOWERED.sub(lambda part: part[0].lower(), words)
    words = _RAISED.sub(lambda part: part[0].upper(), words)
    while to.plain and segments(f'{name}: "{words}"') > 1:
        words = words[: -len(_CUT) - 1] + _CUT
    return f'{name}: "{words}"'
