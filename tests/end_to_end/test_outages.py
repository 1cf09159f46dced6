"""Processes stop, die and lose Redis, and games go on."""

import time

from service.store import keys
from tests.end_to_end.steps import all_sent, assert_fairly_played, opening_play, players, texts_with
from tests.support.player import Player
from tests.support.programs import wait_for


def stop_workers(deployment):
    for worker in deployment.workers:
        worker.terminate()
    assert [worker.wait() for worker in deployment.workers] == [0, 0]


def begin_a_slow_send(deployment):
    deployment.sandbox.faults.latency = 2
    phone = deployment.phone()
    phone.send("hello")
    wait_for(lambda: any(call.to == phone.address for call in deployment.sandbox.sends), "the send")
    return phone


def pids(deployment):
    """An RQ worker may quit while Redis is away, and its supervisor then replaces it."""
    masters = [process.is_running and process.pid for process in deployment.processes]
    return masters, [web.children() for web in deployment.webs]


def test_without_workers_nothing_is_sent_and_no_window_closes(deployment, deal):
    group = deal("NEW quick", players(3))
    opener, play = opening_play(group)
    group.send(opener, play)
    announced = {n: p.expect("#1").body for n, p in group.phones.items() if n != opener}
    group.phones[opener].expect("Got it")
    stop_workers(deployment)
    sends = len(deployment.sandbox.sends)

    (on_deck,) = (name for name, text in announced.items() if "Your turn" in text)
    group.send(on_deck, Player(on_deck).answer(announced[on_deck]))
    deadline = deployment.redis.client.zscore(keys.DEADLINES, group.code) / 1000
    wait_for(lambda: time.time() > deadline + 0.5, "the window's deadline to pass")
    group.send(opener, "STATUS")
    assert len(deployment.sandbox.sends) == sends

    deployment.start()
    assert "Waiting for BS or OK on your" in group.phones[opener].expect().body
    assert group.phones[opener].expect().body.startswith(f"#2 {on_deck} played")
    group.play().finish()


def test_web_and_worker_outlive_a_restart_of_redis(deployment, deal):
    group = deal("NEW quick slow", players(3))
    all_sent(deployment)
    phone, before = deployment.phone(), pids(deployment)
    deployment.sandbox.faults.lost_callbacks = 1
    in_hand = begin_a_slow_send(deployment)

    deployment.redis.kill()
    try:
        deployment.sandbox.faults.latency = 0
        assert phone.send("NEW") == 503
        assert [web.health() for web in deployment.webs] == [503, 503]
        wait_for(
            lambda: all("waiting for Redis" in w.log.read_text() for w in deployment.workers),
            "the workers to miss Redis",
        )
        in_hand.expect("SOLO")
    finally:
        deployment.redis.start()

    assert [web.health() for web in deployment.webs] == [200, 200]
    assert phone.resend() == 200
    phone.expect("JOIN ")
    assert_fairly_played(group.play().finish(), deployment)
    assert len(in_hand.texts) == 1
    assert pids(deployment) == before
    assert "Traceback" not in deployment.logs()


def test_sigterm_finishes_the_send_in_hand(deployment):
    deployment.sandbox.faults.lost_callbacks = 1  # so that only the worker can record the send
    phone = begin_a_slow_send(deployment)

    stop_workers(deployment)

    assert len(texts_with("SOLO", phone)) == 1
    assert deployment.redis.client.keys(f"{keys.OUTBOX}*") == []


def test_a_callback_settles_the_send_of_a_killed_worker(deployment):
    phone = begin_a_slow_send(deployment)

    for worker in deployment.workers:
        worker.kill_all()

    all_sent(deployment)
    assert len(texts_with("SOLO", phone)) == 1


def test_a_killed_supervisor_or_master_leaves_no_child(deployment):
    web, worker = deployment.webs[0], deployment.workers[0]
    assert (len(web.children()), len(worker.children())) == (1, 3)

    web.kill()
    worker.kill()

    wait_for(lambda: not web.children() and not worker.children(), "the children to end")
