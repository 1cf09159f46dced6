"""Random evenings, in which pages are opened and put down at any moment."""

import re
from dataclasses import replace as replace_field
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.cards import DECK
from tests.support.fake_pages import FakePages, next_tap
from tests.support.player import cards_in

PEOPLE = {"Ann": "+12025550001", "Bo": "whatsapp:+12025550002", "Cy": "telegram:7", "Di": None}
GAMES = ["quick", "party", "matching", "matching quick", "full"]
GAMES += ["party updown jokers", "quick onerank twodecks"]
DETOURS = ["pause", "resume", "leave", "back", "haha", "hand", "undo", "bs", "ok", "link", "finish"]
REFUSALS = re.compile("Too late|didn't get|Which|Just checking|don't match|don't hold|can't play")


def gathered(seed):
    conversation = FakePages(seed, max_plays=25, late_ms=8_000 * (seed % 2))
    conversation.addresses |= {who: address for who, address in PEOPLE.items() if address}
    conversation.gather("Ann", "Bo", "Cy", new=f"new {GAMES[seed % len(GAMES)]}")
    conversation.text("Di", f"watch {conversation.group.code} Di")
    return conversation


def with_other_cards_changed(group, seat, rng):
    """The same game as far as this seat may know, with every card that it cannot see replaced."""
    changed, state = group.copy(), group.table.state

    def others(cards):
        return tuple(rng.choices(DECK, k=len(cards)))

    hidden = {"hands": tuple(h if n == seat else others(h) for n, h in enumerate(state.hands))}
    for name in {"pile", "aside", "stock", "matches"} & set(state.__slots__):
        hidden[name] = others(getattr(state, name))
    if state.window:
        hidden["window"] = replace_field(state.window, cards=others(state.window.cards))
    changed.table.state = replace_field(state, **hidden)
    if (held := group.table.held) and held.seat != seat:
        changed.table.held = replace(held, cards=others(held.cards))
    return changed


@pytest.mark.parametrize("seed", range(len(GAMES) + 3))
def test_over_whole_games_every_tap_works_and_no_page_depends_on_a_hidden_card(seed):
    rng, conversation = Random(seed), gathered(seed).open(*PEOPLE)
    conversation.tap("Ann", "BOT")
    conversation.tap("Ann", "DEAL")
    texts, may_see = len(conversation.sent), {who: set() for who in PEOPLE}
    while (group := conversation.group).table:
        for who in PEOPLE:
            view, seat = (
                conversation.view(who),
                group.seat_with_link(conversation.links[who].digest),
            )
            conversation.groups[group.code] = with_other_cards_changed(group, seat, rng)
            assert conversation.view(who) == view
            conversation.groups[group.code] = group
            # Lines tell of the past, so they are checked against what the seat has ever held.
            may_see[who] |= set(view.hand)
            for line in view.lines:
                for listing in re.findall(
                    r"(?:Got it:|You drew|Hand:) (.+?)(?: as |\.)", line.text
                ):
                    assert set(cards_in(listing)) <= may_see[who], line
        views = {who: msgspec.to_builtins(conversation.view(who)) for who in PEOPLE}
        if taps := [(who, tap) for who in PEOPLE if (tap := next_tap(views[who], rng))]:
            who, tap = rng.choice(taps)
            assert not REFUSALS.search(conversation.tap(who, *tap)), tap
        else:
            conversation.wait_for_deadline()
    assert len(conversation.sent) == texts
    assert may_see["Di"] == set() and all(conversation.view(who).ending for who in PEOPLE)


@pytest.mark.parametrize("seed", range(18))
def test_the_game_never_stalls_and_no_clock_runs_out_on_somebody_who_could_not_see(seed):
    rng, conversation = Random(seed), gathered(seed)
    hidden_at = {}
    for _ in range(150):
        who, group = rng.choice(list(PEOPLE)), conversation.groups and conversation.group
        if not (group and group.seats):
            return
        seat = next((each for each in group.seats if each.name.plain == who), None)
        view = conversation.view(who) if who in conversation.looking else None
        action = rng.random()
        if not group.table and action < 0.5:
            conversation.text(group.seats[group.host_seat].name.plain, "deal")
        elif action < 0.2 and seat and seat.is_here and not view:
            conversation.open(who)
            hidden_at.pop(who, None)
        elif action < 0.3 and view:
            conversation.put_down(who)
            hidden_at[who] = conversation.now
        elif action < 0.45:
            body = rng.choice(DETOURS)
            (conversation.tap if view and rng.random() < 0.5 else conversation.text)(who, body)
        elif action < 0.7 and view and (tap := next_tap(msgspec.to_builtins(view), rng)):
            conversation.tap(who, *tap)
        elif group.due_at:
            wait_for_a_deadline(conversation, hidden_at)
        for player in conversation.players.values():
            player.usage = {}
        assert_it_will_go_on(conversation)


def wait_for_a_deadline(conversation, hidden_at):
    group, now = conversation.group, conversation.group.due_at
    awaited = [group.seats[number] for number in group.awaited()] if group.table else []
    blind = [s for s in awaited if s.open_page and hidden_at.get(s.name.plain, now) < now - 5_000]
    conversation.wait_for_deadline()
    if blind:
        assert conversation.group.view() == group.view()


def assert_it_will_go_on(conversation):
    for group in conversation.groups.values():
        if not group.table or group.table.paused or not group.present:
            continue
        awaited = [group.seats[number] for number in group.awaited()]
        # Every text here goes out at once, so only a page can leave a prompt waiting.
        assert all(seat.route.heard_at is not None or seat.open_page for seat in awaited)
        if len(group.present) > 1:
            assert group.due_at <= conversation.now + 180_000


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_tapped_a_page_never_tells_its_player_to_text(seed):
    rng, conversation = Random(seed), gathered(seed).open(*PEOPLE)
    typed = ["SAY brb", "SAY what?", "NAME 123", "WHOS IN sunday", "WHOS IN sunday 7pm"]
    for _ in range(80):
        who = rng.choice(list(PEOPLE))
        if not (view := conversation.view(who)):
            continue
        settings = [each for row in view.settings if view.may_set for each in row.buttons[:1]]
        menu = [each for each in view.menu if not each.command.startswith(("LANGUAGE", "LEAVE"))]
        move = next_tap(msgspec.to_builtins(view), rng)
        taps = [*view.buttons * 4, *menu, *settings, *(() if view.is_playing else typed)]
        conversation.tap(who, *move if move and rng.random() < 0.6 else [rng.choice(taps)])
        conversation.wait(rng.choice([0, 2, 50]))
        for said in [view.status, *conversation.read(who)]:
            # What is to be passed on to a friend's phone names our number.
            assert not re.search(r"\b(Text|Reply|or text|can text) (?!IN or OUT to)", said)
