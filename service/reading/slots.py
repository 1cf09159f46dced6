"""What a cue means, once its slots are filled from the sentence that it was found in."""

import re
from typing import NamedTuple

from service.model.commands import Ask, Command, Options, Situation, Topic, WhosIn
from service.reading.answers import Meaning
from service.reading.introductions import name_given
from service.reading.lexicon import LEXICONS
from service.reading.moments import time_in
from service.reading.name_matching import seats_named
from service.reading.options import read_options
from service.reading.phrasebook import Phrasebook
from service.reading.plain_commands import read_command
from service.reading.words import words_of

_SLOT = re.compile(r"\{(\w+)\}")


class CueWords(NamedTuple):
    cue: str  # the words that the cue matched
    plain: str  # the whole text, in its plain form
    typed: str  # the whole text, as it was typed


def meaning_of(
    template: str, words: CueWords, book: Phrasebook, situation: Situation
) -> Meaning | None:
    cue, plain, typed = words
    lexicon = LEXICONS.get(book.code)

    def filled(slot: re.Match[str]) -> str:
        match slot[1]:
            case "player":
                seats = seats_named(_first("{player}", cue, book), situation)
                return situation.names[seats[0]][0] if seats else ""
            case "cards":
                cards = book.blanked("{down}", _first("{cards}", cue, book)).lower()
                return lexicon.cards.translate(cards) if lexicon else cards
            case "options":
                choices = " ".join([cue, *book.compile("{choosing}").findall(plain)])
                options = " ".join(book.compile("{variant}|{option}").findall(choices)).lower()
                return lexicon.words.translate(options) if lexicon else options
            case "code":
                codes: list[str] = book.compile("{code}").findall(cue)
                return max(codes, key=lambda code: code.upper() in typed).upper()
            case "name":
                return name_given(typed, book) or ""
        return time_in(typed)

    plainly = " ".join(_SLOT.sub(filled, template.removesuffix("?")).split())
    is_a_guess = template.endswith("?")
    command = _command(plainly, cue, book, situation)
    if command is None or ("{a_time}" in template and command == WhosIn()):
        return None
    return Meaning(command, plainly, is_a_guess)


def _command(plainly: str, cue: str, book: Phrasebook, situation: Situation) -> Command | None:
    keyword, _, rest = plainly.partition(" ")
    if keyword == "about":
        seats = seats_named(_first("{player}", cue, book), situation)
        return Ask(Topic[rest.upper()], seats[0] if seats else None)
    if keyword == "rules":
        options, _ = read_options(words_of(rest))
        return Ask(Topic.RULES, options=options or Options())
    return read_command(plainly, situation)


def _first(pattern: str, text: str, book: Phrasebook) -> str:
    return next((text[start:end] for start, end in book.spans(pattern, text)), "")
