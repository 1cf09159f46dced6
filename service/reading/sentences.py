"""Reading a sentence: each command that is found in it is weighed by what a mistake would cost.

A command that changes nothing counts if its clause has no other subject. One that can be undone
counts if the rest of its clause is courtesy. A costly one also needs the whole text to be free of
doubt, and is otherwise asked about.
"""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec.structs import replace

from service.model.command_table import Effect
from service.model.commands import (
    Call,
    Choose,
    Command,
    Confirm,
    Deal,
    Declare,
    PlayCards,
    Refusal,
    RollCallState,
    Set,
    Situation,
    Talk,
    Word,
    word_of,
)
from service.reading.answers import as_a_question
from service.reading.cues import LITTLE_WORDS, Fit, Found, Sentence
from service.reading.name_matching import seats_named
from service.reading.phrasebook import Phrasebook
from service.reading.slots import CueWords, meaning_of
from service.reading.talk import read_talk
from service.reading.words import words_of

LONGEST_SENTENCE = 40  # words
MOST_BANTER = 5  # words of substance beside a cue. With more, the text is for the table

_CARDS = PlayCards | Choose | Declare | Refusal  # whether or not they can be played as they stand


class Cost(Enum):
    NOTHING = auto()
    LITTLE = auto()
    MUCH = auto()


def read_sentence(typed: str, text: str, book: Phrasebook, situation: Situation) -> Command | None:
    """`text` still has its emoji, and goes with the command if it may also be table talk."""
    if len(words_of(typed)) > LONGEST_SENTENCE:
        return None
    sentence = Sentence(typed, book, situation)
    command = _decide(list(_commands_in(sentence)), sentence)
    if not isinstance(command, Call | Confirm) or situation.seat is None:
        return command
    talk = read_talk(text, situation)
    if not isinstance(talk, Talk):
        return command
    if isinstance(command, Confirm):
        return replace(command, talk=talk)
    return replace(command, reason=talk) if words_of(sentence.banter) else command


def guess_play(typed: str, book: Phrasebook, situation: Situation) -> Command | None:
    """Ask whether cards with no known verb were a play, unless they are said to be held."""
    text = Sentence(typed, book, situation).without_measures
    if book.has("{holding}", text) or not book.has("{cards}", text):
        return None
    meaning = meaning_of("play {cards}", CueWords(text, text, typed), book, situation)
    return meaning and as_a_question(meaning, situation)


def _commands_in(sentence: Sentence) -> Iterator[Found]:
    for cue, fit, place in sentence.cues():
        if cue.meaning:
            meaning = sentence.meaning_of(cue, place)
            found = meaning and Found(meaning, fit, place.start, place.stop)
            if not (found and _is_worth_weighing(found, sentence.situation)):
                continue
            yield found
        sentence.take(place)


def _decide(everything: list[Found], sentence: Sentence) -> Command | None:
    sure = [found for found in everything if _is_sure(found, sentence)]
    by_cost = {cost: [found for found in sure if _cost(found) is cost] for cost in Cost}
    changes = by_cost[Cost.LITTLE] + by_cost[Cost.MUCH]
    # People end on what they have decided: "I think she's lying, but I'll let it go".
    last = max(changes, key=lambda found: found.start, default=None)
    if last and _cost(last) is Cost.MUCH:
        if _has_a_rival(last, everything, sure):
            return as_a_question(last.meaning, sentence.situation)
        return last.meaning.command
    if cheap := by_cost[Cost.LITTLE] + by_cost[Cost.NOTHING]:
        return cheap[0].meaning.command
    questions = (as_a_question(found.meaning, sentence.situation) for found in everything)
    return next(filter(None, questions), None)


def _cost(found: Found) -> Cost:
    row = word_of(found.meaning.command).row
    if row.is_costly or isinstance(found.meaning.command, _CARDS):
        return Cost.MUCH
    return Cost.LITTLE if row.effect is Effect.CHANGES else Cost.NOTHING


