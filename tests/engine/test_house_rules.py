"""The ways that people play Cheat, one by one and in every combination."""

from dataclasses import replace
from itertools import product
from random import Random

import msgspec
import pytest

from engine.arena.match import play_out
from engine.bots import Level, Memory, PlayReason, hint_call, hint_play
from engine.bots.cheat.odds import Odds
from engine.bots.players import PLAYER_NAMES, new_player
from engine.bots.reference import disproves
from engine.cards import RANKS, Rank, Suit, false_cards
from engine.events import Passed, Played, TurnedOver
from engine.games import CHEAT, GAMES
from engine.legality import why_illegal
from engine.moves import CloseWindow, Pass, Play, Reason, TimeOut
from engine.protocol import Setup, seats_allowed
from tests.engine.tables import cards, cheat, refused, series_of

GAME = GAMES[CHEAT]
HANDS = ("AS 7S 7H KS", "2S 6S 8S QS", "3S 4S 9S JS")
VARIANTS = ("updown", "higher", "onerank", "passing", "jokers", "twodecks")
LENGTHS = [(), ("quick",), ("party",), ("clockwise",), ("reveal",), ("clockwise", "reveal")]
CHOICES = [(), ("updown",), ("higher",), ("onerank",)]
EXTRAS = [sum(each, ()) for each in product(*(((), (name,)) for name in VARIANTS[3:]))]


def claims(table):
    return " ".join(claim.symbol for claim in table.view().claims)


@pytest.mark.parametrize(
    ("rule", "last", "allowed"),
    [
        ("updown", Rank.SEVEN, "6 7 8"),
        ("updown", Rank.KING, "Q K A"),
        ("updown", Rank.ACE, "K A 2"),
        ("higher", Rank.JACK, "J Q K"),
        ("higher", Rank.KING, "K"),
        ("onerank", Rank.SEVEN, "7"),
    ],
)
def test_any_rank_starts_a_pile_and_the_rule_says_what_follows(rule, last, allowed):
    table = cheat(*HANDS, house_rules=(rule,))
    assert table.view().claims == RANKS
    table.uncalled(0, "AS", last)
    assert claims(table) == allowed
    with refused(Reason.NOT_DUE):
        table.play(1, "2S", Rank.FOUR)
    table.play(1, "2S", last)
    table.call(0)
    assert table.view().claims == RANKS


def test_in_a_short_deck_the_top_rank_is_beside_the_ace():
    table = cheat("AS 2S", "3S 4S", "2H 3H", house_rules=("quick", "updown"))
    with refused(Reason.NOT_DUE):
        table.play(0, "AS", Rank.FIVE)
    table.uncalled(0, "AS", Rank.FOUR)
    assert claims(table) == "3 4 A"


def test_when_all_have_passed_a_round_ends_and_its_last_player_leads():
    table = cheat(*HANDS, house_rules=("onerank",))
    with refused(Reason.MUST_PLAY):
        table.pass_(0)
    table.uncalled(0, "7S 7H", Rank.SEVEN)
    table.pass_(1)
    table.uncalled(2, "3S")
    table.pass_(0)
    table.uncalled(1, "2S")  # who had passed
    table.pass_(2, 0, 1)
    assert table.events == [Passed(1, cleared=4)]
    assert (table.view().turn, table.view().pile, table.view().claims) == (1, 0, RANKS)
    assert len(table.state.aside) == 4 and not table.view().may_pass


@pytest.mark.parametrize(
    ("rules", "played", "leader"),
    [((), "7S", 0), ((), "AS", 2), (("clockwise",), "7S", 1), (("clockwise",), "AS", 1)],
)
def test_whoever_was_right_leads_the_next_round(rules, played, leader):
    table = cheat(*HANDS, house_rules=("onerank", *rules))
    table.play(0, played, Rank.SEVEN)
    table.call(2)
    assert table.view().turn == leader


def test_a_pass_leaves_the_rank_for_the_next_seat_until_all_have_passed():
    table = cheat(*HANDS, house_rules=("passing",))
    table.play(0, "AS")
    with refused(Reason.WINDOW_OPEN):
        table.pass_(1)
    table.close()
    with refused(Reason.NOT_YOUR_TURN):
        table.pass_(2)
    table.pass_(1, 2, 0)
    assert (table.view().turn, claims(table), table.view().pile) == (1, "2", 1)
    with refused(Reason.MUST_PLAY):
        table.pass_(1)
    table.play(1, "2S")
    assert table.view().window.number == 2


