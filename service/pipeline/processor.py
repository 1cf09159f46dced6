"""Handling one input: load, respond, commit, and start again if another input came first."""

import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from traceback import format_tb

from redis import ConnectionError, RedisError, TimeoutError

from service.conversation.respond import respond
from service.model.addresses import PhoneKey, channel_of, masked, phone_key
from service.model.inputs import Change, Failed, Input, Policy, Tick, World, inbound_of
from service.model.messages import Inbound
from service.store import ledger
from service.store.commits import Store
from service.store.errors import Unavailable, Unconfirmed
from service.store.formats import decode_send_reports
from service.store.snapshot import Snapshot
from service.store.trace import Step, is_followed

log = logging.getLogger(__name__)

# Each lost race means that another input won, so only a flood on one group can use these up.
TRIES = 60
LONGEST_PAUSE_SECONDS = 0.05


class Processor:
    def __init__(self, store: Store, policy: Policy, rng: random.Random) -> None:
        self._store = store
        self.policy = policy
        self._rng = rng

    def receive(self, inbound: Inbound, code: str = "") -> bool:
        """Returns False if a fault of ours stopped it, which trying again would not mend."""
        apply = partial(self.apply, phone=phone_key(inbound.address), message_id=inbound.id)
        try:
            apply(inbound, code=code)
        except (ConnectionError, TimeoutError, Unconfirmed):
            raise  # with Redis out of reach, tracing would only delay the answer
        except Exception as error:
            if is_followed(inbound.body):
                why = type(error).__name__
                self._store.trace.announce(Step.NOT_COMMITTED, inbound.address, why)
            if isinstance(error, RedisError | Unavailable):
                raise
            _log_fault(inbound, error)
            with suppress(Exception):  # the fault may be one that no answer can get past
                apply(Failed(inbound))
            return False
        return True

    def apply(
        self,
        event: Input,
        *,
        phone: PhoneKey = "",
        code: str = "",
        message_id: str = "",
        check: Callable[[Snapshot], None] = lambda _: None,
    ) -> Snapshot:
        """Apply an input to a phone and its group, or to a group. Returns what it found there.

        `check` is shown the very records that the input is applied to, and may raise to stop it.
        """
        for attempt in range(TRIES):
            snapshot = self._store.load(phone=phone, code=code, message_id=message_id)
            if snapshot.already_seen:
                return snapshot
            check(snapshot)
            change = respond(self._world(snapshot, event), event)
            if migration := snapshot.migration:
                unmarked = replace(snapshot, mark="", send_reports={})
                self._store.commit(unmarked, migration, self._counts(Tick(), migration))
            elif self._store.commit(snapshot, change, self._counts(event, change)):
                if isinstance(event, Inbound):
                    _warn_of_flood(event, change)
                    self._trace_commit(event, change)
                return snapshot
            time.sleep(self._rng.uniform(0, min(LONGEST_PAUSE_SECONDS, attempt * 0.002)))
        raise Unavailable

    def preview(self, event: Input, *, phone: PhoneKey = "", code: str = "") -> Change:
        """What applying the input would do now."""
        return respond(self._world(self._store.load(phone=phone, code=code), event), event)

    def _trace_commit(self, event: Inbound, change: Change) -> None:
        if is_followed(event.body) and not (event.chat or event.page_link):
            is_answered = any(text.to == event.address for text in change.texts)
            step = Step.COMMITTED if is_answered else Step.NOT_ANSWERED
            self._store.trace.announce(step, event.address)

    def _world(self, snapshot: Snapshot, event: Input) -> World:
        find = (lambda _: None) if isinstance(event, Failed) else snapshot.group
        return World(
            snapshot.now,
            self._rng,
            self.policy,
            find_group=partial(self._store.also_load, snapshot),
            phone=snapshot.phone,
            player=snapshot.player.record if snapshot.player else None,
            group=find(snapshot.code),
            group_is_damaged=snapshot.code in snapshot.damaged,
            other_groups=list(filter(None, map(find, snapshot.other_codes))),
            send_reports={
                code: decode_send_reports(send_reports)
                for code, send_reports in snapshot.send_reports.items()
            },
            spent=snapshot.spent,
            listening=snapshot.listening,
            page_requests=snapshot.page_requests,
            find_by_chat=partial(self._store.also_load_for_chat, snapshot),
            read_journal=self._store.read_journal,
        )

    def _counts(self, event: Input, change: Change) -> dict[str, int]:
        month, excess = ledger.month_counters()
        cost = change.cost_in + sum(text.cost or 0 for text in change.texts)
        counts = {ledger.MOVES: change.moves, month: cost, excess: change.excess}
        counts[ledger.faults_counter()] = int(isinstance(event, Failed))
        if (inbound := inbound_of(event)) and not inbound.page_link:
            size = self.policy.traits_of(inbound.address).size_of(inbound.body)
            counts |= ledger.inbound_counts(channel_of(inbound.address), size, change.cost_in)
        return {counter: amount for counter, amount in counts.items() if amount}


def _warn_of_flood(inbound: Inbound, change: Change) -> None:
    if change.starts_a_flood:
        phone = masked(inbound.address)
        log.warning("%s is flooding us with texts. They are billed, but will pause no game", phone)


def _log_fault(inbound: Inbound, error: Exception) -> None:
    """The error's message is left out, since it could quote the player."""
    phone, where = masked(inbound.address), "".join(format_tb(error.__traceback__))
    log.error("could not handle a text from %s: %s\n%s", phone, type(error).__name__, where)
