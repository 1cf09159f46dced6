"""The jobs, under a stock RQ worker."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from redis import Connection, ConnectionError, Redis
from rq import Queue
from rq.suspension import suspend

from service.store import keys
from service.store.connections import WORKER_CONNECTIONS, connect
from tests.support.in_process_service import ANN, InProcessService
from tests.support.programs import wait_for
from tests.support.rq_worker import run_queued_jobs
from workers import jobs
from workers.poller import Feeder

ROOT = Path(__file__).parents[2]


@pytest.fixture
def service(redis_server):
    return InProcessService(connect(redis_server.url, WORKER_CONNECTIONS))


def test_a_job_sends_what_is_due_and_leaves_nothing_behind(service, redis_server):
    service.text(ANN, "rules")
    Feeder(service.wired, keys.TEXTS).look()

    run_queued_jobs(service.wired, redis_server)

    assert len(service.texts_to(ANN)) == 1
    wait_for(lambda: not service.redis.keys("rq:job:*"), "RQ's record of the job to expire")


def test_a_job_does_not_fail_when_redis_dies_as_its_end_is_recorded(
    service, redis_server, monkeypatch, caplog
):
    send, lost = Connection.send_packed_command, []

    def lose_the_reply_once(connection, packets, **options):
        send(connection, packets, **options)
        if b"successful_job_count" in b"".join(packets) and not lost:
            lost.append(connection.can_read(timeout=60))
            raise ConnectionError

    service.text(ANN, "rules")
    Feeder(service.wired, keys.TEXTS).look()
    monkeypatch.setattr(Connection, "send_packed_command", lose_the_reply_once)

    run_queued_jobs(service.wired, redis_server)

    assert lost == [True]
    assert Queue(keys.QUEUE + keys.TEXTS, service.redis).failed_job_registry.count == 0
    assert "Traceback" not in caplog.text


def test_one_worker_can_serve_both_queues_with_its_two_connections(service, redis_server, caplog):
    service.text(ANN, "new")
    for name in [*jobs.JOBS] * 2:
        queue = Queue(keys.QUEUE + name, service.redis, serializer="json")
        queue.enqueue(jobs.JOBS[name])

    run_queued_jobs(service.wired, redis_server)

    assert service.texts_to(ANN) and "lost Redis" not in caplog.text


def test_a_job_that_is_taken_after_rq_suspend_does_nothing(service, monkeypatch):
    monkeypatch.setattr(jobs, "own_service", lambda: service.wired)
    suspend(service.redis)
    steps = []

    jobs._repeat(lambda: steps.append("taken"), keys.TEXTS)

    assert steps == []


def test_a_sender_with_nothing_to_write_follows_a_failover(service, redis_server):
    assert service.claim() == []
    redis_server.fail_over()
    elsewhere = InProcessService(redis_server.client)
    elsewhere.text(ANN, "rules")
    Feeder(elsewhere.wired, keys.TEXTS).look()

    run_queued_jobs(service.wired, redis_server)

    assert service.texts_to(ANN)


def test_a_process_that_has_had_to_reconnect_has_rq_do_so_too(service, redis_server, monkeypatch):
    rqs_own = Redis.from_url(redis_server.url)
    monkeypatch.setattr(jobs, "get_current_job", lambda: SimpleNamespace(connection=rqs_own))
    monkeypatch.setattr(jobs, "own_service", lambda: service.wired)
    monkeypatch.setattr(jobs, "JOB_SECONDS", 0)
    before = rqs_own.client_id()
    jobs._repeat(None, keys.TEXTS)
    assert rqs_own.client_id() == before

    redis_server.client.client_kill_filter(_id=service.redis.client_id())
    service.redis.ping()  # as a send that outlasts its job would
    jobs._repeat(None, keys.TEXTS)
    assert rqs_own.client_id() != before


def test_the_source_has_no_subclass_or_private_member_of_rq():
    sources = [path.read_text() for path in ROOT.glob("[sw]*/**/*.py")]
    using_rq = [source for source in sources if re.search(r"^(from|import) rq\b", source, re.M)]
    assert using_rq
    for source in using_rq:
        assert not re.findall(r"class \w+\(.*(?:Worker|Queue|Job)\b|(?<!self)\._[a-z]\w*", source)
