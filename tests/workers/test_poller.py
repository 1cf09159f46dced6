"""When the poller enqueues a job, on a real redis-server and a clock that the test turns."""

import threading
from types import SimpleNamespace

import pytest

from service.store import heartbeat, keys
from service.store.connections import WORKER_CONNECTIONS, connect
from tests.support.in_process_service import ANN, InProcessService
from tests.support.programs import wait_for
from workers import poller
from workers.jobs import JOB_SECONDS

QUEUE = f"rq:queue:{keys.QUEUE}{keys.TEXTS}"


@pytest.fixture
def service(redis_server):
    return InProcessService(connect(redis_server.url, WORKER_CONNECTIONS))


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(poller, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def feeder(service, clock):
    return poller.Feeder(service.wired, keys.TEXTS)


def make_due(service, in_milliseconds):
    due_at = service.wired.store.load().now + in_milliseconds
    service.redis.zadd(keys.WAITING + "sms", {"a-phone": due_at})


def test_no_job_is_enqueued_before_work_is_due(service, feeder, clock):
    make_due(service, 10_000)
    feeder.look()
    assert service.redis.llen(QUEUE) == 0
    assert clock.now < feeder.look_at <= clock.now + 10


def test_only_one_job_waits_however_long_the_workers_are_away(service, feeder, clock):
    make_due(service, 0)
    for _ in range(3):
        feeder.look()
        clock.now += 60
    assert service.redis.llen(QUEUE) == 1


def test_new_work_is_left_to_a_running_job_for_a_moment(service, feeder, clock):
    make_due(service, 0)
    feeder.look()
    service.redis.delete(keys.WAITING + "sms", QUEUE)
    feeder.look()

    feeder.expect(0)
    assert feeder.look_at == clock.now + poller.PATIENCE_SECONDS
    feeder.look()
    clock.now += JOB_SECONDS
    feeder.expect(0)
    assert feeder.look_at == clock.now


def test_work_that_a_killed_workers_job_left_gets_another_job(service, feeder):
    make_due(service, -1_000)
    feeder.look()
    assert service.redis.lpop(QUEUE)
    feeder.look()
    assert service.redis.llen(QUEUE) == 1


def test_a_queue_whose_job_is_not_taken_is_said_to_have_no_worker(service, feeder, clock):
    def has_a_worker():
        service.redis.delete(keys.HEARTBEAT + keys.TEXTS)
        feeder.look()
        feeder.beat()
        return heartbeat.workers(service.redis)[keys.TEXTS]

    make_due(service, -1_000)
    assert has_a_worker() and has_a_worker()
    clock.now += poller.STUCK_SECONDS
    assert not has_a_worker()
    service.redis.lpop(QUEUE)
    assert has_a_worker()


def test_an_idle_poller_follows_a_failover(service, redis_server):
    stop = threading.Event()
    polling = threading.Thread(target=poller.poll, args=[service.wired, stop])
    polling.start()
    try:
        wait_for(lambda: redis_server.client.pubsub_numsub(keys.GAP)[0][1], "the subscription")
        redis_server.fail_over()
        wait_for(lambda: redis_server.client.pubsub_numsub(keys.GAP)[0][1], "it to move")

        InProcessService(redis_server.client).text(ANN, "new")
        assert wait_for(lambda: redis_server.client.llen(QUEUE), "a job") == 1
    finally:
        stop.set()
        polling.join()
