"""What one seat's table page shows. Like a text, it is worded from that seat's view alone."""

from msgspec.structs import replace

from service.conversation.context import viewpoint
from service.conversation.page_buttons import lobby_button, main_buttons, menu
from service.conversation.permissions import may_send
from service.conversation.prompts import attendance
from service.conversation.prompts.lengths import game_length
from service.conversation.prompts.seats import Prompt, prompt_for
from service.conversation.retelling import Retold, retell
from service.games import VOICES, lengths_on_offer, variants_on_offer
from service.games.house_rules import length_of, switch
from service.games.nouns import capitalised
from service.model.commands import Kick, Options, Pace, Set, Times, Word
from service.model.inputs import World
from service.model.next_steps import word_of_any
from service.model.paces import lengths_of
from service.model.page_view import Button, Countdown, PageView, SeatView, Setting
from service.model.records import Group, Seat
from service.notices import between_games, house_rules
from service.notices.base import Notice
from service.notices.recipient import Recipient
from service.wording import page_view as words
from service.wording.journal import page_line

LINES_FOR_A_PROGRAM = 24  # how far back to go, if a request does not say what it has shown


def page_view(group: Group, me: int, world: World, shown: int | None = None) -> PageView:
    to, seat = Recipient(viewpoint(group, me), plain=False, on_page=True), group.seats[me]
    page, prompt = seat.page, prompt_for(group, me, world)
    assert page, "the seat has no link"
    awaited, gathering = _awaited(group, to), _gathering(group, seat, world)
    asks = next(each for each in prompt.asks if each != gathering)  # which the page shows apart
    may_remove = not group.table and seat.address == group.host
    if shown is None:
        shown = min(seat.route.told, group.last_number - LINES_FOR_A_PROGRAM)
    shown = min(max(shown, 0), group.last_number)
    news = _news_for(seat, group, shown, world)
    view = PageView(
        is_open=page.is_open,
        shown=max([shown, seat.route.prompt_number, *(item.entry.number for item in news)]),
        language=to.language.code,
        code=group.code,
        title=to.title,
        rules=words.rules(group.game, group.house_rules, to.language),
        status=words.sentence(asks, to),
        seats=[_seat(group, n, awaited, may_remove, to) for n in range(len(group.seats))],
        lines=tuple(filter(None, (page_line(*item[:3]) for item in news))),
        buttons=main_buttons(prompt, group, me, to),
        menu=menu(group, me, world, to),
        is_awaited=me in awaited and group.table is not None,
        gathering="\n".join(words.sentences(gathering, to)) if gathering else "",
    )
    if group.table:
        return _with_game(view, group, me, prompt, to)
    return _with_lobby(view, group, me, to, world)


def _awaited(group: Group, to: Recipient) -> list[int]:
    if group.table:
        return [] if group.table.paused else group.awaited(to.view)
    if group.roll_call:
        return attendance.tally(group, group.roll_call).silent
    return group.holdouts if group.rematch else []


def _gathering(group: Group, seat: Seat, world: World) -> Notice | None:
    if group.roll_call:
        return attendance.standing(group, group.roll_call, seat)
    if group.rematch and group.holdouts:
        return between_games.rematch_awaits(group.holdouts)
    if group.games:
        return None
    return between_games.game_will_take(game_length(group, (), world.policy).expected_ms)


def _news_for(seat: Seat, group: Group, shown: int, world: World) -> list[Retold]:
    """A page shows all that is public, and not only what its seat would be texted."""
    entries = world.read_journal(group, shown) if shown < group.last_number else []
    items = (retell(entry, group, seat) for entry in entries)
    return [item for item in items if item.is_for_reader or not item.entry.is_talk]


