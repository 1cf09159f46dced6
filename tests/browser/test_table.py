"""The table page at phone size, against the real processes. SCREENSHOTS names a folder to fill."""

import os
import re
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.catalogues import english_words
from tests.support.deployment import Deployment
from tests.support.fake_pages import TOKEN
from tests.support.player import Player
from tests.support.programs import wait_for
from tests.support.simulated_players import SimulatedGroup

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
# One step in the page, or news could come between choosing a button and tapping it.
MAKE_A_MOVE = """(mayCall) => {
    const ready = (id) => document.querySelector(`#${id}[aria-disabled=false]`);
    if (!document.body.matches(".awaited")) return;
    if (ready("let-go")) return ready(mayCall ? "call" : "let-go").click();
    if (ready("call") || !document.querySelector("#hand [aria-disabled=false]")) return;
    const unpicked = () => document.querySelector("#hand [aria-pressed=false]");
    while (document.querySelector("#play").textContent === "Pick cards") unpicked().click();
    if (!ready("play")) document.querySelector("#claims button")?.click();
    ready("play")?.click();
}"""


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    folder, channels = tmp_path_factory.mktemp("deployment"), ("sms", "telegram")
    with Deployment(folder, {"MAX_PLAYS": "12"}, webs=2, channels=channels) as deployment:
        yield deployment


class Evening:
    """Ann and Bo have pages, each served by a different process. Any others only text."""

    def __init__(self, deployment, browser, new, channels):
        self.deployment, self.browser, self.errors, self.contexts = deployment, browser, [], []
        players = [Player(name, calls=0.15) for name in ["Ann", "Bo", "Cy", "Di"][: len(channels)]]
        phones = [deployment.phone(channel) for channel in channels]
        self.group = SimulatedGroup(deployment.sandbox, players, phones, new).gather()
        self.group.players, self.by_text = players[2:], players[:2]
        self.phones, self.tokens = self.group.phones, {}
        self.ann, self.bo = self.open("Ann", 0), self.open("Bo", 1)

    def open(self, name, web=0, **options):
        if name not in self.tokens:
            self.phones[name].send("LINK")
            self.tokens[name] = TOKEN.search(self.phones[name].expect(TOKEN).body)[1]
        self.contexts.append(self.browser.new_context(**PHONE | options))
        page = self.contexts[-1].new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(f"{self.deployment.webs[web].url}/table#{self.tokens[name]}")
        expect(page.get_by_role("status")).not_to_be_empty()
        return page

    def deal(self):
        """Returns the page of whoever opens, and the other."""
        button(self.ann, "Deal").tap()
        for page in (self.ann, self.bo):
            expect(page.locator("#hand button").first).to_be_visible()
        is_anns = "Your turn" in self.ann.get_by_role("status").inner_text()
        return (self.ann, self.bo) if is_anns else (self.bo, self.ann)

    def name_of(self, page):
        return "Ann" if page is self.ann else "Bo"


@pytest.fixture
def evening(deployment, browser):
    evenings = []

    def gather(new, channels=("sms", "sms")):
        evenings.append(Evening(deployment, browser, new, channels))
        return evenings[-1]

    yield gather
    for each in evenings:
        each.group.stop()
        for context in each.contexts:
            context.close()
        assert each.errors == []
        assert not any(token[5:] in deployment.logs() for token in each.tokens.values())
    assert "Traceback" not in deployment.logs()


def button(page, name):
    return page.get_by_role("button", name=name).first


def lines(page, words):
    return page.get_by_role("log").get_by_text(words)


def play_one_card(page):
    page.locator("#hand button").first.tap()
    page.locator("#play").tap()


@contextmanager
def in_one_moment(page):
    """The page's clock stands still, so that a busy machine cannot space the taps out."""
    page.clock.pause_at(time.time() + 5)
    yield
    all_taps_answered(page)
    page.clock.resume()


def double_tap(page, target, sign_of_the_first):
    """The second tap lands on the same spot, once the page has changed under it."""
    target.tap(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2
    with in_one_moment(page):
        page.touchscreen.tap(*spot)
        expect(sign_of_the_first).to_be_visible()
        page.touchscreen.tap(*spot)


def all_taps_answered(page):
    wait_for(lambda: page.evaluate("!history.state?.taps.length"), "the taps' answers")


def add_bots(page, count):
    for _ in range(count):
        button(page, "Add a bot").tap()
        all_taps_answered(page)


def look_at(page, name):
    size = page.viewport_size
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    assert page.evaluate("document.documentElement.scrollHeight") == size["height"]
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), animations="disabled")


