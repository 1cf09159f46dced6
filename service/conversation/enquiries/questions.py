"""Answering a question that a player has asked in their own words."""

from service.conversation.enquiries import reports
from service.conversation.handlers import handles
from service.conversation.lobby import opening
from service.conversation.permissions import listed_for, no_game
from service.conversation.prompts.seats import time_left
from service.conversation.sender import Sender
from service.conversation.talk import speaking
from service.model.command_table import On
from service.model.commands import Ask, Topic, Word
from service.model.inputs import World
from service.model.records import Group
from service.notices import answers, ending, in_game
from service.notices.base import Notice

# The answers on these topics already tell a player that it is their turn.
_WITH_THE_PROMPT = (Topic.WHAT_NOW, Topic.TURN, Topic.HAND)


@handles(Word.ASK)
def answer(sender: Sender, ask: Ask) -> None:
    group = sender.group
    match ask.topic:
        case Topic.WHAT_NOW if Word.HINT in listed_for(On.HELP, group, sender.me, sender.world):
            reports.hint(sender, ask)
        case Topic.WHAT_NOW if group.table:
            sender.explain()
        case Topic.WHAT_NOW | Topic.TURN:
            reports.status(sender, ask)
        case Topic.HAND:
            reports.hand(sender, ask)
        case Topic.COMMANDS:
            reports.commands(sender, ask)
        case Topic.INVITING:
            opening.send_invitation(sender, sender.me)
        case _ if group.table:
            sender.reply(*_about_the_game(group, ask, sender.world))
        case _:
            sender.explain(ending.won_last_game(group.result) if group.result else no_game(group))
    if ask.topic not in _WITH_THE_PROMPT:
        speaking.remind_of_turn(sender)


def _about_the_game(group: Group, ask: Ask, world: World) -> list[Notice]:
    table, view = group.running, group.view()
    match ask.topic:
        case Topic.COUNTS if ask.seat is not None and ask.seat in view.playing:
            return [answers.hand_size(ask.seat)]
        case Topic.LEADER | Topic.WINNER:
            fewest = min(view.counts[seat] for seat in view.playing)
            leaders = [seat for seat in view.playing if view.counts[seat] == fewest]
            return [answers.leaders(leaders), in_game.hand_sizes()]
        case Topic.LAST_PLAY if last := table.last_play:
            return [answers.last_play_was(last.play, last.was_lie)]
        case Topic.LAST_PLAY if not view.plays:
            return [answers.NO_PLAY_YET]
        case Topic.TIME if table.paused:
            return [in_game.GAME_IS_PAUSED]
        case Topic.TIME:
            left = time_left(group, world) or None
            return [answers.time_left(left), in_game.awaited(group.awaited(), None)]
        case Topic.LENGTH:
            return [answers.plays_at_most()]
    return [in_game.hand_sizes()]
