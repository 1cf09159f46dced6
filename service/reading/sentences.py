"""Finding a command in a sentence, and weighing it by what a mistake would cost.

A cue is a wording of a command. One that changes nothing counts if its clause has no other subject.
One that can be undone counts if the rest of its clause is courtesy. A costly one also needs the
whole text to be free of doubt, and is otherwise asked about.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from engine.cards import false_cards
from service.model.command_table import Effect
from service.model.commands import (
    Call,
    Called,
    Choose,
    Command,
    Deal,
    Declare,
    PlayCards,
    Refusal,
    Situation,
    Word,
    word_of,
)
from service.reading.answers import Meaning, as_a_question
from service.reading.phrasebook import PAUSES, Cue, Phrasebook, ends_of, plain_form
from service.reading.slots import CueWords, meaning_of
from service.reading.tokens import words_of

LONGEST_SENTENCE = 40  # words
UNMISTAKABLE = 3  # words in a cue
MOST_BANTER = 5  # words of substance beside a cue. With more, the text is for the table

_LITTLE_WORDS = "{small}|{denial}|{doubt}"


class Fit(IntEnum):
    """How well a cue fits the clause that it is in."""

    NOT_AT_ALL = 0
    LOOSELY = 1  # beside small words, a negation or a condition
    CLEANLY = 2


class Found(NamedTuple):
    meaning: Meaning
    fit: Fit
    start: int
    end: int
    has_cards: bool


def read_sentence(typed: str, book: Phrasebook, situation: Situation) -> Command | None:
    if len(words_of(typed)) > LONGEST_SENTENCE:
        return None
    sentence = _Sentence(typed, book, situation)
    sure, unsure = list[Found](), list[Found]()
    for found in sentence.commands:
        (sure if sentence.is_sure(found) else unsure).append(found)
    changes = [found for found in sure if _changes_something(found.meaning.command)]
    if changes:
        # People end on what they have decided: "I think she's lying, but I'll let it go".
        last = max(changes, key=lambda found: found.start).meaning
        if not _is_costly(last.command):
            return next(f.meaning.command for f in changes if not _is_costly(f.meaning.command))
        return as_a_question(last, situation) if _has_two_readings(changes) else last.command
    if sure:
        return sure[0].meaning.command
    questions = (as_a_question(found.meaning, situation) for found in unsure)
    return next(filter(None, questions), None)


def guess_play(typed: str, book: Phrasebook, situation: Situation) -> Command | None:
    """A question about cards that come with no verb that we know, unless they are only held."""
    text = book.blanked("{measures}", book.respelt(plain_form(typed, situation)), "_")
    if book.has("{holding}", text):
        return None
    meaning = meaning_of("{cards}", CueWords(text, text, typed), book, situation)
    return as_a_question(meaning, situation) if meaning and _is_cards(meaning.command) else None


class _Sentence:
    def __init__(self, typed: str, book: Phrasebook, situation: Situation) -> None:
        self._typed, self._book, self._situation = typed, book, situation
        self._text = book.respelt(plain_form(typed, situation))
        # These are the text with some words blanked out, so a place in one is the same in all.
        self._unmeasured = book.blanked("{measures}", self._text, "_")
        self._bare = book.blanked("{courtesy}", self._text)
        self._rest = book.blanked("{courtesy}|{asking}|{lead_in}|{player}", self._text)
        self._courtesies = list(book.spans("{courtesy}", self._text))
        self._taken: list[range] = []
        self.commands: list[Found] = []
        for cue in _cues_for(book, situation):
            text = self._unmeasured if "{cards}" in cue.meaning else self._text
            for match in cue.pattern.finditer(text):
                self._consider(cue, match)

    def is_sure(self, found: Found) -> bool:
        command, has = found.meaning.command, self._book.has
        if found.meaning.is_a_guess or self._is_mostly_talk:
            return False
        if not _changes_something(command):
            return True
        if found.fit is not Fit.CLEANLY:
            return False
        if _is_costly(command):
            has_doubt = self._is_a_question(found) or has("{doubt}", self._bare)
            return not has_doubt and self._banter_is_harmless(found)
        is_an_answer = command in (Word.OK, Word.IN, Word.OUT)
        return not (is_an_answer and (self._is_a_question(found) or has("{condition}", self._bare)))

    @property
    def _is_mostly_talk(self) -> bool:
        banter = words_of(self._book.blanked(_LITTLE_WORDS, self._rest))
        return self._situation.has_company and len(banter) > MOST_BANTER

    def _consider(self, cue: Cue, match: re.Match[str]) -> None:
        start = match.start()
        fit, end = max((self._fit(cue, start, end), end) for end in ends_of(match))
        if not fit or any(start < taken.stop and taken.start < end for taken in self._taken):
            return
        # There is no call in "no cap", and no refusal in "can't wait".
        if any(a <= start and end <= b and (a, b) != (start, end) for a, b in self._courtesies):
            return
        if cue.meaning:
            words = CueWords(self._text[start:end], self._text, self._typed)
            meaning = meaning_of(cue.meaning, words, self._book, self._situation)
            if not (meaning and self._is_worth_weighing(meaning, fit)):
                return
            if cue.meaning == "{cards}" and not self._may_be_played(meaning.command, start, end):
                return
            self.commands.append(Found(meaning, fit, start, end, "{cards}" in cue.meaning))
        self._taken.append(range(start, end))
        self._rest = self._rest[:start] + " " * (end - start) + self._rest[end:]

    def _fit(self, cue: Cue, start: int, end: int) -> Fit:
        book = self._book
        head = self._rest[self._clause_start(start) : start]
        tail = self._rest[end : self._next("{pause}|{opener}", end)]
        # After a wording that is long enough to be unmistakable, a new word starts banter.
        is_long = len(self._text[start:end].split()) >= UNMISTAKABLE
        if is_long and not book.compile(_LITTLE_WORDS + "|{number}").match(tail.strip()):
            tail = " ".join(book.compile("{denial}").findall(tail))
        beside = " ".join(
            side for side, is_open in zip((head, tail), cue.is_open, strict=True) if not is_open
        )
        if book.blanked(_LITTLE_WORDS, beside).strip():
            return Fit.NOT_AT_ALL
        is_loose = beside.strip() or book.has("{denial}|{doubt}", head)
        return Fit.LOOSELY if is_loose else Fit.CLEANLY

    def _is_worth_weighing(self, meaning: Meaning, fit: Fit) -> bool:
        command, view = meaning.command, self._situation.view
        if isinstance(command, Deal):
            return self._situation.may_deal
        if isinstance(command, Call) and view and not view.can_call:
            return not meaning.is_a_guess and fit is Fit.CLEANLY
        if command is Word.OK and not (view and view.window):
            return False
        can_be_undone = _changes_something(command) and not _is_costly(command)
        return fit is Fit.CLEANLY or meaning.is_a_guess or not can_be_undone

    def _banter_is_harmless(self, found: Found) -> bool:
        command, view, book = found.meaning.command, self._situation.view, self._book
        if isinstance(command, Call):  # with no play open, "liar, I saw that" is about the last one
            return bool(view and view.can_call) or not self._rest.strip(f" {PAUSES}")
        # Any other card may be part of a play.
        return not (found.has_cards and book.has("{card}", book.blanked("{measures}", self._rest)))

    def _may_be_played(self, command: Command, start: int, end: int) -> bool:
        """Cards with no verb may be only talked about. Beside banter they must be a true play."""
        before, after = (
            side.strip(f" {PAUSES}") for side in (self._bare[:start], self._bare[end:])
        )
        is_true = isinstance(command, PlayCards) and not false_cards(command.cards, command.claim)
        return not before and (not after or (is_true and not self._book.has("{holding}", after)))

    def _is_a_question(self, found: Found) -> bool:
        head = self._text[self._clause_start(found.start) : found.start]
        is_polite = self._book.has("{request}", head) and self._book.has("{please}", self._text)
        if is_polite or found.meaning.command is Word.STOP:  # "can you stop texting me?" must work
            return False
        ends_in_a_mark = self._text.startswith("?", self._next("{pause}", found.end))
        return ends_in_a_mark or self._book.has("{asking}", head)

    def _clause_start(self, at: int) -> int:
        breaks = self._book.compile("{pause}|{joint}").finditer(self._text)
        return max((found.end() for found in breaks if found.end() <= at), default=0)

    def _next(self, pattern: str, at: int) -> int:
        found = self._book.compile(pattern).search(self._text, at)
        return found.start() if found else len(self._text)


def _cues_for(book: Phrasebook, situation: Situation) -> Iterator[Cue]:
    view, is_seated = situation.view, situation.seat is not None
    applies = {
        "always": True,
        "alone": not (situation.has_company or view),
        "seated": is_seated or view is not None,
        "called": situation.called is not Called.NOT_ASKED,
        "asked": situation.called is Called.ASKED,
        "lobby": is_seated and view is None,
        "game": view is not None,
        "turn": view is not None and view.can_play,
    }
    return (cue for when, cues in book.cues.items() if applies[when] for cue in cues)


def _changes_something(command: Command) -> bool:
    return _is_costly(command) or word_of(command).row.effect is Effect.CHANGES


def _is_costly(command: Command) -> bool:
    return word_of(command).row.is_costly or _is_cards(command)


def _is_cards(command: Command) -> bool:
    """Cards are weighed as a play even if they cannot be played as they stand."""
    return isinstance(command, PlayCards | Choose | Declare | Refusal)


def _has_two_readings(changes: list[Found]) -> bool:
    """Calls that differ only in whether they name the play are one."""
    commands = [found.meaning.command for found in changes]
    return len({Call if isinstance(command, Call) else command for command in commands}) > 1