def play_to_the_end(*pages):
    def has_ended():
        for page in pages:
            page.evaluate(MAKE_A_MOVE, lines(page, "called BS").count() == 0)
        return all(page.locator("#ending h2").count() for page in pages)

    wait_for(has_ended, "the ending", seconds=120)


@pytest.mark.parametrize("game", ["Cheat", "Matching Bluff"])
def test_two_on_pages_finish_a_game_with_friends_by_sms_and_telegram(evening, game):
    evening = evening("NEW", ("sms", "sms", "sms", "telegram"))
    ann, bo = evening.ann, evening.bo
    for choice in (game, "Quick"):
        button(ann, choice).tap()
        expect(button(bo, choice)).to_have_attribute("aria-pressed", "true")
    look_at(ann, f"{game} lobby")
    bo.get_by_role("textbox", name="Say something").fill("<b>two</b> kings")
    button(bo, "Send").tap()
    expect(lines(ann, 'Bo: "<b>two</b> kings"')).to_be_visible()

    evening.deal()
    evening.group.play()
    play_to_the_end(ann, bo)
    evening.group.finish()
    look_at(ann, f"{game} ending")
    expect(ann.locator("#ending")).to_contain_text(re.compile("wins|You win"))
    assert all(TOKEN.search(evening.phones[name].texts[-1]) for name in ("Ann", "Bo"))

    evening.group.stop()
    for name in ("Cy", "Di"):
        evening.phones[name].send("again")
    for page in (ann, bo):
        button(page, "Play again").tap()
    expect(bo.locator("#hand button").first).to_be_visible()


def test_a_page_is_closed_in_mid_window_and_its_player_goes_on_by_text(evening):
    evening = evening("NEW party")
    opener, other = evening.deal()
    name = evening.name_of(other)
    play_one_card(opener)
    expect(other.get_by_role("timer")).to_have_text(re.compile("^[1-9]s"))
    look_at(other, "window")
    other.close()

    text = evening.phones[name].expect("to texts").body
    assert "BS within 45s" in text
    evening.phones[name].send("bs")
    evening.phones[name].expect("#1 You called BS")
    expect(opener.locator("#middle .card:not(.back)")).to_have_count(1)
    look_at(opener, "challenge")

    (player,) = (each for each in evening.by_text if each.name == name)
    seen = len(evening.phones[name].received) - 1

    def has_ended():
        nonlocal seen
        for text in evening.phones[name].texts[seen:]:
            seen += 1
            if answer := player.answer(text):
                evening.phones[name].send(answer)
        opener.evaluate(MAKE_A_MOVE, False)
        return player.has_finished

    wait_for(has_ended, "the ending", seconds=120)
    expect(opener.locator("#ending h2")).to_be_visible()


def test_a_reload_two_tabs_and_a_cut_lose_and_repeat_nothing(evening):
    evening = evening("NEW party")
    evening.phones["Ann"].send("SET no timer")
    evening.phones["Ann"].expect("no timer")
    opener, other = evening.deal()
    second_tab = evening.open(evening.name_of(opener), web=1)

    # The service gets the tap, and the page never hears so: not even before it is reloaded.
    opener.route("**/table/texts", lambda route: (route.fetch(), route.abort()))
    opener.get_by_role("textbox", name="Say something").fill("only once")
    button(opener, "Send").tap()
    expect(lines(other, "only once")).to_have_count(1)
    opener.reload()
    opener.unroute_all(behavior="ignoreErrors")
    all_taps_answered(opener)

    # The tap cannot leave the phone, so the same play is tapped in the second tab too.
    opener.context.set_offline(True)
    play_one_card(opener)
    expect(opener.get_by_role("alert")).to_contain_text("offline")
    look_at(opener, "offline")
    play_one_card(second_tab)
    expect(lines(other, "#1")).to_have_count(1)
    opener.context.set_offline(False)
    expect(lines(opener, "Too late")).to_have_count(1)
    expect(opener.get_by_role("alert")).to_be_hidden()

    # A call that is cut off lands when the network is back.
    other.context.set_offline(True)
    button(other, "BS").tap()
    expect(other.get_by_role("alert")).to_contain_text("Your tap will be sent")
    other.context.set_offline(False)
    other.reload()
    for page in (opener, second_tab, other):
        expect(lines(page, "called BS")).to_have_count(1)
        expect(lines(page, "only once")).to_have_count(1)
    expect(lines(other, re.compile(r"#\d \w+ played"))).to_have_count(1)
    assert opener.locator("#hand").inner_text() == second_tab.locator("#hand").inner_text()


