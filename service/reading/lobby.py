"""Commands with words after them: NEW, SOLO, JOIN, WATCH, NAME, DEAL, SET, KICK and the like."""

from typing import TypeVar

from msgspec.structs import replace

from service.games.house_rules import LENGTHS
from service.model.commands import (
    AddBot,
    Allow,
    Command,
    Deal,
    HandOver,
    Kick,
    New,
    Rename,
    Set,
    Situation,
    Skip,
    Solo,
    TakeOver,
    Watch,
)
from service.reading.arguments import LONGEST_COMMAND, TypedWords
from service.reading.bare_commands import phrase_at, phrase_table
from service.reading.joining import code_at, join_from
from service.reading.options import LEVEL_WORDS, read_options
from service.reading.words import Words, word_set

Opening = TypeVar("Opening", New, Solo)

_KEYWORDS = phrase_table(
    {
        "new": """new, new game, start new, start a new, create, create a, create a new,
            make a new""",
        "solo": "solo, play solo, new solo, start solo, start a solo, play alone, play bots",
        "join": "join, join in",
        "watch": "watch, spectate",
        "name": """name, new name, name is, my name is, my names, rename, rename me, rename me to,
            nickname, name me, set name, set name to, set my name to, change name, change name to,
            change my name to""",
        "deal": "deal, go, begin, start",
        "set": "set, settings, switch to",
        "kick": "kick, kick out, remove",
        "allow": "allow, unkick, readmit",
        "host": """host, make host, hand over, hand over to, change host, change host to,
            pass host to""",
        "skip": "skip, skip her, skip him, skip them, skip their turn",
        "takeover": """take over, take over from, take over for, take over a bot, take over the bot,
            play for a bot, play for the bot""",
    }
)
_WITH_A_NAME: dict[str, type[HandOver | Skip | TakeOver]] = {
    "host": HandOver,
    "skip": Skip,
    "takeover": TakeOver,
}
_MISTYPABLE = word_set("new solo join name deal begin")
_LONGEST_KEYWORD = 4  # words
_DEAL_WORDS = word_set("cards them em us")
_BOT = word_set("bot robot")
_BOT_WORDS = word_set("add a an another one new level")

LOBBY_WORDS = frozenset(_KEYWORDS.values()) | _BOT | {"bots", "go", "begin"}


def read_lobby(typed: str, words: Words) -> Command | None:
    if len(words) > LONGEST_COMMAND:
        return None
    if bot := _bot(words):
        return bot
    end = len(words)
    keyword, start = phrase_at(words, 0, _KEYWORDS, _MISTYPABLE, _LONGEST_KEYWORD)
    if words[0] == "let" and words[end - 1] == "back":
        keyword, start = "allow", 1
    if words[0] == "make" and words[end - 1] == "host":
        keyword, start, end = "host", 1, end - 1 - (words[end - 2] == "the")
    if keyword is None:
        return None
    typed_words = TypedWords(typed, words)
    match keyword:
        case "new":
            new = _new_or_solo(New, typed_words, start, end)
            return new and replace(new, is_another="group" in words)
        case "solo":
            return _new_or_solo(Solo, typed_words, start, end)
        case "join":
            return join_from(typed_words, start, end)
        case "watch":
            found = join_from(typed_words, start, end)
            is_plain = found and (found.code or start == end)  # not "watch out"
            return Watch(found.code, found.name) if found and is_plain else None
        case "deal":
            return _deal(typed_words, start, end)
        case "set":
            options, others = typed_words.options(start, end)
            is_a_sentence = len(others) > 1 or (others and typed_words.is_courtesy(end - 1))
            return None if is_a_sentence else Set(options) if options and not others else Set()
        case "name":
            name = typed_words.as_typed(start, end)
            return Rename(name) if len(name.split()) <= 1 or typed_words.name(start, end) else None
        case "kick":
            if end - start > 1 and words[end - 1] == "out":
                end -= 1
            kicked = typed_words.name(start, end)
            return None if kicked is None else Kick(kicked)
        case "allow":
            allowed = typed_words.name(start, end - (words[end - 1] == "back"))
            return None if allowed is None else Allow(allowed)
        case "host" | "skip" | "takeover":
            named = typed_words.name(start, end)
            return None if named is None else _WITH_A_NAME[keyword](named)
    return None


def read_rules(words: Words, situation: Situation) -> Deal | Set | None:
    """House rules with no keyword. A length, like QUICK, also deals: the host was asked for one."""
    options, others = read_options(words)
    if not (options and options.house_rules) or options.game or others or words[0] == "rules":
        return None
    asked = situation.undecided.options.house_rules if situation.undecided else ()
    if set(options.house_rules) <= set(asked):
        return Set(options)
    if not situation.may_deal:
        return None
    return Set(options) if set(LENGTHS).isdisjoint(options.house_rules) else Deal(options)


def _new_or_solo(
    kind: type[Opening], typed_words: TypedWords, start: int, end: int
) -> Opening | None:
    options, others = read_options(typed_words.words[start:end])
    # The words that are not options are the name, so they must stand together.
    if options is None or (others and others[-1] - others[0] >= len(others)):
        return None
    name = typed_words.name(start + others[0], start + others[-1] + 1) if others else ""
    return None if name is None else kind(options, name or None)


def _deal(typed_words: TypedWords, start: int, end: int) -> Command | None:
    keyword, words = typed_words.words[start - 1], typed_words.words[start:end]
    options, others = typed_words.options(start, end)
    if options and _DEAL_WORDS.issuperset(others):
        return Deal(options)
    # Telegram sends an invitation's link as "/start BXTMR".
    invited = keyword == "start" and (
        code_at(words, 0) or typed_words.typed.lstrip().startswith("/")
    )
    return join_from(typed_words, start, end) if invited else None


def _bot(words: Words) -> AddBot | None:
    rest = [word for word in words if word not in _BOT_WORDS]
    levels = [LEVEL_WORDS[word] for word in rest if word in LEVEL_WORDS]
    if words in (("addbot",), ("bots",)):
        return AddBot()
    if len(levels) > 1 or len(rest) != len(levels) + 1 or _BOT.isdisjoint(rest):
        return None
    return AddBot(*levels)
