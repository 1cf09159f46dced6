"""`bluffline play`, and the Redis of its own that it serves on."""

import re
import socket
from pathlib import Path

import pytest

from service.sandbox import Sandbox
from tests.support.command import Command
from tests.support.programs import require


def test_one_token_is_all_it_takes_and_the_game_outlasts_a_crash(tmp_path):
    folder = tmp_path / (", too long for a socket's path" * 4)
    (tools := folder / "bin").mkdir(parents=True)
    (tools / "redis-server").symlink_to(require("redis-server"))
    with Sandbox() as sandbox:
        settings = {"TELEGRAM_API_URL": sandbox.url, "WEB_CONCURRENCY": "1", "PATH": str(tools)}
        bot, ann = sandbox.telegram, sandbox.phone("telegram:1", "Ann")
        bot.webhook_url = f"{sandbox.url}/old"
        typed = f"hello\n1:wrong\nUse this token: {bot.token} \ny\n"
        with Command("play", folder, settings, typed=typed).healthy() as first:
            ann.send("/solo")
            hand = re.search(r"Hand: [^.]*", ann.expect("Hand: ").body)[0]
            doctor, twin = (Command(n, folder, settings) for n in ("doctor", "serve --own-redis"))
            assert (doctor.ended(), "synced at every write" in doctor.output) == (0, True)
            assert (twin.ended(), "already running" in twin.output) == (1, True)
            first.process.kill()
        link = f"friends: https://t.me/{bot.username}\n"
        assert re.search(
            f"not a token.*refused.*saved.*{link}.*no LINK.*tunnel", first.output, re.S
        )
        assert "new" in [row["command"] for row in bot.menus["default", ""]]

        with Command("play", folder, settings).healthy() as second:
            ann.send("/hand")
            ann.expect(hand)
        assert (second.ended(), "Paste" in second.output) == (0, False)
    for unwanted in ("Traceback", bot.token):
        assert unwanted not in first.output + second.output
    modes = [(folder / name).stat().st_mode & 0o777 for name in (".env", "bluffline-data")]
    assert modes == [0o600, 0o700]


@pytest.mark.parametrize("name", ["play", "serve --own-redis"])
def test_with_no_redis_installed_it_prints_the_line_that_installs_one(tmp_path, name):
    (tmp_path / "brew").touch(0o700)
    settings = {"TELEGRAM_BOT_TOKEN": "1:a", "TELEGRAM_API_URL": "http://127.0.0.1:9"}
    command = Command(name, tmp_path, settings | {"PATH": str(tmp_path)})
    assert (command.ended(), command.output.splitlines()[1:]) == (1, ["  brew install redis"])


def test_a_revoked_token_is_asked_for_again_and_a_taken_port_is_named(tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1:revoked\nMAX_PLAYS=7")
    with Sandbox() as sandbox, socket.create_server(("127.0.0.1", 0)) as taken:
        settings = {"TELEGRAM_API_URL": sandbox.url, "PORT": str(taken.getsockname()[1])}
        settings["PATH"] = str(Path(require("redis-server")).parent)
        play = Command("play", tmp_path, settings, typed=f"{sandbox.telegram.token}\n")
        assert play.ended() == 1
    assert "PORT=8000 make play" in play.output and "Serving" not in play.output
    saved = (tmp_path / ".env").read_text().splitlines()
    assert saved[:2] == [f"TELEGRAM_BOT_TOKEN={sandbox.telegram.token}", "MAX_PLAYS=7"]


@pytest.mark.parametrize(
    ("typed", "more"), [("\n", {}), ("", {"PUBLIC_URL": "https://laptop.example.com"})]
)
def test_a_bot_that_is_live_elsewhere_is_left_alone_unless_we_are_told(tmp_path, typed, more):
    with Sandbox() as sandbox:
        bot = sandbox.telegram
        bot.webhook_url = live = "https://games.example.com/telegram/webhook"
        settings = sandbox.environment(None, ["telegram"]) | more
        settings["PATH"] = str(Path(require("redis-server")).parent)
        play = Command("play", tmp_path, settings, typed=typed)
        assert play.ended() == 1
    assert live in play.output and (bot.webhook_url, bot.menus) == (live, {})
