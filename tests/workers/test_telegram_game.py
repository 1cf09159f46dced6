"""`bluffline serve` with a bot token and nothing else."""

import re
from queue import Queue

import pytest

from tests.support.command import Command
from tests.support.programs import wait_for

PLAYS = 6
ENDING = r"(?s)\bwins?\b.*AGAIN"
NAMES = {"telegram:1": "Ann", "telegram:2": "Bo", "telegram:3": "Zoë"}


@pytest.fixture
def serve(sandbox, redis_url, tmp_path):
    settings = sandbox.environment(None, ["telegram"]) | {
        "HOST": "127.0.0.1",
        "REDIS_URL": redis_url,
        "WEB_CONCURRENCY": "1",
        "MAX_PLAYS": str(PLAYS),
    }
    return lambda: Command("serve", tmp_path, settings).healthy()


def act_on(text, phone):
    """Play the first card in hand when prompted, and let every other play go with its button."""
    if "Your turn" in text.body:
        phone.send("play the " + re.search(r"Hand: (\w+)", text.body)[1])
    elif let_go := [button for button in text.buttons if button.label == "OK"]:
        phone.press(let_go[0])


def play_until(is_done, texts, sandbox):
    while not is_done():
        text = texts.get(timeout=30)
        act_on(text, sandbox.phone(text.to))


def test_a_game_goes_on_across_a_restart(sandbox, serve):
    ann, bo, zoe = phones = [sandbox.phone(address, name) for address, name in NAMES.items()]
    texts = Queue()
    sandbox.on_delivery(texts.put)

    def count(pattern, readers=phones):
        return sum(bool(re.search(pattern, text)) for phone in readers for text in phone.texts)

    def wait_for_answers():
        wait_for(lambda: None not in sandbox.telegram.presses.values(), "every press's answer")

    with serve() as before:
        ann.send("/new")
        invitation = ann.expect(f"JOIN .*@{sandbox.telegram.username}").body
        for friend in (bo, zoe):
            friend.send(f"/start {re.search('JOIN ([A-Z]{5})', invitation)[1]}")
        ann.send("/deal")
        play_until(lambda: count("^#2 ") >= 2, texts, sandbox)
        wait_for_answers()  # Telegram takes one only for 15 s, and a restart may be slower
        ann.send("/commands")  # in flight as it stops
    bo.send("/commands")  # while it is down
    with serve() as after:
        play_until(lambda: count(ENDING) == 3, texts, sandbox)
        wait_for_answers()

    assert [count("STATUS.*SCORE", [phone]) for phone in phones] == [1, 1, 0]
    assert [count(f"^#{play} .* played") for play in range(1, PLAYS + 1)] == [2] * PLAYS
    assert count("Zoë played") == 4
    assert sandbox.telegram.presses
    for unwanted in ("Traceback", sandbox.telegram.token):
        assert unwanted not in before.output + after.output
