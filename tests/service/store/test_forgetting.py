"""After FORGET ME and the time for recent texts, Redis holds neither number nor name."""

import time

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Remove
from service.store import keys
from tests.support.in_process_service import ANN, BO, CY, DI, InProcessService
from tests.support.saved_redis import save

STORIES = {
    "renamed": ["name Zelda", "deal", "name Quinn"],
    "moved on mid-game": ["deal", "leave", "solo", "name Zelda", "leave", "new Quinn"],
    "moved on from an empty table": ["deal", (BO, "leave"), (CY, "leave"), "leave", "new Zelda"],
    "dropped at the deal": ["leave", (BO, "deal")],
    "kicked": ["deal", "leave", (BO, "kick Wanda")],
    "removed": ["deal", Remove()],
    "opted out": ["deal", "name Zelda", "stop"],
    "many names": [
        "name Zelda",
        "pause",
        "deal",
        "pause",
        *(f"name Quinn{c}" for c in "abcdefghi"),
    ],
    "many groups": ["deal", "leave", *["solo", "leave"] * 10],
}


@pytest.mark.parametrize("story", STORIES)
def test_nothing_is_left(redis_server, tmp_path, story):
    service, redis = InProcessService(redis_server.client), redis_server.client
    service.text(ANN, "new Wanda")
    code = service.code
    service.text(BO, f"join {code} Bo")
    service.text(CY, f"join {code} Cy")
    for step in [*STORIES[story], "forget me"]:
        if isinstance(step, Remove):
            service.wired.processor.apply(step, phone=phone_key(ANN))
        else:
            service.text(*(step if isinstance(step, tuple) else (ANN, step)))
        service.work()

    redis.delete("none", *(k for k in redis.keys("*") if 0 < redis.pttl(k) <= keys.RECENT_LIFETIME))
    save(redis, tmp_path / "all.json")
    stored = (tmp_path / "all.json").read_text()
    assert "bluffline:journal:" in stored and "Cy" in stored
    assert [word for word in (ANN[2:], "Wanda", "Zelda", "Quinn") if word in stored] == []


def test_later_texts_do_not_keep_an_earlier_one_past_its_time(redis_server):
    service, recent = InProcessService(redis_server.client), keys.RECENT + phone_key(DI)
    service.text(DI, "hello")
    service.work()
    expires_at = service.redis.pexpiretime(recent)
    time.sleep(0.01)
    service.text(DI, "commands")
    service.work()
    assert service.redis.llen(recent) == 2
    assert service.redis.pexpiretime(recent) <= expires_at