def _is_worth_weighing(found: Found, situation: Situation) -> bool:
    """Whether a cue makes sense now. If not, its words are left for a later cue, or are talk."""
    command, view, is_a_guess = found.meaning.command, situation.view, found.meaning.is_a_guess
    if isinstance(command, Deal) or (isinstance(command, Set) and command.options.house_rules):
        return situation.may_deal
    if command is Word.FINISH and not view:  # between games, FINISH calls off a roll call
        return situation.roll_call is not RollCallState.NOT_ASKED
    if isinstance(command, Call) and view and not view.can_call:  # a clear call is told it is late
        return found.fit is Fit.CLEANLY and not is_a_guess
    if command is Word.OK and not (view and view.window):
        return False
    return found.fit is Fit.CLEANLY or is_a_guess or _cost(found) is not Cost.LITTLE


def _is_sure(found: Found, sentence: Sentence) -> bool:
    book, cost = sentence.book, _cost(found)
    substance = words_of(book.blanked(LITTLE_WORDS, sentence.banter))
    is_for_the_table = sentence.situation.has_company and len(substance) > MOST_BANTER
    if found.meaning.is_a_guess or is_for_the_table:
        return False
    if cost is Cost.NOTHING:
        return True
    if found.meaning.command is Word.STOP:  # "can you stop texting me?" must work too
        return not (sentence.situation.has_company and _has_other_words(sentence))
    if found.fit is not Fit.CLEANLY:
        return False
    if cost is Cost.MUCH:
        return not (_is_in_doubt(found, sentence) or _may_mean_more(found, sentence))
    if found.meaning.command in (Word.OK, Word.IN, Word.OUT):
        has_a_condition = book.has("{condition}", sentence.text)
        return not (has_a_condition or _is_a_question(found, sentence))
    return True


def _has_other_words(sentence: Sentence) -> bool:
    return bool(words_of(sentence.banter)) or sentence.book.has("{player}", sentence.text)


def _is_in_doubt(found: Found, sentence: Sentence) -> bool:
    has = sentence.book.has
    return (
        has("{doubt}", sentence.without_courtesy)
        or has("{away}", sentence.text)
        or has("{but}", sentence.text[found.end :])
        or _is_a_question(found, sentence)
    )


def _is_a_question(found: Found, sentence: Sentence) -> bool:
    book, text = sentence.book, sentence.text
    head = text[sentence.clause_start(found.start) : found.start]
    if book.has("{request}", head) and book.has("{please}", text):
        return False
    ends_in_a_mark = text.startswith("?", sentence.place_of_next("{pause}", found.end))
    return ends_in_a_mark or book.has("{asking}", head)


def _may_mean_more(found: Found, sentence: Sentence) -> bool:
    """Whether the rest of the text could change who is meant, which cards, or when."""
    command, book, text = found.meaning.command, sentence.book, sentence.text
    if isinstance(command, Call):
        return _may_be_about_another_play(command, sentence)
    # "Sam, play your kings" is for Sam. Cards with no verb cannot be an order.
    is_an_order = not isinstance(command, _CARDS) or found.meaning.plainly.startswith("play")
    if is_an_order and book.has("{addressed}", f"{text[: found.start]},{text[found.end :]}"):
        return True
    if isinstance(command, _CARDS):
        return book.has("{card}|{quantity}", book.blanked("{measures}", sentence.banter))
    return isinstance(command, Deal) and book.has("{measures}", text)


def _may_be_about_another_play(call: Call, sentence: Sentence) -> bool:
    view = sentence.situation.view
    if not (view and view.window and view.can_call):  # "liar, I saw that" is about the last one
        return bool(words_of(sentence.banter))
    names = sentence.book.compile("{player}").findall(sentence.text)
    named = {seat for name in names for seat in seats_named(name, sentence.situation)}
    return bool(named) and view.window.seat not in named and not call.named


def _has_a_rival(chosen: Found, everything: list[Found], sure: list[Found]) -> bool:
    """Whether the text asks for another change too, or names other cards for any reason."""
    command = chosen.meaning.command
    for found in everything:
        other = found.meaning.command
        is_the_same = other == command or (isinstance(other, Call) and isinstance(command, Call))
        if found in sure and _cost(found) is not Cost.NOTHING and not is_the_same:
            return True
        if found not in sure and isinstance(other, _CARDS) and isinstance(command, _CARDS):
            return True
    return False
