from random import Random

import pytest

from engine.cards import DECK, Rank, Suit
from engine.events import Dealt, Drew, Playoff, Reshuffled, Skipped, Took, TurnedOver, Won
from engine.games import MATCHING
from engine.matching import MatchingBluff
from engine.moves import Reason, TimeOut
from engine.protocol import Setup
from tests.engine.tables import Table, cards, matching, refused

HANDS = ("8S 8H 2D 3D KS", "AS 2S 3H 4D 9H", "5S 6S 7H 9D QH")


def dealt(seats, seed=0):
    return Table(MATCHING, MatchingBluff().deal(Setup(seats), Random(seed))[0])


@pytest.mark.parametrize("seats", range(2, 9))
def test_two_to_eight_seats_get_five_cards_and_the_rest_is_the_stock(seats):
    table = dealt(seats)
    assert seats in MatchingBluff.seat_range
    assert table.view().counts == (5,) * seats
    assert sorted(sum(table.state.hands, table.state.stock)) == sorted(DECK)


def test_seat_order_is_random_and_then_fixed():
    assert len({dealt(3, seed).view().playing for seed in range(40)}) == 6
    table, turns = dealt(4), []
    order = table.view().playing
    for _ in range(8):
        turns.append(table.view().turn)
        table.move(TimeOut())
        table.close()
    assert tuple(turns) == order * 2


def test_every_turn_but_the_first_draws_so_a_hand_goes_3_2_1_0():
    table, left = dealt(2), []
    while len(left) < 8:
        table.move(TimeOut())
        left.append(table.view().window.left)
        table.close()
    assert left == [3, 3, 2, 2, 1, 1, 0, 0]


@pytest.mark.parametrize("names", ["", "8S", "8S 8H KS"])
def test_a_play_is_exactly_two_cards(names):
    with refused(Reason.WRONG_COUNT):
        matching(*HANDS).play(0, names, Rank.EIGHT)


def test_a_seat_with_under_two_cards_after_drawing_is_skipped():
    table = matching("8S 8H KS", "AS", "5S 6S", stock="", turns=3)
    table.play(0, "8S KS", Rank.EIGHT)
    table.call(2)
    assert table.events_of(Skipped) == [Skipped(1)]
    assert table.view().turn == 2


@pytest.mark.parametrize(
    ("names", "claim", "lie"),
    [
        ("8S 8H", Rank.EIGHT, False),
        ("2D 3D", Suit.DIAMONDS, False),
        ("8S 8H", Suit.SPADES, True),
        ("2D 3D", Rank.TWO, True),
        ("2D 3D", Suit.HEARTS, True),
    ],
)
def test_the_declaration_is_what_is_judged(names, claim, lie):
    table = matching(*HANDS)
    table.play(0, names, claim)
    table.call(1)
    assert [(shown.cards, shown.lie) for shown in table.events_of(TurnedOver)] == [
        (cards(names), lie)
    ]


def test_a_liar_takes_the_pair_back_and_draws_five():
    table = matching(*HANDS)
    table.play(0, "8S KS", Rank.KING)
    table.call(2)
    assert table.events_of(Took) == [Took(0, cards("8S KS 2C 3C 4C 5C 6C"))]
    assert (table.view().counts, table.view().pile, table.view().turn) == ((10, 5, 5), 0, 1)


def test_a_true_play_stands_and_its_caller_draws_five():
    table = matching(*HANDS)
    table.play(0, "8S 8H", Rank.EIGHT)
    table.call(2)
    assert (table.view().counts, table.view().pile, table.view().turn) == ((3, 5, 10), 2, 1)


def test_only_another_seat_calls_and_only_in_the_window():
    table = matching(*HANDS)
    table.play(0, "8S 8H", Rank.EIGHT)
    with refused(Reason.OWN_PLAY):
        table.call(0)
    table.close()
    with refused(Reason.NO_WINDOW):
        table.call(1)


