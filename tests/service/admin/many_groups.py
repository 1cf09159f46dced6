"""A busy service. Run as a module, it times the operator's requests against one."""

import statistics
import tempfile
import timeit
from functools import partial
from itertools import islice, product

from msgspec.structs import replace

from service.model.messages import Text
from service.store import formats, keys
from tests.service.admin.in_process_app import ANN, InProcessApp
from tests.support.redis_server import RedisServer

CODES = ["".join(letters) for letters in islice(product("BCDFGHL", repeat=5), 10_000)]


def fill_with_groups(app, count=None):
    """Store `count` copies of one running game, each with its own code and phones."""
    group = app.group(app.deal())
    app.send_everything(group.code)
    app.service.store.erase_group(group.code)
    copies = {}
    for number, code in enumerate(CODES[:count]):
        seats = [replace(s, address=f"{s.address[:-5]}{number:05}") for s in group.seats]
        copy = replace(group, code=code, host=seats[0].address, seats=seats)
        copies[keys.GROUP + code] = formats.encode(copy)
    app.redis.mset(copies)
    app.redis.zadd(keys.CODES, dict.fromkeys(CODES[:count], 0))


def queue(app, outboxes):
    """Two texts each. The outbox whose text is a minute old is backing off, so it comes last."""
    now = app.redis.time()[0] * 1000
    with app.redis.pipeline(transaction=False) as filling:
        for phone in range(outboxes):
            queued_at, due_at = (now, now) if phone else (now - 60_000, now + 30_000)
            text = formats.encode(Text("id", ANN, "Hello", queued_at, now + 60_000, 1))
            filling.rpush(f"{keys.OUTBOX}{phone}", text, text)
            filling.zadd(keys.WAITING + "sms", {str(phone): due_at})
        filling.execute()


def main():
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as server:
        app = InProcessApp(server.client)
        app.sign_in()
        fill_with_groups(app)
        queue(app, 5_000)
        searches = "/admin/groups?q=nobody", "/admin/groups?only=paused"
        middle = f"groups?cursor={CODES[5000]}"
        for path in (
            f"/admin/{middle}",
            f"/admin/console/{middle}",
            "/admin/stats",
            "/metrics",
            *searches,
        ):
            assert app.ask("GET", path).status_code == 200
            seconds = timeit.repeat(partial(app.ask, "GET", path), number=1, repeat=21)
            print(f"GET {path}: median {statistics.median(seconds) * 1000:.1f} ms")
        start = timeit.default_timer()
        swept = app.ask("POST", "/admin/reset", json={"confirm": True}).json
        print(f"POST /admin/reset: {swept} in {timeit.default_timer() - start:.1f} s")


if __name__ == "__main__":
    main()
