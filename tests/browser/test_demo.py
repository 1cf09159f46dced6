"""A newcomer on the page of a real `bluffline demo`."""

import re

import pytest
from playwright.sync_api import expect

from service.demo.environment import CHANNELS
from tests.support.command import Command

PHONE_SIZE = {"width": 360, "height": 700}
# One step in the page, or news could change the suggestion between reading it and tapping it.
TAP_FIRST_SUGGESTION = """() => {
    const phones = [...document.querySelectorAll(".phone")];
    const phone = phones.find((each) => each.matches(":not(.waiting):has(.bubble)"));
    if (!phone) return null;
    const chip = phone.querySelector(".suggestions button:not([value=BS]) b");
    if (chip.textContent !== "AGAIN") chip.click();
    const bubbles = phone.querySelectorAll(".bubble:not(.popup)");
    return [phones.indexOf(phone), chip.textContent, bubbles.length];
}"""


@pytest.fixture(scope="module")
def _running_demo(tmp_path_factory):
    with Command("demo", tmp_path_factory.mktemp("demo")).healthy() as demo:
        yield demo


@pytest.fixture
def demo(page, _running_demo):
    """Shared, since starting one takes seconds. Each test gets three phones that are new."""
    url, requests = f"{_running_demo.url}/demo", page.request
    for phone in requests.get(f"{url}/state").json()["phones"]:
        assert requests.delete(f"{url}/phones/{phone['id']}").ok
    for channel in CHANNELS:
        assert requests.post(f"{url}/phones", data={"channel": channel}).ok
    page.goto(_running_demo.url)
    yield _running_demo
    assert "Traceback" not in _running_demo.output


@pytest.fixture
def new_demo(page, tmp_path):
    # Not waited for: a tap that beats the service's start must still count.
    with Command("demo", tmp_path) as demo:
        page.goto(demo.announced())
        yield demo
    assert "Traceback" not in demo.output


def phone_of(page, name):
    return page.get_by_role("region", name=f"{name}'s phone")


def tap(phone, label):
    phone.get_by_role("group", name="Suggested texts").get_by_role(
        "button", name=label
    ).first.click()


def start_group(page):
    ann, bo, cy = (phone_of(page, name) for name in ("Ann", "Bo", "Cy"))
    tap(ann, "NEW Ann")
    for friend in (bo, cy):
        tap(friend, "JOIN")
        expect(friend.get_by_role("log")).to_contain_text("in group")
    return ann, bo, cy


def type_text(phone, text):
    phone.get_by_role("textbox").fill(text)
    phone.get_by_role("textbox").press("Enter")


def play_to_the_end(page):
    """Takes any awaited phone's first suggestion but BS, until a rematch is offered."""
    for _ in range(400):
        index, text, bubbles = page.wait_for_function(TAP_FIRST_SUGGESTION).json_value()
        if text == "AGAIN":
            return
        # Wait for our own bubble, and for the answer that all but OK gets.
        thread = page.locator(".phone").nth(index).locator(".bubble:not(.popup)")
        expect(thread.nth(bubbles + (text != "OK"))).to_be_attached()
    raise AssertionError("the game did not end")