def test_the_one_empty_hand_wins_but_only_when_the_round_is_complete():
    table = matching("8S 8H", "AS 2S 3H")
    table.uncalled(0, "8S 8H", Rank.EIGHT)
    assert not table.view().winners
    table.uncalled(1, "AS 2S", Suit.SPADES)
    assert [(won.seats, won.at_limit) for won in table.events_of(Won)] == [((0,), False)]
    with refused(Reason.GAME_OVER):
        table.move(TimeOut())


def test_an_empty_hand_that_calls_wrongly_is_back_in_with_five_and_play_goes_on():
    table = matching("8S 8H", "AS 2S 3H")
    table.uncalled(0, "8S 8H", Rank.EIGHT)
    table.play(1, "AS 2S", Suit.SPADES)
    table.call(0)
    assert len(table.events_of(Took)[0].cards) == 5
    assert (table.view().winners, table.view().turn) == ((), 0)


def playoff(**fields):
    table = matching("8S 8H", "AS 2S 3H", "5S 6S", **fields)
    table.uncalled(0, "8S 8H", Rank.EIGHT)
    table.uncalled(1, "AS 2S", Suit.SPADES)
    table.uncalled(2, "5S 6S", Suit.SPADES)
    return table


def test_several_empty_hands_play_a_fresh_game_alone():
    table = playoff()
    assert table.events_of(Playoff) == [Playoff((0, 2))]
    assert [deal.seat for deal in table.events_of(Dealt)] == [0, 2]
    assert (table.view().counts, table.view().pile, len(table.state.stock)) == ((5, 0, 5), 0, 42)
    table.move(TimeOut())
    with refused(Reason.NOT_PLAYING):
        table.call(1)


def test_playoffs_repeat_and_their_plays_count_towards_the_limit():
    table, playoffs = playoff(max_plays=13), 0
    while not table.view().winners:
        table.move(TimeOut())
        table.close()
        playoffs += len(table.events_of(Playoff))
    assert (playoffs, table.view().plays, table.view().winners) == (1, 13, (0, 2))


def test_an_empty_stock_is_refilled_from_the_match_piles_and_the_draw_goes_on():
    table = matching(*HANDS, stock="2C 3C", matches=cards("JD QD KD 10D"))
    table.play(0, "8S 8H", Rank.EIGHT)
    table.call(2)
    drawn = table.events_of(Took)[0].cards
    assert table.events_of(Reshuffled)
    assert (drawn[:2], len(drawn), table.view().pile) == (cards("2C 3C"), 5, 0)
    assert set(drawn[2:] + table.state.stock) == set(cards("JD QD KD 10D 8S 8H"))


def test_with_nothing_to_shuffle_a_draw_is_forgiven_and_the_next_tries_again():
    table = matching(*HANDS[:2], stock="2C")
    table.play(0, "8S KS", Rank.KING)
    table.call(1)
    assert table.events_of(Took) == [Took(0, cards("8S KS 2C"))]
    table.uncalled(1, "AS 2S", Suit.SPADES)
    assert table.events_of(Drew)[0].cards in (cards("AS"), cards("2S"))
    assert table.view().counts == (7, 3)


@pytest.mark.parametrize(("hand", "false"), [("2D 8S 8H", 0), ("2D 8S KD", 0), ("2D 8S KH", 1)])
def test_a_timeout_plays_a_true_match_or_else_the_smallest_lie(hand, false):
    table = matching(hand, HANDS[1])
    table.move(TimeOut())
    claim = table.view().window.claim
    assert sum(not card.fits(claim) for card in table.state.window.cards) == false


def test_at_the_limit_fewest_cards_win_even_in_mid_round():
    table = matching(*HANDS, max_plays=2)
    table.uncalled(0, "8S 8H", Rank.EIGHT)
    table.uncalled(1, "AS 2S", Suit.SPADES)
    assert [(won.seats, won.at_limit) for won in table.events_of(Won)] == [((0, 1), True)]
