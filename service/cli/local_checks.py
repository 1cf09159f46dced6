"""Checks of our own side: the settings, Redis, the workers and the public address."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import requests
from redis import AuthenticationError, Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.channels.findings import CHECK_SECONDS, Finding, failed, ok, unchecked, warning
from service.settings import Settings
from service.store.heartbeat import TEXTS, TIMEOUTS, live_queues

SHORTEST_ADMIN_TOKEN = 16
WITHOUT_QUEUE = {TIMEOUTS: "no window closes", TEXTS: "nothing is sent"}


def check_settings(settings: Settings) -> Iterator[Finding]:
    yield ok("Every setting is valid.")
    make_token = "Set it to the output of `openssl rand -hex 24`."
    if settings.admin_token is None:
        yield warning("ADMIN_TOKEN is not set, so /admin and /metrics answer 404.", make_token)
    elif len(settings.admin_token) < SHORTEST_ADMIN_TOKEN:
        yield warning("ADMIN_TOKEN is short enough to guess.", make_token)
    if settings.twilio_from_number and not (settings.operator_name and settings.operator_contact):
        yield warning(
            "/terms and /privacy do not say who runs the game, which carriers ask for.",
            "Set OPERATOR_NAME and OPERATOR_CONTACT.",
        )
    if settings.twilio_from_number and not settings.monthly_dollars:
        yield warning("Nothing caps the SMS bill.", "Set MONTHLY_DOLLARS above 0.")


def check_redis(settings: Settings) -> Iterator[Finding]:
    redis = Redis.from_url(
        settings.redis_url,
        socket_timeout=CHECK_SECONDS,
        socket_connect_timeout=CHECK_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )
    try:
        with redis:
            redis.ping()
            yield ok("Redis answers.")
            yield from _durability(redis)
            yield _workers(redis)
    except AuthenticationError:
        yield failed("Redis refused the password.", "Write REDIS_URL as redis://:PASSWORD@host.")
    except RedisError as error:
        yield failed(
            f"Redis is down or unreachable, so the workers were not checked either: {error}",
            "Start it (`redis-server deploy/redis.conf`), or correct REDIS_URL.",
        )


def _durability(redis: Redis) -> Iterator[Finding]:
    # A hosted Redis usually forbids CONFIG and allows INFO, which has all but appendfsync.
    facts: dict[str, Any] = {}
    fsync = None
    with suppress(ResponseError):
        facts = redis.info()
    with suppress(ResponseError):
        fsync = redis.config_get("appendfsync").get("appendfsync")
    yield _persistence(facts.get("aof_enabled"), fsync)
    yield _eviction(facts.get("maxmemory_policy"))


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
    live = live_queues(redis)
    if dead := [queue for queue in WITHOUT_QUEUE if queue not in live]:
        effects = " and ".join(WITHOUT_QUEUE[queue] for queue in dead)
        return failed(
            f"No worker is running for {' or '.join(dead)}, so {effects}.",
            "Start `bluffline serve`, or the Procfile's worker, with the same REDIS_URL.",
        )
    return ok("A worker is running.")


def check_public_url(settings: Settings) -> Iterator[Finding]:
    if not settings.public_url:
        return
    if not settings.public_url.startswith("https://"):
        yield warning(
            "PUBLIC_URL is not HTTPS: hands would travel in the clear, and Telegram refuses it.",
            "Put a tunnel or a TLS proxy in front, and use its address.",
        )
    url = f"{settings.public_url}/healthz"
    # Only a warning, since some hosts cannot reach their own public address.
    remedy = "Start the web process and its tunnel or proxy, and open that address elsewhere."
    try:
        status = requests.get(url, timeout=CHECK_SECONDS, allow_redirects=False).status_code
    except requests.RequestException:
        yield warning(f"{url} cannot be reached from here.", remedy)
    else:
        fact = f"{url} answers {status}."
        yield ok(fact) if status == 200 else warning(fact, remedy)
