from random import Random

import pytest

from engine.cards import DECK, RANKS, Rank, Suit
from engine.cheat import Cheat
from engine.events import Played, Took, TurnedOver, Won, seen_by
from engine.games import CHEAT
from engine.highlights import Bluff, Catch
from engine.moves import Reason, TimeOut
from engine.protocol import Setup
from tests.engine.tables import Table, cards, cheat, refused

HANDS = ("AS AH 5S 9S KS", "2S 2H 7S", "3S 3H 8S", "4S 4H JS")


def dealt(seats, seed=0, **setup):
    return Table(CHEAT, Cheat().deal(Setup(seats, **setup), Random(seed))[0])


@pytest.mark.parametrize("seats", range(3, 9))
def test_three_to_eight_seats_share_one_shuffled_deck(seats):
    hands = dealt(seats).state.hands
    assert seats in Cheat.seat_range
    assert sorted(sum(hands, ())) == sorted(DECK)
    assert hands != dealt(seats, seed=1).state.hands


def test_the_dealers_left_opens_and_early_seats_hold_one_more():
    view = dealt(5, dealer=3).view()
    assert (view.turn, view.counts) == (4, (11, 10, 10, 10, 11))


def test_ranks_fall_due_from_aces_to_kings_and_round_again():
    table, due = dealt(4), []
    for _ in range(14):
        due.append(table.view().only_claim)
        table.move(TimeOut())
        table.close()
    assert due == [*RANKS, Rank.ACE]


@pytest.mark.parametrize("names", ["", "AS AH 5S 9S KS"])
def test_a_play_is_one_to_four_cards(names):
    with refused(Reason.WRONG_COUNT):
        cheat(*HANDS).play(0, names)


@pytest.mark.parametrize("names", ["2S", "AS AS"])
def test_only_cards_in_the_hand_can_be_played(names):
    with refused(Reason.NOT_HELD):
        cheat(*HANDS).play(0, names)


def test_any_cards_may_be_played_and_their_count_is_announced_truly():
    table = cheat(*HANDS)
    table.play(0, "AH 5S 9S KS")
    assert seen_by(None, table.events) == [Played(1, seat=0, count=4, claim=Rank.ACE, left=1)]


@pytest.mark.parametrize("claim", [Rank.KING, Suit.SPADES])
def test_a_claim_that_is_not_due_is_illegal_even_if_true(claim):
    with refused(Reason.NOT_DUE):
        cheat(*HANDS).play(0, "KS", claim)


def test_nobody_plays_out_of_turn_or_into_an_open_window():
    table = cheat(*HANDS)
    with refused(Reason.NOT_YOUR_TURN):
        table.play(1, "2S")
    table.play(0, "AS")
    with refused(Reason.WINDOW_OPEN):
        table.play(1, "2S")
    with refused(Reason.WINDOW_OPEN):
        table.move(TimeOut())


@pytest.mark.parametrize(("names", "lie"), [("AS AH", False), ("AS AH 5S", True), ("5S", True)])
def test_one_false_card_makes_a_lie(names, lie):
    table = cheat(*HANDS)
    table.play(0, names)
    table.call(2)
    assert table.events_of(TurnedOver)[0].lie is lie


def test_only_another_seat_calls_and_only_the_first_call_counts():
    table = cheat(*HANDS)
    table.play(0, "AS")
    with refused(Reason.OWN_PLAY):
        table.call(0)
    with refused(Reason.NOT_PLAYING):
        table.call(4)
    table.call(3)
    with refused(Reason.NO_WINDOW):
        table.call(1)


def test_a_closed_window_cannot_be_called():
    table = cheat(*HANDS)
    table.uncalled(0, "KS")
    with refused(Reason.NO_WINDOW):
        table.call(1)


@pytest.mark.parametrize(("names", "taker"), [("7S", 1), ("2S", 3)])
def test_a_call_shows_only_that_play_and_its_loser_takes_the_pile(names, taker):
    table = cheat(*HANDS)
    table.uncalled(0, "KS")
    table.play(1, names)
    table.call(3)
    assert [event.cards for event in seen_by(2, table.events)] == [cards(names)]
    assert table.events_of(Took) == [Took(taker, cards(f"KS {names}"))]
    assert table.hand(taker) >= {"KS", names}
    assert table.view().pile == 0


@pytest.mark.parametrize(("names", "taker"), [("KS", 0), ("AS", 2)])
def test_whoever_took_the_pile_plays_the_next_rank_and_play_goes_on_from_them(names, taker):
    table = cheat(*HANDS)
    table.play(0, names)
    table.call(2)
    assert (table.view().turn, table.view().only_claim) == (taker, Rank.TWO)
    table.uncalled(taker, names)
    assert table.view().turn == taker + 1


