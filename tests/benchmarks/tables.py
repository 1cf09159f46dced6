"""Many games at once, whose moves can be written down before they are played.

Under `clockwise` the order of turns and ranks is fixed, and "one King" is legal from any hand.
"""

from dataclasses import dataclass
from itertools import count
from secrets import token_hex

from engine.cards import RANKS
from service.games.nouns import plural
from service.model.addresses import phone_key
from service.model.messages import Inbound
from service.settings import Settings
from service.store import keys
from service.wiring import wire

_numbers = count()


@dataclass
class Table:
    code: str
    addresses: list[str]  # from the opener on
    plays: int = 0

    def play(self):
        self.plays += 1
        return self._seat(-1), f"1 card as {plural(RANKS[(self.plays - 1) % len(RANKS)])}"

    def call(self):
        return self._seat(-2), "bs"

    def _seat(self, offset):
        return self.addresses[(self.plays + offset) % len(self.addresses)]


def service_of(deployment):
    given = {name.lower(): value for name, value in deployment.environment.items()}
    return wire(Settings(_env_file=None, **given))


def text(service, address, body):
    service.processor.receive(Inbound(f"SM{token_hex(16)}", address, body))


def deal_tables(service, groups, seats=4):
    """Their texts are left waiting; see `forget_texts`."""
    tables = []
    for _ in range(groups):
        host, *friends = addresses = [f"+1202{2_000_000 + next(_numbers)}" for _ in range(seats)]
        text(service, host, "new clockwise")
        code = service.store.load(phone=phone_key(host)).code
        for friend in friends:
            text(service, friend, f"join {code}")
        text(service, host, "deal")
        opener = service.store.load(code=code).group(code).view().turn
        tables.append(Table(code, addresses[opener:] + addresses[:opener]))
    return tables


def forget_texts(redis):
    waiting = keys.WAITING + "sms"
    outboxes = [keys.OUTBOX + phone.decode() for phone in redis.zrange(waiting, 0, -1)]
    redis.delete(waiting, *outboxes)
