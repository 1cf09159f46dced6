"""Finding cues in a sentence. A cue is a wording of a command, from `sentences.toml`."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from engine.cards import false_cards
from service.model.commands import PlayCards, RollCallState, Situation
from service.reading.answers import Meaning
from service.reading.phrasebook import Cue, Phrasebook, ends_of
from service.reading.plain_form import plain_form
from service.reading.slots import CueWords, meaning_of
from service.reading.words import words_of

UNMISTAKABLE = 3  # a cue of this many words is unlikely to be an accident
LITTLE_WORDS = "{small}|{denial}|{doubt}"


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


class Sentence:
    """A text in several forms. Each only blanks out words, so an index fits all of them."""

    def __init__(self, typed: str, book: Phrasebook, situation: Situation) -> None:
        self.typed, self.book, self.situation = typed, book, situation
        self.text = book.respelt(plain_form(typed, situation))
        self.without_courtesy = book.blanked("{courtesy}", self.text)
        self.without_measures = book.blanked("{measures}", self.text, "_")
        # Banter is what is left without courtesies and cues. `take` blanks out each cue.
        self.banter = book.blanked("{courtesy}|{asking}|{lead_in}|{player}", self.text)
        self._taken: list[range] = []

    def cues(self) -> Iterator[tuple[Cue, Fit, range]]:
        """The cues in the text, in the phrasebook's order, except in words already taken."""
        courtesies = [range(*span) for span in self.book.spans("{courtesy}", self.text)]
        for cue in self._cues_that_apply():
            text = self.without_measures if "{cards}" in cue.meaning else self.text
            for match in cue.pattern.finditer(text):
                fit, end = max((self._fit(cue, match.start(), end), end) for end in ends_of(match))
                place = range(match.start(), end)
                # There is no call in "no cap", and no refusal in "can't wait".
                is_in_courtesy = any(set(place) < set(each) for each in courtesies)
                if fit and not is_in_courtesy and all(map(set(place).isdisjoint, self._taken)):
                    yield cue, fit, place

    def meaning_of(self, cue: Cue, place: range) -> Meaning | None:
        words = CueWords(self.text[place.start : place.stop], self.text, self.typed)
        meaning = meaning_of(cue.meaning, words, self.book, self.situation)
        if meaning and cue.meaning == "{cards}" and not self._may_be_played(meaning, place):
            return None
        return meaning

    def take(self, place: range) -> None:
        self._taken.append(place)
        self.banter = self.banter[: place.start] + " " * len(place) + self.banter[place.stop :]

    def clause_start(self, at: int) -> int:
        breaks = self.book.compile("{pause}|{joint}").finditer(self.text)
        return max((found.end() for found in breaks if found.end() <= at), default=0)

    def place_of_next(self, pattern: str, at: int) -> int:
        found = self.book.compile(pattern).search(self.text, at)
        return found.start() if found else len(self.text)

    def _cues_that_apply(self) -> Iterator[Cue]:
        situation = self.situation
        view, is_seated = situation.view, situation.seat is not None
        applies = {
            "always": True,
            "alone": not (situation.has_company or view),
            "seated": is_seated or view is not None,
            "called": situation.roll_call is not RollCallState.NOT_ASKED,
            "asked": situation.roll_call is RollCallState.ASKED,
            "lobby": is_seated and view is None,
            "game": view is not None,
            "turn": view is not None and view.can_play,
        }
        return (cue for when, cues in self.book.cues.items() if applies[when] for cue in cues)

    def _fit(self, cue: Cue, start: int, end: int) -> Fit:
        book = self.book
        head = self.banter[self.clause_start(start) : start]
        tail = self.banter[end : self.place_of_next("{pause}|{opener}", end)]
        # After an unmistakable wording, any word of substance starts another subject.
        is_long = len(self.text[start:end].split()) >= UNMISTAKABLE
        if is_long and not book.compile(LITTLE_WORDS + "|{number}").match(tail.strip()):
            tail = " ".join(book.compile("{denial}").findall(tail))
        beside = f"{'' if cue.is_open_before else head} {'' if cue.is_open_after else tail}"
        if book.blanked(LITTLE_WORDS, beside).strip():
            return Fit.NOT_AT_ALL
        is_loose = beside.strip() or book.has("{denial}|{doubt}", head)
        return Fit.LOOSELY if is_loose else Fit.CLEANLY

    def _may_be_played(self, meaning: Meaning, place: range) -> bool:
        """Cards with no verb may be only talked about. Beside banter they must be a true play."""
        before, after = self.without_courtesy[: place.start], self.without_courtesy[place.stop :]
        if not words_of(before + after):
            return True
        play = meaning.command
        starts_its_clause = not before[self.clause_start(place.start) :].strip()
        is_true = isinstance(play, PlayCards) and not false_cards(play.cards, play.claim)
        is_only_a_number = meaning.plainly.isdigit()
        is_held = self.book.has("{holding}", before + after)
        return is_true and starts_its_clause and not (is_only_a_number or is_held)
