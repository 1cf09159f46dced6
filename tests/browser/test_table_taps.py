"""What taps and keys do on the table page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_steps import (
    all_taps_answered,
    button,
    cards,
    in_one_moment,
    lines,
    look_at,
    pick,
    play_one_card,
)
from tests.support.catalogues import english_words

HANDS = {"Ann": "A 2 7 7 K", "Bo": "2 2 5 9 J Q", "Cy": "3 4 8"}


def raised(page):
    return page.locator("#hand [aria-pressed=true]")


def double_tap(page, target, sign_of_the_first):
    """The second tap lands on the same spot, once the page has changed under it."""
    target.tap(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2
    with in_one_moment(page):
        page.touchscreen.tap(*spot)
        expect(sign_of_the_first).to_be_visible()
        page.touchscreen.tap(*spot)


def test_the_very_cards_that_are_picked_are_played(table, page_of):
    table.deal(**HANDS)
    page = page_of("Ann")
    second_seven = table.group.view(0).hand[3]
    pick(page, 0)
    expect(page.locator("#play")).to_have_text("Play 1 Ace (true)")
    pick(page, 3)
    button(page, "Play 2 Aces (a bluff)").tap()
    expect(cards(page)).to_have_count(3)
    assert second_seven not in table.group.view(0).hand


def test_one_card_too_many_is_refused_and_the_others_stay_picked(table, page_of):
    table.deal(**HANDS)
    page = page_of("Ann")
    pick(page, 0, 1, 2, 3, 4)
    expect(page.locator("#hint")).to_have_text("No more than 4 cards. Put one back.")
    assert cards(page).evaluate_all("(all) => all.map((card) => card.ariaPressed)") == [
        *["true"] * 4,
        "false",
    ]
    look_at(page, "too many")
    pick(page, 0)
    expect(page.locator("#hint")).to_contain_text("Tap 1 to 4 cards")
    button(page, "Put back").tap()
    expect(raised(page)).to_have_count(0)


def test_each_tap_takes_one_more_from_a_stack_until_it_has_no_more(table, page_of):
    table.deal(Ann="A A A 2 2 2 2 3 3 3 3 4 4 4 4 5 5 6", Bo="7", Cy="8")
    page = page_of("Ann")
    pick(page, 0, 0)
    expect(cards(page).first).to_have_accessible_name("Ace, 2 of 3 picked")
    expect(page.locator("#play")).to_have_text("Play 2 Aces (true)")
    pick(page, 0, 0)
    expect(raised(page)).to_have_count(0)

    pick(page, 0, 0, 1, 1, 1)
    expect(page.locator("#hint")).to_contain_text("No more than 4")
    pick(page, 1)
    expect(page.locator("#play")).to_have_text("Play 2 Aces (true)")


def test_picks_go_with_the_turn_that_a_challenge_voids(table, page_of):
    table.deal(**HANDS).text("Ann", "play the K")
    page = page_of("Bo")
    pick(page, 0, 1)
    table.text("Cy", "bs")
    expect(page.locator("#middle")).to_contain_text("A lie!")
    expect(raised(page)).to_have_count(0)

    table.text("Ann", "play the 2")
    expect(page.locator("#caption")).to_contain_text("Ann played 1")
    pick(page, 1)
    page.locator("#play").tap()
    expect(page.locator("#hand .held")).to_have_count(1)
    expect(cards(page).nth(1)).to_contain_class("held")
    look_at(page, "held")


def test_picks_stay_when_the_window_closes_and_their_turn_comes(table, page_of):
    table.deal(**HANDS).text("Ann", "play the K")
    page = page_of("Bo")
    pick(page, 0)
    table.text("Cy", "ok")
    button(page, "OK").tap()
    expect(page.locator("#caption")).to_have_text("Last play: Ann's 1 Ace")
    expect(raised(page)).to_have_count(1)


def test_a_double_tap_on_play_again_does_not_deal(table, page_of):
    table.deal("deal quick", Ann="A", Bo="2", Cy="3").text("Ann", "play the A")
    page = page_of("Ann")
    double_tap(page, button(page, "Play again"), page.locator("#status", has_text="rematch"))
    assert table.group.table is None


def test_a_double_tap_for_the_last_bot_does_not_deal(table, page_of):
    table.gather("Ann", "Bo", "Cy", "Di", "Eve")
    page = page_of("Ann")
    for _ in range(2):
        button(page, "Add a bot").tap()
        all_taps_answered(page)
    double_tap(page, button(page, "Add a bot"), page.locator("#seats li").nth(7))
    assert table.group.table is None


def test_a_double_tap_in_a_dialog_does_not_reach_the_button_behind_it(table, page_of):
    table.gather("Ann", "Bo")
    page = page_of("Ann", viewport={"width": 320, "height": 440})
    button(page, "Menu").tap()
    closed_menu = page.locator("body:not(:has(dialog[open]))")
    double_tap(page, button(page, "Back to the table"), closed_menu)
    assert table.group.table is None and len(table.group.seats) == 2


def test_the_cross_beside_a_seat_ignores_taps_and_keys_when_it_has_just_moved(table, page_of):
    table.gather("Ann", "Bo")
    page = page_of("Ann")
    cross = button(page, "Remove Bo")
    cross.tap(trial=True)
    with in_one_moment(page):
        table.text("Cy", f"JOIN {table.group.code} Cy")
        expect(page.locator("#seats li")).to_have_count(3)
        cross.tap(force=True)
        cross.press("Enter")
        assert page.get_by_role("dialog").count() == 0
    cross.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Remove Bo")


def test_bs_ignores_a_tap_when_a_play_has_just_come(table, page_of):
    table.deal(**HANDS)
    page = page_of("Cy")
    with in_one_moment(page):
        table.text("Ann", "play the K")
        expect(page.locator("#caption")).to_contain_text("played 1")
        button(page, "BS").tap(force=True)
    assert table.group.view().window
    button(page, "BS").tap()
    expect(lines(page, "called BS")).to_have_count(1)


def test_it_works_by_keyboard(table, page_of):
    table.gather("Ann", "Bo").text("Ann", "deal matching")
    page = page_of(table.group.names[table.group.view().turn].shown, has_touch=False)
    hand = page.get_by_role("toolbar", name="Your cards")
    expect(hand.get_by_role("button", name=re.compile(r"^\w+ of \w+s$"))).to_have_count(5)

    button(page, "Send").focus()
    page.keyboard.press("Tab")
    expect(button(page, "Hint")).to_be_focused()
    for key in ["Tab", "Space", "ArrowRight", "Space", "Tab", "End", "Enter"]:
        page.keyboard.press(key)
    expect(raised(page)).to_have_count(2)
    button(page, "Play 2 Kings").click(trial=True)  # waits until it takes taps
    for key in ["Tab", "Enter"]:
        page.keyboard.press(key)
    expect(lines(page, re.compile("Got it: .+ as 2 Kings"))).to_have_count(1)
    expect(page.locator("#play")).to_be_focused()


def test_a_hint_shows_whole_and_leaves_the_open_play_in_sight(table, page_of):
    table.deal(**HANDS).text("Ann", "play the K")
    page = page_of("Bo", viewport={"width": 320, "height": 568})
    button(page, "Hint").tap()
    hint = page.locator("#news", has_text=re.compile(r"\. Play .+ as .+\.$"))
    expect(hint).to_be_in_viewport(ratio=1)
    look_at(page, "hint")
    assert hint.evaluate("(note) => note.scrollHeight === note.clientHeight")
    for part in ("#seats", "#caption", "#countdown"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_note_gives_way_to_the_next(table, page_of):
    table.deal(**HANDS)
    page = page_of("Bo")
    for text in ("pause", "resume"):
        table.text("Ann", text)
        expect(page.locator("#news")).to_have_text(f"Ann {text}d the game.")


def test_a_dialog_says_when_there_is_a_play_to_judge_behind_it(table, page_of):
    table.deal(**HANDS)
    page = page_of("Cy")
    button(page, "Menu").tap()
    table.text("Ann", "play the K")
    expect(button(page, "Back to the table")).to_contain_text("Ann played 1 Ace")


def test_a_pass_is_a_tap_and_the_others_see_it(table, page_of):
    table.deal("deal passing", **HANDS).text("Ann", "play the K")
    table.wait(46)
    bo, cy = page_of("Bo"), page_of("Cy")
    button(bo, "Pass").tap()
    expect(cy.locator("#seats li", has_text="Bo").locator(".bubble")).to_have_text("Pass")


def test_the_host_chooses_the_game_and_the_others_see_it_change(table, page_of):
    table.gather("Ann", "Bo")
    ann, bo = page_of("Ann"), page_of("Bo")
    button(ann, "Jokers").tap()
    expect(bo.locator("#news")).to_have_text(
        "Ann changed the next game: Cheat (jokers), live pace."
    )
    expect(button(bo, "Jokers")).to_have_attribute("aria-pressed", "true")
    expect(button(bo, "Jokers")).to_be_disabled()


def test_share_hands_the_invitation_to_the_phone(table, page_of):
    table.gather("Ann")
    page = page_of("Ann", script="navigator.share = async (what) => (window.shared = what)")
    button(page, "Share").tap()
    assert page.evaluate("shared.url") == f"https://games.example.com/join/{table.group.code}"


@pytest.mark.parametrize(("typed", "asked"), [("", "Cheat?"), ("sunday 7pm London", "on Sunday")])
def test_a_roll_call_is_for_now_or_for_the_time_that_is_typed(table, page_of, typed, asked):
    table.deal("deal quick", Ann="A", Bo="2", Cy="3").text("Ann", "play the A")
    page = page_of("Bo")
    button(page, "Who's in?").tap()
    page.get_by_role("textbox", name="When shall we play?").fill(typed)
    button(page, "Ask").tap()
    expect(page.locator("#gathering")).to_contain_text("In: you.")
    assert asked in table.last("Cy")


def test_a_page_is_in_its_players_language_whatever_the_browsers_is(table, page_of):
    table.deal(**HANDS)
    page = page_of("Ann", locale="en-US")
    button(page, "Menu").tap()
    button(page, "Español").tap()
    expect(page.get_by_role("status")).to_have_text("Tu turno: Ases.")
    play_one_card(page)
    all_taps_answered(page)
    table.text("Bo", "bs")
    expect(page.locator("#outcome")).to_contain_text("Dijiste 1 As.")
    button(page, "Menú").tap()
    look_at(page, "spanish menu")
    for part in ("header", "#room", "#talk", "#dock", "#menu"):
        words = re.findall(r"[^\W\d]{2,}", page.inner_text(part).lower())
        assert english_words("es").intersection(words) <= {"bo", "english"}, part
