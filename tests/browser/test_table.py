"""The table page against the real processes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_steps import all_taps_answered, button, hide, lines, look_at, play_one_card
from tests.support.deployment import Deployment
from tests.support.fake_pages import TOKEN
from tests.support.player import Player
from tests.support.programs import wait_for
from tests.support.simulated_players import SimulatedGroup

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

    def __init__(self, deployment, tabs, new, channels):
        self.deployment, self.tabs = deployment, tabs
        players = [Player(name, calls=0.15) for name in ["Ann", "Bo", "Cy", "Di"][: len(channels)]]
        phones = [deployment.phone(channel) for channel in channels]
        self.group = SimulatedGroup(deployment.sandbox, players, phones, new).gather()
        self.group.players, self.by_text = players[2:], players[:2]
        self.phones, self.tokens = self.group.phones, {}
        self.ann, self.bo = self.open("Ann", 0), self.open("Bo", 1)

    def open(self, name, web=0):
        if name not in self.tokens:
            self.phones[name].send("LINK")
            self.tokens[name] = TOKEN.search(self.phones[name].expect(TOKEN).body)[1]
        return self.tabs.open(f"{self.deployment.webs[web].url}/table#{self.tokens[name]}")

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
def evening(deployment, tabs):
    evenings = []

    def gather(new, channels=("sms", "sms")):
        evenings.append(Evening(deployment, tabs, new, channels))
        return evenings[-1]

    yield gather
    for each in evenings:
        each.group.stop()
        assert not any(token[5:] in deployment.logs() for token in each.tokens.values())
    assert "Traceback" not in deployment.logs()


def play_to_the_end(*pages):
    def has_ended():
        for page in pages:
            page.evaluate(MAKE_A_MOVE, lines(page, "called BS").count() == 0)
        return all(
            page.locator("#ending").is_visible() and page.locator("#standings tr").count()
            for page in pages
        )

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
    expect(ann.locator("#verdict")).to_contain_text(re.compile("wins|You win"))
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
    expect(opener.locator("#standings")).to_be_visible()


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


def test_a_hidden_page_stops_asking_and_a_new_link_closes_the_old(evening):
    evening = evening("NEW party")
    opener, other = evening.deal()
    hide(opener, True)
    evening.phones[evening.name_of(other)].send("link")
    expect(other.get_by_role("heading", name="This link is closed")).to_be_visible()
    look_at(other, "closed")
    evening.phones[evening.name_of(opener)].expect("to texts.*Your turn")
    hide(opener, False)
    play_one_card(opener)
    expect(lines(opener, "Got it")).to_be_visible()
