"""A Redis at its memory limit refuses a move whole, and loses nothing."""

import pytest
from redis.exceptions import OutOfMemoryError

from service.store import keys
from tests.support.in_process_service import ANN, BO, DI, InProcessService


@pytest.mark.parametrize(
    ("who", "body"), [(ANN, "finish"), (BO, "stop"), (BO, "forget me"), (DI, "solo")]
)
def test_nothing_changes_until_there_is_room(redis_server, who, body):
    service, redis = InProcessService(redis_server.client).start_game(), redis_server.client
    service.play()

    def stored():
        return {key: redis.dump(key) for key in redis.keys(keys.PREFIX + "*")}

    before = stored()
    redis.config_set("maxmemory", 1)
    with pytest.raises(OutOfMemoryError):
        service.text(who, body, "SM1")
    with pytest.raises(OutOfMemoryError):
        service.work()
    assert stored() == before and service.channel.sent == []

    redis.config_set("maxmemory", 0)
    service.work()
    assert len(service.channel.sent) == 3
    service.text(who, body, "SM1")
    assert stored() != before
