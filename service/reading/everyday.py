"""Everyday sentences that only look like commands, such as "New hostel lawn?"."""

from service.model.commands import (
    Call,
    Choose,
    Command,
    Deal,
    Join,
    Kick,
    Naming,
    New,
    Options,
    Refusal,
    Set,
    Situation,
    Solo,
)
from service.reading.calls import seats_named
from service.reading.english import COMMON_WORDS
from service.reading.introductions import could_be_a_name
from service.reading.phrases import core
from service.reading.plays import may_be_talk
from service.reading.tokens import without_signs, word_set, words_of
from service.reading.typos import squeezed

_NOISES = word_set("hm mhm hmph pf pft pht sh br gr z pst m tsk x")
_STARTS_A_GAME = word_set("deal start begin")


def is_everyday(command: Command, typed: str, situation: Situation) -> bool:
    """Whether a player in a group more likely meant these words as talk."""
    words = without_signs(words_of(typed))
    has_more = any(word in COMMON_WORDS for word in core(words)[1:])
    match command:
        case Join(str(code), bare=True):
            return situation.view is not None or squeezed(code.lower()) in _NOISES
        case Refusal() | Choose() if len(words) > 1 and core(words) == ("ah",):  # "ah well"
            return True
        case _ if not situation.has_company:
            return False
        case New(options, name) | Solo(options, name):
            # These would take the sender away from their friends.
            return "?" in typed or (options == Options() and not _is_name(name, typed, situation))
        case Join(None):
            return has_more or words[0] != "join"
        case Set(options):
            return options == Options() and has_more
        case Kick(name):
            return bool(name) and not (seats_named(name, situation) or could_be_a_name(name))
        case Deal():
            return situation.view is not None and _STARTS_A_GAME.isdisjoint(words)  # "let's go!"
        case Refusal():
            return may_be_talk(core(words))
        case Call():
            return situation.view is None and "bs" not in words
    return False


def _is_name(name: str | None, typed: str, situation: Situation) -> bool:
    """A phone capitalises the first word by itself, so "New York" is weaker than "NEW York"."""
    if name is None or situation.seat in seats_named(name, situation):
        return True
    first_word = typed.split()[0]
    is_deliberate = first_word.isupper() or (first_word.islower() and name.istitle())
    wants_one = situation.naming is not Naming.NAMED and (name.istitle() or " " not in name)
    return (is_deliberate or wants_one) and could_be_a_name(name)
