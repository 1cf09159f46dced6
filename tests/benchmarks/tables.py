"""Many games at once, whose moves can be written down before they are played.

Under `clockwise` the order of turns and ranks is fixed, and "one King" is legal from any hand.
"""

import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from secrets import token_hex

from engine.cards import RANKS
from service.games.nouns import plural
from service.model.addresses import phone_key
from service.model.messages import Inbound
from service.settings import Settings
from service.store import keys, ledger
from service.wiring import wire
from tests.support.programs import wait_for

NEWS = re.compile(r"^(?:(#\d+) \w+ (played|called BS)|(Got it))", re.MULTILINE)

_numbers = count()


@dataclass
class Table:
    code: str
    addresses: list[str]  # from the opener on
    plays: int = 0
    owed: Counter = field(default_factory=Counter)  # how often each address should hear each news

    def play(self):
        self.plays += 1
        player = self._seat(-1)
        for address in self.addresses:
            self.owed[address, "Got it" if address == player else f"#{self.plays} played"] += 1
        return player, f"1 card as {plural(RANKS[(self.plays - 1) % len(RANKS)])}"

    def call(self):
        for address in self.addresses:
            self.owed[address, f"#{self.plays} called BS"] += 1
        return self._seat(-2), "bs"

    def _seat(self, offset):
        return self.addresses[(self.plays + offset) % len(self.addresses)]


def service_of(deployment):
    given = {name.lower(): value for name, value in deployment.environment.items()}
    return wire(Settings(_env_file=None, **given))


def text(service, address, body):
    service.processor.receive(Inbound(f"SM{token_hex(16)}", address, body))


def new_addresses(seats):
    return [f"+1202{2_000_000 + next(_numbers)}" for _ in range(seats)]


def deal_tables(service, groups, seats=4):
    """With no worker their texts are left waiting; see `forget_texts`."""
    tables = []
    for _ in range(groups):
        host, *friends = addresses = new_addresses(seats)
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


def wait_until_sent(deployment):
    """Unlike a search for outboxes, this is too little work for Redis to change a figure."""
    redis = deployment.redis.client
    wait_for(lambda: not redis.exists(keys.WAITING + "sms"), "every text to be sent", seconds=60)


def assert_told_once(deployment, tables):
    """Each move at these tables has reached each phone once, and no text has come twice."""
    wait_until_sent(deployment)
    for table in tables:
        heard = Counter()
        for address in table.addresses:
            received = deployment.sandbox.phone(address).received
            ids = Counter(each.fields["StatusCallback"] for each in received)
            for each in received:
                assert ids[each.fields["StatusCallback"]] == 1, f"a text came twice: {each.body}"
                for found in NEWS.finditer(each.body):
                    heard[address, " ".join(filter(None, found.groups()))] += 1
        assert not (lost := table.owed - heard), f"texts never came: {_listed(lost)}"
        assert not (extra := heard - table.owed), f"texts came too often: {_listed(extra)}"


def _listed(texts):
    return ", ".join(f'"{news}" to {address}' for address, news in texts)


@contextmanager
def making_moves(service, expected):
    before = service.ledger.counters().get(ledger.MOVES, 0)
    yield
    made = service.ledger.counters().get(ledger.MOVES, 0) - before
    assert made == expected, f"{made} moves were made, where {expected} should have been"
