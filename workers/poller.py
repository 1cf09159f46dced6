"""Sets a worker's alarm for whatever falls due. Every worker has one; there is no leader.

A script that schedules something soon announces it, and the poller looks for the rest now and then.
RQ's own scheduler fires up to a second early or late, and stalls after a crash.
"""

from time import monotonic

from redis import Redis

from service.model.units import SECOND
from service.store import heartbeat, keys
from service.store.connections import reconnect
from service.store.scripts import Scripts
from workers.jobs import STOP_WITHIN_SECONDS, JobContext

# Soon enough to find in good time whatever was too far off to be announced.
POLL_SECONDS = keys.LONGEST_SLEEP / SECOND - 1
# A poll also notes Redis's time, so that work scheduled by a wrong clock can be put right.
BUSY_POLL_SECONDS = 0.2


class Poller:
    """Give it a Redis client that never retries.

    After a failover its subscription may be left on the old primary, where it would hear nothing.
    The heartbeat's write then fails, and `run` raises and is started again on new connections.
    It moves the job's connections too: a claim that finds nothing makes no write, so on the old
    primary it would go on finding nothing.
    """

    def __init__(self, context: JobContext, name: str, redis: Redis) -> None:
        self._context = context
        self._name = name
        self._redis = redis
        self._scripts = Scripts(redis)
        waiting = [keys.WAITING + channel for channel in context.service.channels]
        self._watched = waiting if name == keys.TEXTS else [keys.DEADLINES]

    def run(self) -> None:
        with self._redis, self._redis.pubsub() as announcements:
            heartbeat.beat(self._redis, self._name)  # so what is opened next reaches a primary
            reconnect(self._context.service.redis)
            announcements.subscribe(keys.WAKE + self._name, keys.GAP)
            announcements.get_message(timeout=STOP_WITHIN_SECONDS)  # Redis confirms it
            # We have just started or lost Redis, and so may the process that receives texts.
            self._context.service.sweeps.announce_gap()
            beat_at = poll_at = polled_at = 0.0
            while not self._context.stop.is_set():
                if monotonic() >= beat_at:
                    heartbeat.beat(self._redis, self._name)
                    beat_at = monotonic() + heartbeat.BEAT_SECONDS
                if monotonic() >= poll_at:
                    self._set_alarm(self._scripts.run("next_due", self._name, *self._watched))
                    polled_at, poll_at = monotonic(), monotonic() + POLL_SECONDS
                heard = announcements.get_message(timeout=STOP_WITHIN_SECONDS)
                if not (heard and heard["type"] == "message"):
                    continue
                if heard["channel"].decode() != keys.GAP:
                    self._set_alarm(float(heard["data"]))
                    poll_at = polled_at + BUSY_POLL_SECONDS
                elif self._name == keys.TEXTS:
                    self._context.senders.sweeper.after_gap()

    def _set_alarm(self, milliseconds: float) -> None:
        self._context.alarm.set(milliseconds / SECOND)
