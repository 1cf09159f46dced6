"""The notices that tell a player what they can do now."""

from engine.protocol import View
from service.model.notices import Notice, lobby, play
from service.model.records import Group


def next_step(group: Group, number: int, now: int, example: bool = False) -> list[Notice]:
    table = group.table
    if group.seats[number].away:
        return [lobby.StandInHasSeat() if table else lobby.SeatIsKept()]
    if not table:
        return [step_in_lobby(group, number)]
    if table.paused:
        return [play.GameIsPaused()]
    if table.held and table.held.seat == number:
        return [play.StillHolding(table.held)]
    return step_in_game(group.view(number), table.time_left(now), example)


def step_in_lobby(group: Group, number: int) -> Notice:
    host = group.host_seat
    if group.games and not group.seats[number].signed_up:
        return lobby.DealOrAskForRematch() if number == host else lobby.AskForRematch()
    if number != host:
        return lobby.WaitingForHost(host)
    return lobby.DealNow() if group.games else lobby.HowToDeal()


def step_in_game(view: View, left_ms: int | None = None, example: bool = False) -> list[Notice]:
    if view.seat not in view.playing:
        return [play.InNextGame()]
    call: list[Notice] = []
    if view.window and view.can_call:
        call.append(play.MayCall(view.window, left_ms))
    if view.can_play:
        return call + prompt(example)
    if view.turn is not None:
        return [play.WaitingForPlay(view.turn)]
    return call or [play.WaitingForCalls()]


def prompt(example: bool = False) -> list[Notice]:
    return [play.YourTurn(), play.YourHand(), *([play.ExamplePlay()] if example else [])]


def with_hand(notices: list[Notice]) -> list[Notice]:
    return notices if play.YourHand() in notices else [*notices, play.YourHand()]
