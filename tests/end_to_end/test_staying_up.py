"""Trouble that kills no process, and must not stop the service in silence."""

import select
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
import requests

from service.model.addresses import phone_key
from service.store import keys
from service.web.request_limits import SLOWEST_REQUEST_SECONDS
from tests.end_to_end.steps import (
    all_sent,
    assert_fairly_played,
    jobs_ended,
    opening_play,
    players,
    texts_with,
)
from tests.support.deployment import Deployment
from tests.support.fake_pages import TOKEN
from tests.support.programs import free_port, wait_for
from tests.support.simulated_players import SimulatedGroup
from tests.support.stalled_clients import read_until_closed, stall

CHANNELS = ("sms", "whatsapp", "telegram")
IDLE_SECONDS = 15


def dealt(deployment, new="NEW quick", count=3):
    phones = [deployment.phone() for _ in range(count)]
    return SimulatedGroup(deployment.sandbox, players(count), phones, new).gather().deal()


def test_stalled_clients_hold_up_no_webhook_and_are_timed_out(deployment):
    links = [link for web in deployment.webs for link in stall(web, 200)]

    assert [deployment.phone().send("hello") for _ in deployment.webs] == [200, 200]

    have_been_closed, _, _ = select.select(links, [], [], 0)
    assert not have_been_closed
    assert {read_until_closed(link)[:12] for link in links} == {b"", b"HTTP/1.1 408"}
    assert "Traceback" not in deployment.logs()


def test_a_connection_that_has_been_used_is_kept_open_for_a_router(deployment):
    with closing(HTTPConnection(deployment.webs[0].url.removeprefix("http://"))) as connection:
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        assert select.select([connection.sock], [], [], SLOWEST_REQUEST_SECONDS + 2)[0] == []
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200


def test_play_goes_on_after_a_failover(deployment, deal):
    group = deal("NEW quick", players(3, oks=0.8), CHANNELS)
    all_sent(deployment)

    deployment.redis.fail_over()

    assert [web.health() for web in deployment.webs] == [200, 200]
    assert_fairly_played(group.play().finish(), deployment)
    wait_for(lambda: deployment.redis.client.pubsub_numsub(keys.GAP)[0][1] == 2, "the pollers")


def test_open_pages_hear_of_changes_from_the_new_primary(deployment):
    phone, redis = deployment.phone(), deployment.redis.client
    for body in ("NEW", "LINK"):
        phone.send(body)
    token = TOKEN.search(phone.expect(TOKEN).body)[1]

    def is_subscribed():
        with requests.Session() as session:
            session.trust_env, session.headers["Authorization"] = False, f"Bearer {token}"
            session.get(f"{deployment.webs[0].url}/table/state?after=anything-else")
        return redis.pubsub_numsub(keys.CHANGED)[0][1]

    wait_for(is_subscribed, "the subscription")
    deployment.redis.fail_over()
    wait_for(is_subscribed, "the subscription to move")


@pytest.mark.parametrize(
    ("refuse", "mend"),
    [("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"), ("REPLICAOF {}", "REPLICAOF NO ONE")],
)
def test_health_fails_while_redis_cannot_take_a_write(deployment, refuse, mend):
    redis, phone = deployment.redis, deployment.phone()
    redis.client.execute_command(*refuse.format(f"127.0.0.1 {redis.port}").split())
    try:
        assert [web.health() for web in deployment.webs] == [503, 503]
        assert phone.send("NEW") == 503
    finally:
        redis.client.execute_command(*mend.split())
    assert [web.health() for web in deployment.webs] == [200, 200]
    phone.expect("JOIN ")  # although Twilio has given up on its webhook


