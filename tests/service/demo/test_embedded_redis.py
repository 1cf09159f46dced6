"""What a stock RQ worker needs of the demo's Redis."""

import threading

from redis import Redis

from service.demo.embedded_redis import EmbeddedRedis
from service.demo.launch import _serving


def test_a_worker_can_name_itself_and_wait_for_a_job():
    with EmbeddedRedis() as server, _serving(server), Redis.from_url(server.url) as redis:
        assert redis.client_info()["addr"]
        later = threading.Timer(0.2, redis.rpush, ["queue", "job"])
        later.start()
        assert redis.blmove("queue", "taken", 4) == b"job"
        later.join()
        assert redis.lrange("taken", 0, -1) == [b"job"] and not redis.exists("queue")
