"""The docs quote the product truly, and their links work. `pytest --record` refreshes the texts."""

import re
from pathlib import Path

import pytest

from service.channels.twilio.webhook_setup import webhook_url
from tests.service.channels.examples import settings_for
from tests.support.fake_conversation import FakeConversation
from tests.support.samples import sample_texts

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def check_quotation(request, page, marker, words):
    quoted = re.compile(f"(?<=<!-- {marker} -->\n).*(?=<!-- /{marker} -->)", re.S)
    block = f"```\n{words}\n```\n"
    if request.config.getoption("--record"):
        page.write_text(quoted.sub(lambda _: block, page.read_text()))
    assert quoted.search(page.read_text())[0] == block


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)(.*?)\)", prose_of(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_players_example_is_the_real_wording(request):
    game = FakeConversation().deal(
        "deal party", Ann="A 3 3 5 7 8", Bo="2 2 4 5 6 8", Cy="A 2 4 6 7 7"
    )
    shown = [
        "Ann > A 7",
        "Ann < " + game.text("Ann", "A 7"),
        "Cy  < " + game.last("Cy"),
        "Cy  > BS",
        "Cy  < " + game.text("Cy", "BS"),
    ]
    check_quotation(request, DOCS / "playing.md", "example", "\n".join(shown))


def test_the_sample_texts_are_the_real_wording(request):
    check_quotation(request, DOCS / "registration.md", "samples", "\n\n".join(sample_texts()))


def test_each_sample_names_us_and_says_how_to_opt_out():
    assert all("Bluffline" in text and "STOP to opt out" in text for text in sample_texts())


def test_the_webhook_is_the_real_one():
    assert f"\n{webhook_url(settings_for())}\n" in (DOCS / "channels.md").read_text()