def test_no_turn_times_out_while_web_is_down(tmp_path):
    with Deployment(tmp_path, {"TURN_SECONDS": "4"}) as deployment:
        group = dealt(deployment)
        opener, _ = opening_play(group)
        deployment.webs[0].kill_all()
        redis, phone = deployment.redis.client, group.phones[opener]

        three_turns_later = (time.time() + 12) * 1000
        wait_for(lambda: redis.zscore(keys.DEADLINES, group.code) > three_turns_later, "a wake-up")
        assert not any("ran out" in text for text in phone.texts)

        deployment.start()
        timed_out = phone.expect("Time ran out")
        assert timed_out.at >= int(redis.get(keys.LISTENING_SINCE)) / 1000 + 4
        assert sum("then I play for you" in text for text in phone.texts) == 1


def test_what_is_texted_while_web_is_down_takes_effect_once_when_it_is_back(tmp_path):
    with Deployment(tmp_path, channels=CHANNELS) as deployment:
        group, friend = dealt(deployment, "NEW", count=4), deployment.phone("whatsapp")
        opener, play = opening_play(group)
        leaver, other, _ = (name for name in group.phones if name != opener)
        deployment.webs[0].kill_all()
        assert friend.send(f"JOIN {group.code} Zed") == 0
        assert (group.phones[opener].send(play), group.phones[leaver].send("STOP")) == (0, 0)

        deployment.start()
        group.phones[other].expect(f"{leaver} left", seconds=60)
        for phone in (friend, group.phones[opener], group.phones[leaver]):
            assert phone.resend() == 200
        all_sent(deployment)
    assert len(texts_with("You're in group", friend)) == 1
    assert len(texts_with("Got it", group.phones[opener])) == 1
    assert [" ".join(group.phones[other].texts).count(news) for news in ("#1 ", " left, so")] == [
        1,
        1,
    ]
    assert "Traceback" not in deployment.logs()


def test_a_text_that_a_broken_tunnel_lost_is_found_with_no_restart(deployment):
    phone = deployment.phone()
    phone.send("NEW")
    phone.expect("JOIN ")
    deployment.sandbox.tunnel(deployment.public_url, f"http://127.0.0.1:{free_port()}")
    try:
        assert phone.send("BOT") == 0
    finally:
        deployment.sandbox.tunnel(deployment.public_url, *(web.url for web in deployment.webs))
    phone.expect("Robo joined", seconds=60)


def test_a_provider_that_is_down_through_a_turn_costs_one_reminder(tmp_path):
    with Deployment(tmp_path, {"TURN_SECONDS": "3"}) as deployment:
        group = dealt(deployment)
        opener, _ = opening_play(group)
        calls, phone = deployment.sandbox.calls, group.phones[opener]
        all_sent(deployment)
        deployment.sandbox.faults.busy, already = 1, len(calls)

        def tries():
            return [call.to for call in calls[already:] if call.name == "POST Messages"]

        wait_for(lambda: len(tries()) >= 4, "tries for longer than two turns")
        assert set(tries()) == {phone.address}
        assert deployment.redis.client.llen(keys.OUTBOX + phone_key(phone.address)) == 1
        deployment.sandbox.faults.busy = 0

        reminder = phone.expect("then I play for you")
        timed_out = phone.expect()
        assert "Time ran out" in timed_out.body
        assert timed_out.at >= reminder.at + 3


def is_quiet_for_a_spell(redis):
    before, began = redis.info()["total_commands_processed"], time.monotonic()
    time.sleep(IDLE_SECONDS)
    commands = redis.info()["total_commands_processed"] - before - 1
    # Each regular chore may fall once more into so short a time than its rate would say.
    return commands <= 5 * (time.monotonic() - began) + 20


def test_the_default_processes_hold_few_connections_and_are_quiet_when_idle(tmp_path):
    settings = {"WEB_CONCURRENCY": "2", "CHALLENGE_SECONDS": "3"}
    with Deployment(tmp_path, settings, channels=CHANNELS) as deployment:
        redis = deployment.redis.client
        with dealt(deployment, count=8) as group:
            group.play().finish()
        all_sent(deployment)
        assert redis.info()["connected_clients"] - 1 <= 18  # pools never close a connection

        jobs_ended(deployment)
        # On a busy machine, the game's last callback or job may still come in the first spell.
        assert is_quiet_for_a_spell(redis) or is_quiet_for_a_spell(redis)
