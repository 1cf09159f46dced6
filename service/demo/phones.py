"""The page's phones, every bubble on them, and what it has all cost."""

import threading
from collections.abc import Callable
from itertools import count
from secrets import token_hex

from msgspec import Struct
from msgspec.structs import replace
from werkzeug.exceptions import BadGateway, Conflict, NotFound

from service.channels.twilio.addresses import WHATSAPP
from service.demo.suggestions import Choices, Suggestion, suggest
from service.model.addresses import SMS, channel_of
from service.model.messages import Text
from service.model.segments import segments
from service.sandbox import Button, Delivery, Phone, Sandbox
from service.settings import Settings

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo")
ADDRESSES = {
    "sms": "+1202555{:04}",
    "whatsapp": "whatsapp:+1202555{:04}",
    "telegram": "telegram:510{:04}",
}
FIRST_NUMBER = 101
_DEFAULTS = Settings.model_construct()


class Bubble(Struct, frozen=True):
    phone: int
    body: str
    mine: bool
    segments: int  # 0 unless it is billed as SMS
    buttons: tuple[Button, ...] = ()
    dollars: float = 0


class Screen(Struct, frozen=True):
    id: int
    name: str
    channel: str
    suggestions: list[Suggestion]
    hand: list[str]  # to pick from, on this phone's turn
    waiting: bool
    play_command: str  # what to put before the cards that are picked


class Snapshot(Struct, frozen=True):
    run: str  # differs when the demo has been started again
    seen: int
    phones: list[Screen]
    bubbles: list[Bubble]  # those that are new to the asker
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
        """A provider gets only a text's body, so its choices come from `text_being_sent`."""
        self._text_being_sent = text_being_sent
        self._sandbox = sandbox
        self._await_service = await_service
        self._run = token_hex(4)
        self._ids = count()  # none is used twice, so a new phone has no past
        self._phones: dict[int, Phone] = {}
        self._choices: dict[int, Choices] = {}
        self._events: list[Bubble | None] = []  # None: a phone was added or removed
        self._changed = threading.Condition()
        sandbox.on_delivery(self._show)

    def add(self, channel: str) -> int:
        with self._changed:
            taken = {choices.name for choices in self._choices.values()}
            if (name := next((name for name in NAMES if name not in taken), None)) is None:
                raise Conflict(f"The demo has room for {len(NAMES)} phones.")
            return self._add(channel, name)

    def remove(self, index: int, replace_with: str | None = None) -> int | None:
        """It leaves its group. Returns the phone on another channel that takes its name, if any."""
        phone = self._phone(index)
        if self._choices[index].code:
            phone.send("LEAVE")
        with self._changed:
            self._phone(index)  # a double click may have removed it meanwhile
            del self._phones[index]
            name = self._choices.pop(index).name
            self._record(None)
            return self._add(replace_with, name) if replace_with else None

    def send(self, index: int, text: str) -> None:
        phone = self._phone(index)
        with self._changed:
            self._choices[index].sent(text)
            self._record(_billed(Bubble(index, text, mine=True, segments=0), phone.address))
        self._await_service()
        _check(phone.send(text))

    def press(self, index: int, button: Button) -> None:
        phone = self._phone(index)
        if not any(button in delivery.buttons for delivery in phone.received):
            raise NotFound("This phone has no such button.")
        with self._changed:
            if button in phone.received[-1].buttons:
                self._choices[index].sent(button.label)
            self._record(Bubble(index, button.label, mine=True, segments=0))
        _check(phone.press(button))

    def snapshot(self, seen: int, wait_seconds: float) -> Snapshot:
        """Waits until there is something after the first `seen` events."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._events) != seen, wait_seconds)
            bubbles = [bubble for bubble in self._events if bubble]
            return Snapshot(
                self._run,
                seen=len(self._events),
                phones=sorted(map(self._screen, self._phones), key=lambda s: NAMES.index(s.name)),
                bubbles=[bubble for bubble in self._events[seen:] if bubble],
                texts=len(bubbles),
                segments=sum(bubble.segments for bubble in bubbles),
                dollars=round(sum(bubble.dollars for bubble in bubbles), 6),
            )

    def _add(self, channel: str, name: str) -> int:
        index = next(self._ids)
        address = ADDRESSES[channel].format(FIRST_NUMBER + index)
        self._phones[index], self._choices[index] = (
            self._sandbox.phone(address, name),
            Choices(name),
        )
        self._record(None)
        return index

    def _screen(self, index: int) -> Screen:
        choices = self._choices[index]
        pick = choices.pick_cards
        return Screen(
            index,
            choices.name,
            channel_of(self._phones[index].address),
            suggest(choices, list(self._choices.values())),
            hand=pick.cards.split() if pick else [],
            waiting=choices.is_waiting,
            play_command=pick.command if pick else "",
        )

    def _show(self, delivery: Delivery) -> None:
        text = None if delivery.automatic else self._text_being_sent(delivery.to)
        with self._changed:
            for index, phone in self._phones.items():
                if phone.address == delivery.to:
                    if text:
                        self._choices[index].received(text)
                    bubble = Bubble(index, delivery.body, False, 0, delivery.buttons)
                    self._record(bubble if delivery.automatic else _billed(bubble, delivery.to))

    def _record(self, event: Bubble | None) -> None:
        self._events.append(event)
        self._changed.notify_all()

    def _phone(self, index: int) -> Phone:
        if index not in self._phones:
            raise NotFound("There is no such phone.")
        return self._phones[index]


def _billed(bubble: Bubble, address: str) -> Bubble:
    prices, channel = _DEFAULTS, channel_of(address)
    if channel == SMS:
        size = segments(bubble.body)
        price = prices.sms_price_in if bubble.mine else prices.sms_price_out
        return replace(bubble, segments=size, dollars=size * price)
    if channel == WHATSAPP:
        price = prices.whatsapp_price_in if bubble.mine else prices.whatsapp_price_out
        return replace(bubble, dollars=price)
    return bubble


def _check(status: int) -> None:
    if not 200 <= status < 300:
        raise BadGateway(f"The game did not take that text ({status or 'no answer'}).")
