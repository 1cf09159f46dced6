"""A phone that texts the game through Twilio, and its texts' way to the number's webhook."""

import time
from http import HTTPStatus

from service.model.segments import segments
from service.sandbox.network import Button, Delivery, Network
from service.sandbox.phone import Phone
from service.sandbox.twilio import webhooks
from service.sandbox.twilio.account import Account, Logged, is_whatsapp, new_sid
from service.sandbox.webhook_client import NO_ANSWER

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


class TwilioPhone(Phone):
    """SMS or WhatsApp, by its address."""

    def __init__(self, address: str, name: str | None, network: Network, account: Account) -> None:
        super().__init__(address, name, network)
        self._account = account

    def send(self, text: str, *, picture: bool = False) -> int:
        return self._take(self._compose(text, picture))

    def resend(self) -> int:
        return self._post(self.last_webhook)

    def press(self, button: Button | str) -> int:
        button = self.find_button(button)
        pressed = {
            "ButtonText": button.label,
            "ButtonPayload": button.data,
            "OriginalRepliedMessageSid": button.message_id,
        }
        return self._take(self._compose(button.label, picture=False) | pressed)

    def _compose(self, body: str, picture: bool) -> dict[str, str]:
        sid = new_sid("MM" if picture else "SM")
        fields = {
            "MessageSid": sid,
            "SmsSid": sid,
            "AccountSid": self._account.sid,
            "ApiVersion": "2010-04-01",
            "From": self.address,
            "To": self._account.sender_for(self.address),
            "Body": body,
            "NumMedia": str(int(picture)),
            "NumSegments": str(segments(body)),
            "SmsStatus": "received",
        }
        if picture:
            fields["MediaContentType0"] = "image/jpeg"
            if not body:
                del fields["Body"]
        if is_whatsapp(self.address) and self.name:
            fields["ProfileName"] = self.name
        return fields

    def _take(self, fields: dict[str, str]) -> int:
        """Act on a reserved word as Twilio does, and call the webhook."""
        account, address = self._account, self.address
        self.last_webhook = fields
        account.last_wrote_at[address] = time.time()
        sid, body, media = fields["MessageSid"], fields.get("Body", ""), int(fields["NumMedia"])
        account.log.append(Logged(sid, address, fields["To"], body, "received", media=media))
        kind = RESERVED.get(body.strip().upper())
        if kind and not is_whatsapp(address):
            self._act_on_reserved_word(kind)
            if kind not in account.forwarded:
                return HTTPStatus.NO_CONTENT
            if account.advanced_opt_out:
                fields["OptOutType"] = kind
        if self._network.faults.loses_text(address):
            return NO_ANSWER
        if self._network.faults.duplicates_text(address):
            self._network.webhook_client.later(0, lambda: self._post(fields))
        return self._post(fields)

    def _post(self, fields: dict[str, str]) -> int:
        url = self._account.webhook_for(self.address)
        answer = webhooks.post(self._network.webhook_client, self._account.auth_token, url, fields)
        is_plain = answer.content_type.startswith("text/plain")
        if answer.status == HTTPStatus.OK and is_plain and answer.body:
            self._network.deliver(Delivery(new_sid("SM"), self.address, answer.body))
        return answer.status

    def _act_on_reserved_word(self, kind: str) -> None:
        address, opted_out = self.address, self._account.opted_out
        if kind == "START" and address not in opted_out:
            return
        if kind == "START":
            opted_out.discard(address)
        elif kind == "STOP":
            opted_out.add(address)
        answer = Delivery(new_sid("SM"), address, AUTOMATIC_ANSWERS[kind], automatic=True)
        self._network.deliver(answer)
