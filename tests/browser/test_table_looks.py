"""Each state of the table page, on a small phone, a usual one and a laptop."""

import gzip
import os
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from engine.cards import DECK, Deck
from tests.browser.table_steps import button, cards, look_at, pick

SCREENS = [(320, 568, "light"), (390, 664, "dark"), (1280, 720, "light")]
AXE = Path(__file__).parents[2] / ".venv/node_modules/axe-core/axe.min.js"
EIGHT = ("Ann", "Bo", "Cy", "Di", "Bartholomew Fitz", "Eve", "Flo", "Gus")
# Each card, and each control of a game, is what a finger would land on. No word is cut or split.
FAULTS = """() => {
    const faults = [];
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const covers = (each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return each.contains(hit) || each.matches("[data-new]") && hit?.contains(each);
    };
    for (const each of shown("#dock button, #talk :is(button, input), .open-play #caption, #due, #countdown"))
        if (!covers(each)) faults.push(`hidden: ${each.id || each.textContent}`);
    for (const each of shown("#hand button, #claims button"))
        if (each.offsetWidth < 28 || each.offsetHeight < 24) faults.push(`small: ${each.textContent}`);
    for (const part of shown("header, #dock p, #moves, #buttons, #middle > :is(p, h2), #due, #lobby")) {
        const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        while (walker.nextNode())
            for (const word of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(walker.currentNode, word.index);
                range.setEnd(walker.currentNode, word.index + word[0].length);
                const boxes = [...range.getClientRects()];
                const box = walker.currentNode.parentElement.closest("button, p, section, header, h2").getBoundingClientRect();
                if (boxes.length > 1 || boxes.some(({ right }) => right > Math.min(box.right + 1, innerWidth)))
                    faults.push(`broken: ${word[0]}`);
            }
    }
    return faults;
}"""  # noqa: E501


def hold(table, hand):
    """Gives the hand to whoever is to play, and returns their name."""
    running, turn = table.group.table, table.group.view().turn
    hands = [tuple(sorted(hand)) if n == turn else h for n, h in enumerate(running.state.hands)]
    running.state = replace(running.state, hands=tuple(hands))
    return table.group.seats[turn].name.shown


def the_rank_due(table, page_of):
    table.deal("deal party", Ann="A 5 6 7 8", Bo="2 3 3 5 6 8 9", Cy="4 4 7", Di="2 6 9 9")
    table.text("Ann", "play the A 5")
    page = page_of("Bo")
    table.text("Cy", "say no way you have two of those")
    pick(page, 0, 1)
    expect(page.locator("#play")).to_have_text("Play 2 Twos (a bluff)")
    expect(page.locator("#caption")).to_have_text("Ann played 2 Aces")
    expect(page.locator("#seats li", has_text="Cy")).to_contain_text("no way you have two")
    return page


def one_of_three_ranks(table, page_of):
    table.deal("deal updown passing jokers", Ann="5 K", Bo="4 4 J Q K Joker", Cy="7 8")
    table.text("Ann", "play the 5 as fives")
    page = page_of("Bo")
    expect(page.locator("#due")).to_contain_text("Fours, Fives or Sixes")
    expect(button(page, "Pass")).to_be_visible()
    pick(page, 0, 5)
    expect(page.locator("#claims button")).to_have_text(["4", "5", "6"])
    expect(page.locator("#play")).to_have_text("Play 2 Fours (true)")
    return page


def a_rank_or_higher(table, page_of):
    table.deal("deal higher", Ann="9 K", Bo="2 4 8", Cy="7 8")
    table.text("Bo", "español")
    table.text("Ann", "play the 9 as nines")
    page = page_of("Bo")
    pick(page, 0)
    button(page, "como Reyes").tap()
    expect(page.locator("#play")).to_have_text("Poner 1 Rey (un farol)")
    return page


def any_rank_from_the_largest_hand(table, page_of):
    table.gather(*EIGHT).text("Ann", "deal twodecks jokers onerank")
    page = page_of(hold(table, Deck(decks=2, jokers=4).cards[7:]))
    sizes = [int(each.removeprefix("×")) for each in page.locator("#hand i").all_inner_texts()]
    assert sum(sizes) == 101 and cards(page).count() == 14
    pick(page, 3, 3, 3, 13)
    expect(page.locator("#play")).to_have_text("Play 4 Fours (true)")
    return page


def a_rank_or_a_suit(table, page_of):
    table.gather("Ann", "Bo", "Cy").text("Ann", "deal matching quick")
    page = page_of(hold(table, Random(1).sample(DECK, 28)))
    expect(cards(page)).to_have_count(28)
    pick(page, 3, 12)
    button(page, "as Hearts").tap()
    expect(page.locator("#play")).to_have_text("Play 2 Hearts (a bluff)")
    return page