def test_a_turn_that_runs_out_is_a_pass_where_one_is_allowed():
    table = cheat(*HANDS, house_rules=("onerank",))
    table.move(TimeOut())
    assert table.events_of(Played) == [Played(1, 0, 2, Rank.SEVEN, 2)]
    table.close()
    table.move(TimeOut())
    assert table.events == [Passed(1, cleared=0)]


def test_the_limit_counts_passes():
    table = cheat(*HANDS, house_rules=("passing",), max_plays=3)
    table.uncalled(0, "AS")
    table.pass_(1, 2)
    assert table.view().winners == (0,)


def test_the_last_round_gives_every_seat_a_turn_though_a_round_ends_in_it():
    table = cheat(*HANDS, house_rules=("onerank",))
    table.uncalled(0, "7S", Rank.SEVEN)
    table.pass_(1, 2)
    table.state = GAME.start_last_round(table.state)
    table.pass_(0)
    table.uncalled(1, "2S", Rank.TWO)
    table.pass_(2)
    assert table.view().winners == (0, 1)


def test_a_joker_is_true_as_any_rank_and_cannot_be_claimed():
    table = cheat("AS JokerS 5S", *HANDS[1:], house_rules=("jokers", "updown"))
    with refused(Reason.NOT_DUE):
        table.play(0, "JokerS", Rank.JOKER)
    table.play(0, "AS JokerS", Rank.ACE)
    table.call(1)
    assert not table.events_of(TurnedOver)[0].lie


def test_with_two_decks_a_play_is_up_to_eight_cards():
    eight = "AS AH AD AC AS2 AH2 AD2 AC2"
    table = cheat(f"{eight} 5S 6S", *HANDS[1:], house_rules=("twodecks",))
    with refused(Reason.WRONG_COUNT):
        table.play(0, f"{eight} 5S")
    table.play(0, eight)
    assert table.hand(0) == {"5S", "6S"}


@pytest.mark.parametrize("rules", [("updown", "higher"), ("onerank", "updown"), ("quick", "party")])
def test_rival_rules_cannot_be_dealt(rules):
    with pytest.raises(ValueError, match="only one of"):
        GAME.deal(Setup(4, house_rules=rules), Random(0))


def size_of_deck(rules, seats):
    ranks = {2: 7, 3: 8, 4: 9, 5: 9}.get(seats, 11) if "party" in rules else 13
    ranks = seats + 1 if "quick" in rules else ranks
    return (4 * ranks + 2 * ("jokers" in rules)) * (1 + ("twodecks" in rules)), ranks


def allowed_after(rules, ranks, last, plays):
    """The rules again, in numbers."""
    if last is None and not set(rules).isdisjoint(VARIANTS[:3]):
        return set(range(1, ranks + 1))
    if "updown" in rules:
        return {(last + step - 1) % ranks + 1 for step in (-1, 0, 1)}
    if "higher" in rules:
        return set(range(last, ranks + 1))
    return {last} if "onerank" in rules else {plays % ranks + 1}


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("choice", CHOICES)
def test_in_every_combination_cards_are_kept_claims_are_legal_and_the_game_ends(length, choice):
    for rules in (length + choice + extras for extras in EXTRAS):
        for seats in seats_allowed(GAME, rules):
            rng, (size, ranks), last = Random(f"{rules} {seats}"), size_of_deck(rules, seats), None
            players = [new_player(CHEAT, rng.choice(("random", "casual"))) for _ in range(seats)]
            for state, events in play_out(GAME, Setup(seats, 0, rules, 16), players, rng):
                everywhere = sum(state.hands, state.pile + state.aside)
                assert len(everywhere) == len(set(everywhere)) == size
                last = next((e.claim for e in events if isinstance(e, Played)), last)
                last = last if state.pile else None
                if (turn := GAME.view(state, None).turn) is not None:
                    view = GAME.view(state, turn)
                    taken = {c for c in (*Rank, *Suit) if not why_illegal(view.hand[:1], c, view)}
                    assert taken == allowed_after(rules, ranks, last, state.plays)
            assert state.winners and state.turns <= 16


