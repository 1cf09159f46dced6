import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table_steps import Tabs
from tests.support.page_server import PageServer, ServedPages
from tests.support.programs import require

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    # The shell is the same engine without the browser's windows, at a third of the CPU a page.
    chromium = shutil.which("chromium-headless-shell") or require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking", "--disable-gpu"]
        )


@pytest.fixture
def page(browser):
    """A desktop-sized page. An error in its scripts fails the test."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture
def tabs(browser):
    yield (tabs := Tabs(browser))
    tabs.close()


@pytest.fixture(scope="module")
def page_server():
    with PageServer().running() as server:
        yield server


@pytest.fixture
def table(page_server):
    """The fake conversation, whose pages `page_of` opens."""
    page_server.pages = ServedPages()
    return page_server.pages


@pytest.fixture
def page_of(table, page_server, tabs):
    return lambda who, **how: tabs.open(page_server.url + table.address_of_page(who), **how)
