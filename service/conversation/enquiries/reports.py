"""HAND, HINT, STATUS, SCORE, RECAP, RULES and COMMANDS, and the answer to an unreadable text."""

from engine.bots.hints import hint_call, hint_play
from service.conversation.handlers import handles
from service.conversation.permissions import listed_for, no_game
from service.conversation.prompts import attendance
from service.conversation.prompts.seats import plays_next, with_hand
from service.conversation.sender import Sender
from service.conversation.talk import speaking
from service.model.command_table import On
from service.model.commands import Ask, Word
from service.model.messages import LONGEST_TEXT
from service.model.records import Group
from service.notices import (
    answers,
    ending,
    general,
    hints,
    hosts,
    in_game,
    limits,
    lobby,
    pauses,
    quiet,
)
from service.notices.base import Notice
from service.planned_texts import HAND, STATUS

COMMANDS_WITH_NO_SEAT = [Word.NAME, Word.RULES, Word.LANGUAGE]


@handles(Word.HAND)
def hand(sender: Sender, _: Word | Ask) -> None:
    if sender.group.table:
        sender.reply(*with_hand(sender.prompt()), kind=HAND)
    else:
        sender.explain(no_game(sender.group))


@handles(Word.HINT)
def hint(sender: Sender, _: Word | Ask) -> None:
    """The next player gets a hint for their play too, unless the open play is worth a call."""
    group, view, notices = sender.group, sender.group.view(sender.me), list[Notice]()
    call = hint_call(group.game, view) if view.can_call else None
    plays = view.can_play and not group.held_by(sender.me) and not (call and call.call)
    if call and (call.call or not group.seats[sender.me].answered):
        notices.append(hints.call_hinted(call, is_last=not plays))
    if plays:
        notices += [in_game.your_turn(), hints.play_hinted(hint_play(group.game, view))]
    sender.reply(*(notices or [hints.NOTHING_TO_DECIDE, *sender.prompt()]))


@handles(Word.STATUS)
def status(sender: Sender, _: Word | Ask) -> None:
    group, me, now = sender.group, sender.me, sender.world.now
    prompt = sender.prompt()
    notices: list[Notice]
    if call := sender.roll_call:
        notices = attendance.in_full(group, call, group.seats[me], prompt)
    elif not group.table:
        notices = [
            lobby.group_status(group.code, group.members),
            hosts.current_options(group.pace, group.times, group.level),
        ]
        notices += prompt
    elif group.table.paused:
        notices = [in_game.hand_sizes(), *prompt]
    else:
        notices = [in_game.hand_sizes()]
        view, awaited, left_ms = group.view(me), group.awaited(), group.table.time_left(now)
        if view.turn == me:  # their prompt says the rest
            notices += [] if left_ms is None else [answers.time_left(left_ms)]
        elif awaited:
            notices.append(in_game.awaited(awaited, left_ms))
        if failing := [n for n in awaited if n != me and group.route_of(n).is_failing]:
            notices.append(pauses.cannot_reach(failing))
        if asleep := [n for n in awaited if n != me and group.morning_for(group.seats[n], now)]:
            notices.append(quiet.sleeping(asleep))
        if (next_up := plays_next(view)) is not None and not view.can_play:
            notices.append(answers.plays_next(next_up))
        if view.can_play:
            notices += [each for each in prompt if each.kind is not in_game.may_call]
    sender.reply(*notices, kind=STATUS)


@handles(Word.SCORE)
def score(sender: Sender, _: Word) -> None:
    sender.reply(score_of(sender.group))


def score_of(group: Group) -> Notice:
    players = {n: seat for n, seat in enumerate(group.seats) if not seat.only_watches}
    wins, catches = [s.wins for s in players.values()], [s.catches for s in players.values()]
    return lobby.score(list(players), wins, catches)


@handles(Word.RECAP)
def recap(sender: Sender, _: Word) -> None:
    if result := sender.group.result:
        sender.reply(ending.recap(result))
    else:
        sender.explain(ending.NOTHING_TO_RECAP)


@handles(Word.RULES)
def rules(sender: Sender, command: Word | Ask) -> None:
    named = command.options if isinstance(command, Ask) else None
    sender.reply(general.rules(named), *([general.TRY_SOLO] if sender.seat is None else []))
    if isinstance(command, Ask):
        speaking.remind_of_turn(sender)


@handles(Word.COMMANDS, Word.HELP)
def commands(sender: Sender, _: Word | Ask) -> None:
    if (me := sender.present_seat) is None:
        sender.reply(general.commands_for_stranger(COMMANDS_WITH_NO_SEAT))
        return
    allowed = listed_for(On.HELP, sender.group, me, sender.world)
    if sender.only_watches:
        sender.reply(general.commands_for_watcher(allowed))
    elif sender.is_in_game:
        sender.reply(general.commands_in_game(allowed))
    else:
        sender.reply(general.commands_in_lobby(allowed))


@handles(Word.UNREADABLE)
def not_understood(sender: Sender, _: Word) -> None:
    inbound, notices = sender.inbound, list[Notice]()
    if len(inbound.body) > LONGEST_TEXT:
        notices.append(general.text_too_long(LONGEST_TEXT))
    elif inbound.has_media and not inbound.body.strip():
        notices.append(general.MEDIA_NOT_READ)
    elif sender.is_present:
        notices.append(general.NOT_UNDERSTOOD)
    prompt = sender.prompt(example=True)
    if sender.is_last_answer and prompt == [general.WELCOME]:
        prompt = [limits.LAST_WELCOME]
    more = [general.MORE_COMMANDS] if sender.is_present and not sender.is_last_answer else []
    sender.reply(*notices, *prompt, *more)
