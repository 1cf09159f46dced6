"""Small steps that several end-to-end tests take."""

import requests

from service.store import keys
from tests.chaos.referee import judge
from tests.chaos.trial import evidence
from tests.end_to_end.conftest import MAX_PLAYS, TOKEN
from tests.support.player import Player
from tests.support.programs import wait_for
from tests.support.simulated_players import NAMES


def players(count, kind=Player, **habits):
    return [kind(name, **habits) for name in NAMES[:count]]


def opening_play(group):
    """Waits for the deal. Returns who opens, and a text that they could play."""
    deals = {name: phone.expect("Hand: ").body for name, phone in group.phones.items()}
    (opener,) = (name for name, text in deals.items() if "Your turn" in text)
    return opener, Player(opener).answer(deals[opener])


def texts_with(words, phone):
    return [text for text in phone.texts if words in text]


def all_sent(deployment):
    wait_for(lambda: not deployment.redis.client.keys(f"{keys.OUTBOX}*"), "empty outboxes", 60)


def jobs_ended(deployment):
    """A job stays a while for more work, and its end costs RQ some commands."""
    busy_keys = (f"{keys.SEND_REPORTS}*", "rq:job:*")  # a report will bring another job
    wait_for(lambda: not any(map(deployment.redis.client.keys, busy_keys)), "the jobs to end")


def assert_fairly_played(group, deployment):
    all_sent(deployment)
    assert judge(evidence(group, MAX_PLAYS)).fouls == [], group.transcript()


def admin(deployment, path, method="GET"):
    with requests.Session() as session:
        session.trust_env = False
        url = f"{deployment.webs[0].url}/admin/{path}"
        return session.request(method, url, headers={"Authorization": f"Bearer {TOKEN}"}).json()
