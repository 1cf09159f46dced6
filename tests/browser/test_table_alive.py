"""What the table page does by itself: it moves cards, calls its player, and stays awake."""

import re

from playwright.sync_api import expect

from tests.browser.table_steps import button, cards, hide, look_at, pick
from tests.support.programs import wait_for

HANDS = {"Ann": "A 2 7 7 K", "Bo": "2 2 5 9 J Q", "Cy": "3 4 8"}
# Notes which part of the table each flying card starts from and lands on.
WATCH_FLIGHTS = """
    window.flights = [];
    const partAt = ({ translate }) => {
        const [x, y] = translate.split(" ").map(parseFloat);
        const isThere = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
        const parts = [...document.querySelectorAll("#pile, #seats li")];
        const part = parts.find((each) => isThere(each.getBoundingClientRect()));
        return part.querySelector("bdi")?.title ?? part.id;
    };
    const { animate } = Element.prototype;
    Element.prototype.animate = function (path, timing) {
        flights.push(`${partAt(path[0])} to ${partAt(path.at(-1))}`);
        return animate.call(this, path, timing);
    };
"""
AS_SAFARI_LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        const lock = { release: () => locks.pop() && lock.onrelease() };
        locks.push(lock);
        return lock;
    };
"""
COUNT_TONES = "window.tones = 0; OscillatorNode.prototype.stop = () => tones++"
DELAYS = """(selector) => [...document.querySelectorAll(selector)].map(
    (each) => parseFloat(getComputedStyle(each).animationDelay))"""


def test_a_play_slides_to_the_pile_and_the_pile_to_whoever_takes_it(table, page_of):
    table.deal(**HANDS)
    page = page_of("Cy", script=WATCH_FLIGHTS)
    table.text("Ann", "play the A")
    table.wait(46)
    table.text("Bo", "play the 2 2")
    table.text("Ann", "bs")
    page.wait_for_function("() => flights.length === 6")
    assert page.evaluate("flights") == ["Ann to pile", *["Bo to pile"] * 2, *["pile to Ann"] * 3]


def test_the_deciding_challenge_is_turned_over_card_by_card_before_the_ending(table, page_of):
    table.deal(Ann="A A A", Bo="2", Cy="3").text("Ann", "play the A A A")
    page = page_of("Bo")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    table.text("Cy", "bs")
    expect(page.locator(".sides")).to_have_count(3)
    first, second, third, stamp = page.evaluate(DELAYS, ".sides, .stamp")
    assert 0 < first < second < third < stamp
    assert not re.search("wins|Wins", page.inner_text("#room") + page.inner_text("#history"))
    look_at(page, "deciding challenge")

    page.clock.run_for(600)  # past the guard on a new button, but not past the challenge
    button(page, "Play again").tap()
    expect(page.get_by_role("status")).to_contain_text("You're in for the rematch")
    expect(page.locator("#room")).to_contain_class("unfolding")
    page.clock.resume()
    expect(page.locator("#verdict")).to_have_text("Ann wins!")
    expect(page.locator(".sides")).to_have_count(3)


def test_a_play_that_follows_a_challenge_at_once_is_named_and_can_be_called(table, page_of):
    table.deal(**HANDS)
    page = page_of("Bo")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for who, text in [("Ann", "play the K"), ("Cy", "bs"), ("Ann", "play the 7 7")]:
        table.text(who, text)
    expect(page.locator("#caption")).to_have_text(re.compile("Ann played 2"))
    expect(page.locator(".stamp")).to_have_text("A lie!")
    page.clock.run_for(600)
    button(page, "BS").tap()
    expect(page.locator(".sides")).to_have_count(2)


def test_with_reduced_motion_nothing_moves_and_the_verdict_is_there_at_once(table, page_of):
    table.deal(**HANDS)
    page = page_of("Cy", script=WATCH_FLIGHTS, reduced_motion="reduce")
    table.text("Ann", "play the K 7")
    table.text("Bo", "bs")
    expect(page.locator(".stamp")).to_have_text("A lie!")
    assert page.evaluate("[flights.length, document.getAnimations().length]") == [0, 0]


def test_the_screen_is_kept_on_from_a_tap_and_again_after_a_return(table, page_of):
    table.deal(**HANDS)
    page = page_of("Ann", script=AS_SAFARI_LOCKS)
    assert page.evaluate("locks.length") == 0
    for _ in range(2):
        pick(page, 0, 0)
        assert page.evaluate("locks.length") == 1
        hide(page, True)
        assert page.evaluate("locks.length") == 0
        hide(page, False)


def test_a_chime_and_the_title_mark_a_turn_and_the_chime_stays_muted(table, page_of):
    table.deal(**HANDS)
    page = page_of("Bo", script=COUNT_TONES)
    expect(page).to_have_title("Your table · Bluffline")
    for _ in range(2):
        button(page, "Sound").tap()
    wait_for(lambda: page.evaluate("tones") == 2, "the chime that says that the sound is on")
    table.text("Ann", "play the K")
    expect(page).to_have_title("● Do you believe Ann? Or play Twos.")
    assert page.evaluate("tones") == 4

    table.text("Cy", "bs")
    button(page, "Sound").tap()
    page.reload()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    button(page, "History").tap()
    table.text("Ann", "play the 2")
    expect(page).to_have_title(re.compile("^● "))
    assert page.evaluate("tones") == 0


def test_the_talk_box_stays_above_a_keyboard_that_covers_the_page(table, page_of):
    table.deal(**HANDS)
    page = page_of("Ann")
    box = page.get_by_role("textbox", name="Say something")
    box.tap()
    page.evaluate(
        """() => {
            Object.defineProperties(visualViewport, {height: {value: 340}, offsetTop: {value: 90}});
            visualViewport.dispatchEvent(new Event("resize"));
        }"""
    )
    look_at(page, "keyboard")
    for part in (box, page.locator("#seats"), page.locator("#play")):
        place = part.bounding_box()
        assert 90 <= place["y"] <= 90 + 340 - place["height"]
    box.fill("hello")
    button(page, "Send").tap()
    expect(page.locator(".bubble")).to_have_text("hello")
    expect(box).to_be_focused()


def test_a_revoked_link_takes_the_hand_and_the_history_off_the_page(table, page_of):
    table.deal(**HANDS).text("Ann", "play the K")
    page = page_of("Ann")
    table.text("Bo", "bs")
    expect(cards(page)).to_have_count(5)
    table.text("Ann", "link")
    expect(page.get_by_role("heading", name="This link is closed")).to_be_focused()
    assert page.locator(".card").count() == 0 and "Got it" not in page.content()
    expect(page).to_have_title("Your table · Bluffline")


def test_a_page_that_is_left_on_a_desk_rests_until_it_is_tapped(table, page_of):
    table.gather("Ann", "Bo")
    page = page_of("Bo")
    page.clock.install()
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Waiting for Ann")
    page.clock.fast_forward("11:00")
    expect(page.get_by_role("heading", name="Still there?")).to_be_focused()
    with page.expect_request(re.compile("table/state")):
        button(page, "Back to the table").tap()
    expect(page.get_by_role("status")).to_be_visible()
