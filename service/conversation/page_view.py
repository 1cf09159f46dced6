"""What one seat's table page shows. Like a text, it is worded from that seat's view alone."""

from msgspec.structs import replace

from service.conversation.context import viewpoint
from service.conversation.next_step import acts_as_host, game_length, next_step
from service.conversation.offers import answers_on_offer
from service.games import VOICES, chosen_length, lengths_on_offer
from service.languages import CODES
from service.model.commands import (
    AddBot,
    Call,
    ChooseLanguage,
    Deal,
    Join,
    Kick,
    Options,
    Pace,
    Set,
    Times,
    Word,
)
from service.model.inputs import World
from service.model.offers import Offer, Offered
from service.model.paces import lengths_of
from service.model.page_view import Button, Countdown, PageView, Role, SeatView, Setting
from service.model.records import Group
from service.notices import in_game
from service.notices.recipient import Recipient
from service.wording import page_view as words


def page_view(group: Group, me: int, world: World) -> PageView:
    to, seat = Recipient(viewpoint(group, me), plain=False), group.seats[me]
    page = seat.page
    assert page, "the seat has no link"
    awaited = group.awaited(to.view) if group.table and not group.table.paused else []
    step = next_step(group, me, world)
    if isinstance(step[0], in_game.MayCall | in_game.WaitingForCalls) and me not in awaited:
        step = step[1:] or [in_game.WaitingForCalls(awaited)]
    view = PageView(
        is_open=page.is_open,
        shown=max([seat.ticket, *(line.number for line in page.lines)]),
        language=to.language.code,
        code=group.code,
        title=to.title,
        rules=to.voice.rules(group.house_rules),
        status=step[0].heading(to),
        seats=[_seat(group, n, me, awaited, to) for n in range(len(group.seats))],
        lines=page.lines,
        buttons=[_button(offer, group, to) for offer in _main_offers(group, me, to, world)],
        menu=[_button(Offer(each), group, to) for each in _menu(group, me, world)],
    )
    if group.table:
        return _with_game(view, group, me, me in awaited, to)
    return _with_lobby(view, group, me, to, world)


def _button(offer: Offer, group: Group, to: Recipient) -> Button:
    button = words.button(offer, to)
    if offer.command is Word.FINISH and group.running.is_finishing:
        return replace(button, asks_first=to.text(words.END_AT_ONCE))
    is_rematch = offer.command == Deal() and group.games
    return replace(button, note=to.text(words.DEAL_AT_ONCE)) if is_rematch else button


def _seat(group: Group, number: int, me: int, awaited: list[int], to: Recipient) -> SeatView:
    seat, view = group.seats[number], to.view if group.table else None
    may_remove = view is None and number != me and group.seats[me].address == group.host
    return SeatView(
        to.name(number),
        is_you=number == me,
        cards=view.counts[number] if view and number in view.playing else None,
        wins=seat.wins,
        role=to.text(words.ROLES[_role(group, number)]),
        has_turn=view is not None and number in (view.turn, view.on_deck),
        is_awaited=number in awaited,
        remove=words.button(Offer(Kick(seat.name.shown)), to) if may_remove else None,
    )


def _role(group: Group, number: int) -> Role:
    seat, table = group.seats[number], group.table
    if seat.bot:
        return Role.BOT
    if seat.away:
        return Role.STAND_IN if table else Role.AWAY
    if seat.only_watches:
        return Role.WATCHER
    if table and number >= table.size:
        return Role.WAITING
    if seat.signed_up:
        return Role.SIGNED_UP
    return Role.HOST if seat.address == group.host and not table else Role.PLAYER


