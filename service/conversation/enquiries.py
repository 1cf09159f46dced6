"""Answers that change nothing: HAND, STATUS, SCORE, RECAP, RULES and COMMANDS."""

from engine.protocol import View
from service.conversation.context import GroupContext
from service.conversation.next_step import next_step, with_hand
from service.conversation.sender import Sender
from service.model import drafts
from service.model.notices import Notice, answers, ending, general, hosts, lobby, play, quiet


def no_game(context: GroupContext, me: int) -> None:
    context.explain(me, lobby.GameIsOver() if context.group.games else lobby.NoGameYet())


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
        notices = [play.HandSizes(), *step]
    else:
        notices = [play.HandSizes()]
        if awaited := group.awaited():
            notices.append(play.Awaited(awaited, group.table.time_left(now)))
        if failing := [n for n in awaited if n != me and group.seats[n].stalled]:
            notices.append(play.CannotReach(failing))
        if asleep := [n for n in awaited if n != me and group.is_night_for(group.seats[n], now)]:
            notices.append(quiet.Sleeping(asleep))
        view = group.view(me)
        if (next_up := _plays_next(view)) is not None and not view.can_play:
            notices.append(answers.PlaysNext(next_up))
        if view.can_play:
            notices += [each for each in step if not isinstance(each, play.MayCall)]
    context.tell(me, *notices, kind=drafts.STATUS)


def score(context: GroupContext, me: int) -> None:
    players = {n: seat for n, seat in enumerate(context.group.seats) if not seat.only_watches}
    wins, catches = zip(*((seat.wins, seat.catches) for seat in players.values()), strict=True)
    context.tell(me, lobby.Score(list(players), list(wins), list(catches)))


def recap(context: GroupContext, me: int) -> None:
    if result := context.group.result:
        context.tell(me, ending.Recap(result))
    else:
        context.explain(me, ending.NothingToRecap())


def rules(sender: Sender, game: str | None = None) -> None:
    if sender.seat is None:
        sender.reply(general.Rules(game), general.TrySolo())
    else:
        sender.reply(general.Rules(game))


def commands(sender: Sender) -> None:
    if not sender.is_present:
        sender.reply(general.CommandsForStranger())
    elif sender.only_watches:
        sender.reply(general.CommandsForWatcher())
    else:
        sender.reply(general.CommandsInGame() if sender.is_in_game else general.CommandsInLobby())


def _plays_next(view: View) -> int | None:
    """Who plays if nobody calls. None if no play is open, or if it may be the last."""
    if view.window is None or view.on_deck is not None:
        return view.on_deck
    if not view.window.left or view.plays >= view.max_plays:
        return None
    return view.playing[(view.playing.index(view.window.seat) + 1) % len(view.playing)]
