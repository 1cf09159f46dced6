"""Writes that are gathered, and sends that are recorded together."""

from msgspec.structs import replace
from redis import ConnectionError

from service.store import keys
from service.store.batcher import Batcher
from tests.support.in_process_service import ANN, BO, InProcessService


def test_items_are_written_together_and_in_order():
    batches = []
    batcher = Batcher(batches.append, gather_seconds=3600)
    events = [batcher.add(item) for item in range(3)]
    assert not batches and not events[0].is_set()
    batcher.flush()
    assert batches == [[0, 1, 2]] and all(event.is_set() for event in events)


def test_a_batch_waits_for_redis_and_a_bad_one_holds_up_no_other():
    troubles, written = {"away": [ConnectionError()] * 2, "bad": [ValueError()]}, []

    def write(items):
        if troubles.get(items[0]):
            raise troubles[items[0]].pop()
        written.extend(items)

    batcher = Batcher(write, gather_seconds=0)
    assert all(batcher.add(item).wait(30) for item in ("away", "bad", "good"))
    assert written == ["away", "good"]


def test_two_tries_at_one_text_in_one_batch_count_as_they_would_apart(redis_server):
    def record(is_together):
        redis_server.client.flushall()
        service = InProcessService(redis_server.client)
        service.text(ANN, "hello")
        service.text(BO, "hello")
        ann, bo = service.claim()
        tries = [replace(ann, token="lapsed"), bo, ann]
        for batch in [tries] if is_together else [[each] for each in tries]:
            service.wired.outbox.sent(batch)
        assert not service.redis.keys(keys.SENDING + "*")
        return service.wired.ledger.counters()

    assert record(is_together=True) == record(is_together=False)
