"""Which of a phone's groups a private text is for. It goes to the first of these that fits:

1. the group that its button belongs to, or whose code starts or ends it;
2. the only group that is waiting for that kind of answer from this phone;
3. if several are, none: we ask which, and keep the text until that is answered;
4. the group that the phone last wrote to or heard from.
"""

from typing import NamedTuple

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.awaiting import is_waiting_for
from service.conversation.permissions import may_send
from service.conversation.prompts.seats import steps_of
from service.conversation.sender import Sender
from service.conversation.situations import read_text, situation_of
from service.model.command_table import Effect, Subject
from service.model.commands import (
    Command,
    Confirm,
    Join,
    RollCallState,
    Set,
    Situation,
    Talk,
    Watch,
    WhichGroup,
    Word,
    word_of,
)
from service.model.messages import Inbound
from service.model.records import Group, UnplacedText
from service.model.units import MINUTE
from service.reading.joining import split_off_code, split_off_last_code
from service.reading.plain_commands import read_confirmed
from service.reading.words import visible, words_of

ASK_AGAIN_FOR = 10 * MINUTE
FEW_WORDS = 3  # a longer text may be talk, and not an answer to "Which game?"
_TYPED = Inbound("", "", "")


class Placed(NamedTuple):
    command: Command
    play: str | None = None  # the play that it was meant for, if we know


def place(sender: Sender, inbound: Inbound, body: str) -> Placed:
    """Turn the sender to the group that their text is for, and read it there."""
    unplaced, sender.player.unplaced = sender.player.unplaced, None
    if inbound.button_for:
        sender.turn_to_code(split_off_code(inbound.button_for)[0])
        return Placed(_read(sender, inbound, body), inbound.button_for)
    if unplaced and (placed := _as_an_answer(sender, unplaced, inbound, body)):
        return placed
    code, rest = split_off_code(body)
    if sender.turn_to_code(code):
        return Placed(_read_beside_code(sender, inbound, body, rest))
    if code and rest and inbound.press:  # its group is no longer theirs, so it is too late
        return Placed(_read(sender, inbound, rest), code)
    if len(sender.contexts) < 2:
        return Placed(_read(sender, inbound, body))
    code, rest = split_off_last_code(body)
    if sender.turn_to_code(code):
        return Placed(_read_beside_code(sender, inbound, body, rest))
    return Placed(_choose(sender, inbound, body))


def note_chosen(sender: Sender) -> None:
    """Note the group that a private text went to, and on every seat that the phone has written."""
    if len(seats := sender.seats) > 1:
        latest = max(seat.elsewhere.recency for _, seat in seats)
        for context, seat in seats:
            written_to = latest + 1 if context is sender.context else seat.elsewhere.written_to
            wrote_at = max(seat.elsewhere.wrote_at, sender.sent_at)
            seat.elsewhere = replace(seat.elsewhere, written_to=written_to, wrote_at=wrote_at)


def _read(sender: Sender, inbound: Inbound, body: str) -> Command:
    return read_text(inbound, body, situation_of(sender, sender.present_seat))


def _as_an_answer(
    sender: Sender, unplaced: UnplacedText, inbound: Inbound, body: str
) -> Placed | None:
    """Read a text as the answer to "Which game?". None if it is a new command instead."""
    words = words_of(visible(body))
    groups = [each.group for each in sender.contexts if each.group.code in unplaced.plays]
    rest = " ".join(word for word in words if word.upper() not in unplaced.plays)
    is_a_place = words in (("1",), ("2",))  # this may be a group or a card, so we ask again
    if not (is_a_place or _is_only_words(_read(sender, inbound, rest))):
        return None
    named = [group for group in groups if group.code.lower() in words and len(words) <= FEW_WORDS]
    named = named or [group for group in groups if _is_described(group, words, sender)]
    if len(named) == 1:
        sender.turn_to_code(named[0].code)
        sender.sent_at = unplaced.sent_at
        return Placed(_read(sender, _TYPED, unplaced.body), unplaced.plays[named[0].code])
    if len(words) > FEW_WORDS or sender.world.now > unplaced.sent_at + ASK_AGAIN_FOR or not groups:
        return None
    sender.player.unplaced = unplaced
    return Placed(WhichGroup(tuple(unplaced.plays)))


