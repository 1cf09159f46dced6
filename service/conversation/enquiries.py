"""Answers that change nothing: HAND, STATUS, SCORE, RECAP, RULES and COMMANDS."""

from service import drafts
from service.conversation.context import GroupContext
from service.conversation.next_step import next_step, plays_next, with_hand
from service.conversation.sender import Sender
from service.model.records import Group
from service.notices import answers, ending, general, hosts, in_game, lobby, pauses, quiet
from service.notices.base import Notice


def no_game(context: GroupContext, me: int) -> None:
    context.explain(me, lobby.GAME_IS_OVER if context.group.games else lobby.NO_GAME_YET)


def hand(context: GroupContext, me: int) -> None:
    if context.group.table:
        step = next_step(context.group, me, context.world)
        context.tell(me, *with_hand(step), kind=drafts.HAND)
    else:
        no_game(context, me)


def status(context: GroupContext, me: int) -> None:
    group, now = context.group, context.world.now
    step = next_step(group, me, context.world)
    notices: list[Notice]
    if not group.table:
        notices = [
            lobby.GroupStatus(group.code, group.members),
            hosts.CurrentOptions(group.pace, group.times),
        ]
        notices += step
    elif group.table.paused:
        notices = [in_game.HandSizes(), *step]
    else:
        notices = [in_game.HandSizes()]
        if awaited := group.awaited():
            notices.append(in_game.Awaited(awaited, group.table.time_left(now)))
        if failing := [n for n in awaited if n != me and group.seats[n].stalled]:
            notices.append(pauses.CannotReach(failing))
        if asleep := [n for n in awaited if n != me and group.is_night_for(group.seats[n], now)]:
            notices.append(quiet.Sleeping(asleep))
        view = group.view(me)
        if (next_up := plays_next(view)) is not None and not view.can_play:
            notices.append(answers.PlaysNext(next_up))
        if view.can_play:
            notices += [each for each in step if not isinstance(each, in_game.MayCall)]
    context.tell(me, *notices, kind=drafts.STATUS)


def score(group: Group) -> Notice:
    players = {n: seat for n, seat in enumerate(group.seats) if not seat.only_watches}
    wins, catches = [s.wins for s in players.values()], [s.catches for s in players.values()]
    return lobby.Score(list(players), wins, catches)


def recap(context: GroupContext, me: int) -> None:
    if result := context.group.result:
        context.tell(me, ending.Recap(result))
    else:
        context.explain(me, ending.NOTHING_TO_RECAP)


def rules(sender: Sender, game: str | None = None) -> None:
    if sender.seat is None:
        sender.reply(general.Rules(game), general.TRY_SOLO)
    else:
        sender.reply(general.Rules(game))


def commands(sender: Sender) -> None:
    if not sender.is_present:
        sender.reply(general.COMMANDS_FOR_STRANGER)
    elif sender.only_watches:
        sender.reply(general.COMMANDS_FOR_WATCHER)
    else:
        sender.reply(general.COMMANDS_IN_GAME if sender.is_in_game else general.COMMANDS_IN_LOBBY)