def test_picks_go_with_the_turn_that_a_challenge_voids(evening):
    evening = evening("NEW", ("sms", "sms", "sms"))
    evening.phones["Ann"].send("SET no timer")
    evening.phones["Ann"].expect("no timer")
    pages = [evening.ann, evening.bo, evening.open("Cy")]
    evening.deal()
    first = evening.ann.locator("#seats li").evaluate_all(
        "(seats) => seats.findIndex((seat) => seat.matches('.turn'))"
    )
    opener, other, third = (pages[(first + n) % 3] for n in range(3))
    cards, raised = other.locator("#hand button"), other.locator("#hand [aria-pressed=true]")
    opener.locator("#hand button").last.tap()  # not an Ace, so the liar will play again
    opener.locator("#play").tap()
    cards.nth(0).tap()
    cards.nth(1).tap()
    expect(raised).to_have_count(2)
    button(third, "BS").tap()
    expect(other.locator("#middle")).to_contain_text("A lie!")
    expect(raised).to_have_count(0)

    play_one_card(opener)
    cards.last.tap()
    assert raised.count() == 1
    look_at(other, "picked again")
    other.locator("#play").tap()
    expect(other.locator("#hand .held")).to_have_count(1)


def test_picks_stay_when_the_window_closes_and_their_turn_comes(evening):
    opener, other = evening("NEW party").deal()
    play_one_card(opener)
    other.locator("#hand button").first.tap()
    button(other, "OK").tap()
    expect(other.get_by_role("status")).to_contain_text("Your turn")
    expect(other.locator("#hand [aria-pressed=true]")).to_have_count(1)


def test_a_double_tap_on_play_again_does_not_deal(evening):
    evening = evening("NEW party")
    play_to_the_end(*evening.deal())
    page = evening.ann
    double_tap(page, button(page, "Play again"), page.locator("#status", has_text="rematch"))
    assert page.locator("#hand button").count() == 0
    look_at(page, "signed up")
    evening.deal()


def test_bots_are_added_in_a_row_and_a_double_tap_for_the_last_does_not_deal(evening):
    evening = evening("NEW")
    page = evening.ann
    add_bots(page, 5)
    double_tap(page, button(page, "Add a bot"), page.locator("#seats li").nth(7))
    assert page.locator("#hand button").count() == 0
    look_at(page, "full table")
    evening.deal()


def test_a_double_tap_in_a_dialog_does_not_reach_the_button_behind_it(evening):
    page = evening("NEW").ann
    button(page, "Menu").tap()
    closed_menu = page.locator("body:not(:has(dialog[open]))")
    double_tap(page, button(page, "Back to the table"), closed_menu)
    assert page.locator("#seats li").count() == 2
    assert page.locator("#hand button").count() == 0


def test_the_cross_beside_a_seat_ignores_taps_and_keys_when_it_has_just_moved(evening):
    evening = evening("NEW")
    page = evening.ann
    cross = page.locator("#seats li", has_text="Bo").get_by_role("button")
    cross.tap(trial=True)
    with in_one_moment(page):
        evening.deployment.phone().send(f"JOIN {evening.group.code} Cy")
        expect(page.locator("#seats li")).to_have_count(3)
        cross.tap(force=True)
        assert page.get_by_role("dialog").count() == 0
        cross.press("Enter")
        assert page.get_by_role("dialog").count() == 0
    cross.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Remove Bo")


def test_bs_ignores_a_tap_when_a_play_has_just_come(evening):
    opener, other = evening("NEW party").deal()
    with in_one_moment(other):
        play_one_card(opener)
        expect(other.locator("#middle")).to_contain_text("played 1")
        look_at(other, "new play")
        button(other, "BS").tap(force=True)
    assert lines(other, "called BS").count() == 0
    button(other, "BS").tap()
    expect(lines(other, "called BS")).to_have_count(1)


def test_a_hidden_page_stops_asking_and_a_new_link_closes_the_old(evening):
    evening = evening("NEW party")
    opener, other = evening.deal()
    hide = "(is) => { Object.defineProperty(document, 'hidden', {value: is, configurable: true});"
    hide += "document.dispatchEvent(new Event('visibilitychange')) }"
    opener.evaluate(hide, True)
    evening.phones[evening.name_of(other)].send("link")
    expect(other.get_by_role("heading", name="This link is closed")).to_be_visible()
    look_at(other, "closed")
    evening.phones[evening.name_of(opener)].expect("to texts.*Your turn")
    opener.evaluate(hide, False)
    play_one_card(opener)
    expect(lines(opener, "Got it")).to_be_visible()


