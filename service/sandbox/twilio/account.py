"""One Twilio account: its credentials, its set-up, and which of Twilio's behaviours it shows."""

import time
from dataclasses import dataclass, field
from secrets import token_hex

from service.model.units import DAY, SECOND
from service.sandbox.server import Json

TEXT = "twilio/text"
WHATSAPP_REPLY_SECONDS = DAY // SECOND


def new_sid(prefix: str) -> str:
    return prefix + token_hex(16)


@dataclass(slots=True)
class Logged:
    """A text in the account's list. Change `at` to make it older."""

    sid: str
    sender: str
    to: str
    body: str
    status: str  # received if inbound; otherwise queued, delivered, undelivered or failed
    error_code: int | None = None
    media: int = 0
    at: float = field(default_factory=time.time)


@dataclass(slots=True)
class Approval:
    """WhatsApp's verdict on a template. It changes only when a test changes it."""

    status: str = "unsubmitted"  # or received, pending, approved, rejected, paused, disabled
    category: str = ""  # UTILITY or MARKETING
    name: str = ""
    rejection_reason: str = ""


@dataclass(slots=True)
class Account:
    sid: str = field(default_factory=lambda: new_sid("AC"))
    auth_token: str = field(default_factory=lambda: token_hex(16))
    type: str = "Full"  # or Trial, which texts only `verified` numbers
    status: str = "active"  # or suspended, closed
    verified: set[str] = field(default_factory=set)

    number: str = "+12025550100"
    number_sid: str = field(default_factory=lambda: new_sid("PN"))
    sms_url: str = ""
    sms_method: str = "POST"
    sms_application_sid: str = ""
    whatsapp_number: str = "+12025550199"
    whatsapp_sid: str = field(default_factory=lambda: new_sid("XE"))
    whatsapp_url: str = ""
    whatsapp_method: str = "POST"
    whatsapp_status: str = "ONLINE"
    contents: dict[str, Json] = field(default_factory=dict)  # by SID
    approvals: dict[str, Approval] = field(default_factory=dict)  # by SID

    # A Messaging Service that holds the number. Its webhook is used unless it is told to use
    # the number's own.
    service_sid: str = field(default_factory=lambda: new_sid("MG"))
    inbound_request_url: str = ""
    inbound_method: str = "POST"
    use_inbound_webhook_on_number: bool = True
    # Registration with US carriers: 10DLC, then toll-free. Empty if never applied for.
    campaign_status: str = "VERIFIED"  # or IN_PROGRESS, FAILED
    verification_status: str = ""  # PENDING_REVIEW, IN_REVIEW, TWILIO_APPROVED or TWILIO_REJECTED

    # Where Twilio's behaviour is unconfirmed or depends on the account, a test can choose it.
    forwarded: set[str] = field(default_factory=lambda: {"STOP", "START", "HELP"})
    advanced_opt_out: bool = False  # webhooks of reserved words carry OptOutType
    opt_out_by_callback: bool = False  # 21610 comes in a callback and not as HTTP 400
    loop_guard: bool = False  # 14107 after 30 texts to one phone in 30 s
    callbacks: bool = True

    list_error: int | None = None  # if set, reading the list of messages fails with this code
    log: list[Logged] = field(default_factory=list)  # the oldest first
    opted_out: set[str] = field(default_factory=set)
    last_wrote_at: dict[str, float] = field(default_factory=dict)

    def add_content(self, fields: Json) -> str:
        sid = new_sid("HX")
        self.contents[sid] = fields | {"sid": sid, "account_sid": self.sid}
        self.approvals[sid] = Approval()
        return sid

    def add_approved_template(self, body: str = "Your group is waiting for you.") -> str:
        """Returns its SID."""
        sid = self.add_content({"language": "en", "types": {TEXT: {"body": body}}})
        self.approvals[sid] = Approval("approved", "UTILITY")
        return sid

    def lapse(self, address: str) -> None:
        """As if this WhatsApp phone had last written over 24 hours ago."""
        self.last_wrote_at[address] = time.time() - WHATSAPP_REPLY_SECONDS - 1

    def has_lapsed(self, address: str) -> bool:
        return time.time() - self.last_wrote_at.get(address, 0) > WHATSAPP_REPLY_SECONDS

    def sender_for(self, address: str) -> str:
        return f"whatsapp:{self.whatsapp_number}" if is_whatsapp(address) else self.number

    def webhook_for(self, address: str) -> str:
        if is_whatsapp(address):
            return self.whatsapp_url
        return self.sms_url if self.use_inbound_webhook_on_number else self.inbound_request_url


def is_whatsapp(address: str) -> bool:
    return address.startswith("whatsapp:")