@pytest.mark.parametrize("choice", CHOICES)
@pytest.mark.parametrize("extras", EXTRAS)
def test_bots_and_hints_play_legally_and_what_they_think_certain_is(choice, extras):
    rng = Random(f"{choice} {extras}")
    rules = rng.choice(LENGTHS) + choice + extras
    names = ["hard", "hint", *rng.choices(PLAYER_NAMES, k=rng.randint(1, 3))]
    players = [new_player(CHEAT, name) for name in names]
    for state, _ in play_out(GAME, Setup(len(names), 0, rules, 40), players, rng):
        view, memory = GAME.view(state, 0), players[0].memory
        assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state
        assert len(msgspec.json.encode(memory)) < 400
        if view.can_call and (
            disproves(view, view.window) or Odds(view, memory).of_lie(view.window) == 1
        ):
            assert state.window.is_lie
    assert state.winners


@pytest.mark.parametrize(
    ("rules", "hand", "count", "is_proved"),
    [
        ((), "7S 7H 7D", 2, True),
        (("jokers",), "7S 7H 7D 7C", 2, False),
        (("jokers",), "7S 7H 7D 7C JokerS", 2, True),
        (("twodecks",), "7S 7H 7D 7C", 4, False),
        (("twodecks",), "7S 7H 7D 7C 7S2", 4, True),
    ],
)
def test_a_proof_allows_for_the_whole_deck(rules, hand, count, is_proved):
    view = cheat(hand, *HANDS[1:], house_rules=rules).view(0)
    play = Played(1, 1, count, Rank.SEVEN, 3)
    assert disproves(view, play) == is_proved
    assert (Odds(replace(view, window=play), Memory()).of_lie(play) == 1) == is_proved


@pytest.mark.parametrize("level", Level)
def test_a_bot_goes_out_with_a_joker_and_passes_to_keep_its_last_card(level):
    bot = new_player(CHEAT, level)
    table = cheat("AS JokerS", *HANDS[1:], house_rules=("jokers",))
    assert bot.play(table.view(0), Random(0)) == Play(0, cards("AS JokerS"), Rank.ACE)
    table = cheat("AS 3H", "9H", HANDS[2], house_rules=("passing",), pile=cards("4H 5H 6H 7H"))
    table.uncalled(0, "AS")
    assert bot.play(table.view(1), Random(0)) == Pass(1)


@pytest.mark.parametrize(
    ("rules", "hand", "played", "reason"),
    [
        (("jokers",), "5S 9S JokerS", "5S", PlayReason.KEEP_TRUE),
        (("jokers",), "5S JokerS JokerH", "JokerS", PlayReason.SPARE_JOKER),
        (("jokers",), "2S JokerS JokerH", "2S JokerS JokerH", PlayReason.GO_OUT),
        (("passing",), "5S 5H", "", PlayReason.PASS),
    ],
)
def test_a_hint_keeps_a_joker_for_last_and_waits_for_a_true_last_play(rules, hand, played, reason):
    table = cheat(HANDS[0], hand, HANDS[2], house_rules=rules)
    table.play(0, "AS")
    table.move(CloseWindow())
    hint = hint_play(CHEAT, table.view(1))
    assert (len(hint.cards), hint.reason) == (len(cards(played)), reason)
    assert false_cards(hint.cards, hint.claim) == false_cards(cards(played), Rank.TWO)


@pytest.mark.parametrize(("hand", "calls"), [("9S 9H", True), ("9S 4H", False)])
def test_a_hint_calls_for_the_lead_when_that_would_let_it_go_out(hand, calls):
    table = cheat(f"{HANDS[0]} 5H", hand, HANDS[2], house_rules=("onerank",))
    table.play(0, "AS", Rank.TEN)
    assert hint_call(CHEAT, table.view(1)).call == calls


@pytest.mark.parametrize("rule", VARIANTS)
def test_hard_wins_well_above_its_share(rule):
    series = series_of(
        CHEAT, ("hard", "honest", "honest", "honest"), 20, house_rules=(rule, "party")
    )
    assert series.shares["hard"] >= 8
