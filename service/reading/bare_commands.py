"""The commands that take nothing after them, and all the ways in which people say them."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import TypeVar

from service.model.commands import PLAIN_WORDS, Word
from service.reading.typos import intended_word, is_stretched, squeezed
from service.reading.words import Words, trimmed, word_set

T = TypeVar("T")


class Reply(Enum):
    """Words whose meaning depends on what we last said."""

    X = auto()
    Z = auto()
    YES = auto()
    NO = auto()
    PASS = auto()
    MAYBE_BS = auto()  # likely mishearings and typos of BS


def phrase_set(listed: str) -> frozenset[str]:
    """Phrases are kept without their spaces, so "B.S." and "forgetme" need no rows."""
    return frozenset("".join(listed.split()).split(","))


def phrase_table(phrases: dict[T, str]) -> dict[str, T]:
    return {phrase: meaning for meaning, listed in phrases.items() for phrase in phrase_set(listed)}


def phrase_at(
    words: Words, start: int, table: Mapping[str, T], mistypable: Iterable[str], longest: int
) -> tuple[T | None, int]:
    """The meaning of the longest phrase that starts here, or else of a typo, and where it ends."""
    for end in range(min(len(words), start + longest), start, -1):
        if meaning := table.get("".join(words[start:end])):
            return meaning, end
    corrected = intended_word(words[start], mistypable) if start < len(words) else None
    return table.get(corrected or ""), start + 1


# These cannot be taken back, so they are never guessed at.
_IRREVERSIBLE = phrase_table(
    {
        Word.END: "end, quit, cancel",
        Word.STOP: """stop, stop all, unsubscribe, revoke, opt out, opt me out, unsubscribe me,
            stop texting, stop texting me, stop stop, stop now""",
        Word.LEAVE: """leave, leave game, leave the game, leave group, exit game, exit, quit game,
            i quit, i want to leave, id like to leave, leave now, im leaving""",
        Word.FINISH: "finish, end game, end the game, finish the game",
        Word.FORGET_ME: "forget me, delete my data, erase my data, delete my account",
    }
)
_QUERIES = phrase_table(
    {
        Word.HAND: "hand, cards",
        Word.STATUS: "status, stat, state, turn, players, counts",
        Word.SCORE: "score, scores, scoreboard, leaderboard, standings, stats",
        Word.GAMES: "games, groups",
        Word.RECAP: "recap, summary, highlights, results, result",
        Word.RULES: "rules, rule, instructions",
        Word.HINT: "hint, tip, advice, clue",
        Word.COMMANDS: "commands, command, cmds, menu, options, help, help me, info, halp",
    }
)
_ASKING = word_set(
    "show see view check get send give tell list me my the what whats is are in can could may i "
    "you let need want to current game"
)
_OTHERS: dict[str, Word | Reply] = phrase_table(
    {
        Word.OK: """ok, 0k, oky, okay, okey, oki, okie, okok, okie dokie, okey dokey, kay, mkay,
            alright, all right, fine, good, cool, all good, sounds good, got it, no bs, not bs,
            no call, no cap, believe, true, go on, go ahead, k thanks, k thx, k cool, kk thanks,
            ok k, thumbs up""",
        Word.UNDO: """undo, undo that, undo play, undo my play, take back, take it back,
            take that back, oops undo, wait undo""",
        Word.PAUSE: "pause, pause game, pause the game, pause it",
        Word.RESUME: "resume, resume game, resume the game, unpause, continue",
        Word.BACK: "back, im back, i am back, rejoin, come back",
        Word.AGAIN: "again, play again, rematch, restart, replay, new round",
        Word.CALL_OFF: "call it off, call off the game, cancel whos in, cancel roll call",
        Word.UNSTOP: "unstop",
        Word.LINK: """link, my link, new link, table link, live table, table page, get link,
            send link, send my link, send me my link, send me a link, link me""",
        Word.MUTE: "mute, mute chat, mute talk, mute the chat, mute all, mute everyone, talk off",
        Word.UNMUTE: "unmute, unmute chat, unmute talk, unmute all, unmute everyone, talk on",
        Reply.X: "x, ex, option x, choice x, play x, the first, the first one, first one",
        Reply.Z: "z, zee, zed, option z, choice z, play z, the second, the second one, second one",
        Reply.YES: """yes, y, yeah, yea, yeh, yep, yup, ya, yah, aye, sure, correct, confirm,
            do it, yes do it, play it, yes play it, thats right""",
        Reply.NO: "no, n, nope, nah, naw, neither, never mind, nvm, wrong",
        Reply.PASS: """pass, i pass, ill pass, skip, skip me, skip turn, skip my turn, draw,
            fold, i cant play, cant play, i cant go, cant go, i have none, none, i dont have any,
            dont have any""",
        Reply.MAYBE_BS: """be as, be s, bee s, bee ess, b as, bees, be yes, bus, bbs, vs, ns, ps,
            gs, hs, ba, bd, bz, sb, sus, no way, yeah right, please call,
            call please""",
    }
)
# Any other command that is on a menu or in COMMANDS can be typed by its name, with no row here.
_NAMED = phrase_table(
    {
        word: word.keyword.lower()
        for word in PLAIN_WORDS
        if word.row.on and word not in _IRREVERSIBLE.values()
    }
)
_PHRASES = _NAMED | _OTHERS | _QUERIES
_STRETCHABLE = {
    squeezed(phrase): meaning
    for phrase, meaning in _PHRASES.items()
    if meaning not in (Reply.X, Reply.Z)  # "xxxx" are kisses, and "zzz" is a snore
}
_MISTYPABLE = word_set(
    "hand cards status score rules commands pause resume again rematch undo help recap"
)

COMMAND_WORDS = frozenset(_IRREVERSIBLE) | frozenset(_PHRASES) | {"start", "say", "quiet"}


def find_phrase(words: Words) -> Word | Reply | None:
    whole = "".join(words)
    return _IRREVERSIBLE.get(whole) or _PHRASES.get(whole)


def guess_phrase(words: Words) -> Word | Reply | None:
    """A looser search, tried last. It finds "show me my hand", "ok ok", "okkk" and "staus"."""
    if len(set(words)) == 1:
        words = words[:1]
    whole = "".join(words)
    found = _PHRASES.get(whole) or _QUERIES.get("".join(trimmed(words, _ASKING, ("again",))))
    if not found and is_stretched(whole):
        found = _STRETCHABLE.get(squeezed(whole))
    if not found and len(words) == 1:
        found = _PHRASES.get(intended_word(whole, _MISTYPABLE) or "")
    return found
