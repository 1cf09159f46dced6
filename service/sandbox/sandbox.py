"""The sandbox: both providers behind one loopback server."""

from collections.abc import Callable, Collection
from itertools import count, cycle
from typing import Self

from werkzeug import Request

from service.model.addresses import channel_of
from service.sandbox.faults import Faults
from service.sandbox.network import ApiCall, Delivery, Network, Popup
from service.sandbox.phone import Phone
from service.sandbox.server import Json, Reply, Server
from service.sandbox.telegram.api import TelegramApi
from service.sandbox.telegram.bot import Bot
from service.sandbox.telegram.group_chat import GroupChat
from service.sandbox.telegram.phone import TelegramPhone
from service.sandbox.telegram.updates import Updates
from service.sandbox.twilio.account import Account
from service.sandbox.twilio.api import TwilioApi
from service.sandbox.twilio.phone import TwilioPhone

INBOUND_WEBHOOK = "/twilio/inbound#rc=3&rp=ct,rt,5xx&rt=4000"


class Sandbox:
    """A context manager. `faults`, `twilio` and `telegram` hold the switches."""

    def __init__(self, faults: Faults | None = None, *, port: int = 0) -> None:
        self.faults = faults or Faults()
        self.twilio = Account()
        self.telegram = Bot()
        self._network = Network(self.faults)
        self._updates = Updates(self.telegram, self._network)
        self._twilio_api = TwilioApi(self.twilio, self._network)
        self._telegram_api = TelegramApi(self.telegram, self._updates, self._network)
        self._phones: dict[str, Phone] = {}
        self._group_ids = count(-4_000_001, -1)
        self._server = Server(self._answer, port)
        self.url = self._server.url
        self.calls = self._network.calls  # every request to either API, in order of arrival

    def __enter__(self) -> Self:
        self._server.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._network.webhook_client.stop()
        self._server.stop()
        self._updates.end_polls()

    @property
    def sends(self) -> list[ApiCall]:
        """The calls that tried to send a text, whether or not they succeeded."""
        return [call for call in self.calls if call.name in ("POST Messages", "sendMessage")]

    def environment(
        self, public_url: str | None, channels: Collection[str] = ("sms",)
    ) -> dict[str, str]:
        """The settings that point the service here. Twilio's webhooks are pointed back at it.

        Telegram's webhook needs setWebhook, as for a real bot. Until then updates wait for a poll.
        """
        settings = {"TWILIO_API_URL": self.url, "TELEGRAM_API_URL": self.url}
        if public_url:
            settings["PUBLIC_URL"] = public_url
            self.twilio.sms_url = self.twilio.whatsapp_url = public_url + INBOUND_WEBHOOK
        account = {
            "TWILIO_ACCOUNT_SID": self.twilio.sid,
            "TWILIO_AUTH_TOKEN": self.twilio.auth_token,
        }
        needs = {
            "sms": account | {"TWILIO_FROM_NUMBER": self.twilio.number},
            "whatsapp": account | {"TWILIO_WHATSAPP_NUMBER": self.twilio.whatsapp_number},
            "telegram": {"TELEGRAM_BOT_TOKEN": self.telegram.token},
        }
        for channel in channels:
            settings |= needs[channel]
        return settings

    def phone(self, address: str, name: str | None = None) -> Phone:
        """The phone with this address, new if need be. Chat apps show the name to the service."""
        if address not in self._phones:
            phone: Phone
            if channel_of(address) == "telegram":
                phone = TelegramPhone(address, name, self._network, self.telegram, self._updates)
            else:
                phone = TwilioPhone(address, name, self._network, self.twilio)
            self._phones.setdefault(address, phone)
        return self._phones[address]

    def group_chat(self, *, is_forum: bool = False) -> GroupChat:
        """A new Telegram group, which the bot has not been added to yet."""
        return GroupChat(next(self._group_ids), is_forum, self._network, self.telegram)

    def on_delivery(self, hook: Callable[[Delivery], object]) -> None:
        """The hook runs before the send is answered, so keep it quick, like a queue's `put`."""
        self._network.hooks.append(hook)

    def on_edit(self, hook: Callable[[Delivery | Popup], object]) -> None:
        """Like `on_delivery`, for an edit, an ephemeral message, or a press's answer."""
        self._network.edit_hooks.append(hook)

    def tunnel(self, public_url: str, *local_urls: str) -> None:
        """Act as a TLS proxy: webhooks signed for the public URL go to each local one in turn."""
        self._network.webhook_client.tunnels[public_url] = cycle(local_urls)

    def _answer(self, request: Request, fields: Json) -> Reply:
        is_telegram = request.path.startswith("/bot")
        return (self._telegram_api if is_telegram else self._twilio_api).answer(request, fields)