def a_challenge(table, page_of):
    table.deal("deal twodecks", Ann="A A A 2 J Q K K 5", Bo="2 3", Cy="4 4 7", Di="6 9")
    table.text("Ann", "play the A A A 2 J Q K K")
    table.text("Cy", "bs")
    page = page_of("Di")
    expect(page.locator("#outcome")).to_have_text("Ann claimed 8 Aces. Cy called it. Ann takes 8.")
    expect(page.locator("#top .false")).to_have_count(5)
    return page


def the_lobby_in_spanish(table, page_of):
    table.gather(*EIGHT, new="new jokers").text("Ann", "español")
    table.text("Wes", f"watch {table.group.code} Wes")
    page = page_of("Ann")
    expect(page.locator("#qr")).to_have_js_property("complete", True)
    assert page.locator("#qr").evaluate("(picture) => picture.naturalWidth")
    expect(page.locator("#rules-in-force")).to_contain_text("omodines")
    return page


def the_ending(table, page_of):
    table.deal("deal quick", Ann="2 3 4", Bo="2 K K", Cy="Q 3 3")
    for who, play in [("Ann", "2 3"), ("Bo", "2"), ("Cy", "3"), ("Ann", "4")]:
        table.text(who, f"play the {play}")
        table.wait(46)
    table.text("Cy", "again")
    page = page_of("Cy")
    expect(page.locator("#standings tr")).to_have_text(["Ann011", "Bo200", "Cy200"])
    expect(page.locator("#highlights")).to_contain_text("Boldest bluff: Ann, with 2 fake Aces.")
    expect(page.locator("#gathering")).to_have_text("The rematch is waiting for Ann and Bo.")
    return page


def a_roll_call(table, page_of):
    table.gather(*EIGHT[:4]).text("Ann", "whos in sunday 7pm new york")
    table.text("Cy", "out")
    page = page_of("Bo")
    expect(page.locator("#gathering")).to_contain_text("In: Ann. Out: Cy. No answer yet: you and")
    expect(button(page, "I'm in")).to_be_visible()
    return page


CHEAT = [the_rank_due, one_of_three_ranks, a_rank_or_higher, any_rank_from_the_largest_hand]
BETWEEN_GAMES = [the_lobby_in_spanish, the_ending, a_roll_call]


def serious_findings(page):
    if not AXE.exists() and os.environ.get("CI") != "true":
        pytest.skip("`make test-all` installs axe-core")
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text())
    expect(page.locator("body:not(:has(dialog[open])) #moves [data-new]")).to_have_count(0)
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]


@pytest.mark.parametrize("scene", [*CHEAT, a_rank_or_a_suit, a_challenge, *BETWEEN_GAMES])
def test_all_of_it_can_be_seen_and_tapped_and_axe_finds_nothing_serious(scene, table, page_of):
    page = scene(table, page_of)
    for width, height, colours in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=colours)
        page.wait_for_function("() => document.body.offsetHeight === innerHeight")
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        look_at(page, f"{scene.__name__} {width}")
        assert page.evaluate(FAULTS) == [], width
        assert width == 320 or serious_findings(page) == []


def test_the_history_the_menu_and_a_long_answer_show_whole(table, page_of):
    table.gather(*EIGHT).text("Ann", "deal twodecks")
    page = page_of(hold(table, Deck(decks=2).cards[7:]), viewport={"width": 320, "height": 568})
    button(page, "History").tap()
    expect(page.get_by_text("Cheat (twodecks) with")).to_be_in_viewport(ratio=1)
    look_at(page, "history")
    button(page, "Menu").tap()
    assert serious_findings(page) == []
    button(page, "Score").tap()
    rows = page.get_by_role("dialog").get_by_text("0 won")
    expect(rows).to_have_count(8)
    for row in (rows.first, rows.last):
        expect(row).to_be_in_viewport(ratio=1)
    look_at(page, "score")


def test_the_buttons_stay_with_large_text_and_on_a_phone_on_its_side(table, page_of):
    page = a_rank_or_a_suit(table, page_of)
    for size, width, height in [("100%", 740, 340), ("200%", 320, 568)]:
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#status", "#hand", "#call", "#play", "#say"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        look_at(page, f"text {size[:-1]} at {width}")


def test_it_is_small_and_asks_nobody_else_for_anything(table, page_of, page_server):
    table.gather("Ann")
    page = page_of("Ann")
    expect(page.locator("#qr")).to_have_js_property("complete", True)
    urls = page.evaluate("performance.getEntries().map((entry) => entry.name)")
    files = {url for url in urls if "://" in url and "/table/state" not in url}
    assert len(files) > 10 and all(url.startswith(page_server.url) for url in files)
    assert sum(len(gzip.compress(page.request.get(url).body())) for url in files) < 60_000
