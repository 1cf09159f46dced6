"""The Messages API: a text on its way from the service to a phone, and its status callbacks."""

import re
import time
from functools import partial

from service.sandbox.faults import Failure
from service.sandbox.network import Button, Delivery, Network
from service.sandbox.server import Reply
from service.sandbox.twilio import content, webhooks
from service.sandbox.twilio.account import Account, Logged, is_whatsapp, new_sid
from service.sandbox.twilio.errors import error
from service.sandbox.twilio.message_list import as_json

RECIPIENT = re.compile(r"(whatsapp:)?\+[1-9][0-9]{6,14}|whatsapp:[A-Z]{2}\.\w+")
WEB_ADDRESS = re.compile(r"https?://[^\s/]+\S*")
MAX_BODY = 1600
MAX_VALIDITY_SECONDS = 36_000
LOOP_TEXTS, LOOP_SECONDS = 30, 30
EXPIRED = 30036
UNDELIVERED_BY_CARRIER = range(30003, 30009)


class Messages:
    def __init__(self, account: Account, network: Network) -> None:
        self._account = account
        self._network = network

    def create(self, fields: dict[str, str]) -> Reply:
        self._network.lag()
        sid, buttons = new_sid("SM"), tuple[Button, ...]()
        if "ContentSid" in fields:
            body, buttons = content.fill_in(self._account, fields, sid)
            fields = fields | {"Body": body}
        self._validate(fields)
        to = fields["To"]
        content_sid = fields.get("ContentSid")
        failure = self._network.faults.failure_for(to) or self._why_undeliverable(to, content_sid)
        if failure and not (failure.by_callback or failure.delivered):
            raise error(failure.code, to) if failure.code else self._network.hang()

        text = Logged(sid, self._account.sender_for(to), to, fields["Body"], "queued")
        self._account.log.append(text)
        service = fields.get("MessagingServiceSid")
        taken = as_json(self._account, text) | {"messaging_service_sid": service}
        if failure and failure.by_callback:
            self._report(text, fields, failure.code)
        else:
            delay = self._network.faults.delivery_delay(to)
            self._network.after(delay, partial(self._deliver, text, fields, buttons, delay))
            if failure:
                raise error(failure.code, to) if failure.code else self._network.hang()
        return Reply(201, taken | {"status": "accepted" if service else "queued"})

    def _validate(self, fields: dict[str, str]) -> None:
        to, body, sender = fields.get("To", ""), fields.get("Body", ""), fields.get("From")
        service, callback = fields.get("MessagingServiceSid"), fields.get("StatusCallback")
        validity = fields.get("ValidityPeriod", str(MAX_VALIDITY_SECONDS))
        ours = self._account.sender_for(to)
        is_number = re.fullmatch("[0-9]{1,5}", validity)
        for code, broken in (
            (21604, not to),
            (21603, not sender and not service),
            (21602, not body),
            (21211, not RECIPIENT.fullmatch(to)),
            (21617, len(body) > MAX_BODY),
            (21701, service and service != self._account.service_sid),
            (21910, sender and is_whatsapp(sender) != is_whatsapp(to)),
            (63007 if is_whatsapp(to) else 21606, sender and sender != ours),
            (21609, callback and not WEB_ADDRESS.fullmatch(callback)),
            (21626, not (is_number and 1 <= int(validity) <= MAX_VALIDITY_SECONDS)),
        ):
            if broken:
                raise error(code, to)

    def _why_undeliverable(self, to: str, content_sid: str | None) -> Failure | None:
        """Why a well-formed text cannot reach this phone."""
        account, now = self._account, time.time()
        if account.status != "active":
            return Failure(30002, by_callback=True)
        if is_whatsapp(to):
            code = account.has_lapsed(to) and content.error_after_a_day(account, content_sid, to)
            return Failure(code, by_callback=True) if code else None
        if account.type == "Trial" and to not in account.verified:
            return Failure(21608)
        if to in account.opted_out:
            return Failure(21610, by_callback=account.opt_out_by_callback)
        inbox = self._network.inbox(to)
        looping = len(inbox) >= LOOP_TEXTS and now - inbox[-LOOP_TEXTS].at < LOOP_SECONDS
        return Failure(14107) if account.loop_guard and looping else None

    def _deliver(
        self, text: Logged, fields: dict[str, str], buttons: tuple[Button, ...], waited: float
    ) -> None:
        if waited > int(fields.get("ValidityPeriod", MAX_VALIDITY_SECONDS)):
            self._report(text, fields, EXPIRED)
        else:
            self._network.deliver(Delivery(text.sid, text.to, text.body, buttons, fields))
            self._report(text, fields, None)

    def _report(self, text: Logged, fields: dict[str, str], code: int | None) -> None:
        text.status, text.error_code = "delivered", code
        outcomes = [{"MessageStatus": "sent"}, {"MessageStatus": "delivered"}]
        if code is not None:
            text.status = "undelivered" if code in UNDELIVERED_BY_CARRIER else "failed"
            outcomes = [{"MessageStatus": text.status, "ErrorCode": str(code)}]
        url, account = fields.get("StatusCallback"), self._account
        if not (url and account.callbacks):
            return
        about = {
            "MessageSid": text.sid,
            "SmsSid": text.sid,
            "AccountSid": account.sid,
            "ApiVersion": "2010-04-01",
            "From": text.sender,
            "To": text.to,
        }
        webhook_client = self._network.webhook_client
        for outcome in outcomes:
            post = partial(webhooks.post, webhook_client, account.auth_token, url, about | outcome)
            for delay in self._network.faults.callback_delays(text.to):
                webhook_client.later(delay, post)
