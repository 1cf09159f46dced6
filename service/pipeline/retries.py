"""Whether a text is still worth a try, and how long to wait for it."""

import random

from service.model.messages import Fault, Form, SendError, Text
from service.model.units import HOUR, SECOND
from service.store.outbox import Lease

CALLBACK_WAIT = 5 * SECOND  # before a text that may have been taken is sent again
LONGEST_BACKOFF = 20 * SECOND
GIVE_UP_AFTER = HOUR
# A try with an unknown outcome may have been delivered, and billed. A callback may yet say so.
MOST_BILLED_TRIES = 3
# A text that has only just been queued is never dropped: its recipient is waiting for it.
BACKLOG_AFTER = 3 * SECOND
MOST_RESENDS = {Fault.BUSY: 5, Fault.FLAKY: 1}
PROVIDERS_FAULTS = (Fault.BUSY, Fault.UNKNOWN, Fault.ACCOUNT)


def is_worth_retrying(text: Text, lease: Lease, fault: Fault) -> bool:
    if fault is Fault.FLAKY:
        return lease.tries + text.resends < MOST_RESENDS[fault]
    is_stale = lease.tries > 0 and lease.at - max(text.queued_at, text.not_before) > GIVE_UP_AFTER
    return fault is Fault.UNKNOWN or (fault in PROVIDERS_FAULTS and not is_stale)


def is_worth_resending(text: Text, fault: Fault) -> bool:
    """Whether to send a text again after a callback has said that it failed."""
    # A phone that was already failing will soon be tried again with a newer text.
    is_spare = fault is Fault.FLAKY and text.one_try and not text.buttons
    return text.resends < MOST_RESENDS.get(fault, 0) and not is_spare


def has_had_its_tries(text: Text, lease: Lease) -> bool:
    return lease.billed_tries >= (1 if text.one_try else MOST_BILLED_TRIES)


def is_pointless(text: Text, lease: Lease) -> bool:
    waited = lease.at - text.queued_at
    if text.press:
        return waited >= text.valid_seconds * SECOND
    if text.chat and text.form is Form.REDRAW:  # keep the chat's few calls for the next move
        return lease.is_hurried
    return bool(text.not_before or waited >= BACKLOG_AFTER) and is_replaced(text, lease)


def is_replaced(text: Text, lease: Lease) -> bool:
    of_its_group = (later for later in lease.later_texts if later.code in ("", text.code))
    return bool(text.topic) and any(text.topic in later.replaces for later in of_its_group)


def backoff(tries: int, error: SendError) -> int:
    """One second, then two, four and so on, each with up to half as much again."""
    delay = min(SECOND * 2 ** min(tries, 10), LONGEST_BACKOFF) * random.uniform(1, 1.5)
    return round(max(delay, error.retry_after * SECOND))


def wait_for_callback(text: Text, lease: Lease) -> int:
    """How long to wait. It is longer before the last try, so that the tries outlast an outage."""
    if text.press:  # it gets no callback, and the presser's later answers wait behind it
        return SECOND
    is_next_the_last = lease.billed_tries + 2 == MOST_BILLED_TRIES and not text.one_try
    return LONGEST_BACKOFF if is_next_the_last else CALLBACK_WAIT
