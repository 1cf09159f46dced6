"""The whole service in one process, with a channel that only writes down what it is given."""

from random import Random
from secrets import token_hex

from service.model.addresses import phone_key
from service.model.messages import Inbound
from service.settings import Settings
from service.store import keys
from service.wiring import wire
from tests.support.fake_conversation import GAME_NUMBER, SMS
from workers.jobs import wake_due_groups

ANN, BO, CY, DI = (f"+1202555100{n}" for n in range(1, 5))


class FakeChannel:
    traits = SMS

    def __init__(self):
        self.per_second = 0
        self.sent = []
        self.errors = {}  # address -> the errors of its next sends

    def contact(self):
        return GAME_NUMBER

    def send(self, text):
        if self.errors.get(text.to):
            raise self.errors[text.to].pop(0)
        self.sent.append(text)


class InProcessService:
    def __init__(self, redis, **settings):
        settings = {"late_call_seconds": 0, "texts_per_minute": 0, **settings}
        self.redis, self.channel = redis, FakeChannel()
        self.wired = wire(
            Settings.model_construct(**settings),
            redis=redis,
            channels={"sms": self.channel},
            rng=Random(1),
        )

    def text(self, address, body, message_id=None):
        self.wired.processor.receive(Inbound(message_id or f"SM{token_hex(16)}", address, body))

    def claim(self, limit=100):
        channel = self.channel
        return self.wired.outbox.claim("sms", channel.per_second, limit, channel.traits)[0]

    def work(self):
        """Do what the workers would, until nothing is due."""
        deliveries = self.wired.deliveries
        while (claims := self.claim()) or self._has_due_group():
            for claim in claims:
                deliveries.conclude(claim, deliveries.attempt(claim))
            if not claims:
                wake_due_groups(self.wired)

    def report(self, *callback):
        self.wired.deliveries.report(*callback)
        self.wired.deliveries.successes.flush()

    def _has_due_group(self):
        for key in self.redis.keys(keys.SEND_REPORTS + "*"):  # without their short wait
            self.redis.zadd(
                keys.DEADLINES, {key.decode().removeprefix(keys.SEND_REPORTS): 0}, xx=True
            )
        return self.wired.store.claim_due_groups(limit=0)[1] == 0

    def hurry(self):
        """Make every outbox due, as if its backoff or lease had run out."""
        for phone in self.redis.zrange(keys.WAITING + "sms", 0, -1):
            self.redis.zadd(keys.WAITING + "sms", {phone: 0})

    def texts_to(self, address):
        return [text.body for text in self.channel.sent if text.to == address]

    @property
    def code(self):
        return self.redis.zrange(keys.CODES, 0, 0)[0].decode()

    @property
    def group(self):
        return self.wired.store.load(code=self.code).group(self.code)

    def group_of(self, address):
        found = self.wired.store.load(phone=phone_key(address))
        return found.group(found.code)

    def start_game(self, deal="deal"):
        self.text(ANN, "new Ann")
        self.text(BO, f"join {self.code} Bo")
        self.text(CY, f"join {self.code} Cy")
        self.text(ANN, deal)
        self.work()
        self.channel.sent.clear()
        return self

    def play(self):
        """Whoever's turn it is plays. Returns their address, then the others'."""
        group = self.group
        turn = group.view().turn
        player = group.seats[turn].address
        self.text(player, f"the {group.view(turn).hand[0].rank.symbol}")
        return player, *(seat.address for seat in group.seats if seat.address != player)
