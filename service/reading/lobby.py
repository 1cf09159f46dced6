"""Commands with words after them: NEW, SOLO, JOIN, WATCH, NAME, DEAL, SET, BOT and KICK."""

import re

from msgspec.structs import replace

from engine.bots.levels import Level
from service.model import join_codes
from service.model.commands import (
    AddBot,
    Command,
    Deal,
    Join,
    Kick,
    New,
    Options,
    Rename,
    Set,
    Solo,
    Watch,
)
from service.reading.options import read_options
from service.reading.phrases import BEFORE, phrase_table, polite
from service.reading.times import read_times
from service.reading.tokens import (
    SUIT_SIGNS,
    WORD,
    Words,
    trimmed,
    word_set,
    words_without_signs,
)
from service.reading.typos import intended_word

_HEADS = phrase_table(
    {
        "new": """new, new game, start new, start a new, create, create a, create a new,
            make a new""",
        "solo": """solo, play solo, new solo, start solo, start a solo, play alone, single player,
            play bots, play against bots, play the bots, play vs bots""",
        "join": "join, join in",
        "watch": "watch, spectate",
        "name": """name, new name, name is, my name is, my names, rename, rename me, rename me to,
            nickname, name me, set name, set name to, set my name to, change name, change name to,
            change my name to""",
        "deal": "deal, go, begin, start",
        "set": "set, settings, switch to",
        "kick": "kick, kick out, remove",
    }
)
_MISTYPABLE = word_set("new solo join name deal begin")
_LONGEST_HEAD = 4  # words
_LONGEST_COMMAND = 16
_LEAD_IN = BEFORE | word_set("i id lets let me we can want wanna would like to")
_DEAL_WORDS = word_set("cards them em us now already")
_BEFORE_CODE = word_set("the game group code with room is")
_BEFORE_NAME = word_set("as name named my is im i am its this")
_AFTER_NAME = word_set("dear love x xx lol")
_BOT = word_set("bot bots robot")
_BOT_WORDS = word_set("add a an another one new level")
_LEVELS: dict[str, Level] = {**{level: level for level in Level}, "medium": Level.NORMAL}
# Any of these makes a sentence of what might have been a name.
_SENTENCE_WORDS = frozenset(_LEVELS) | word_set(
    """who what when where why how is are was it this that dis here there you your me my we us
    for in on off not no later tomorrow tonight soon maybe phone number year years message"""
)
_CODE = join_codes.PATTERN
_LINK = re.compile(rf"(?:/join/|\?start=)({_CODE})\b", re.IGNORECASE)
_INVITATION = re.compile(rf"\bjoin\W{{1,3}}({_CODE})\W{{1,3}}to\W{{1,4}}[\d@]", re.IGNORECASE)

LOBBY_WORDS = frozenset(_HEADS.values()) | _BOT | frozenset(_LEVELS) | {"go", "begin"}


class _TypedWords:
    """A text's words, with their original spelling, from which a name is taken."""

    def __init__(self, typed: str, words: Words) -> None:
        self.typed = typed
        self.spans = [found.span() for found in WORD.finditer(typed) if found[0] not in SUIT_SIGNS]
        self.words = words

    def as_typed(self, start: int, end: int) -> str:
        if start >= end:
            return ""
        return " ".join(self.typed[self.spans[start][0] : self.spans[end - 1][1]].split())

    def options(self, start: int, end: int) -> tuple[Options | None, list[str]]:
        """The options and times in these words, and the words that are neither."""
        times, rest = read_times(self.as_typed(start, end))
        words = words_without_signs(rest)
        options, others = read_options(words)
        return options and replace(options, times=times), [words[at] for at in others]

    def name(self, start: int, end: int) -> str | None:
        """The name in these words, "" if there is none, or None if they are a sentence."""
        start = end - len(trimmed(self.words[start:end], _BEFORE_NAME))
        name = self.as_typed(start, end)
        pieces = name.split()
        too_long = len(pieces) > (3 if name.istitle() else 2)
        return None if too_long or _SENTENCE_WORDS & set(name.lower().split()) else name


