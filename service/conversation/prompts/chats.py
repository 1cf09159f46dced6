"""A group chat's prompt. Everyone sees it, so it depends on nobody's cards or answer."""

from msgspec.structs import replace

from service.conversation.permissions import bots_to_take_over
from service.conversation.prompts import attendance
from service.conversation.prompts.lengths import deals, who_deals, with_warnings
from service.conversation.prompts.seats import (
    Prompt,
    add_a_bot,
    other_games,
    plays_next,
    steps_of,
)
from service.model.addresses import channel_of
from service.model.command_table import On, When, Where, Who, words_on
from service.model.commands import Call, Deal, Join, Pick, TakeOver, WhosIn, Word
from service.model.inputs import Policy, World
from service.model.next_steps import AnyCommand, Claims
from service.model.records import Group, RollCall
from service.notices import answers, group_chat, in_game
from service.notices.base import Notice


def prompt_for_chat(group: Group, world: World) -> Prompt:
    asks: list[Notice]
    commands: list[AnyCommand]
    if group.roll_call:
        return _roll_call(group, group.roll_call, world.policy)
    if not group.table:
        asks, commands = _open_lobby(group, world.policy), _between_games(group, world.policy)
    elif group.table.paused:
        asks, commands = [in_game.GAME_IS_PAUSED], [Word.RESUME]
    else:
        asks, commands = _in_a_game(group, world)
        commands += [Word.HINT] if commands else []
    not_now = [When.BETWEEN_GAMES] if group.table else [When.IN_A_GAME, When.UNPAUSED]
    for word in words_on(On.KEYBOARD):
        is_for_anyone = word.row.who is not Who.PLAYER and word.row.where is not Where.PRIVATE
        if is_for_anyone and word.row.when not in not_now:
            commands.append(word)
    members = [number for number, seat in enumerate(group.seats) if seat.in_chat and seat.address]
    if any(group.seats[number].away and group.has_cards(number) for number in members):
        commands.append(Word.BACK)
    if any(bots_to_take_over(group, number) for number in members):
        commands.append(TakeOver())
    return Prompt(asks, with_warnings(steps_of(commands, group), group, world.policy))


def state_for_chat(group: Group, world: World) -> list[Notice]:
    window = group.view().window if group.table else None
    open_play = [answers.last_play_was(window, None)] if window else []
    tally = [attendance.standing(group, group.roll_call, None)] if group.roll_call else []
    return tally or [*open_play, *prompt_for_chat(group, world).asks]


def has_open_lobby(group: Group) -> bool:
    """Between games, whether the chat is asked who is in, and not whether to play again."""
    return not group.roll_call and (group.is_gathering or not (group.games and group.present))


def _roll_call(group: Group, call: RollCall, policy: Policy) -> Prompt:
    """The buttons show the tally, so that an answer needs no new message."""
    are_in, are_out, _ = attendance.tally(group, call)
    say_in, say_out, deal = steps_of([Word.IN, Word.OUT, Deal()], group)
    answers = [replace(say_in, count=len(are_in)), replace(say_out, count=len(are_out))]
    next_steps = with_warnings([*answers, deal], group, policy)
    return Prompt([attendance.question(group, call, None)], next_steps)


def _is_in_chat(group: Group, number: int | None) -> bool:
    return number is not None and group.seats[number].present and bool(group.seats[number].in_chat)


def _open_lobby(group: Group, policy: Policy) -> list[Notice]:
    assert group.chat
    ours = channel_of(group.chat.address)
    elsewhere = next((name for name in policy.traits if name != ours), ours)
    contact = policy.contact(f"{elsewhere}:")
    link = policy.links_to_join(group.chat.address, group.code)
    invitation = group_chat.join_from_elsewhere(group.code, contact, link)
    return [group_chat.lobby_is_open(group.members), who_deals(group, policy), invitation]


def _between_games(group: Group, policy: Policy) -> list[AnyCommand]:
    if not has_open_lobby(group):
        looking_back = Word.RECAP if group.result else Word.SCORE
        return [Word.AGAIN, Deal(), looking_back, Join(group.code), WhosIn()]
    for_the_host = [*deals(group, policy), *add_a_bot(group), *other_games(group)]
    return [Join(group.code), *for_the_host, Word.RULES]


def _in_a_game(group: Group, world: World) -> tuple[list[Notice], list[AnyCommand]]:
    view, asks, commands = group.view(), list[Notice](), list[AnyCommand]()
    if view.window and any(_is_in_chat(group, number) for number in group.may_call(view)):
        left_ms = group.running.time_left(world.now) or group.lengths(world.policy.live).window
        asks.append(group_chat.any_calls(left_ms, is_last_play=not view.window.left))
        commands += [Call(), Word.OK]
    if (next_up := plays_next(view) if view.window else view.turn) is None:
        return asks, commands
    if _is_in_chat(group, next_up) and next_up in (view.turn, view.on_deck):
        may_play = group_chat.may_play(next_up, is_early=view.turn is None)
        passing = [Word.PASS] if view.may_pass else []
        return [*asks, may_play], [*commands, Claims(next_up), Pick(), *passing]
    return [*asks, answers.plays_next(next_up)], commands
