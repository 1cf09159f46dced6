"""Twilio's error codes. The reasons are our own, since Twilio's messages quote the number."""

from service.model.messages import Fault, SendError

UNKNOWN_ERROR = "30008"
LOOP_GUARD = "14107"
LOOP_GUARD_SECONDS = 30
DELIVERED = ("delivered", "read")

MEANINGS = {
    LOOP_GUARD: (Fault.BUSY, "Twilio's loop guard saw too many texts to one phone"),
    "20429": (Fault.BUSY, "Too many requests to Twilio at once"),
    "21611": (Fault.BUSY, "The number's queue at Twilio is full"),
    "30001": (Fault.BUSY, "The queue at Twilio overflowed"),
    "30022": (Fault.BUSY, "Faster than the registered campaign may send"),
    "63018": (Fault.BUSY, "Faster than WhatsApp allows"),
    "21610": (Fault.OPTED_OUT, "The phone has opted out"),
    "21211": (Fault.UNREACHABLE, "Not a valid phone number"),
    "21614": (Fault.UNREACHABLE, "Not a mobile number"),
    "21408": (Fault.UNREACHABLE, "The country is off in Twilio's geo permissions"),
    "30004": (Fault.UNREACHABLE, "The phone blocks our texts"),
    "30005": (Fault.UNREACHABLE, "The carrier does not know the number"),
    "30006": (Fault.UNREACHABLE, "A landline, or a carrier that cannot be reached"),
    "63014": (Fault.UNREACHABLE, "The phone blocks us on WhatsApp"),
    "30003": (Fault.FLAKY, "The phone is off or has no signal"),
    UNKNOWN_ERROR: (Fault.FLAKY, "The carrier gave no reason"),
    **dict.fromkeys(
        ("63005", "63006", "63013", "63021"),
        (Fault.FLAKY, "WhatsApp refused the text, perhaps for its buttons"),
    ),
    "30007": (Fault.REJECTED, "Filtered by Twilio or the carrier"),
    "21617": (Fault.REJECTED, "The text is too long"),
    "21655": (Fault.REJECTED, "Twilio has no such template: check WHATSAPP_NUDGE_SID"),
    "20003": (Fault.ACCOUNT, "Twilio refused TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN"),
    "21608": (Fault.ACCOUNT, "A trial account may text only verified phones"),
    "30002": (Fault.ACCOUNT, "The Twilio account is suspended"),
    "30023": (Fault.ACCOUNT, "The carrier's daily cap is reached"),
    "30024": (Fault.ACCOUNT, "The carrier has not yet provisioned the number"),
    "30032": (Fault.ACCOUNT, "The toll-free number is not verified"),
    "30034": (Fault.ACCOUNT, "The number is not registered for US A2P 10DLC"),
    "30035": (Fault.ACCOUNT, "The number's own 10DLC registration is not finished"),
    "63038": (Fault.ACCOUNT, "The Twilio account's daily limit of messages is reached"),
    "572006": (Fault.ACCOUNT, "A trial account may send only Twilio's templates: upgrade it"),
    "30036": (Fault.EXPIRED, "The text waited at Twilio until it was stale"),
    "63015": (Fault.ASLEEP, "The phone has not joined Twilio's WhatsApp sandbox"),
    "63016": (Fault.ASLEEP, "After 24 silent hours, WhatsApp takes only an approved template"),
    # Only a nudge gets these errors, and a second nudge would fail in the same way.
    "63040": (Fault.ASLEEP, "WhatsApp has rejected the nudge's template"),
    "63041": (Fault.ASLEEP, "WhatsApp has paused the nudge's template"),
    "63042": (Fault.ASLEEP, "WhatsApp has disabled the nudge's template"),
    "63049": (Fault.ASLEEP, "WhatsApp classes the nudge as Marketing, and withheld it"),
}


def classify(code: str, http_status: int = 400) -> SendError:
    """The HTTP status decides only when the code is not one that we know."""
    if code in MEANINGS:
        fault, reason = MEANINGS[code]
    elif http_status >= 500:
        fault, reason = Fault.UNKNOWN, f"Twilio answered HTTP {http_status}"
    elif http_status == 429:
        fault, reason = MEANINGS["20429"]
    elif http_status == 401:
        fault, reason = MEANINGS["20003"]
    else:
        fault, reason = Fault.REJECTED, "Refused: see this code in Twilio's error dictionary"
    if not (code.isascii() and code.isdigit() and len(code) <= 6):
        code = "other"  # a code is shown to the operator and labels a metric
    return SendError(fault, code, reason, LOOP_GUARD_SECONDS if code == LOOP_GUARD else 0)


def in_report(message_sid: str, status: str, code: object) -> SendError | None:
    """Why a text that Twilio took has failed, if a callback or the list says that it has."""
    if status not in ("failed", "undelivered"):
        return None
    error = classify(str(code or UNKNOWN_ERROR))
    error.message_id = message_sid
    return error
