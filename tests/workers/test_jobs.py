"""The jobs under a real RQ worker, and the alarm that paces them."""

from pkgutil import resolve_name

import pytest

from service.store import heartbeat, keys
from service.store.connections import connect
from tests.support.in_process_service import ANN, InProcessService
from tests.support.rq_worker import work_until
from workers import jobs
from workers.alarm import Alarm


@pytest.mark.parametrize("queue", heartbeat.QUEUES)
def test_every_queue_names_a_job_that_exists(queue):
    assert callable(resolve_name(jobs.JOBS[queue]))


def test_one_job_sends_all_that_is_due_and_leaves_nothing_behind(redis_server):
    service, seen = InProcessService(connect(redis_server.url)), set()
    service.text(ANN, "new")

    def is_all_sent():
        seen.update(service.redis.keys("rq:job:*"))
        return not service.redis.exists(keys.WAITING + "sms")

    work_until(is_all_sent, service.wired, keys.TEXTS)
    assert len(service.channel.sent) > 1 and len(seen) == 1
    assert service.redis.keys("rq:job:*") == []


def test_an_alarm_rings_once_for_the_earliest_time_that_it_was_set_for():
    alarm = Alarm()
    alarm.set(3600)
    assert not alarm.wait(0)
    alarm.set(0.01)
    alarm.set(3600)
    assert alarm.wait(30)
    assert not alarm.wait(0)
