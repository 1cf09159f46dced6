"""A seat's prompt: what it is asked now, and the next steps that it may take."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.protocol import View
from service.conversation.permissions import bots_to_take_over, listed_for, may_send
from service.conversation.prompts import attendance
from service.conversation.prompts.lengths import deals, how_to_deal, with_warnings
from service.games import DEFAULT_GAME, VOICES, variants_on_offer
from service.model.command_table import Lasts, On
from service.model.commands import (
    AddBot,
    Call,
    Choose,
    Deal,
    Declare,
    Join,
    New,
    Options,
    Set,
    Solo,
    WhosIn,
    Word,
)
from service.model.inputs import Policy, World
from service.model.journal import Pause
from service.model.next_steps import Answer, AnyCommand, Declarations, NextStep, Plays, word_of_any
from service.model.records import Group
from service.notices import arrivals, between_games, group_chat, in_game, lobby, page
from service.notices.base import Notice

FOR_A_STRANGER = [
    NextStep(Solo()),
    NextStep(New()),
    *(NextStep(Solo(Options(game))) for game in VOICES if game != DEFAULT_GAME),
]


class Prompt(NamedTuple):
    asks: list[Notice]
    next_steps: list[NextStep]  # in the order of their buttons
    answers: Sequence[NextStep] = ()  # to our open question; shown in place of the next steps


def prompt_for(group: Group, number: int, world: World, example: bool = False) -> Prompt:
    seat, table = group.seats[number], group.table
    commands: list[AnyCommand]
    if seat.only_watches:
        asks: Notice = arrivals.join_to_play(group.code)
        join = [] if group.is_full else [Join(group.code)]
        commands = [Word.STATUS, *join, Word.SCORE, *listed_for(On.KEYBOARD, group, number, world)]
    elif group.roll_call and seat.is_a_member:
        about_it, commands = attendance.prompt_of(group, group.roll_call, seat, world.policy)
        return Prompt(about_it, with_warnings(steps_of(commands, group), group, world.policy))
    elif seat.away:
        has_cards = group.has_cards(number)
        asks = lobby.STAND_IN_HAS_SEAT if has_cards else lobby.SEAT_IS_KEPT
        commands = [*([Word.BACK] if has_cards or not group.is_full else []), Solo(), New()]
    elif not table:
        asks, commands = _between_games(group, number, world)
    elif table.paused:
        asks, commands = why_paused(group, world.policy), [Word.RESUME]
    else:
        return _in_a_game(group, number, world, example)
    return Prompt([asks], with_warnings(steps_of(commands, group), group, world.policy))


def steps_of(commands: Iterable[AnyCommand], group: Group) -> list[NextStep]:
    """Tie each command to its play or lobby, so that an old button cannot act later."""
    turns = group.view().turns if group.table else 0
    ids = {
        Lasts.OPEN_PLAY: group.play_id(turns),
        Lasts.NEXT_PLAY: group.play_id(turns + 1),
        Lasts.LOBBY: "" if group.table else group.latest_play,
    }
    return [NextStep(each, ids.get(word_of_any(each).row.lasts, "")) for each in commands]


def your_turn(example: bool = False) -> list[Notice]:
    asks = [in_game.your_turn(), in_game.your_hand()]
    return [*asks, in_game.example_play()] if example else asks


def with_hand(notices: list[Notice]) -> list[Notice]:
    return notices if in_game.your_hand() in notices else [*notices, in_game.your_hand()]


def offer_link(policy: Policy, is_for_a_long_game: bool = False) -> list[Notice]:
    return [page.offer_link(is_for_a_long_game)] if policy.public_url else []


def why_paused(group: Group, policy: Policy) -> Notice:
    if not (group.chat and group.cut_off and group.running.paused is Pause.NO_CHAT):
        return in_game.GAME_IS_PAUSED
    names = tuple(group.seats[number].name for number in group.cut_off)
    return group_chat.paused_without_chat(names, policy.contact(group.chat.address))


def plays_next(view: View) -> int | None:
    """Who plays if nobody calls. None if no play is open, or if it may be the last."""
    if view.window is None or view.on_deck is not None:
        return view.on_deck
    if not view.window.left or not view.turns_left:
        return None
    return view.playing[(view.playing.index(view.window.seat) + 1) % len(view.playing)]


def time_left(group: Group, world: World) -> int | None:
    """A clock that is about to be set again will have its whole length."""
    table, lengths = group.running, group.lengths(world.policy.live)
    if table.is_untimed:
        return None
    return table.time_left(world.now) or (lengths.window if group.view().window else lengths.turn)


def add_a_bot(group: Group) -> list[AnyCommand]:
    return [] if group.is_full else [AddBot()]


def _house_rules(group: Group) -> list[AnyCommand]:
    return [Set()] if variants_on_offer(group.game) else []


def other_games(group: Group) -> list[AnyCommand]:
    others = [Set(Options(game)) for game in VOICES if game != group.game and group.fits(game)]
    return [*others, *_house_rules(group)]


def _between_games(group: Group, number: int, world: World) -> tuple[Notice, list[AnyCommand]]:
    host, may_deal = group.host_seat, may_send(Word.DEAL, group, number, world)
    asks: Notice
    commands: list[AnyCommand]
    if group.games and not group.seats[number].signed_up:
        has_two_ways = may_deal and len(group.present) > 1  # alone, AGAIN deals at once
        asks = (
            between_games.DEAL_OR_ASK_FOR_REMATCH if has_two_ways else between_games.ASK_FOR_REMATCH
        )
        commands = [
            Word.AGAIN,
            Deal(),
            *add_a_bot(group),
            Word.RECAP if group.result else Word.SCORE,
            *([WhosIn()] if group.friends_of(group.seats[number]) else []),
            *_house_rules(group),
        ]
    elif number != host:
        if may_deal:
            asks = between_games.host_is_quiet(host)
        elif group.rematch:
            asks = between_games.signed_up(group.holdouts, host)
        else:
            asks = between_games.waiting_for_host(host)
        commands = [Deal(), Word.RULES, Word.STATUS]
    elif group.games:
        asks, commands = (
            between_games.DEAL_NOW,
            [Deal(), *add_a_bot(group), Word.RULES, Word.STATUS],
        )
    else:
        asks = how_to_deal(group, world.policy)
        commands = [*deals(group, world.policy), *add_a_bot(group), *other_games(group)]
    allowed = [each for each in commands if may_send(word_of_any(each), group, number, world)]
    return asks, [*allowed, *listed_for(On.KEYBOARD, group, number, world), Word.LEAVE]


def _in_a_game(group: Group, number: int, world: World, example: bool) -> Prompt:
    seat, view = group.seats[number], group.view(number)
    asks: list[Notice] = []
    commands: list[AnyCommand] = []
    if view.window and view.can_call:
        asks = [in_game.may_call(view.window, time_left(group, world), group.awaited(view))]
        commands = [Call(), Word.OK]
    if held := group.held_by(number):
        asks, commands = [in_game.still_holding(held.turn)], [*commands, Word.UNDO]
    elif view.can_play:
        asks += your_turn(example)
        commands.append(Plays(group.picked_by(number)))
        commands += [Word.PASS] if view.can_pass else []
    elif seat.answered or not asks:
        # LEAVE is left out, because it would appear where a finger has just tapped a play.
        asks = asks or [_whom_we_wait_for(group, number, view)]
        commands += [Word.STATUS, *listed_for(On.KEYBOARD, group, number, world), Word.COMMANDS]
    if not held and (view.can_play or (view.can_call and not seat.answered)):
        commands.append(Word.HINT)
    next_steps = [
        NextStep(each.command, each.play, is_done=seat.answered and each.command is Word.OK)
        for each in steps_of(commands, group)
    ]
    return Prompt(asks, next_steps, steps_of(_answers(group, view), group) if seat.question else ())


def _whom_we_wait_for(group: Group, number: int, view: View) -> Notice:
    if view.seat is None:
        return arrivals.MAY_TAKE_OVER if bots_to_take_over(group, number) else in_game.IN_NEXT_GAME
    if view.seat not in view.playing:
        return in_game.OUT_OF_PLAYOFF
    if view.turn is not None:
        return in_game.waiting_for_play(view.turn)
    return in_game.waiting_for_calls(group.awaited(view))


def _answers(group: Group, view: View) -> list[AnyCommand]:
    """A question about a call can outlast its window, and then has no answer to offer."""
    match None if view.seat is None else group.seats[view.seat].question:
        case Declare(cards):
            return [Declarations(cards)]
        case Choose(choices):
            return [
                Answer(place, choice)
                for place, choice in enumerate(choices)
                if (view.can_call if isinstance(choice, Call) else view.can_play)
            ]
    return []
