"""Short replies, read against the question that is waiting and the window that is open."""

from typing import NamedTuple

from engine.legality import why_illegal
from service.model.commands import (
    Call,
    Choose,
    Command,
    Confirm,
    Declare,
    PlayCards,
    Problem,
    Refusal,
    RollCallState,
    Situation,
    WhosIn,
    Word,
    word_of,
)
from service.reading.bare_commands import Reply
from service.reading.card_words import AS, card_tokens
from service.reading.play_grammar import claim_in
from service.reading.words import Words

_CHOICES = (Reply.X, Reply.Z)


class Meaning(NamedTuple):
    command: Command
    plainly: str  # as it would be typed in English
    is_a_guess: bool = False


def as_a_question(meaning: Meaning, situation: Situation) -> Command | None:
    """The question to ask about a command that is in doubt. None if it is not worth one."""
    command, view = meaning.command, situation.view
    if isinstance(command, PlayCards):
        return Choose((command,))
    if isinstance(command, Choose | Declare):
        return command
    if isinstance(command, Call):
        return Choose((Call(),)) if view and view.can_call else None
    is_worth_it = word_of(command).row.is_costly or isinstance(command, WhosIn)
    return Confirm(meaning.plainly) if is_worth_it else None


def read_reply(reply: Reply, situation: Situation) -> Command:
    question, view = situation.question, situation.view
    window_is_open = view is not None and view.window is not None
    choices = question.choices if isinstance(question, Choose) else ()
    match reply:
        case Reply.YES | Reply.NO | Reply.PASS if situation.roll_call is RollCallState.ASKED:
            return Word.IN if reply is Reply.YES else Word.OUT
        case Reply.X | Reply.Z:
            if _CHOICES.index(reply) >= len(choices):
                return Refusal(Problem.NO_QUESTION)
            return _still_legal(choices[_CHOICES.index(reply)], situation)
        case Reply.YES:
            if len(choices) == 1:
                return _still_legal(choices[0], situation)
            return _ask_about(choices, situation) if choices else question or Word.OK
        case Reply.NO:
            # With no question of ours waiting, "no" declines to call the open play.
            return Word.NO if question else Word.OK if window_is_open else Word.UNREADABLE
        case Reply.PASS:
            if view and view.can_play:
                return Word.PASS if view.can_pass else Refusal(Problem.NO_PASSING)
            return Word.OK if window_is_open else Word.PASS
        case Reply.MAYBE_BS:
            return Choose((Call(),)) if window_is_open else Word.UNREADABLE


def read_ok(situation: Situation) -> Command:
    """On the player's own turn no window is open, so OK accepts the play that we asked about."""
    question, view = situation.question, situation.view
    if situation.roll_call is RollCallState.ASKED:
        return Word.IN
    own_turn = view is not None and view.turn is not None and view.turn == view.seat
    if own_turn and isinstance(question, Choose) and len(question.choices) == 1:
        return _still_legal(question.choices[0], situation)
    return Word.OK


def king_or_yes(king: Command, situation: Situation) -> Command:
    """A lone "k" that could be a King could also be an OK to the question that is waiting."""
    accepted = read_ok(situation)
    as_kings = king.choices[0] if isinstance(king, Choose) else king
    if king is Word.OK or (isinstance(king, Refusal) and isinstance(accepted, PlayCards)):
        return accepted
    if isinstance(accepted, PlayCards) and isinstance(as_kings, PlayCards):
        return accepted if accepted.cards == as_kings.cards else Choose((accepted, as_kings))
    return king


def read_declaration(words: Words, question: Declare, situation: Situation) -> Command | None:
    tokens = card_tokens(words)
    if not tokens:
        return None
    said = claim_in(tokens[1:] if len(tokens) > 1 and tokens[0].word in AS else tokens)
    if said is None:
        return None
    if said.count not in (None, len(question.cards)):
        is_other_cards = tokens[-1].rank and tokens[0].rank  # like "7 7"
        return None if is_other_cards else Refusal(Problem.COUNT_MISMATCH)
    if situation.view and said.claim not in situation.view.claims:
        return question  # ask again, or the next rank that they try would play other cards
    play = PlayCards(question.cards, said.claim)
    guessed = any(token.guessed for token in tokens)
    return _ask_about((play,), situation) if guessed else _still_legal(play, situation)


def _ask_about(choices: tuple[PlayCards | Call, ...], situation: Situation) -> Choose | Refusal:
    checked = (_still_legal(choice, situation) for choice in choices)
    return next((stale for stale in checked if isinstance(stale, Refusal)), Choose(choices))


def _still_legal(choice: PlayCards | Call, situation: Situation) -> PlayCards | Call | Refusal:
    """Check an answer with the engine, since the game may have moved on since we asked."""
    view = situation.view
    if isinstance(choice, Call):
        return choice
    if view is None or not view.can_play:
        return Refusal(Problem.OUT_OF_TURN)
    reason = why_illegal(choice.cards, choice.claim, view)
    return Refusal.because(reason) if reason else choice
