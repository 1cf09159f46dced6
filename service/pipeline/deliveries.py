"""Sending one text, and recording what came of it, whether the answer or a callback says so."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from redis import RedisError

from service.channels.base import Channel, ListsTexts
from service.model.addresses import channel_of, masked, phone_key
from service.model.group_chats import ChatEvent, GroupChat
from service.model.inputs import Undelivered
from service.model.messages import ChatMoved, Fault, Inbound, Listed, SendError, Text
from service.model.text_ids import (
    code_of,
    cursor_of,
    is_text_id,
    new_text_id,
    phone_of,
    random_serial,
)
from service.pipeline import editing, retries
from service.pipeline.processor import Processor
from service.store.batcher import Batcher
from service.store.errors import Damaged, NewerFormat, Unavailable
from service.store.ledger import Ledger
from service.store.messages import SentMessages
from service.store.outbox import Lease, Outbox
from service.store.trace import Step, Trace

log = logging.getLogger(__name__)

GATHER_CALLBACKS_SECONDS = 0.1
GIVEN_UP = SendError(Fault.UNKNOWN, "given-up", "The provider kept failing, so we stopped trying")
# These faults may be hitting every text on a channel, so the alarm stays until one is delivered.
RAISES_AN_ALARM = (Fault.ACCOUNT, Fault.REJECTED)


class _Callback(NamedTuple):
    text_id: str
    channel: str
    delivered: bool


Attempt = Text | Listed | SendError | None  # sent, found to have been sent, failed, or not tried


class Deliveries:
    def __init__(
        self,
        channels: Mapping[str, Channel],
        outbox: Outbox,
        messages: SentMessages,
        processor: Processor,
        ledger: Ledger,
        trace: Trace,
    ) -> None:
        self._channels = channels
        self._outbox = outbox
        self._messages = messages
        self._processor = processor
        self._ledger = ledger
        self._trace = trace
        self.successes = Batcher(self._record_callbacks, GATHER_CALLBACKS_SECONDS)

    def attempt(self, lease: Lease) -> Attempt:
        """Send a claimed text, if it is still worth sending. `conclude` takes the result."""
        try:
            text = lease.text
        except (Damaged, NewerFormat):
            return None
        if lease.billed_tries and (listed := self._earlier_try(lease, text)):
            return listed
        if retries.has_had_its_tries(text, lease) or retries.is_pointless(text, lease):
            return None
        try:
            self._send(self._channels[lease.channel], lease, text)
        except SendError as error:
            self._trace.announce(Step.NOT_SENT, text.to, str(error), error.fault)
            return error
        self._trace.announce(Step.SENT, text.to)
        return text

    def conclude(self, lease: Lease, result: Attempt) -> None:
        """Record an attempt. If Redis fails, it is safe to call again."""
        try:
            text = lease.text
        except NewerFormat:
            self._outbox.retry(lease, retries.LONGEST_BACKOFF, None)
        except Damaged:
            log.error("dropped a damaged text")
            self._outbox.drop(lease)
        else:
            if isinstance(result, SendError):
                self._failed(lease, text, result)
            elif isinstance(result, Listed):
                self._outbox.was_sent_before(lease, text)
            elif result:
                self._outbox.sent([lease])
            elif retries.has_had_its_tries(text, lease):
                self._outbox.give_up(lease, text)
                self._log_failure(text.to, text.code, GIVEN_UP, dropped=True)
            else:
                self._outbox.skip(lease, text)

    def report(
        self, text_id: str, to: str, error: SendError | None, delivered: bool = False
    ) -> None:
        """A status callback. A success is seldom news, so it is recorded later, with others."""
        if not is_text_id(text_id):
            return
        callback = _Callback(text_id, channel_of(to), delivered)
        if delivered:
            self._trace.announce(Step.DELIVERED, to)
        if error is None:
            self.successes.add(callback)
        else:
            self._record_callbacks([callback])
            self._failed_later(text_id, to, error)

    def report_listed(self, listed: Listed) -> None:
        """Deal with a failure in the provider's list, unless its callback came."""
        if listed.error and not self._ledger.was_reported(listed.error.message_id):
            phone = phone_key(listed.to)
            sent = self._outbox.find_sent(phone, listed.matches)
            text_id = sent.text.id if sent else new_text_id(phone, random_serial(Random()))
            self._failed_later(text_id, listed.to, listed.error)

    def _earlier_try(self, lease: Lease, text: Text) -> Listed | None:
        """With no answer and no callback, only the provider's list says if a try was taken."""
        if isinstance(channel := self._channels[lease.channel], ListsTexts):
            with suppress(SendError):  # it is better sent twice than not at all
                for listed in islice(
                    channel.sent(text.queued_at, text.to), retries.MOST_BILLED_TRIES
                ):
                    if listed.matches(text) and not listed.error:
                        return listed
        return None

    def _record_callbacks(self, callbacks: list[_Callback]) -> None:
        """Whatever a callback says, it proves that the provider took the text."""
        for channel in {callback.channel for callback in callbacks}:
            its_own = [callback for callback in callbacks if callback.channel == channel]
            text_ids = {callback.text_id for callback in its_own}
            self._outbox.sent(self._outbox.find_waiting(channel, text_ids))
            if any(callback.delivered for callback in its_own):
                self._ledger.mark_delivered(channel)

    def _failed_later(self, text_id: str, to: str, error: SendError) -> None:
        self._trace.announce(Step.NOT_DELIVERED, to, str(error), error.fault)
        if error.fault in RAISES_AN_ALARM:
            self.successes.flush()  # or an earlier delivery would clear the mark
            self._ledger.mark_undelivered(to, error)
        sent = self._outbox.find_sent(phone_of(text_id), lambda text: text.id == text_id)
        text = sent.text if sent else None
        will_resend = False
        if sent and text and retries.is_worth_resending(text, error.fault):
            if will_resend := not retries.is_replaced(text, sent):
                self._resend(sent, text, error)
        # An opt-out erases the recent texts. If this one is gone, the opt-out is probably one
        # that we know of, and the player may have opted back in since.
        elif text or error.fault is not Fault.OPTED_OUT:
            self._tell_group(text_id, error, code_of(text_id), text.queued_at if text else None)
        if self._ledger.is_first_report(error.message_id or text_id):
            self._log_failure(
                text.to if text else to, text.code if text else "", error, not will_resend
            )

    def _send(self, channel: Channel, lease: Lease, text: Text) -> None:
        try:
            editing.send(channel, lease, text, self._messages)
        except ChatMoved as moved:  # we may have missed the provider's notices of that
            chat = GroupChat(moved.address)
            with suppress(RedisError, Unavailable):
                event = Inbound(text.id, text.to, "", chat=chat, chat_event=ChatEvent.MOVED)
                self._processor.receive(event)
            editing.send(channel, lease, replace(text, to=chat.address, chat=chat), self._messages)

    def _failed(self, lease: Lease, text: Text, error: SendError) -> None:
        fault = error.fault
        is_providers_fault = fault in retries.PROVIDERS_FAULTS
        worth_retrying = retries.is_worth_retrying(text, lease, fault)
        if fault is Fault.UNKNOWN:
            self._outbox.retry(lease, retries.wait_for_callback(text, lease), text, billed=True)
        elif worth_retrying:
            self._outbox.retry(lease, retries.backoff(lease.tries, error), text)
        elif is_providers_fault:
            self._outbox.give_up(lease, text)
        else:
            if not text.press:  # answers to presses have an outbox that belongs to no seat
                self._tell_group(text.id, error, text.code)
            self._outbox.drop(lease)
        if is_providers_fault or (fault in RAISES_AN_ALARM and not text.press):
            self._ledger.mark_failing(text.to, error)
        if not worth_retrying or (is_providers_fault and not lease.tries):
            self._log_failure(text.to, text.code, error, dropped=not worth_retrying)
        else:
            self._ledger.count_error(error)

    def _resend(self, sent: Lease, text: Text, error: SendError) -> None:
        new_id = new_text_id(sent.phone, random_serial(Random()), cursor_of(text.id), text.code)
        again = replace(text, id=new_id, resends=text.resends + 1, one_try=True)
        if error.fault is Fault.FLAKY:
            again = replace(again, buttons=())
        self._outbox.resend(sent, again, retries.backoff(text.resends, error))

    def _tell_group(
        self, text_id: str, error: SendError, code: str, queued_at: int | None = None
    ) -> None:
        failed = Undelivered(error.fault, cursor_of(text_id), queued_at)
        once = f"undelivered:{text_id}"
        self._processor.apply(failed, phone=phone_of(text_id), code=code, message_id=once)

    def _log_failure(self, to: str, code: str, error: SendError, dropped: bool) -> None:
        log.warning("a text to %s failed with %s", masked(to), error)
        self._ledger.count_error(error)
        self._ledger.record_failure(to, code, error, dropped=dropped)