def _main_offers(group: Group, me: int, to: Recipient, world: World) -> list[Offer]:
    """Those beside BS, OK and playing cards, which keep their own places on the page."""
    seat, table = group.seats[me], group.table
    if seat.away:
        return [Offer(Word.BACK)]
    if seat.only_watches:
        return [] if group.is_full else [Offer(Join(group.code))]
    if table is None:
        again = [Offer(Word.AGAIN)] if group.games and not seat.signed_up else []
        deal = [Offer(Deal())] if acts_as_host(group, me, world.now) else []
        bot = [Offer(AddBot())] if seat.address == group.host and not group.is_full else []
        return [*again, *deal, *bot]
    if table.paused:
        return [Offer(Word.RESUME)]
    if table.held and table.held.seat == me:
        return [Offer(Word.UNDO, group.play_id(to.view.plays + 1))]
    return answers_on_offer(group, to.view)


def _menu(group: Group, me: int, world: World) -> list[Offered]:
    seat, table = group.seats[me], group.table
    is_playing = table is not None and seat.present
    offered: dict[Offered, bool] = {
        Word.SCORE: seat.is_here,
        Word.RECAP: seat.is_here and group.result is not None,
        Word.PAUSE: is_playing and not group.running.paused,
        Word.UNMUTE if seat.talk.muted else Word.MUTE: seat.is_here,
        Word.FINISH: is_playing and acts_as_host(group, me, world.now),
        **{ChooseLanguage(code): code != seat.language for code in CODES},
        Word.LEAVE: True,
    }
    return [command for command, is_offered in offered.items() if is_offered]


def _with_game(page: PageView, group: Group, me: int, is_awaited: bool, to: Recipient) -> PageView:
    table, view = group.running, to.view
    may_act = group.seats[me].present and not table.paused
    can_play, can_call = may_act and view.can_play, may_act and view.can_call
    held = table.held.cards if table.held and table.held.seat == me else ()
    open_play, next_play = group.play_id(view.plays), group.play_id(view.plays + 1)
    challenges = [line for line in page.lines if line.reveal]
    return replace(
        page,
        is_playing=True,
        hand=to.card_names(view.hand),
        held=to.card_names(held),
        can_play=can_play,
        can_call=can_call,
        due=to.due,
        pile=view.pile,
        plays=words.plays_to_go(to),
        last_play=words.last_play(table.last_play, to),
        open_play=words.open_play(to),
        challenge=challenges[-1] if challenges and table.was_just_challenged else None,
        countdown=table.clock and Countdown(table.clock.length, table.clock.ends_at),
        is_awaited=is_awaited,
        call=words.button(Offer(Call(), open_play), to) if can_call else None,
        let_go=words.button(Offer(Word.OK, open_play), to) if can_call and is_awaited else None,
        picking=words.picking(next_play, to) if can_play and not held else None,
    )


def _with_lobby(page: PageView, group: Group, me: int, to: Recipient, world: World) -> PageView:
    def choice(options: Options, is_chosen: bool, note: str = "") -> Button:
        return replace(words.button(Offer(Set(options)), to), is_chosen=is_chosen, note=note)

    games = [choice(Options(game), game == group.game) for game in VOICES if group.fits(game)]
    lengths = [
        choice(
            Options(house_rules=rules),
            rules == chosen_length(group.house_rules),
            game_length(group, rules, world.policy).how_long(to),
        )
        for rules in lengths_on_offer(group.game)
    ]
    turns = {pace: lengths_of(pace, Times(), world.policy.live).turn for pace in Pace}
    paces = [
        choice(Options(pace=pace), pace is group.pace, words.pace_note(turn, to))
        for pace, turn in turns.items()
    ]
    result = group.result if group.result and group.result.number == group.games else None
    return replace(
        page,
        ending=words.ending_lines(result, to) if result else [],
        settings=[
            Setting(to.text(words.GAME), games),
            Setting(to.text(words.LENGTH), lengths),
            Setting(to.text(words.PACE), paces),
        ],
        may_set=group.seats[me].present and group.seats[me].address == group.host,
        invitation=f"{world.policy.public_url}/join/{group.code}",
    )
