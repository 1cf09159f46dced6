"""The commands that each phone is offered as its next text, best first."""

from collections.abc import Iterable, Sequence

from engine.protocol import View
from service.conversation.context import viewpoint
from service.conversation.next_step import acts_as_host
from service.games import DEFAULT_GAME, VOICES, chosen_length, lengths_on_offer
from service.model.commands import (
    AddBot,
    Call,
    Choose,
    ConfirmLeave,
    Deal,
    Declare,
    Join,
    New,
    Options,
    Set,
    Solo,
    Watch,
    Word,
)
from service.model.drafts import Draft, Offers, Viewpoint
from service.model.inputs import World
from service.model.notices.general import OptedOut
from service.model.notices.lobby import GroupIsFull, SeatHasGone, SeatIsKept
from service.model.offers import Answer, Declaration, Offer, Plays
from service.model.records import Group

# LEAVE is not among them, because it would appear where a finger has just tapped a play.
WHILE_WAITING = [Offer(Word.STATUS), Offer(Word.HAND), Offer(Word.COMMANDS)]


def offers_for(drafts: Sequence[Draft], groups: Iterable[Group], world: World) -> dict[str, Offers]:
    """The offers for each address that a draft is for, given the groups as they now stand."""
    seats = {seat.address: (group, n) for group in groups for n, seat in enumerate(group.seats)}
    latest = {draft.to: draft for draft in drafts}
    return {address: _offers(draft, seats.get(address), world) for address, draft in latest.items()}


def for_stranger() -> list[Offer]:
    other_games = [Solo(Options(game)) for game in VOICES if game != DEFAULT_GAME]
    return [Offer(Solo()), Offer(New()), *map(Offer, other_games)]


def _offers(draft: Draft, seat: tuple[Group, int] | None, world: World) -> Offers:
    if OptedOut() in draft.notices:
        return Offers([Offer(Word.START)], Viewpoint())
    if seat:
        return _seated(*seat, world)
    rejoin = [Offer(Join(each.code)) for each in draft.notices if isinstance(each, SeatHasGone)]
    watch = [Offer(Watch(each.code)) for each in draft.notices if isinstance(each, GroupIsFull)]
    back = [Offer(Word.BACK)] if SeatIsKept() in draft.notices else []
    return Offers(back + rejoin + watch + for_stranger(), Viewpoint())


def _seated(group: Group, number: int, world: World) -> Offers:
    seen_from = viewpoint(group, number)
    link = [Offer(Word.LINK)] if world.policy.public_url else []
    if group.seats[number].only_watches:
        join = [] if group.is_full else [Offer(Join(group.code))]
        offers = [Offer(Word.STATUS), *join, Offer(Word.SCORE), *link]
    elif group.seats[number].away:
        back = [Offer(Word.BACK)] if group.table or not group.is_full else []
        offers = [*back, Offer(Solo()), Offer(New())]
    elif seen_from.view:
        offers = _in_game(group, number, seen_from.view) or [*WHILE_WAITING, *link]
    else:
        offers = [*_in_lobby(group, number, world.now), *link, Offer(Word.LEAVE)]
    return Offers(offers, seen_from)


def _in_lobby(group: Group, number: int, now: int) -> list[Offer]:
    is_host = number == group.host_seat
    deal = [Offer(Deal())] if acts_as_host(group, number, now) else []
    if group.games and not group.seats[number].signed_up:
        return [Offer(Word.AGAIN), *deal, Offer(Word.RECAP if group.result else Word.SCORE)]
    if group.games or not is_host:
        return [*deal, Offer(Word.RULES), Offer(Word.STATUS)]
    if not chosen_length(group.house_rules):
        deal[:0] = [
            Offer(Deal(Options(None, rules))) for rules in lengths_on_offer(group.game)[:-1]
        ]
    bot = [] if group.is_full else [Offer(AddBot())]
    others = [Set(Options(game)) for game in VOICES if game != group.game and group.fits(game)]
    return [*deal, *bot, *map(Offer, others)]


def _in_game(group: Group, number: int, view: View) -> list[Offer]:
    table, seat = group.running, group.seats[number]
    if table.paused:
        return [Offer(Word.RESUME)]
    open_play, next_play = group.play_id(view.plays), group.play_id(view.plays + 1)
    call = [Offer(Call(), open_play)] if view.can_call else []
    if answers := answers_on_offer(group, view):
        return answers
    if table.held and table.held.seat == number:
        return [Offer(Word.UNDO, next_play), *call]
    if view.can_play:
        return [Offer(Plays(), next_play), *call]
    if call and not seat.answered:
        return [Offer(Word.OK, open_play), *call]
    return []


def answers_on_offer(group: Group, view: View) -> list[Offer]:
    """A question about a call outlasts its window, and then has no answer to offer."""
    open_play, next_play = group.play_id(view.plays), group.play_id(view.plays + 1)
    match None if view.seat is None else group.seats[view.seat].question:
        case None | ConfirmLeave():
            return []  # they may as well carry on
        case Declare(cards):
            return [Offer(Declaration(cards[0].suit), next_play)]
        case Choose(choices):
            return [
                Offer(Answer(place, choice), open_play if isinstance(choice, Call) else next_play)
                for place, choice in enumerate(choices)
                if (view.can_call if isinstance(choice, Call) else view.can_play)
            ]