@pytest.mark.parametrize(("last", "called"), [("KS", False), ("AS", True)])
def test_a_last_play_wins_once_its_window_closes_or_a_call_fails(last, called):
    table = cheat(last, "2S", "3S")
    table.play(0, last)
    assert not table.view().winners
    table.call(1) if called else table.close()
    assert [(won.seats, won.at_limit) for won in table.events_of(Won)] == [((0,), False)]
    with refused(Reason.GAME_OVER):
        table.play(1, "2S")


def test_a_last_play_caught_lying_takes_the_pile_and_plays_on():
    table = cheat("KS", "2S", "3S", pile=cards("9H"))
    table.play(0, "KS")
    table.call(1)
    assert (table.view().winners, table.view().turn, table.hand(0)) == ((), 0, {"KS", "9H"})


def test_hand_sizes_and_the_piles_size_are_public():
    table = cheat(*HANDS)
    table.play(0, "AS AH")
    view = table.view()
    assert (view.counts, view.pile, view.hand) == ((3, 3, 3, 3), 2, ())


@pytest.mark.parametrize(("hand", "pile"), [("AS AH 5S", "AS AH"), ("5S KS 9S", "KS")])
def test_a_timeout_plays_the_true_cards_or_else_the_one_needed_last(hand, pile):
    table = cheat(hand, *HANDS[1:])
    table.move(TimeOut())
    assert table.state.pile == cards(pile)


def test_at_the_limit_the_last_play_has_its_window_and_fewest_cards_share_the_win():
    table = cheat("AS KS", "2S", "3S 4S", max_plays=1)
    table.play(0, "AS")
    assert (table.view().winners, table.view().on_deck) == ((), None)
    table.close()
    assert [(won.seats, won.at_limit) for won in table.events_of(Won)] == [((0, 1), True)]


def test_a_call_on_the_play_at_the_limit_still_counts():
    table = cheat("AS KS", "2S", "3S 4S", max_plays=1)
    table.play(0, "KS")
    table.call(2)
    assert table.view().winners == (1,)


@pytest.mark.parametrize("names", ["KS", "AS"])
def test_clockwise_keeps_the_turn_whoever_takes_the_pile(names):
    table = cheat(*HANDS, house_rules=("clockwise",))
    table.play(0, names)
    table.call(3)
    assert table.view().turn == 1


def test_reveal_turns_a_true_last_play_over_and_it_wins_at_once():
    table = cheat("AS", "2S", "3S", house_rules=("reveal",))
    table.play(0, "AS")
    assert table.events_of(TurnedOver)[0].caller is None
    assert table.view().winners == (0,)


def test_reveal_gives_the_pile_to_a_false_last_play():
    table = cheat("KS", "2S", "3S", house_rules=("reveal",), pile=cards("9H"))
    table.play(0, "KS")
    assert (table.view().window, table.view().winners, table.hand(0)) == (None, (), {"KS", "9H"})


def test_reveal_leaves_other_plays_face_down():
    table = cheat(*HANDS, house_rules=("reveal",))
    table.play(0, "KS")
    assert table.view().window
    assert not table.events_of(TurnedOver)


@pytest.mark.parametrize("seats", range(3, 9))
def test_quick_is_a_short_deck_with_clockwise_reveal_and_four_plays_a_seat(seats):
    table = dealt(seats, house_rules=("quick",))
    assert sorted(sum(table.state.hands, ())) == sorted(DECK[: 4 * (seats + 1)])
    assert table.state.rules.keeps_order and table.state.rules.shows_last_play
    assert table.view().max_plays == 4 * seats


def test_quicks_ranks_cycle_within_its_deck():
    table = cheat(*HANDS, house_rules=("quick",), plays=4)
    assert table.view().only_claim is Rank.FIVE
    table.uncalled(0, "5S")
    assert table.view().only_claim is Rank.ACE


def test_quick_never_raises_a_lower_limit():
    assert dealt(4, house_rules=("quick",), max_plays=6).view().max_plays == 6


def test_the_ending_recalls_the_boldest_bluff_and_the_best_call():
    table = cheat("AS 5S 9S KS", "2S 7S", "3S")
    table.uncalled(0, "AS 5S 9S")
    table.play(1, "7S")
    table.call(0)
    table.uncalled(1, "2S")
    table.uncalled(2, "3S")
    highlights = table.events_of(Won)[0].highlights
    assert highlights.boldest_bluff == Bluff(0, 2, Rank.ACE)
    assert highlights.best_call == Catch(0, 1, 4)
