"""Everyday sentences that only look like commands, such as "New hostel lawn?"."""

from service.model import join_codes
from service.model.commands import (
    AddBot,
    Allow,
    Call,
    Command,
    Deal,
    HandOver,
    Join,
    Kick,
    Naming,
    New,
    Options,
    Rename,
    Set,
    Situation,
    Skip,
    Solo,
    TakeOver,
    Watch,
)
from service.reading.common_words import COMMON_WORDS, NEVER_NAMES
from service.reading.introductions import could_be_a_name
from service.reading.name_matching import seats_named
from service.reading.typos import squeezed
from service.reading.words import Words, word_set, words_of, words_without_signs

_NOISES = word_set("hm mhm hmph pf pft pht sh br gr z pst m x")
_SETTINGS = word_set("window turn timer pace quick fast slow rules")
_STARTS_A_GAME = word_set("deal start begin")
_AFTER_NAME_IN_TALK = NEVER_NAMES | word_set("change names please calling")


def is_everyday(command: Command, typed: str, situation: Situation) -> bool:
    """Whether words that read as this command are more likely just talk."""
    words = words_without_signs(typed)
    if isinstance(command, Join) and command.bare and command.code:
        is_noise = squeezed(command.code.lower()) in _NOISES
        return is_noise or not join_codes.is_issued(command.code)
    return situation.has_company and _is_for_friends(command, typed, words, situation)


def _is_for_friends(command: Command, typed: str, words: Words, situation: Situation) -> bool:
    match command:
        case New() | Solo() | Allow() | AddBot() if "?" in typed:
            return True  # they are asking their friends
        case New(_, None) if words[-2:] == ("new", "game") and situation.view is None:
            return not situation.is_host  # a guest means a rematch, not a group of their own
        case New(_, str(name)) | Solo(_, str(name)):
            return not _is_name(name, command.options != Options(), typed, situation)
        case Rename(name):
            return not name.istitle() and not _AFTER_NAME_IN_TALK.isdisjoint(words_of(name))
        case Watch(None):
            return situation.view is not None
        case Join(None):
            return _continues_as_a_sentence(words) or words[0] != "join"
        case Set(options):
            return (
                options == Options()
                and _continues_as_a_sentence(words)
                and _SETTINGS.isdisjoint(words)
            )
        case Kick(name) | Allow(name):
            return bool(name) and not (seats_named(name, situation) or could_be_a_name(name))
        case HandOver(name) | Skip(name) | TakeOver(name):
            return "?" in typed or (bool(name) and not seats_named(name, situation))
        case Deal():
            return situation.view is not None and _STARTS_A_GAME.isdisjoint(words)  # "let's go!"
        case Call():
            return situation.view is None and (len(words) > 2 or "bs" not in words)
    return False


def _continues_as_a_sentence(words: Words) -> bool:
    return not COMMON_WORDS.isdisjoint(words[1:])


def _is_name(name: str, has_options: bool, typed: str, situation: Situation) -> bool:
    """Whether the words after NEW or SOLO are a name.

    Phones capitalise the first word, so "New York" is less likely a command than "NEW York".
    """
    first_word = typed.split()[0]
    if situation.seat in seats_named(name, situation) or (first_word.isupper() and name.istitle()):
        return True
    is_deliberate = has_options or first_word.isupper() or (first_word.islower() and name.istitle())
    may_want_a_name = situation.naming is not Naming.NAMED and (name.istitle() or " " not in name)
    return (is_deliberate or may_want_a_name) and could_be_a_name(name)
