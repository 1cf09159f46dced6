"""The notices that tell a player what they can do now."""

from engine.protocol import View
from service.games import VOICES, lengths_on_offer
from service.model.inputs import Policy, World
from service.model.paces import time_for_a_play
from service.model.records import Group, Pause
from service.model.units import MINUTE
from service.notices import arrivals, hosts, in_game, lobby, page, shared_chat, waiting
from service.notices.base import Notice

HOST_IS_QUIET_AFTER = 10 * MINUTE


def next_step(group: Group, number: int, world: World, example: bool = False) -> list[Notice]:
    table, seat = group.table, group.seats[number]
    if seat.only_watches:
        return [arrivals.JoinToPlay(group.code)]
    if seat.away:
        return [lobby.StandInHasSeat() if table else lobby.SeatIsKept()]
    if not table:
        return [_step_in_lobby(group, number, world)]
    if table.paused:
        return [why_paused(group, world.policy)]
    if table.held and table.held.seat == number:
        return [in_game.StillHolding(table.held)]
    return step_in_game(group.view(number), table.time_left(world.now), example)


def why_paused(group: Group, policy: Policy) -> Notice:
    if not (group.chat and group.cut_off and group.running.paused is Pause.NO_CHAT):
        return in_game.GameIsPaused()
    names = tuple(group.seats[number].name for number in group.cut_off)
    return shared_chat.PausedWithoutChat(names, policy.contact(group.chat.address))


def acts_as_host(group: Group, number: int, now: int) -> bool:
    """A host who has gone quiet blocks nobody: any player may then DEAL, FINISH or KICK."""
    host = group.host_seat
    return number == host or now >= group.seats[host].active_at + HOST_IS_QUIET_AFTER


def acting_host(group: Group, number: int, now: int) -> int:
    """The seat that this player should look to for a deal or a finish. It may be their own."""
    return number if acts_as_host(group, number, now) else group.host_seat


def who_may_finish(group: Group, number: int, now: int) -> Notice:
    return hosts.HowToFinish(acting_host(group, number, now))


def how_to_deal(group: Group, policy: Policy) -> Notice:
    return waiting.HowToDeal(_lengths(group, policy))


def who_deals(group: Group, policy: Policy) -> Notice:
    """The next step for a shared chat, between games."""
    return shared_chat.WhoDeals(group.host_seat if group.present else None, _lengths(group, policy))


def _lengths(group: Group, policy: Policy) -> tuple[waiting.GameLength, ...]:
    on_offer = [group.house_rules] if group.house_rules else lengths_on_offer(group.game)
    return tuple(game_length(group, rules, policy) for rules in on_offer)


def game_length(group: Group, rules: tuple[str, ...], policy: Policy) -> waiting.GameLength:
    people, fewest = len(group.members), group.engine.fewest_seats(rules)
    on_pages = group.are_on_pages(group.present)
    for_a_play = time_for_a_play(group.pace, group.times, policy.live, on_pages)
    plays = min(VOICES[group.game].expected_plays(max(people, fewest), rules), policy.max_plays)
    return waiting.GameLength(rules, plays * for_a_play, needs_a_bot=1 < people < fewest)


def offer_link(policy: Policy, is_for_a_long_game: bool = False) -> list[Notice]:
    return [page.OfferLink(is_for_a_long_game)] if policy.public_url else []


def _step_in_lobby(group: Group, number: int, world: World) -> Notice:
    host, may_deal = group.host_seat, acts_as_host(group, number, world.now)
    if group.games and not group.seats[number].signed_up:
        return waiting.DealOrAskForRematch() if may_deal else waiting.AskForRematch()
    if number != host:
        return waiting.HostIsQuiet(host) if may_deal else waiting.WaitingForHost(host)
    return waiting.DealNow() if group.games else how_to_deal(group, world.policy)


def plays_next(view: View) -> int | None:
    """Who plays if nobody calls. None if no play is open, or if it may be the last."""
    if view.window is None or view.on_deck is not None:
        return view.on_deck
    if not view.window.left or view.plays >= view.max_plays:
        return None
    return view.playing[(view.playing.index(view.window.seat) + 1) % len(view.playing)]


def step_in_game(view: View, left_ms: int | None = None, example: bool = False) -> list[Notice]:
    if view.seat not in view.playing:
        return [in_game.InNextGame()]
    call: list[Notice] = []
    if view.window and view.can_call:
        call.append(in_game.MayCall(view.window, left_ms))
    if view.can_play:
        return call + prompt(example)
    if view.turn is not None:
        return [in_game.WaitingForPlay(view.turn)]
    return call or [in_game.WaitingForCalls([])]


def prompt(example: bool = False) -> list[Notice]:
    return [in_game.YourTurn(), in_game.YourHand(), *([in_game.ExamplePlay()] if example else [])]


def with_hand(notices: list[Notice]) -> list[Notice]:
    return notices if in_game.YourHand() in notices else [*notices, in_game.YourHand()]