def test_it_works_by_keyboard_in_dark_mode_and_in_landscape(evening):
    evening = evening("NEW matching")
    opener, _ = evening.deal()
    landscape = {"viewport": {"width": 700, "height": 340}, "color_scheme": "dark"}
    page = evening.open(evening.name_of(opener), has_touch=False, is_mobile=False, **landscape)
    hand = page.get_by_role("toolbar", name="Your cards")
    expect(hand.get_by_role("button", name=re.compile(r"^\w+ of \w+s$"))).to_have_count(5)

    page.get_by_role("button", name="Send").focus()
    page.keyboard.press("Tab")
    expect(button(page, "Hint")).to_be_focused()
    for key in ["Tab", "Space", "ArrowRight", "Space", "Tab", "End", "Enter"]:
        page.keyboard.press(key)
    expect(hand.get_by_role("button", pressed=True)).to_have_count(2)
    look_at(page, "landscape")
    expect(button(page, "Play as Kings")).to_be_in_viewport(ratio=1)
    button(page, "Play as Kings").click(trial=True)  # waits until it takes taps
    for key in ["Tab", "Enter"]:
        page.keyboard.press(key)
    expect(lines(page, re.compile("Got it: .+ as 2 Kings"))).to_be_visible()
    expect(button(page, "Play")).to_be_focused()


def test_a_hint_is_a_tap_away_on_a_small_screen(evening):
    evening = evening("NEW matching")
    opener, _ = evening.deal()
    page = evening.open(evening.name_of(opener), viewport={"width": 320, "height": 568})
    button(page, "Hint").tap()
    expect(lines(page, re.compile(r"\. Play .+ as .+\.$"))).to_be_in_viewport()
    look_at(page, "hint")
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)


def test_the_buttons_stay_on_a_small_screen_and_with_large_text(evening):
    evening = evening("NEW")
    evening.phones["Ann"].send("NAME Bartholomew Fitzroy")
    add_bots(evening.ann, 2)
    evening.deal()
    page = evening.open("Bo", viewport={"width": 320, "height": 568})
    for size in ("100%", "200%"):
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
        look_at(page, f"small {size[:-1]}")
        for part in ("#status", "#call", "#let-go", "#play"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_page_that_is_left_on_a_desk_rests_until_it_is_tapped(evening):
    page = evening("NEW").bo
    page.clock.install()
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Waiting for Ann")
    page.clock.fast_forward("11:00")
    expect(page.get_by_role("heading", name="Still there?")).to_be_focused()
    with page.expect_request(re.compile("table/state")):
        button(page, "Back to the table").tap()
    expect(page.get_by_role("status")).to_be_visible()


def test_a_page_is_in_its_players_language_whatever_the_browsers_is(evening):
    evening = evening("NEW MATCHING")
    page, other = evening.deal()
    button(page, "Menu").tap()
    button(page, "Español").tap()
    expect(page.get_by_role("status")).to_have_text("Tu turno: pon 2 cartas.")
    expect(button(other, "Menu")).to_have_text("Menu")
    page.locator("#hand button").nth(0).tap()
    page.locator("#hand button").nth(1).tap()
    button(page, "como Corazones").tap()
    expect(page.locator("#play")).to_have_text("Poner como Corazones")
    look_at(page, "spanish-picking")
    page.locator("#play").tap()
    expect(other.locator("#middle")).to_contain_text("played 2 Hearts")

    evening.phones[evening.name_of(other)].send("ESPAÑOL")
    other = evening.open(evening.name_of(other), locale="en-US")
    expect(other.locator("#middle")).to_contain_text("pone 2 Corazones")
    look_at(other, "spanish-window")
    button(other, "Mentira").tap()
    expect(lines(page, "te acusa")).to_be_visible()
    look_at(page, "spanish-challenge")
    button(page, "Menú").tap()
    look_at(page, "spanish-menu")
    for part in ("header", "#seats", "#game", "#dock", "#menu"):
        words = re.findall(r"[^\W\d]{2,}", page.inner_text(part).lower())
        assert english_words("es").intersection(words) <= {"bo", "english"}, part


def test_house_rules_are_chosen_and_played_by_tapping(evening):
    night = evening("NEW party")
    for rule in ("Up or down", "Passing", "Jokers"):
        button(night.ann, rule).tap()
        expect(button(night.bo, rule)).to_have_attribute("aria-pressed", "true")
    look_at(night.ann, "house-rules-lobby")
    first, second = night.deal()
    expect(first.get_by_role("status")).to_have_text("Your turn: any rank.")
    first.locator("#hand button").first.tap()
    button(first, "as 5s").tap()
    look_at(first, "house-rules-any-rank")
    first.locator("#play").tap()
    expect(second.locator("#due")).to_have_text("Fours, Fives or Sixes")
    second.locator("#hand button").last.tap()
    expect(second.locator("#claims button")).to_have_text(["4", "5", "6"])
    look_at(second, "house-rules-claims")
    second.locator("#buttons").get_by_role("button", name="Pass").tap()
    expect(lines(first, f"{night.name_of(second)} passed.")).to_be_visible()
