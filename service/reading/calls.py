"""Calling BS, and saying which play is meant."""

from service.model.commands import Call, Situation
from service.reading.bare_commands import phrase_set
from service.reading.card_words import card_tokens
from service.reading.name_matching import seats_named
from service.reading.play_grammar import claim_in
from service.reading.typos import intended_word, is_stretched, squeezed
from service.reading.words import Words, trimmed, word_set

CALL_WORDS = phrase_set(
    """bs, bullshit, bullsht, bull, bullcrap, baloney, cheat, cheater, cheating, bluff, bluf,
    bluffing, bluffer, liar, lier, lair, lie, lies, lying, cap, capping, doubt, doubt it,
    doubt that, challenge, call, calling, dont believe you, liar liar pants on fire, no way bs"""
)
_STRETCHABLE = frozenset(map(squeezed, CALL_WORDS))
_MISTYPABLE = word_set("bullshit challenge bluffing")
_BEFORE_TARGET = word_set("on to that this it you u him her the his play one played for liar bs")
_TELEPHONE = [(verb, whom) for verb in ("call", "calling") for whom in ("you", "him", "her")]
_LONGEST_CALL = 12  # words


def read_call(words: Words, situation: Situation) -> Call | None:
    if "".join(words) in CALL_WORDS:
        return Call()
    if len(words) > _LONGEST_CALL or CALL_WORDS.isdisjoint(words) or words[-2:] in _TELEPHONE:
        return None
    # The play may be named first: "#7 BS", "Sam is lying".
    named_first = len(words) > 1 and (words[0][0] == "#" or seats_named(words[0], situation))
    for subject in ((), words[:1], words[:2]) if named_first else ((),):
        rest = _words_after_call(trimmed(words[len(subject) :], ("is",) if subject else ()))
        if rest is not None and (call := _call_on(subject + rest, situation)):
            return call
    return None


def guess_call(words: Words) -> Call | None:
    """A call that is stretched, repeated or mistyped."""
    word = "".join(words)
    stretched = word not in CALL_WORDS and is_stretched(word) and squeezed(word) in _STRETCHABLE
    repeated = len(set(words)) == 1 and words[0] in CALL_WORDS
    mistyped = word not in CALL_WORDS and intended_word(word, _MISTYPABLE)
    return Call() if stretched or repeated or mistyped else None


def _words_after_call(words: Words) -> Words | None:
    for end in range(min(len(words), 3), 0, -1):
        if "".join(words[:end]) in CALL_WORDS:
            return words[end:]
    return None


def _call_on(target: Words, situation: Situation) -> Call | None:
    """A call on the play that `target` describes, like "on Sam". None if it describes no play."""
    words = tuple(
        word for word in target if word not in _BEFORE_TARGET or seats_named(word, situation)
    )
    if not words:
        return Call()
    fits = _fits_open_play(words, situation)
    if not fits:
        return None
    return Call(named=True, astray=not any(fits)) if situation.view else Call()


def _fits_open_play(words: Words, situation: Situation) -> list[bool]:
    """For each way in which the words describe a play, whether that is the open one."""
    if not words:
        return [True]
    window = situation.view.window if situation.view else None
    fits = []
    if (tokens := card_tokens(words)) and (said := claim_in(tokens)):
        is_claim = window and said.claim == window.claim and said.count in (None, window.count)
        fits.append(bool(is_claim))
    first = words[0]
    number = first.removeprefix("#")
    if number.isdecimal() and (first != number or len(words) == 1):
        fits_first = window is not None and number == str(window.number)
    elif len(words) > 1 and (seats := seats_named("".join(words), situation)):
        return [window is not None and window.seat in seats]
    elif seats := seats_named(first, situation):
        fits_first = window is not None and window.seat in seats
    else:
        return fits
    return fits + [fits_first and rest for rest in _fits_open_play(words[1:], situation)]
