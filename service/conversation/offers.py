"""The commands that each phone is offered as its next text, best first."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.protocol import View
from service.conversation.context import GroupContext, viewpoint
from service.conversation.next_step import acts_as_host
from service.drafts import REDRAW, Draft, Offers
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
    Pick,
    Set,
    Solo,
    Word,
)
from service.model.inputs import World
from service.model.offers import Answer, Claims, Declaration, Offer, Offered, Plays
from service.model.records import Group
from service.model.shared_chats import SharedChat
from service.notices.recipient import Viewpoint

# LEAVE is not among them, because it would appear where a finger has just tapped a play.
WHILE_WAITING = [Offer(Word.STATUS), Offer(Word.HAND), Offer(Word.COMMANDS)]
_ENQUIRIES = (Word.RULES, Word.STATUS, Word.SCORE, Word.RECAP, Word.LINK)


def offers_for(drafts: Sequence[Draft], groups: Sequence[Group], world: World) -> dict[str, Offers]:
    """The offers for each draft's address that has a use for them, as the groups now stand."""
    seats = {seat.address: (group, n) for group in groups for n, seat in enumerate(group.seats)}
    latest = {draft.to: draft for draft in drafts if world.policy.needs_offers(draft.to)}
    offers = {}
    for address, draft in latest.items():
        if draft.chat and draft.chat.address == address:
            found = _offers_to_chat(draft.chat, groups)
        else:
            found = _offers(draft, seats.get(address), world)
        own = [Offer(each) for n in draft.notices if not n.is_a_question for each in n.offers()]
        seen_from = replace(found.viewpoint, language=draft.viewpoint.language)
        offers[address] = Offers([*found.offers, *own], seen_from)
    return offers


def redraw_chat(context: GroupContext) -> None:
    """If the chat's buttons have changed and no message brings the new ones, edit the old."""
    group = context.group
    if not group.open_chat or any(d.chat == group.chat and not d.kind.talk for d in context.drafts):
        return
    if (before := context.before) and for_chat(before) != for_chat(group):
        context.tell_chat(kind=REDRAW)


def for_chat(group: Group) -> list[Offer]:
    """Everyone sees these, so they depend on nobody's cards, nor on who has answered."""
    if not group.table:
        join = Offer(Join(group.code))
        if group.games and group.present and not group.is_gathering:
            recap: Offered = Word.RECAP if group.result else Word.SCORE
            return [*_for_this_lobby(group, [Word.AGAIN, Deal(), recap]), join]
        commands = [Deal(), *_shorter_deals(group), *_changes(group), Word.RULES]
        return [join, *_for_this_lobby(group, commands)]
    view, members = group.view(), [n for n, seat in enumerate(group.seats) if seat.in_chat]
    is_one_away = any(group.seats[n].away and group.seats[n].address for n in members)
    always = [Offer(Word.HAND), *([Offer(Word.BACK)] if is_one_away else [])]
    if group.table.paused:
        return [Offer(Word.RESUME), *always]
    open_play, next_play = group.play_id(view.plays), group.play_id(view.plays + 1)
    may_call = not {*members}.isdisjoint(group.may_call(view))
    offers = [Offer(Call(), open_play), Offer(Word.OK, open_play)] if may_call else []
    for next_up in {*members} & {*group.present} & {view.turn, view.on_deck}:
        offers += [Offer(Claims(next_up), next_play), Offer(Pick(), next_play)]
    return [*offers, *always]


def for_stranger() -> list[Offer]:
    other_games = [Solo(Options(game)) for game in VOICES if game != DEFAULT_GAME]
    return [Offer(Solo()), Offer(New()), *map(Offer, other_games)]


def _offers_to_chat(chat: SharedChat, groups: Sequence[Group]) -> Offers:
    """An answer in another topic of a forum gets none, or it would take the table's buttons."""
    for group in groups:
        if group.chat and group.chat.address == chat.address:
            return Offers(for_chat(group) if group.chat == chat else [], viewpoint(group, None))
    return Offers([Offer(New())], Viewpoint())


def _offers(draft: Draft, seat: tuple[Group, int] | None, world: World) -> Offers:
    if question := next((notice for notice in draft.notices if notice.is_a_question), None):
        return Offers([Offer(each) for each in question.offers()], draft.viewpoint)
    return _seated(*seat, world) if seat else Offers(for_stranger(), Viewpoint())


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
        commands = [*_in_lobby(group, number, world.now), *(each.command for each in link)]
        offers = _for_this_lobby(group, [*commands, Word.LEAVE])
    return Offers(offers, seen_from)


def _for_this_lobby(group: Group, commands: Iterable[Offered]) -> list[Offer]:
    """Those that only ask something never go out of date."""
    return [Offer(each, "" if each in _ENQUIRIES else group.latest_play) for each in commands]


def _in_lobby(group: Group, number: int, now: int) -> list[Offered]:
    deal = [Deal()] if acts_as_host(group, number, now) else []
    if group.games and not group.seats[number].signed_up:
        return [Word.AGAIN, *deal, Word.RECAP if group.result else Word.SCORE]
    if group.games or number != group.host_seat:
        return [*deal, Word.RULES, Word.STATUS]
    return [*_shorter_deals(group), Deal(), *_changes(group)]


def _shorter_deals(group: Group) -> list[Offered]:
    shorter = [] if chosen_length(group.house_rules) else lengths_on_offer(group.game)[:-1]
    return [Deal(Options(None, rules)) for rules in shorter]


def _changes(group: Group) -> list[Offered]:
    others = [Set(Options(game)) for game in VOICES if game != group.game and group.fits(game)]
    return [*([] if group.is_full else [AddBot()]), *others]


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
    let_go = [Offer(Word.OK, open_play)] if call and not seat.answered else []
    if view.can_play:
        return [Offer(Plays(group.picked_by(number)), next_play), *call, *let_go]
    return [*let_go, *call] if let_go else []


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
