"""What is remembered of messages that have been sent, so that they can be edited."""

from redis import Redis

from service.model.addresses import PhoneKey
from service.model.messages import Text
from service.model.records.elsewhere import MOST_GROUPS
from service.store import formats, keys
from service.store.outbox import Lease, readable
from service.store.scripts import Scripts


class SentMessages:
    def __init__(self, redis: Redis) -> None:
        self._scripts = Scripts(redis)

    def with_buttons(self, phone: PhoneKey) -> str:
        """The provider's id of the latest message that has buttons."""
        messages = self._call("GET", keys.BUTTONS + phone).decode()
        return _id_in(messages.partition(" ")[0])

    def move_buttons_to(self, phone: PhoneKey, text: Text, message: str) -> list[str]:
        """Returns the messages that had them before. Each of a phone's groups keeps its own."""
        key, ours = keys.BUTTONS + phone, f"{text.thread or text.code}:"
        before = self._call("SET", key, ours + message, "PX", keys.BUTTONS_LIFETIME, "GET")
        earlier = before.decode().split()
        kept = [each for each in earlier if text.thread and not each.startswith(ours)]
        if kept := kept[:MOST_GROUPS]:
            self._call("SET", key, " ".join([ours + message, *kept]), "KEEPTTL")
        return [_id_in(each) for each in earlier if each not in kept]

    def latest(self, phone: PhoneKey) -> Text | None:
        """A group chat's latest message as it stands, for a short while after it changes."""
        return next(iter(readable([self._call("GET", keys.LATEST + phone)])), None)

    def keep_as_latest(self, phone: PhoneKey, text: Text) -> None:
        self._call("SET", keys.LATEST + phone, formats.encode(text), "PX", keys.LATEST_LIFETIME)

    def count_extra_call(self, lease: Lease) -> None:
        """A lease has paid for only one call to the provider, so another slows the chat's pace."""
        rested_at = lease.rested_at + lease.phone_gap
        self._call("SET", keys.PHONE_PACE + lease.phone, rested_at, "PXAT", rested_at)

    def _call(self, *command: str | int) -> bytes:
        return self._scripts.run("call", *command) or b""


def _id_in(stored: str) -> str:
    """A message's id is stored behind its group's code, like `BXTMR:42`."""
    return stored.rpartition(":")[2]
