"""Answering a question that a player has asked in their own words."""

from service import drafts
from service.conversation import enquiries
from service.conversation.lobby import opening
from service.conversation.sender import Sender
from service.conversation.talk import speaking
from service.model.commands import Ask, Topic
from service.model.records import Group
from service.notices import answers, ending, in_game, lobby
from service.notices.base import Notice

# The answers to these already tell a player that it is their turn.
_WITH_THE_PROMPT = (Topic.WHAT_NOW, Topic.TURN, Topic.HAND)


def answer(sender: Sender, me: int, ask: Ask) -> None:
    context, group = sender.context, sender.context.group
    match ask.topic:
        case Topic.WHAT_NOW if group.table:
            sender.reply(*sender.next_step(example=True))
        case Topic.WHAT_NOW | Topic.TURN:
            enquiries.status(context, me)
        case Topic.HAND:
            enquiries.hand(context, me)
        case Topic.RULES:
            enquiries.rules(sender, ask.game)
        case Topic.COMMANDS:
            enquiries.commands(sender)
        case Topic.INVITING:
            opening.send_invitation(sender, me)
        case _ if group.table:
            sender.reply(*_about_the_game(group, ask, context.world.now))
        case _:
            sender.explain(*_between_games(group))
    may_play = group.table is not None and group.view(me).can_play
    if may_play and ask.topic not in _WITH_THE_PROMPT and speaking.take_prompt(sender, me):
        sender.reply(*sender.next_step(), kind=drafts.TAIL)


def _about_the_game(group: Group, ask: Ask, now: int) -> list[Notice]:
    table, view = group.running, group.view()
    match ask.topic:
        case Topic.COUNTS if ask.seat is not None and ask.seat in view.playing:
            return [answers.HandSize(ask.seat)]
        case Topic.LEADER | Topic.WINNER:
            fewest = min(view.counts[seat] for seat in view.playing)
            leaders = [seat for seat in view.playing if view.counts[seat] == fewest]
            return [answers.Leaders(leaders), in_game.HandSizes()]
        case Topic.LAST_PLAY if last := table.last_play:
            return [answers.LastPlayWas(last.play, last.was_lie)]
        case Topic.LAST_PLAY if not view.plays:
            return [answers.NO_PLAY_YET]
        case Topic.TIME if table.paused:
            return [in_game.GameIsPaused()]
        case Topic.TIME:
            return [answers.TimeLeft(table.time_left(now)), in_game.Awaited(group.awaited(), None)]
        case Topic.LENGTH:
            return [answers.PlaysAtMost()]
    return [in_game.HandSizes()]


def _between_games(group: Group) -> list[Notice]:
    if group.result:
        return [ending.WonLastGame(group.result)]
    return [lobby.GAME_IS_OVER if group.games else lobby.NO_GAME_YET]