def read_lobby(typed: str, words: Words) -> Command | None:
    if len(words) > _LONGEST_COMMAND:
        return None
    start = len(words) - len(trimmed(words, _LEAD_IN))
    end = start + len(polite(words[start:]))
    if bot := _bot(words[start:end]):
        return bot
    head, start = _head(words[:end], start)
    if head is None:
        return None
    typed_words = _TypedWords(typed, words)
    match head:
        case "new" | "solo":
            return _opening(New if head == "new" else Solo, typed_words, start, end)
        case "join":
            return _join(typed_words, start, end)
        case "watch":
            found = _join(typed_words, start, end)
            is_plain = found and (found.code or start == end)  # not "watch out"
            return Watch(found.code, found.name) if found and is_plain else None
        case "deal":
            return _deal(typed_words, start, end)
        case "set":
            options, others = typed_words.options(start, end)
            return Set(options) if options and not others else Set()
        case "name":
            end -= end - start > 1 and typed_words.as_typed(end - 1, end) in _AFTER_NAME
            name = typed_words.as_typed(start, end if start < end else len(words))
            return Rename(name) if len(name.split()) <= 1 or typed_words.name(start, end) else None
        case "kick" if polite(words)[0] in _HEADS:  # "can we kick Sam" is only talk
            end -= end - start > 1 and words[end - 1] == "out"
            kicked = typed_words.name(start, end)
            return None if kicked is None else Kick(kicked)
    return None


def read_length(words: Words) -> Deal | None:
    """A host who was offered QUICK, PARTY and FULL may answer with the one word."""
    options, others = read_options(words)
    is_length = options and options.house_rules is not None and not (options.game or others)
    return Deal(options) if options and is_length else None


def read_code(typed: str, words: Words) -> Join | None:
    """A code sent alone, like "BXTMR", or run together with JOIN, like "joinBXTMR"."""
    if (
        words
        and words[0].startswith("join")
        and join_codes.is_code(code := words[0][len("join") :])
    ):
        name = _TypedWords(typed, words).name(1, len(polite(words)))
        return None if name is None else Join(code.upper(), name or None)
    start = len(words) - len(trimmed(words, _BEFORE_CODE))
    if len(words) > _LONGEST_COMMAND or "://" in typed or _code_at(words, start) is None:
        return None  # HTTPS is five consonants too
    join = _join(_TypedWords(typed, words), start, start + len(polite(words[start:])))
    return Join(join.code, join.name, bare=True) if join and join.code else None


def read_link(typed: str) -> Join | None:
    found = _LINK.search(typed)
    return Join(found[1].upper()) if found else None


def read_invitation(typed: str) -> Join | None:
    found = _INVITATION.search(typed)
    return Join(found[1].upper()) if found else read_link(typed)


def _head(words: Words, start: int) -> tuple[str | None, int]:
    for end in range(min(len(words), start + _LONGEST_HEAD), start, -1):
        if head := _HEADS.get("".join(words[start:end])):
            return head, end
    corrected = intended_word(words[start], _MISTYPABLE) if start < len(words) else None
    return _HEADS.get(corrected or ""), start + 1


def _opening(
    kind: type[New | Solo], typed_words: _TypedWords, start: int, end: int
) -> New | Solo | None:
    options, others = read_options(typed_words.words[start:end])
    if options is None or (others and others[-1] - others[0] >= len(others)):
        return None
    name = typed_words.name(start + others[0], start + others[-1] + 1) if others else ""
    return None if name is None else kind(options, name or None)


def _deal(typed_words: _TypedWords, start: int, end: int) -> Command | None:
    head, words = typed_words.words[start - 1], typed_words.words[start:end]
    options, others = typed_words.options(start, end)
    if options and all(word in _DEAL_WORDS or word in BEFORE for word in others):
        return Deal(options)
    # Telegram sends an invitation's link as "/start BXTMR".
    invited = head == "start" and (_code_at(words, 0) or typed_words.typed.lstrip().startswith("/"))
    return _join(typed_words, start, end) if invited else None


def _join(typed_words: _TypedWords, start: int, end: int) -> Join | None:
    start = end - len(trimmed(typed_words.words[start:end], _BEFORE_CODE))
    found = _code_at(typed_words.words[:end], start)
    if found is None:
        return Join(None) if end - start <= 2 or len(typed_words.words[start]) == 1 else None
    code, start = found
    name = None if typed_words.words[start : start + 1] == ("to",) else typed_words.name(start, end)
    return None if name is None else Join(code, name or None)


def _code_at(words: Words, start: int) -> tuple[str, int] | None:
    """A code, even if it is spaced out, and where it ends."""
    for end in range(start + 1, min(len(words), start + join_codes.LENGTH) + 1):
        if join_codes.is_code(code := "".join(words[start:end])):
            return code.upper(), end
    return None


def _bot(words: Words) -> AddBot | None:
    rest = [word for word in words if word not in _BOT_WORDS]
    levels = [_LEVELS[word] for word in rest if word in _LEVELS]
    if words == ("addbot",):
        return AddBot()
    if len(levels) > 1 or len(rest) != len(levels) + 1 or _BOT.isdisjoint(rest):
        return None
    return AddBot(*levels)
