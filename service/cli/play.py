"""`bluffline play`: from a bot's token to friends playing on Telegram, in one command."""

import os
import re
import sys
from pathlib import Path
from secrets import token_hex

import click
from dotenv import dotenv_values, set_key

from service.channels.findings import Obstacle, warning
from service.channels.telegram import checks
from service.cli.own_redis import find_server
from service.cli.printing import show
from service.cli.serve import run_service
from service.settings import Settings, load_settings

ENV_FILE = Path(".env")
TOKEN = "TELEGRAM_BOT_TOKEN"
NO_LINK = (
    "With no public address there is no LINK. To get one, run `cloudflared tunnel --url "
    "http://localhost:{port}`, and put its address in {file} as PUBLIC_URL."
)
_TOKEN_IN_TEXT = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")  # BotFather's whole message may be pasted


@click.command()
def play() -> None:
    """Play with friends on Telegram: ask for a bot's token once, connect the bot, and serve."""
    find_server()  # before asking for anything
    try:
        settings, bot = _find_bot()
        changes = checks.changes(settings)
        for change in changes:
            if change.displaces:
                _ask_to_take_over(bot, change.now)
        for change in changes:
            change.apply()
            click.echo(f"{change.what} is set. It was {change.now}.")
    except Obstacle as obstacle:
        show(obstacle.finding)
        raise SystemExit(1) from None
    if not settings.admin_token:
        _save("ADMIN_TOKEN", token_hex(24))
    if settings.public_url:
        fact = f"PUBLIC_URL is set, so Telegram will post to {settings.public_url}."
        show(warning(fact, f"If that does not lead here, remove it from {ENV_FILE}."))
    elif not _is_set("HOST"):
        os.environ["HOST"] = "127.0.0.1"  # with polling, nobody else needs to reach this computer
    greeting = (
        f"The console is at http://localhost:{settings.port}/admin. "
        f"Sign in with ADMIN_TOKEN, from {ENV_FILE}.\n\n"
        f"Send this link to your friends: https://t.me/{bot}\n"
        "Open it too, and send /new for an invitation that seats them. Or add the bot to a group."
    )
    if not settings.public_url:
        greeting += "\n" + NO_LINK.format(port=settings.port, file=ENV_FILE)
    run_service(own_redis=True, command="make play", greeting=greeting)


def _find_bot() -> tuple[Settings, str]:
    """Asks until Telegram accepts a token, and saves only that one. Returns the bot's name too."""
    typed = ""
    if not _is_set(TOKEN):
        # Load with a placeholder, so that any other bad setting is named before we ask.
        os.environ[TOKEN] = "0:unknown"
        load_settings()
        click.echo("In Telegram, send /newbot to @BotFather. It answers with your bot's token.")
        typed = os.environ[TOKEN] = _ask_for_token()
    while True:
        try:
            bot = checks.bot_name(settings := load_settings())
        except Obstacle as obstacle:
            if obstacle.finding.remedy != checks.COPY_THE_TOKEN:
                raise
            show(obstacle.finding)
            typed = os.environ[TOKEN] = _ask_for_token()
        else:
            if typed:
                _save(TOKEN, typed)
                click.echo(f"It is saved in {ENV_FILE}, so you will not be asked again.")
            return settings, bot


def _ask_to_take_over(bot: str, webhook: str) -> None:
    click.echo(
        f"@{bot} sends its messages to {webhook}. If a service runs there, playing here takes it "
        f"off the air.\nTo keep it, make another bot with @BotFather, and change {TOKEN}."
    )
    click.confirm("Take the bot over?", abort=True)


def _ask_for_token() -> str:
    while True:
        typed = click.prompt("Paste the token (it is not shown)", hide_input=sys.stdin.isatty())
        if token := _TOKEN_IN_TEXT.search(typed):
            return token[0]
        click.echo("That is not a token. Copy only the line that looks like 123456789:AAFx9...")


def _is_set(name: str) -> bool:
    return bool(os.environ.get(name) or dotenv_values(ENV_FILE).get(name))


def _save(name: str, value: str) -> None:
    ENV_FILE.touch()
    ENV_FILE.chmod(0o600)
    set_key(ENV_FILE, name, value, quote_mode="never")
