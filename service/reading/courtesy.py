"""A plain command with nothing but courtesy around it, like "OK dear" or "um, k k 7 please"."""

from collections.abc import Iterator
from itertools import product

from service.model.command_table import Where
from service.model.commands import Command, Deal, PlayCards, Situation, Word, word_of
from service.reading.answers import Meaning, as_a_question
from service.reading.card_words import card_tokens
from service.reading.lexicon import LEXICONS
from service.reading.phrasebook import Phrasebook
from service.reading.plain_commands import read_command
from service.reading.plain_form import plain_form
from service.reading.words import WORD, word_set, words_of

MOST_PHRASES = 4  # how many courtesies may be taken off each end

# Among chatter these are everyday words, as in "I have to go", "oh no" and "haha stop".
_ONLY_ALONE = word_set(
    "go call calling leave finish quick party full no nope nah yes yeah yep sure in out a ah"
)
_NEVER_AMID_CHATTER = (Word.STOP, Word.END, Word.FORGET_ME, Word.START, Word.QUIET)
_MAY_BE_NO_CARD = word_set("k kk my jack queen king ace")  # as in "oh k" and "thanks, my queen"


def read_amid_courtesy(typed: str, book: Phrasebook, situation: Situation) -> Command | None:
    """Takes off as few words as it can, since "no cap" and "name Grandma" are whole commands."""
    lexicon, asks = LEXICONS.get(book.code), "?" * ("?" in typed)
    for core, taken in _cores(typed, book):
        english = lexicon.translate(core + asks, situation) if lexicon else core + asks
        if not (english and (command := read_command(english, situation))):
            continue
        words, is_led_in = words_of(english), bool(book.blanked("{courtesy}", taken).strip())
        is_bare_cards = card_tokens(words[:1]) and word_of(command).row.where is Where.UNSEEN
        is_costly = word_of(command).row.is_costly and not isinstance(command, PlayCards)
        # There is no command in "I'm bluffing", "I want a king" or "4 people".
        if is_led_in and (is_bare_cards or is_costly):
            continue
        if taken and isinstance(command, Deal) and situation.seat is None and "game" in words:
            continue  # "start a game for me" is a NEW
        if is_bare_cards and book.has("{measures}", plain_form(typed, situation)):
            continue
        is_amid_chatter = bool(book.blanked("{please}", taken).strip())
        may_be_no_card = is_bare_cards and len(words) <= 2 and _MAY_BE_NO_CARD.issuperset(words)
        if may_be_no_card and (is_amid_chatter or not typed.strip().startswith(core.strip())):
            return as_a_question(Meaning(command, english), situation)
        if not is_amid_chatter or _may_stand_amid_chatter(command, "".join(words), situation):
            return command
    return None


def _may_stand_amid_chatter(command: Command, word: str, situation: Situation) -> bool:
    is_an_answer = situation.question and not word_of(command).row.is_costly
    if word_of(command) in _NEVER_AMID_CHATTER:
        return False
    return bool(is_an_answer) or word not in _ONLY_ALONE


def _cores(typed: str, book: Phrasebook) -> Iterator[tuple[str, str]]:
    """The text with more and more taken off its ends, and the plain form of what was taken."""
    yield typed, ""
    spans, plain = [found.span() for found in WORD.finditer(typed)], " ".join(words_of(typed))
    starts = _edges(_phrases("{courtesy}|{lead_in}", plain, book), 0)
    backwards = {end: start for start, end in _phrases("{courtesy}", plain, book).items()}
    ends = _edges(backwards, len(spans))
    words = plain.split()
    for start, end in sorted(product(starts, ends), key=lambda edges: edges[0] - edges[1]):
        if 0 < end - start < len(spans):
            yield typed[spans[start][0] : spans[end - 1][1]], " ".join(words[:start] + words[end:])


def _phrases(pattern: str, plain: str, book: Phrasebook) -> dict[int, int]:
    """For each phrase that the pattern finds, its first word's index and the index after it."""
    places = book.spans(pattern, plain)
    return {plain.count(" ", 0, start): plain.count(" ", 0, end) + 1 for start, end in places}


def _edges(steps: dict[int, int], first: int) -> list[int]:
    edges = [first]
    while edges[-1] in steps and len(edges) <= MOST_PHRASES:
        edges.append(steps[edges[-1]])
    return edges