def test_one_tap_deals_and_taps_finish_the_game_at_phone_width(page, new_demo):
    page.set_viewport_size(PHONE_SIZE)
    ann = phone_of(page, "Ann")
    expect(ann.locator(".suggestions button").first).to_contain_text("SOLO")
    tap(ann, "SOLO")
    expect(ann.get_by_role("log")).to_contain_text("Hand: ")
    play_to_the_end(page)

    expect(ann.get_by_role("log")).to_contain_text(re.compile("wins|You win"))
    expect(ann.locator(".bubble").last).to_be_in_viewport()
    expect(ann.get_by_role("textbox")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE_SIZE["width"]
    assert int(page.locator("#segments").inner_text()) >= ann.locator(".bubble").count()
    expect(page.locator("#dollars")).not_to_have_text("$0.00")

    page.get_by_role("navigation", name="Phones").get_by_role("button", name="Bo").click()
    expect(phone_of(page, "Bo")).to_be_visible()
    expect(ann).to_be_hidden()

    new_demo.process.terminate()
    expect(page.get_by_role("alert")).to_contain_text("not answering")


@pytest.mark.parametrize("label", ["BS", "OK"])
def test_a_double_tap_on_a_suggestion_makes_one_move(page, demo, label):
    ann = phone_of(page, "Ann")
    tap(ann, "SOLO")
    chips, own = ann.locator(".suggestions button"), ann.locator(".bubble.mine")
    expect(ann.get_by_role("log")).to_contain_text("Hand: ")
    while not chips.and_(ann.locator("[value=BS]")).count():
        said = ann.locator(".bubble").count()
        tap(ann, "play the")
        expect(ann.locator(".bubble").nth(said + 1)).to_be_attached()
    box, sent = chips.and_(ann.locator(f"[value={label}]")).bounding_box(), own.count()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for clicks in (1, 2):  # the second lands once the next suggestions are there
        said = ann.locator(".bubble").count()
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        if clicks == 1:
            expect(ann.locator(".bubble").nth(said)).to_be_attached()
            expect(ann).not_to_have_class(re.compile("sending"))
    type_text(ann, "score")
    expect(ann.get_by_role("log")).to_contain_text("caught")
    assert own.all_inner_texts()[sent:] == [label, "score"]


def test_a_suggestion_for_a_play_that_is_past_is_too_late(page, demo):
    ann = phone_of(page, "Ann")
    tap(ann, "SOLO")
    expect(ann.get_by_role("log")).to_contain_text("Hand: ")
    screen = page.request.get(f"{demo.url}/demo/state").json()["phones"][0]
    move = next(each for each in screen["suggestions"] if each["play"])
    for _ in range(2):
        page.request.post(f"{demo.url}/demo/phones/{screen['id']}/texts", data=move)
    expect(ann.get_by_role("log")).to_contain_text("Too late")


def test_friends_on_three_channels_play_one_game(page, demo):
    ann, bo, cy = start_group(page)
    tap(ann, "DEAL QUICK")

    # Cards are picked by hand until Cy has a play to call with Telegram's own button.
    call = cy.get_by_role("log").get_by_role("button", name="BS")
    opener = page.locator(".phone.turn")
    if opener.get_attribute("data-channel") == "telegram":
        opener.locator(".suggestions button").first.click()
        expect(ann).to_have_class(re.compile("turn"))
        expect(opener).to_have_count(1)
        tap(bo, "OK")
    card = opener.locator(".hand button").last
    rank = card.inner_text()
    player = page.get_by_role("region", name=opener.get_attribute("aria-label"))
    card.click()
    player.get_by_role("button", name="Send").click()
    expect(player.get_by_role("log")).to_contain_text(f"Got it: {rank} as 1 ")
    call.click()
    for phone in (ann, bo):
        expect(phone.get_by_role("log")).to_contain_text("Cy called BS")

    play_to_the_end(page)
    for phone in (ann, bo, cy):
        expect(phone.get_by_role("log")).to_contain_text(re.compile("wins|You win"))


def test_a_group_chat_keeps_each_hand_to_its_member_and_a_friend_joins_by_sms(page, demo):
    page.get_by_role("button", name="Add a phone").click()
    page.get_by_role("button", name="Group chat").click()
    chat, ann = page.get_by_role("region", name="Group chat"), phone_of(page, "Ann")
    thread = chat.get_by_role("log")

    def press(member, label):
        chat.get_by_role("radio", name=member).check()
        thread.get_by_role("button", name=label, exact=True).last.click()

    press("Kim", "Play with friends")
    press("Lu", "Join")
    tap(ann, "JOIN")
    expect(thread).to_contain_text("Ann joined")
    expect(thread.get_by_role("button", name="Join")).to_have_count(1)
    press("Kim", "Deal quick")
    expect(ann.get_by_role("log")).to_contain_text("Hand: ")
    expect(thread).to_contain_text("Quick Cheat with")
    if "Your turn" in ann.get_by_role("log").inner_text():
        ann.locator(".suggestions button").first.click()
    expect(thread.get_by_role("button", name="Pick cards")).to_be_visible()
    player = re.findall(r"(Kim|Lu), you", thread.inner_text())[-1]

    press(player, "Pick cards")
    ephemeral = thread.locator(".bubble", has_text="Hand: ")
    ephemeral.get_by_role("button", name=re.compile(r"^\w$")).first.click()
    expect(ephemeral.get_by_role("button", name="✓")).to_be_visible()
    chat.get_by_role("radio", name="Max").check()
    expect(ephemeral).to_be_hidden()
    chat.get_by_role("radio", name=player).check()
    ephemeral.get_by_role("button", name=" as 1 ").click()
    expect(thread.locator(".popup:visible")).to_contain_text(re.compile("Got it|Ready"))
    expect(ephemeral).to_have_count(0)


def test_talk_passes_between_the_phones(page, demo):
    ann, bo, cy = start_group(page)
    type_text(ann, "<b>ready</b> to lose?")
    tap(cy, "haha")
    expect(bo.get_by_role("log")).to_contain_text('Ann: "<b>ready</b> to lose?"')
    expect(bo.get_by_role("log")).to_contain_text('Cy: "haha"')
    type_text(ann, "score")
    expect(ann.get_by_role("log")).to_contain_text("Cy: haha")


def test_a_link_opens_the_table_inside_its_phone(page, demo):
    ann, _, cy = start_group(page)
    tap(ann, "LINK")
    ann.get_by_role("link", name="/table#").click()
    table = ann.frame_locator("iframe")
    table.get_by_role("button", name="Deal").click()
    expect(table.locator("#hand button").first).to_be_visible()
    expect(cy.get_by_role("log")).to_contain_text("Hand: ")
    ann.get_by_role("button", name="Texts").click()
    expect(ann.locator(".bubble").last).to_be_visible()
    expect(ann.get_by_role("log")).not_to_contain_text("Hand: ")


def test_three_sms_phones_fit_side_by_side_and_a_removed_one_leaves_its_group(page, demo):
    ann, bo, cy = start_group(page)
    for phone in (bo, cy):
        phone.get_by_role("combobox").select_option("SMS")
        expect(phone).to_have_attribute("data-channel", "sms")
    expect(page.locator(".phone h2")).to_have_text(["Ann's phone", "Bo's phone", "Cy's phone"])
    for phone in (ann, bo, cy):
        expect(phone).to_be_in_viewport(ratio=1)
    expect(ann.get_by_role("log")).to_contain_text("Cy left")
    tap(bo, "JOIN")
    ann.get_by_role("button", name="Remove").click()
    expect(ann).to_have_count(0)
    expect(bo.get_by_role("log")).to_contain_text("You are the host now")


def test_a_thread_is_readable_in_landscape_and_stays_where_it_is_being_read(page, demo):
    ann, *_ = start_group(page)
    page.set_viewport_size({"width": 800, "height": 360})
    tap(ann, "DEAL QUICK")
    thread = ann.get_by_role("log")
    expect(thread).to_contain_text("Hand: ")
    assert thread.bounding_box()["height"] > 270
    expect(ann.get_by_role("textbox")).to_be_in_viewport(ratio=1)

    thread.hover()
    page.mouse.wheel(0, -5000)
    expect(thread).to_have_js_property("scrollTop", 0)
    cy = page.request.get(f"{demo.url}/demo/state").json()["phones"][2]["id"]
    page.request.post(f"{demo.url}/demo/phones/{cy}/texts", data={"text": "pause"})
    expect(thread).to_contain_text("Cy paused")
    assert thread.evaluate("(thread) => thread.scrollTop") == 0
    type_text(ann, "resume")
    expect(ann.get_by_text("You resumed")).to_be_in_viewport()


def test_a_banner_clears_by_itself(page, demo):
    page.route("**/texts", lambda route: route.fulfill(status=502, json={"error": "No luck"}))
    tap(phone_of(page, "Ann"), "SOLO")
    expect(page.get_by_role("alert")).to_have_text("No luck")
    expect(page.get_by_role("alert")).to_be_empty()


def test_an_added_phone_keeps_text_as_text_and_the_console_opens(page, demo):
    page.get_by_role("button", name="Add a phone").click()
    page.get_by_role("button", name="WhatsApp").click()
    dee = phone_of(page, "Dee")
    expect(dee).to_contain_text("WhatsApp")
    markup = "<img src=x><b>hello</b>"
    type_text(dee, markup)
    expect(dee.get_by_role("log")).to_contain_text("SOLO")
    page.reload()
    expect(dee.locator(".bubble.mine")).to_have_text(markup)

    with page.expect_popup() as opened:
        page.get_by_role("button", name="Admin").click()
    expect(opened.value.get_by_role("button", name="Sign out")).to_be_visible()
