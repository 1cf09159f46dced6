"""The page's phones and its group chat, and every bubble on them."""

import threading
from collections.abc import Callable
from itertools import count
from secrets import token_hex

from msgspec import Struct
from msgspec.structs import replace
from werkzeug.exceptions import BadGateway, Conflict, NotFound

from service.channels.buttons import read_data
from service.channels.twilio.addresses import WHATSAPP
from service.demo.bubbles import Bubble, with_cost
from service.demo.panes import CHAT_NAME, ChatPane, Pane, PhonePane, Screen
from service.model.addresses import channel_of
from service.model.messages import Text
from service.sandbox import Button, Delivery, Popup, Sandbox

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo")
POPUP = "popup"  # the id of every popup's bubble, so that each replaces the one before


class Snapshot(Struct, frozen=True):
    run: str  # differs when the demo has been started again
    seen: int
    phones: list[Screen]
    bubbles: list[Bubble]  # those that the page has not seen yet
    texts: int
    segments: int
    dollars: float


class Phones:
    def __init__(
        self,
        sandbox: Sandbox,
        await_service: Callable[[], None],
        text_being_sent: Callable[[str], Text | None],
    ) -> None:
        """The sandbox is not sent a text's choices, so `text_being_sent` reads them from Redis."""
        self._text_being_sent = text_being_sent
        self._sandbox = sandbox
        self._await_service = await_service
        self._run = token_hex(4)
        self._ids = count()  # never reused, so a new phone is a new player
        self._panes: dict[int, Pane] = {}
        self._events: list[Bubble | None] = []  # None: a phone was added or removed
        self._changed = threading.Condition()
        sandbox.on_delivery(self._show_text)
        sandbox.on_edit(self._show_change)

    def add(self, channel: str) -> int:
        with self._changed:
            taken = {pane.choices.name for pane in self._panes.values()}
            if (name := next((name for name in NAMES if name not in taken), None)) is None:
                raise Conflict(f"The demo has room for {len(NAMES)} phones.")
            return self._add_phone(channel, name)

    def add_chat(self) -> int:
        with self._changed:
            if any(isinstance(pane, ChatPane) for pane in self._panes.values()):
                raise Conflict("The demo has room for one group chat.")
            index = next(self._ids)
            chat = self._panes[index] = ChatPane(self._sandbox, index)
            self._record(None)
        self._await_service()
        _require_success(chat.add_bot())
        return index

    def remove(self, index: int, replace_with: str | None = None) -> int | None:
        """Remove a phone, which leaves its group.

        If `replace_with` names a channel, add a phone of the same name on it, and return its id.
        """
        if replace_with and isinstance(self._pane(index), ChatPane):
            raise Conflict("Only Telegram has group chats.")
        self._pane(index).close()
        with self._changed:
            name = self._pane(index).choices.name  # a double click may have removed it meanwhile
            del self._panes[index]
            self._record(None)
            return self._add_phone(replace_with, name) if replace_with else None

    def send(self, index: int, text: str, member: str = "", play: str = "") -> None:
        pane = self._pane(index, member)
        self._show_own(index, pane, text, member, play)
        self._await_service()
        _require_success(pane.send(text, member, play))

    def press(self, index: int, button: Button, member: str = "") -> None:
        pane = self._pane(index, member)
        with self._changed:
            shown = [each for each in self._events if each and each.phone == index and each.buttons]
            if not any(button in bubble.buttons for bubble in shown):
                raise NotFound("This phone has no such button.")
            play = read_data(button.data)[1] or ""
            if channel_of(pane.address) == WHATSAPP:  # WhatsApp shows a press as a message
                self._show_own(index, pane, button.label, member, play)
            else:
                pane.choices.sent(button.label, play)
        _require_success(pane.press(button, member))

    def snapshot(self, seen: int, wait_seconds: float) -> Snapshot:
        """Waits until there is something after the first `seen` events."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._events) != seen, wait_seconds)
            texts = [bubble for bubble in self._events if bubble and bubble.is_text]
            everyone = [pane.choices for pane in self._panes.values()]
            screens = [pane.screen(index, everyone) for index, pane in self._panes.items()]
            return Snapshot(
                self._run,
                seen=len(self._events),
                phones=sorted(screens, key=lambda screen: (CHAT_NAME, *NAMES).index(screen.name)),
                bubbles=[bubble for bubble in self._events[seen:] if bubble],
                texts=len(texts),
                segments=sum(bubble.segments for bubble in texts),
                dollars=round(sum(bubble.dollars for bubble in texts), 6),
            )

    def _add_phone(self, channel: str, name: str) -> int:
        index = next(self._ids)
        self._panes[index] = PhonePane(self._sandbox, index, channel, name)
        self._record(None)
        return index

    def _show_own(self, index: int, pane: Pane, text: str, member: str, play: str) -> None:
        with self._changed:
            pane.choices.sent(text, play)
            bubble = Bubble(index, text, mine=True, member=member)
            self._record(with_cost(bubble, channel_of(pane.address)))

    def _show_text(self, delivery: Delivery) -> None:
        text = None if delivery.automatic else self._text_being_sent(delivery.to)
        with self._changed:
            for index, pane in self._panes.items():
                if pane.address == delivery.to:
                    if text:
                        pane.choices.received(text)
                    bubble, channel = _bubble(index, pane, delivery), channel_of(pane.address)
                    self._record(bubble if delivery.automatic else with_cost(bubble, channel))

    def _show_change(self, change: Delivery | Popup) -> None:
        with self._changed:
            for index, pane in self._panes.items():
                if change.to == pane.address or change.to in pane.members:
                    self._record(replace(_bubble(index, pane, change), is_text=False))

    def _record(self, event: Bubble | None) -> None:
        self._events.append(event)
        self._changed.notify_all()

    def _pane(self, index: int, member: str | None = None) -> Pane:
        if (pane := self._panes.get(index)) is None:
            raise NotFound("There is no such phone.")
        if member is not None and member not in pane.members.values():
            raise NotFound("There is no such member.")
        return pane


def _bubble(index: int, pane: Pane, shown: Delivery | Popup) -> Bubble:
    if isinstance(shown, Popup):
        return Bubble(index, shown.body, id=POPUP, member=pane.members[shown.to])
    member = pane.members.get(shown.only_for, "")
    return Bubble(index, shown.body, buttons=shown.buttons, id=shown.id, member=member)


def _require_success(status: int) -> None:
    if not 200 <= status < 300:
        raise BadGateway(f"The game did not take that text ({status or 'no answer'}).")
