"""The whole app on a given Redis, with phones to text it. No worker runs, so texts stay queued."""

import re
from itertools import count
from random import Random

from service.model.addresses import phone_key
from service.model.inputs import Tick
from service.model.messages import Inbound
from service.model.names import Name
from service.store import formats, keys
from service.web.app import create_app
from service.wiring import wire
from tests.service.channels.examples import settings_for

TOKEN = "correct-horse"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
ANN, BO, CY = "+15551230001", "whatsapp:+15551230002", "telegram:987654003"
DI = "+15551230004"
TABLE = {"Ann": ANN, "Bo": BO, "Cy": CY}
PUBLIC = {
    *("twilio.inbound", "twilio.status", "telegram.webhook", "healthz", "static"),
    *("pages.home", "pages.join", "pages.rules", "pages.terms", "pages.privacy"),
    *("table.page", "table.state", "table.texts", "table.qr"),
}


class InProcessApp:
    def __init__(self, redis, **changes):
        settings = settings_for(**{"admin_token": TOKEN, "late_call_seconds": 0} | changes)
        self.redis = redis
        self.service = wire(settings, redis=redis, rng=Random(1))
        self.flask = create_app(self.service)
        self.client = self.flask.test_client()
        self._ids = count()

    def ask(self, method, path, **more):
        return self.client.open(path, method=method, headers=BEARER, **more)

    def get(self, path):
        answer = self.ask("GET", path)
        assert answer.status_code == 200, answer.text
        return answer.json

    def sign_in(self, token=TOKEN, **more):
        return self.client.post("/admin/sign-in", data={"token": token, **more})

    def csrf(self):
        return re.search(r'name="csrf" value="(\w+)"', self.client.get("/admin").text)[1]

    def guarded_requests(self, code):
        """Every method of every route that is not known to be public."""
        values = {"code": code, "address": ANN, "phone": phone_key(ANN), "rest": "nowhere"}
        return [
            (rule.endpoint, method, rule.build({name: values[name] for name in rule.arguments})[1])
            for rule in self.flask.url_map.iter_rules()
            if rule.endpoint not in PUBLIC
            for method in sorted(rule.methods)
        ]

    def text(self, address, body):
        self.service.processor.receive(Inbound(f"SM{next(self._ids)}", address, body))

    def waiting_for(self, address):
        stored = self.redis.lrange(keys.OUTBOX + phone_key(address), 0, -1)
        return [formats.decode_text(text).body for text in stored]

    def host(self, address, words="Di"):
        self.text(address, f"NEW {words}")
        return re.findall(r"JOIN ([A-Z]{5})", " ".join(self.waiting_for(address)))[-1]

    def deal(self, game=""):
        """Ann, Bo and Cy, each on another channel, in a running game."""
        code = self.host(ANN, f"{game} Ann")
        self.text(BO, f"JOIN {code} Bo")
        self.text(CY, f"JOIN {code} Cy")
        self.text(ANN, "DEAL")
        return code

    def send_everything(self, code):
        """What the workers would do, short of calling a provider."""
        for channel in self.service.channels:
            while claims := self.service.outbox.claim(channel, 0, 10)[0]:
                for claim in claims:
                    self.service.deliveries.conclude(claim, claim.text)
        self.service.processor.apply(Tick(), code=code)

    def group(self, code):
        return self.service.store.load(code=code).group(code)

    def save(self, group):
        self.redis.set(keys.GROUP + group.code, formats.encode(group))
        self.redis.zadd(keys.CODES, {group.code: 0})

    def rename(self, code, name):
        """Give the host a name that no text could."""
        group = self.group(code)
        group.rename(group.seats[0], Name(name, name))
        self.save(group)

    def stored(self):
        """Every group and outbox, as it stands."""
        found = self.redis.keys(keys.GROUP + "*") + self.redis.keys(keys.OUTBOX + "*")
        return {key: self.redis.dump(key) for key in found}
