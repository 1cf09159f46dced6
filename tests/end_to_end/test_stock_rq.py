"""RQ's own commands, as docs/deploy.md gives them."""

import os
import re
import shlex
import signal
import subprocess
from contextlib import contextmanager

from rq import Worker

from service.store import keys
from tests.end_to_end.steps import all_sent, assert_fairly_played, players
from tests.support.deployment import ROOT, Process
from tests.support.programs import wait_for

COMMANDS = re.findall(r"^rq [^#\n]*", (ROOT / "docs/deploy.md").read_text(), re.MULTILINE)


def documented(name):
    return [shlex.split(command) for command in COMMANDS if command.startswith(f"rq {name} ")]


def rq(deployment, name):
    (command,) = documented(name)
    where = {"env": deployment.environment, "cwd": deployment.folder}
    return subprocess.check_output(command, text=True, **where)


def workers(deployment, pids):
    """RQ lists a killed worker for a while, so a test names the ones that it means."""
    return [worker for worker in Worker.all(deployment.redis.client) if worker.pid in pids]


def usual_pids(deployment):
    children = {pid for worker in deployment.workers for pid in worker.children()}
    return {worker.pid for worker in workers(deployment, children)}


@contextmanager
def doing_all_the_jobs(deployment, commands):
    """Runs these commands, and stops the Procfile's RQ workers in their tracks meanwhile."""
    usual, extra = usual_pids(deployment), []
    try:
        for command in commands:
            extra.append(Process("worker", deployment.environment, deployment.folder / "rq.log"))
            extra[-1].command = command
            extra[-1].start()
            wait_for(lambda: workers(deployment, {extra[-1].pid}), "rq worker to start", 60)
        wait_for(lambda: not deployment.redis.client.keys(keys.SENDING + "*"), "sends to end")
        for pid in usual:
            os.kill(pid, signal.SIGSTOP)
        yield extra
    finally:
        for pid in usual:
            os.kill(pid, signal.SIGCONT)
        for process in extra:
            process.kill_all()


def test_a_game_is_played_to_its_end_by_rq_worker_processes(deployment, deal):
    with doing_all_the_jobs(deployment, documented("worker")) as extra:
        group = deal("NEW quick", players(3, oks=0.8), ("sms", "whatsapp", "telegram"))
        assert_fairly_played(group.play().finish(), deployment)

        pids = {process.pid for process in extra}
        wait_for(lambda: all(w.successful_job_count for w in workers(deployment, pids)), "jobs")
        assert [worker.failed_job_count for worker in workers(deployment, pids)] == [0, 0]
        assert [process.stop() for process in extra] == [0, 0]


def test_rqs_forking_worker_finishes_its_sends_before_its_job_ends(deployment):
    command = [word for word in documented("worker")[0] if word not in ("-w", "rq.SimpleWorker")]
    assert command[-1] == keys.QUEUE + keys.TEXTS
    deployment.sandbox.faults.latency = 3
    phone, before = deployment.phone("telegram"), len(deployment.sandbox.sends)
    with doing_all_the_jobs(deployment, [command]):
        phone.send("RULES")
        phone.expect()
        all_sent(deployment)
    assert [call.to for call in deployment.sandbox.sends[before:]].count(phone.address) == 1


def test_rq_suspend_holds_the_texts_and_rq_info_shows_it(deployment):
    def states():
        senders = usual_pids(deployment) & deployment.working_on(keys.TEXTS)
        return {worker.get_state() for worker in workers(deployment, senders)}

    phone = deployment.phone()
    rq(deployment, "suspend")
    try:
        wait_for(lambda: "busy" not in states(), "the jobs in hand to end")
        phone.send("RULES")
        wait_for(lambda: states() == {"suspended"}, "the workers to notice")
        info = rq(deployment, "info")
        assert re.search(r"bluffline:texts +\|\S* [12],", info)  # each poller may add a job
        assert "suspended" in info
        assert phone.texts == []
    finally:
        rq(deployment, "resume")
    assert phone.expect("Cheat")
