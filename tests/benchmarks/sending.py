"""How soon and how fast one worker sends, with an API that takes 250 ms, and no pacing."""

import time

from service.sandbox.faults import Faults
from service.store import keys
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import deal_tables, service_of
from tests.support.deployment import Deployment
from tests.support.programs import wait_for
from workers.jobs import JOB_SECONDS

LATENCY = 0.25
PLAYS, RUNS, GROUPS = 31, 5, 100


def measure(folder):
    with Deployment(folder, faults=Faults(latency=LATENCY)) as deployment:
        service = service_of(deployment)
        (table,) = deal_tables(service, 1, seats=8)
        delays = [_announce(deployment, table) / LATENCY for _ in range(PLAYS)]
        yield Figure(
            "Webhook to the last of 7 announcements, in API latencies", delays, at_most=1.5
        )
        deployment.sandbox.twilio.callbacks = False
        rates = [_drain(deployment, service) for _ in range(RUNS)]
        yield Figure("Texts a second from one worker", rates, "{:.0f}", at_least=316)
        yield Figure("Finished jobs left in Redis", [_jobs_left(service)], "{:.0f}", at_most=0)


def _jobs_left(service):
    """Those that are still there once any that was running has ended."""

    def jobs():
        return {*service.redis.keys("rq:job:*"), *service.redis.keys("rq:results:*")}

    before = jobs()
    time.sleep(JOB_SECONDS + 2)
    return len(before & jobs())


def _wait_until_sent(deployment):
    redis = deployment.redis.client
    wait_for(lambda: not redis.exists(keys.WAITING + "sms"), "the outbox to empty", seconds=120)


def _announce(deployment, table):
    sandbox = deployment.sandbox
    _wait_until_sent(deployment)
    time.sleep(0.1)  # so that the worker is asleep, and has to be woken
    address, body = table.play()
    already, posted = len(sandbox.sends), time.time()
    sandbox.phone(address).send(body)
    _wait_until_sent(deployment)
    announcements = [call for call in sandbox.sends[already:] if " played " in call.fields["Body"]]
    assert len(announcements) == 7
    address, body = table.call()
    sandbox.phone(address).send(body)
    return max(call.at for call in announcements) - posted


def _drain(deployment, service):
    deployment.workers[0].stop()
    deal_tables(service, GROUPS)
    already = len(deployment.sandbox.sends)
    deployment.start()
    _wait_until_sent(deployment)
    calls = deployment.sandbox.sends[already:]
    return len(calls) / (calls[-1].at + LATENCY - calls[0].at)