def _seat(
    group: Group, number: int, awaited: list[int], may_remove: bool, to: Recipient
) -> SeatView:
    seat, view = group.seats[number], to.view if group.table else None
    is_you = number == to.seat
    is_removable = may_remove and not is_you
    return SeatView(
        seat.id,
        capitalised(to.in_list(number)) if is_you and to.is_nameless else seat.name.shown,
        is_you=is_you,
        is_seated=group.has_cards(number) if view else number in group.members,
        cards=view.counts[number] if view and number in view.playing else None,
        wins=seat.wins,
        role=_role(group, number, to),
        has_turn=view is not None and number == (view.window.seat if view.window else view.turn),
        plays_next=view is not None and number in (view.turn, view.on_deck),
        is_awaited=number in awaited,
        remove=lobby_button(Kick(seat.name.shown), group, to) if is_removable else None,
    )


def _role(group: Group, number: int, to: Recipient) -> str:
    """The one thing most worth saying about a seat."""
    seat, table = group.seats[number], group.table
    if seat.bot:
        return to.text("bot")
    if group.roll_call and seat.id in group.roll_call.out:
        return to.text("can't play")
    if seat.away:
        return to.text("stand-in") if group.has_cards(number) else to.text("away")
    if seat.only_watches:
        return to.text("watching")
    if table and number >= table.size:
        return to.text("next game")
    if seat.signed_up:
        return to.text("ready")
    return to.text("host") if seat.address == group.host and not table else ""


def _with_game(page: PageView, group: Group, me: int, prompt: Prompt, to: Recipient) -> PageView:
    table, held = group.running, group.held_by(me)
    next_steps = {word_of_any(step.command): step for step in prompt.next_steps if not step.is_done}
    call, let_go, plays = map(next_steps.get, (Word.BS, Word.OK, Word.PLAY))
    return replace(
        page,
        is_playing=True,
        hand=to.card_names(to.view.hand),
        faces=list(map(str, to.view.hand)),
        held=list(map(str, held.cards if held else ())),
        can_play=Word.PLAY in next_steps or Word.UNDO in next_steps,  # a held play can be replaced
        can_call=call is not None,
        can_pass=to.view.can_pass and not table.paused,
        claims=[claim.symbol for claim in to.view.claims],
        due=to.due,
        pile=to.view.pile,
        plays=words.plays_to_go(to),
        last_play=words.last_play(table.last_play, to),
        open_play=words.open_play(to),
        countdown=table.clock and Countdown(table.clock.length, table.clock.ends_at),
        call=call and words.button(call, to),
        let_go=let_go and words.button(let_go, to),
        picking=plays and words.picking(plays.play, to),
    )


def _with_lobby(page: PageView, group: Group, me: int, to: Recipient, world: World) -> PageView:
    def choice(options: Options, is_chosen: bool, note: str = "") -> Button:
        return replace(lobby_button(Set(options), group, to), is_chosen=is_chosen, note=note)

    games = [choice(Options(game), game == group.game) for game in VOICES if group.fits(game)]
    lengths = [
        choice(
            Options(house_rules=(word,)),
            word == length_of(group.house_rules),
            game_length(group, (word,), world.policy).how_long(to),
        )
        for word in lengths_on_offer(group.game)
    ]
    variants = [
        choice(Options(house_rules=(switch(name, group.house_rules),)), name in group.house_rules)
        for name in variants_on_offer(group.game)
    ]
    turns = {pace: lengths_of(pace, Times(), world.policy.live).turn for pace in Pace}
    paces = [
        choice(Options(pace=pace), pace is group.pace, words.pace_note(turn, to))
        for pace, turn in turns.items()
    ]
    result = None if group.roll_call else group.result
    return replace(
        page,
        ending=words.ending_of(result, to) if result and result.number == group.games else None,
        settings=[
            Setting(to.text("Game"), games),
            Setting(to.text("Length"), lengths),
            Setting(to.text("Pace"), paces),
            *([Setting(to.text("Rules"), variants)] if variants else []),
        ],
        rules_in_force=words.sentences(house_rules.in_force(), to),
        may_set=may_send(Word.SET, group, me, world),
        invitation=world.policy.join_url(group.code) or "",
    )
