"""Whether Redis can run the service and keep its games, and whether workers are using it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha1
from typing import Any

from redis import AuthenticationError, Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.channels.findings import (
    CHECK_SECONDS,
    Finding,
    Obstacle,
    failed,
    ok,
    unchecked,
    warning,
)
from service.settings import Settings
from service.store import heartbeat, keys
from service.store.keys import TEXTS, TIMEOUTS

OLDEST_VERSION = (6, 2)  # which brought GETEX, and SET with GET
WITHOUT_QUEUE = {TIMEOUTS: "no window closes", TEXTS: "nothing is sent"}
ANOTHER_REDIS = "Use a single Redis or Valkey server, with scripts and pub/sub: see docs/deploy.md."
# It declares none of the keys that it uses, like our own scripts. Some servers refuse that.
TRIAL_SCRIPT = "redis.call('SET', ARGV[1], cjson.encode(1), 'PX', 1000) redis.call('GET', ARGV[2])"


def open_redis(url: str) -> Redis:
    return Redis.from_url(
        url,
        socket_timeout=CHECK_SECONDS,
        socket_connect_timeout=CHECK_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )


def check_redis(settings: Settings) -> Iterator[Finding]:
    try:
        with open_redis(settings.redis_url) as redis:
            redis.ping()
            require_usable(redis)
            yield ok("Redis takes a write, a script and a subscription.")
            yield from _durability(redis)
            yield _workers(redis)
    except AuthenticationError:
        yield failed("Redis refused the password.", "Write REDIS_URL as redis://:PASSWORD@host.")
    except RedisError as error:
        yield _unreachable(str(error))


def require_usable(redis: Redis) -> None:
    """Raises an `Obstacle` for a Redis that answers, but on which no game could run."""
    info = _server_info(redis)
    if info.get("cluster_enabled"):
        raise Obstacle("This Redis is a cluster, and our scripts need one server.", ANOTHER_REDIS)
    version = str(info.get("redis_version", ""))
    if version and tuple(map(int, version.split(".")[:2])) < OLDEST_VERSION:
        raise Obstacle(f"Redis {version} is too old.", "Install Redis 7 or later, or Valkey.")
    trials = {
        "a write": (heartbeat.check_writable, "Give it room, and use the primary, not a replica."),
        "a script": (_run_script, ANOTHER_REDIS),
        "a subscription": (_subscribe, ANOTHER_REDIS),
    }
    for what, (trial, remedy) in trials.items():
        try:
            trial(redis)
        except ResponseError as refusal:
            raise Obstacle(f"Redis refuses {what}, so no game can run: {refusal}", remedy) from None


def _run_script(redis: Redis) -> None:
    used = keys.HEALTH_CHECK, keys.LISTENING
    redis.eval(TRIAL_SCRIPT, 0, *used)
    redis.evalsha(sha1(TRIAL_SCRIPT.encode()).hexdigest(), 0, *used)


def _subscribe(redis: Redis) -> None:
    with redis.pubsub() as subscription:  # type: ignore[no-untyped-call]
        subscription.subscribe(keys.HEALTH_CHECK)
        subscription.get_message(timeout=CHECK_SECONDS)  # Redis confirms it, or refuses
        redis.publish(keys.HEALTH_CHECK, 1)


def _unreachable(why: str) -> Finding:
    if re.search("self.signed certificate", why):
        return failed(
            "Redis has a self-signed certificate, as on Heroku, so it cannot prove who it is.",
            "Add ?ssl_ca_certs=FILE to REDIS_URL if you have that certificate. Or set "
            "REDIS_SELF_SIGNED=on, which still encrypts but trusts any certificate.",
        )
    return failed(
        f"Redis is down or unreachable, so the workers were not checked either: {why}",
        "Start it (`redis-server deploy/redis.conf`), or correct REDIS_URL. "
        "`make play` and `bluffline serve --own-redis` start their own.",
    )


def _server_info(redis: Redis) -> dict[str, Any]:
    with suppress(ResponseError):
        return dict(redis.info())
    return {}


def _durability(redis: Redis) -> Iterator[Finding]:
    # A hosted Redis usually forbids CONFIG and allows INFO, which has all but appendfsync.
    info, fsync = _server_info(redis), None
    with suppress(ResponseError):
        fsync = redis.config_get("appendfsync").get("appendfsync")
    yield _persistence(info.get("aof_enabled"), fsync)
    yield _eviction(info.get("maxmemory_policy"))
    if info.get("maxmemory") == 0:
        yield warning(
            "Redis has no memory limit, so it may be killed where it would refuse a move.",
            "Set `maxmemory` to half of what the machine can spare.",
        )


def _persistence(has_log: int | None, fsync: str | None) -> Finding:
    remedy = (
        "Set `appendonly yes` and `appendfsync always`, as deploy/redis.conf does, "
        "or choose them in your host's console."
    )
    if has_log is None:
        return unchecked("This Redis does not tell whether it has persistence.", remedy)
    if not has_log:
        return failed("Redis has no append-only persistence: a restart loses moves.", remedy)
    if fsync is None:
        return unchecked("Redis has persistence, but does not tell how often it syncs.", remedy)
    if fsync != "always":
        return warning(f"Redis has appendfsync {fsync}: a power cut can lose moves.", remedy)
    return ok("Redis has persistence, synced at every write.")


def _eviction(policy: str | None) -> Finding:
    remedy = "Set `maxmemory-policy noeviction`."
    if policy is None:
        return unchecked("This Redis does not tell its eviction policy.", remedy)
    if policy != "noeviction":
        return failed(f"Redis's eviction policy is {policy}: when full, it drops games.", remedy)
    return ok("Redis evicts nothing.")


def _workers(redis: Redis) -> Finding:
    if dead := [queue for queue, is_alive in heartbeat.workers(redis).items() if not is_alive]:
        effects = " and ".join(WITHOUT_QUEUE[queue] for queue in dead)
        return failed(
            f"No worker is running for {' or '.join(dead)}, so {effects}.",
            "Start `bluffline serve`, or the Procfile's worker, with the same REDIS_URL. "
            "If you have run `rq suspend`, run `rq resume`.",
        )
    return ok("A worker is running.")
