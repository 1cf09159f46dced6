"""Reading a plain command in English: its keyword or cards, and no other words."""

import re

from service.model.commands import (
    Command,
    Confirm,
    Declare,
    RollCallState,
    Set,
    Situation,
    Skip,
    Word,
    word_of,
)
from service.reading.answers import (
    Meaning,
    as_a_question,
    king_or_yes,
    read_declaration,
    read_ok,
    read_reply,
)
from service.reading.bare_commands import Reply, find_phrase, guess_phrase
from service.reading.calls import guess_call, read_call
from service.reading.card_words import suits_in_place
from service.reading.joining import read_code
from service.reading.language_choice import read_language
from service.reading.lobby import read_lobby, read_rules
from service.reading.lookalikes import is_everyday
from service.reading.plays import JUST_K, read_k, read_play
from service.reading.quiet import read_quiet, read_whereabouts
from service.reading.roll_call import read_place, read_whos_in
from service.reading.words import Words, without_signs, words_of

_INTERRUPTED = re.compile(r"\W*\w+[,.!]")  # "No, BS!" is not "no BS"
# A score, a date, an amount or a countdown, like "4/10", "3 - 2", "4.5", "4 $" and "3...2".
_FIGURE = re.compile(r"\d\s*[-/\\=]\s*\d|\d\.+\d|\d\s+:\s*\d|[$%]")
_SHORTHAND = re.compile(r"\W*[a-z]+[/&][a-z]+\W*", re.IGNORECASE)  # like "j/k" and "Q&A"


def read_command(typed: str, situation: Situation) -> Command | None:
    """None if the text is no plain command, or is a seated player's talk that looks like one."""
    if roll_call := read_whos_in(typed) or read_place(typed, situation):
        return roll_call
    command = _read_any_command(typed, situation)
    if command is None or command is Word.UNREADABLE:
        return None
    if situation.seat is not None and is_everyday(command, typed, situation):
        return None
    if "?" in typed and word_of(command).row.is_costly and command is not Word.STOP:
        return as_a_question(Meaning(command, typed.strip("? ")), situation)
    return command


def read_confirmed(question: Confirm) -> Command | None:
    return read_command(question.plainly, Situation())


def _has_a_move(situation: Situation) -> bool:
    if not (view := situation.view):
        return False
    return view.turn == view.seat or (view.can_call and not situation.has_answered)


def _read_any_command(typed: str, situation: Situation) -> Command | None:
    with_signs = words_of(typed)
    # A suit's sign means something only in a play. Anywhere else it is decoration.
    words = with_signs if typed.isascii() else without_signs(with_signs)
    if words == ("start",):
        return Word.START
    if (
        words == ("yes",)
        and situation.question is None
        and situation.roll_call is not RollCallState.ASKED
    ):
        return Word.YES
    if words == ("no", "bs") and _INTERRUPTED.match(typed):
        return read_reply(Reply.MAYBE_BS, situation)
    if words == ("skip",) and not _has_a_move(situation):
        return Skip()  # a player with a move to make means PASS instead
    if words == ("house", "rules"):
        # SET lists the rules to choose from, if the sender may choose. RULES has those in force.
        return Set() if situation.is_host and situation.may_deal else Word.RULES
    if phrase := find_phrase(words):
        return _phrase_command(phrase, typed, situation)
    if (situation.may_deal or situation.undecided) and (rules := read_rules(words, situation)):
        return rules
    if command := read_call(words, situation) or _read_cards(with_signs, typed, situation):
        return command
    if not words:
        return Word.COMMANDS if set(typed.strip()) == {"?"} else None
    if command := read_language(words) or read_lobby(typed, words) or guess_call(words):
        return command
    if phrase := guess_phrase(words):
        is_exclaimed = phrase in (Reply.YES, Reply.NO) and not situation.question  # like "yesss"
        return None if is_exclaimed else _phrase_command(phrase, typed, situation)
    place = read_whereabouts(typed) if situation.needs_zone else None
    return read_quiet(typed) or read_code(typed, words) or place


def _read_cards(words: Words, typed: str, situation: Situation) -> Command | None:
    """A play, or the declaration that completes one."""
    question, cards = situation.question, words if typed.isascii() else suits_in_place(words)
    if isinstance(question, Declare) and (
        answer := read_declaration(cards or words, question, situation)
    ):
        return answer
    unsure = bool(_FIGURE.search(typed) or _SHORTHAND.fullmatch(typed))
    if cards in JUST_K:
        return king_or_yes(read_k(cards, situation), situation)
    return read_play(cards, situation, unsure)


def _phrase_command(phrase: Word | Reply, typed: str, situation: Situation) -> Command | None:
    if phrase in (Reply.YES, Reply.NO, Word.IN, Word.OUT) and "?" in typed:
        return None
    if phrase in (Reply.X, Reply.YES) and isinstance(situation.question, Confirm):
        return read_confirmed(situation.question)
    if isinstance(phrase, Reply):
        return read_reply(phrase, situation)
    return read_ok(situation) if phrase is Word.OK else phrase
