"""How soon and how fast one worker sends, with an API that takes 250 ms, and no pacing."""

import time

from service.sandbox.faults import Faults
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import assert_told_once, deal_tables, service_of, text, wait_until_sent
from tests.support.deployment import Deployment

LATENCY, GROUPS = 0.25, 100


def measure(folder, size):
    with Deployment(folder, faults=Faults(latency=LATENCY)) as deployment:
        service = service_of(deployment)
        (table,) = deal_tables(service, 1, seats=8)
        delays = [_announce(deployment, table) / LATENCY for _ in range(size(5, 31))]
        yield Figure("Webhook to its 7th announcement, in API latencies", delays, at_most=1.5)
        deployment.sandbox.twilio.callbacks = False
        rates = [_drain(deployment, service) for _ in range(size(1, 5))]
        yield Figure("Texts a second from one worker", rates, "{:.0f}", at_least=316)


def _announce(deployment, table):
    sandbox = deployment.sandbox
    wait_until_sent(deployment)
    time.sleep(0.1)  # so that the worker is asleep, and has to be woken
    address, body = table.play()
    already, posted = len(sandbox.sends), time.time()
    sandbox.phone(address).send(body)
    assert_told_once(deployment, [table])
    announcements = [call for call in sandbox.sends[already:] if " played " in call.fields["Body"]]
    address, body = table.call()
    sandbox.phone(address).send(body)
    return max(call.at for call in announcements) - posted


def _drain(deployment, service):
    wait_until_sent(deployment)
    deployment.workers[0].stop()
    tables = deal_tables(service, GROUPS)
    for table in tables:
        text(service, *table.play())
    already = len(deployment.sandbox.sends)
    deployment.start()
    assert_told_once(deployment, tables)
    calls = deployment.sandbox.sends[already:]
    return len(calls) / (calls[-1].at + LATENCY - calls[0].at)
