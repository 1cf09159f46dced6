"""A text on its way from a phone to the number's webhook."""

import time
from http import HTTPStatus

from service.model.segments import segments
from service.sandbox.network import Delivery, Network
from service.sandbox.twilio import webhooks
from service.sandbox.twilio.account import Account, is_whatsapp, new_sid

STOP_WORDS = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")
RESERVED = {
    **dict.fromkeys(STOP_WORDS, "STOP"),
    **dict.fromkeys(("START", "YES", "UNSTOP"), "START"),
    **dict.fromkeys(("HELP", "INFO"), "HELP"),
}
AUTOMATIC_ANSWERS = {
    "STOP": "You have successfully been unsubscribed. Reply START to resubscribe.",
    "START": "You have successfully been re-subscribed. Reply HELP for help, STOP to unsubscribe.",
    "HELP": "Reply STOP to unsubscribe. Msg&Data Rates May Apply.",
}


class IncomingTexts:
    def __init__(self, account: Account, network: Network) -> None:
        self._account = account
        self._network = network

    def compose(self, address: str, name: str | None, body: str, picture: bool) -> dict[str, str]:
        sid = new_sid("MM" if picture else "SM")
        fields = {
            "MessageSid": sid,
            "SmsSid": sid,
            "AccountSid": self._account.sid,
            "ApiVersion": "2010-04-01",
            "From": address,
            "To": self._account.sender_for(address),
            "Body": body,
            "NumMedia": str(int(picture)),
            "NumSegments": str(segments(body)),
            "SmsStatus": "received",
        }
        if picture:
            fields["MediaContentType0"] = "image/jpeg"
            if not body:
                del fields["Body"]
        if is_whatsapp(address) and name:
            fields["ProfileName"] = name
        return fields

    def take(self, fields: dict[str, str]) -> int:
        """Act on a reserved word as Twilio does, and call the webhook."""
        account, address = self._account, fields["From"]
        account.last_wrote_at[address] = time.time()
        kind = RESERVED.get(fields.get("Body", "").strip().upper())
        if kind and not is_whatsapp(address):
            self._act_on_reserved_word(kind, address)
            if kind not in account.forwarded:
                return HTTPStatus.NO_CONTENT
            if account.advanced_opt_out:
                fields["OptOutType"] = kind
        if self._network.faults.duplicates_text(address):
            self._network.webhook_client.later(0, lambda: self.post(fields))
        return self.post(fields)

    def post(self, fields: dict[str, str]) -> int:
        url = self._account.webhook_for(fields["From"])
        answer = webhooks.post(self._network.webhook_client, self._account.auth_token, url, fields)
        is_plain = answer.content_type.startswith("text/plain")
        if answer.status == HTTPStatus.OK and is_plain and answer.body:
            self._network.deliver(Delivery(new_sid("SM"), fields["From"], answer.body))
        return answer.status

    def _act_on_reserved_word(self, kind: str, address: str) -> None:
        opted_out = self._account.opted_out
        if kind == "START" and address not in opted_out:
            return
        if kind == "START":
            opted_out.discard(address)
        elif kind == "STOP":
            opted_out.add(address)
        answer = Delivery(new_sid("SM"), address, AUTOMATIC_ANSWERS[kind], automatic=True)
        self._network.deliver(answer)
