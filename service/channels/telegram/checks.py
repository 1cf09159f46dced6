"""Checks the Telegram bot's set-up for `doctor`, and lists the changes for `connect`."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from service.channels.findings import (
    CHECK_SECONDS,
    RUN_CONNECT,
    Adjustment,
    Finding,
    failed,
    obstacle,
    ok,
    unchecked,
    warning,
)
from service.channels.telegram.api import BotApi
from service.channels.telegram.channel import WEBHOOK_PATH, webhook_secret
from service.channels.telegram.menus import menus
from service.channels.telegram.updates import KINDS
from service.model.messages import SendError
from service.settings import Settings, revealed

COPY_THE_TOKEN = "Copy the token from @BotFather (/mybots, API Token)."
POLLED = "unset, for long polling"


def check(settings: Settings) -> Iterator[Finding]:
    if not settings.telegram_bot_token:
        return
    bot = _ask(settings, "getMe")
    yield ok(f"Telegram accepts the token of @{bot['username']}.")
    if not bot.get("can_join_groups", True):
        yield warning("The bot cannot be added to groups.", "Send /setjoingroups to @BotFather.")
    webhook = _ask(settings, "getWebhookInfo")
    now = _without_token(webhook["url"], settings)
    wanted = _webhook_url(settings) or POLLED
    if webhook["url"] != _webhook_url(settings):
        yield failed(f"The bot's webhook is {now}, not {wanted}", RUN_CONNECT)
    elif webhook["url"] and webhook["pending_update_count"] and "last_error_message" in webhook:
        yield failed(
            f"Telegram cannot deliver to the bot's webhook: {webhook['last_error_message']}",
            "If that is a 403, run `bluffline connect`. Otherwise mend the way to PUBLIC_URL.",
        )
    else:
        yield ok(f"The bot's webhook is {wanted}")
        if webhook["url"]:
            yield unchecked(
                "Telegram does not show the webhook's secret, which follows the token.",
                "Run `bluffline connect` whenever the token changes.",
            )


def bot_name(settings: Settings) -> str:
    return str(_ask(settings, "getMe")["username"])


def changes(settings: Settings) -> list[Adjustment]:
    if not settings.telegram_bot_token:
        return []
    return [*_webhook_changes(settings), *_menu_changes(settings)]


def _webhook_changes(settings: Settings) -> Iterator[Adjustment]:
    current = _ask(settings, "getWebhookInfo")["url"]
    now = _without_token(current, settings)
    if url := _webhook_url(settings):
        # Set the webhook even if its address is right, since its secret cannot be read back.
        fields = {"url": url, "secret_token": webhook_secret(settings), "allowed_updates": KINDS}
        set_webhook = partial(_ask, settings, "setWebhook", **fields)
        wanted, displaces = f"{url}, with this token's secret", current not in ("", url)
        yield Adjustment("The bot's webhook", now, wanted, set_webhook, displaces)
    elif current:
        delete_webhook = partial(_ask, settings, "deleteWebhook")
        yield Adjustment("The bot's webhook", now, POLLED, delete_webhook, displaces=True)


def _menu_changes(settings: Settings) -> Iterator[Adjustment]:
    for title, fields, menu in menus(has_links=bool(settings.public_url)):
        if (current := _ask(settings, "getMyCommands", **fields)) != menu:
            now, wanted = (" ".join(f"/{row['command']}" for row in m) for m in (current, menu))
            set_menu = partial(_ask, settings, "setMyCommands", commands=menu, **fields)
            yield Adjustment(title, now or "empty", wanted, set_menu)


def _webhook_url(settings: Settings) -> str:
    return f"{settings.public_url}{WEBHOOK_PATH}" if settings.public_url else ""


def _without_token(url: str, settings: Settings) -> str:
    """Other bot programs put the token in their webhook's path."""
    return url.replace(revealed(settings.telegram_bot_token), "<token>") or "unset"


def _ask(settings: Settings, method: str, /, **fields: object) -> Any:
    try:
        return BotApi(settings).call(method, CHECK_SECONDS, **fields)
    except SendError as error:
        raise obstacle(
            error,
            if_credentials=COPY_THE_TOKEN,
            if_refused="PUBLIC_URL must be a public HTTPS address on port 443, 80, 88 or 8443.",
        ) from None
