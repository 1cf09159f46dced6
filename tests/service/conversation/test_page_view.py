"""What a page is given to act out, and to show between games."""

from dataclasses import replace

from service.model.page_view import LineKind, Reveal
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "A 7", "Bo": "2 5", "Cy": "3 4"}


def ids_in(view):
    return {seat.name: seat.id for seat in view.seats}


def ended():
    pages = FakePages().deal("deal quick", Ann="A", Bo="2", Cy="3 4").open("Ann", "Bo", "Cy")
    pages.play("Ann", "A")
    return pages


def test_a_play_a_call_and_talk_each_name_their_seat():
    pages = FakePages().deal(**HANDS).open("Cy")
    for who, text in [("Ann", "play the A 7"), ("Bo", "bs"), ("Ann", "say <b>ouch</b>")]:
        pages.text(who, text)
    ids, (play, call, talk) = ids_in(pages.view("Cy")), pages.view("Cy").lines[-3:]
    assert (play.kind, play.seat, play.played) == (LineKind.MOVE, ids["Ann"], 2)
    assert (call.seat, call.bubble) == (ids["Bo"], "BS!")
    caption = "Ann claimed 2 Aces. Bo called it. Ann takes 2."
    assert call.reveal == Reveal(["AS", "7S"], ["7S"], caption, ids["Ann"], 2)
    assert (talk.kind, talk.seat, talk.bubble) == (LineKind.TALK, ids["Ann"], "<b>ouch</b>")


def test_a_bots_remark_comes_from_its_seat():
    pages = FakePages().gather("Ann").open("Ann")
    pages.tap("Ann", "DEAL")
    while not (talk := [line for line in pages.view("Ann").lines if line.kind is LineKind.TALK]):
        call = pages.view("Ann").call
        pages.tap("Ann", call) if call else pages.wait_for_deadline()
    assert talk[0].seat == ids_in(pages.view("Ann"))[talk[0].bubble.split()[0]]


def test_a_move_that_its_player_did_not_choose_is_spelt_out():
    pages = FakePages().deal(**HANDS).open("Ann")
    pages.wait(181)
    (line,) = (each for each in pages.view("Ann").lines if each.played)
    assert line.kind is LineKind.OTHER and line.text.startswith("Time ran out")


def test_a_rematch_names_whom_it_is_waiting_for_on_every_page_and_by_text():
    pages = ended()
    for who in ("Ann", "Bo"):
        pages.tap(who, "AGAIN")
    waits = [pages.view(who).gathering for who in HANDS]
    assert waits == [f"The rematch is waiting for {name}." for name in ("Cy", "Cy", "you")]
    assert [seat.name for seat in pages.view("Bo").seats if seat.is_awaited] == ["Cy"]
    assert pages.view("Bo").status == "You're in for the rematch."
    assert "Waiting for Cy, or Ann can text DEAL" in pages.text("Bo", "status")


def test_a_change_of_game_is_told_on_pages_and_costs_no_text():
    pages = FakePages().gather("Ann", "Bo", "Cy").open("Ann", "Bo")
    sent = len(pages.sent)
    pages.tap("Ann", "SET MATCHING")
    assert pages.read("Bo")[-1] == "Ann changed the next game: Matching Bluff, live pace."
    pages.put_down("Bo")
    pages.wait(20)
    assert len(pages.sent) == sent


def test_the_standings_start_with_the_winner_and_give_way_to_a_roll_call():
    pages = ended()
    ending = pages.view("Cy").ending
    rows = [(row.name, row.cards_left, row.wins) for row in ending.standings]
    assert (ending.verdict, rows) == ("Ann wins!", [("Ann", 0, 1), ("Bo", 1, 0), ("Cy", 2, 0)])
    pages.tap("Bo", "WHOS IN")
    assert pages.view("Cy").ending is None


def test_a_command_is_spelt_as_the_pages_box_takes_it_unless_it_is_for_a_friend():
    pages = FakePages().gather("Ann", "Bo").open("Ann")
    assert "/deal" in pages.tap("Ann", "/commands")
    pages.tap("Ann", "KICK Bo")
    assert f"text JOIN {pages.group.code}" in pages.tap("Ann", "ALLOW Bo")


def test_only_what_the_prompt_asks_for_is_the_best_button():
    def best(who):
        return [button.label for button in pages.view(who).buttons if button.is_best]

    pages = ended()
    assert best("Ann") == ["Play again"]
    pages.tap("Ann", "AGAIN")
    assert best("Ann") == []
    pages.tap("Ann", "WHOS IN sunday 7pm London")
    assert best("Bo") == ["I'm in"]
    pages.tap("Bo", "IN")
    assert best("Bo") == []


def test_a_player_who_is_left_out_of_a_playoff_is_told_so():
    pages = FakePages().gather("Ann", "Bo", "Cy").open("Cy")
    pages.text("Ann", "deal matching")
    pages.group.table.state = replace(pages.group.table.state, order=(0, 1))
    view = pages.view("Cy")
    assert (view.plays, view.status) == ("Playoff", "The game has gone to a playoff, without you.")