def _is_described(group: Group, words: tuple[str, ...], sender: Sender) -> bool:
    """Whether the words name the group's pace, or a friend who is in it."""
    friends = {seating.seat_called(group, word) for word in words}
    friends -= {None, group.seat_of(sender.world.phone)}
    return len(words) <= FEW_WORDS and (bool(friends) or group.pace in words)


def _read_beside_code(sender: Sender, inbound: Inbound, body: str, rest: str) -> Command:
    """People join with a code and a name, so such words are talk only if the code picks a group."""
    command, as_a_whole = _read(sender, inbound, rest), _read(sender, inbound, body)
    is_choosing = len(sender.seats) > 1 and sender.is_present
    if isinstance(as_a_whole, Watch) or (isinstance(as_a_whole, Join) and not as_a_whole.bare):
        return as_a_whole
    if is_choosing and (not rest or command == Set()):  # the code alone, or "switch to" it
        return Word.STATUS
    is_joining = isinstance(as_a_whole, Join) and _is_only_words(command) and not is_choosing
    return as_a_whole if is_joining or not rest else command


def _choose(sender: Sender, inbound: Inbound, body: str) -> Command:
    readings: dict[str, Command] = {}
    waiting, can_answer = [], []
    oldest_first = sorted(sender.contexts, key=lambda each: _recency(each.group, sender))
    for context in oldest_first:
        sender.turn_to(context)
        is_latest = context is oldest_first[-1]
        situation = situation_of(sender, sender.present_seat)
        if (
            situation.roll_call is RollCallState.ASKED and not is_latest
        ):  # "ok" answers only the latest group
            situation = replace(situation, roll_call=RollCallState.MAY_ANSWER)
        readings[context.group.code] = command = read_text(inbound, body, situation)
        if is_waiting_for(sender, command, is_latest) or _answers(situation, inbound, body):
            waiting.append(context)
        if _can_do_no_harm(sender, command):
            can_answer.append(context)
    latest = readings[sender.group.code]
    if not waiting and not _can_do_no_harm(sender, latest):
        is_pointless = _is_only_words(latest) or _is_refused(sender, latest)
        # Prefer a group that can answer it, so that HAND finds the game, and cards are not passed
        # on as talk in another group.
        waiting = can_answer[-1:] if is_pointless or latest in (Word.IN, Word.OUT) else []
    if waiting:
        sender.turn_to(waiting[-1])
    command = readings[sender.group.code]
    if len(waiting) < 2 or word_of(command).row.subject is not Subject.GAME:
        return command
    groups = [context.group for context in reversed(waiting)]
    plays = {group.code: steps_of([readings[group.code]], group)[0].play for group in groups}
    sender.player.unplaced = UnplacedText(body, sender.sent_at, plays)
    return WhichGroup(tuple(plays))


def _recency(group: Group, sender: Sender) -> tuple[int, ...]:
    seat = group.seat_for(sender.world.phone)
    return (seat.is_a_member, seat.elsewhere.recency, not group.follows_chat(seat)) if seat else ()


def _answers(situation: Situation, inbound: Inbound, body: str) -> bool:
    """Whether the text answers a question that the group has put."""
    if not (situation.question or situation.needs_zone):
        return False
    command, question = read_text(inbound, body, situation), situation.question
    if isinstance(question, Confirm) and command == read_confirmed(question):
        return True
    return command != read_text(inbound, body, replace(situation, question=None, needs_zone=False))


def _is_only_words(command: Command) -> bool:
    return command is Word.UNREADABLE or (isinstance(command, Talk) and not command.by_say)


def _is_refused(sender: Sender, command: Command) -> bool:
    me = sender.seat
    return me is None or not may_send(word_of(command), sender.group, me, sender.world)


def _can_do_no_harm(sender: Sender, command: Command) -> bool:
    if command in (Word.IN, Word.OUT):  # either can be taken back
        return sender.group.roll_call is not None
    is_harmless = word_of(command).row.effect is not Effect.CHANGES
    return is_harmless and not (_is_only_words(command) or _is_refused(sender, command))
