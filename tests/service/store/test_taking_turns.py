"""Under a pace groups take turns, even when claims come within one millisecond."""

from service.store import formats, keys
from service.store.outbox import Outbox


def test_two_groups_alternate(redis_server):
    redis, outbox, served = redis_server.client, Outbox(redis_server.client), ""
    for phone in (f"{code}{number}" for code in "AB" for number in range(20)):
        redis.rpush(keys.OUTBOX + phone, formats.encode({"code": phone[0]}))
        redis.zadd(keys.WAITING + "sms", {phone: 0})

    for _ in range(40):
        (claim,), _ = outbox.claim("sms", per_second=0.001, limit=1)
        served += claim.phone[0]
        redis.delete(keys.PACE + "sms")

    assert served == "AB" * 20
