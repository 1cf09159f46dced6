"""What must always hold. A failure is known by the name of its check.

The promise: whatever happens to a route, a player is told each challenge that changed their hand,
any reset, the ending and their prompt. No clock runs against a player whom we have not reached.
"""

from engine.cards import DECK
from engine.moves import TimeOut
from service.model.addresses import phone_key
from tests.simulation import words

MOST_INPUTS_IN_A_STEP = 2_000


def after_each_step(evening):
    evening.read_pages()
    unasked = evening.unasked()
    no_clock_runs_against_the_unasked(evening, unasked)
    no_game_waits_on_the_unasked(evening, unasked)
    whoever_can_be_reached_has_been_told(evening)
    if evening.table:
        cards_are_conserved(evening.table.state)
    evening.inputs_at_rest = evening.inputs


def whoever_can_be_reached_has_been_told(evening):
    for who, debts in evening.debts.items():
        if debts and evening.is_here(who):
            assert not evening.reach.should_have_heard(who), _untold(who, debts)


def no_debt_outlasts_the_evening(evening, who, debts):
    """They have just written, and every route works."""
    left = [debt for debt in debts if debt in evening.debts[who]]
    assert not (left and evening.is_here(who)), _untold(who, left)


def news_comes_before_a_later_prompt(evening, who, route, worded_in):
    # A member of the chat has two routes, and the news may be on its way by the other.
    if route != evening.route(who) or evening.reach.has_a_broken_route(who):
        return
    earlier = [debt for debt in evening.debts[who] if debt.input < worded_in]
    assert not (earlier and evening.is_here(who)), f"{_untold(who, earlier)}, but was prompted"


def no_game_waits_on_the_unasked(evening, unasked):
    for who in unasked:
        assert not evening.reach.should_have_heard(who), f"{who} is awaited, but was not asked"


def no_clock_runs_against_the_unasked(evening, unasked):
    clock = evening.table and evening.table.clock
    assert not (unasked and clock and clock.ends_at), f"A clock runs against {unasked}"


def no_time_runs_out_on_the_unasked(evening, move, after):
    """For a move that nobody sent. A stand-in may take a seat that is out of reach, and move."""
    seats = after.seats if after else []
    present = {evening.names[seat.address] for seat in seats if seat.present}
    cut_short = [who for who in evening.unasked() if who in present or isinstance(move, TimeOut)]
    assert not cut_short, f"Time ran out on {cut_short}, who had not been asked"


def cards_are_conserved(state):
    places = [getattr(state, name, ()) for name in ("pile", "aside", "stock", "matches")]
    cards = [card for place in (*state.hands, *places) for card in place]
    size = state.deck.size if hasattr(state, "deck") else len(DECK)
    assert len(cards) == len(set(cards)) == size, f"A deck of {size} has become {cards}"


def no_hand_reaches_another_seat(evening, who, text):
    """A text can be late, so any hand that they have held will do. The chat has held none."""

    def held():
        return (words.spelt(*each) for each in reversed(evening.hands[who]))

    for cards in words.hands_in(text):
        assert cards in held(), f"{who} never had the hand in {text!r}"
    for cards in words.parts_of_hands_in(text):
        assert any(cards <= hand for hand in held()), f"{who} never had the cards in {text!r}"


def a_page_shows_its_own_hand(evening, who, view):
    if view.hand:
        shown, held = sorted(view.hand), sorted(words.spelt(*evening.hands[who][-1]).elements())
        assert shown == held, f"{who} holds {held}, but their page shows {shown}"


def a_text_says_which_game_it_is_about(evening, who, text):
    """For a phone with two games running, and a text that was not held up."""
    groups = [] if text.chat or text.press else evening.groups_of(who)
    running = [g.code for g in groups if g.table and g.seat_for(phone_key(text.to)).is_here]
    if len(running) > 1 and text.code in running and words.NEWS.search(text.body):
        assert text.body.startswith(f"({text.code})"), f"{who} cannot tell: {text.body!r}"
        evening.tally["headed texts"] += 1


def no_move_lands_in_another_game(who, before, after):
    """`before` and `after` are the game that the move was not meant for."""

    def moves_in(group):
        table = group and group.table
        return table and (table.state, table.held, [seat.answered for seat in group.seats])

    is_left_to_bots = before and before.table and before.table.bots_due_at
    assert is_left_to_bots or moves_in(before) == moves_in(after), f"{who}'s move went astray"


def nobody_who_said_out_is_dealt_in(evening, group):
    dealt_in = {evening.names.get(seat.address) for seat in group.seats[: group.table.size]}
    assert not dealt_in & evening.said_out, f"{evening.said_out} said OUT"


def nobody_opted_out_is_texted(evening, who, text):
    assert who not in evening.opted_out or words.OPT_OUT.match(text.body), f"{who} has opted out"


def the_conversation_comes_to_rest(evening):
    inputs = evening.inputs - evening.inputs_at_rest
    assert inputs <= MOST_INPUTS_IN_A_STEP, f"One step has led to {inputs} inputs"


def _untold(who, debts):
    return f"{who} was not told of: {', '.join(debt.what for debt in debts)}"
