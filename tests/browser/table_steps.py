"""What the tests of the table page do with it. SCREENSHOTS names a folder to fill."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support.programs import wait_for

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


class Tabs:
    """Opens pages, each as if on its own phone. An error in a script fails the test."""

    def __init__(self, browser):
        self._browser, self._contexts, self._errors = browser, [], []

    def open(self, url, script="", **options):
        self._contexts.append(self._browser.new_context(**PHONE | options))
        page = self._contexts[-1].new_page()
        page.on("pageerror", lambda error: self._errors.append(error))
        page.add_init_script(script)
        page.goto(url)
        expect(page.get_by_role("status")).not_to_be_empty()
        return page

    def close(self):
        for context in self._contexts:
            context.close()
        assert self._errors == []


def button(page, name):
    return page.get_by_role("button", name=name).first


def lines(page, words):
    return page.get_by_role("log").get_by_text(words)


def cards(page):
    return page.locator("#hand button")


def pick(page, *places):
    for place in places:
        cards(page).nth(place).tap()


def play_one_card(page):
    pick(page, 0)
    page.locator("#play").tap()


def hide(page, is_hidden):
    page.evaluate(
        """(is) => {
            Object.defineProperty(document, "hidden", { value: is, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def all_taps_answered(page):
    wait_for(lambda: page.evaluate("!history.state?.taps.length"), "the taps' answers")


@contextmanager
def in_one_moment(page):
    """The page's clock stands still, so that a busy machine cannot space the taps out."""
    page.clock.pause_at(time.time() + 5)
    yield
    all_taps_answered(page)
    page.clock.resume()


def look_at(page, name):
    size = page.viewport_size
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    assert page.evaluate("document.documentElement.scrollHeight") == size["height"]
    if folder := os.environ.get("SCREENSHOTS"):
        page.wait_for_timeout(600)  # a button that has just moved is dimmed
        page.screenshot(path=Path(folder, f"{name}.png"), animations="disabled")
