"""Creates and checks the nudge: the approved template that reaches WhatsApp after 24 hours."""

from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from twilio.base.exceptions import TwilioRestException
from twilio.rest import Client

from service.channels.findings import (
    RUN_CONNECT,
    Adjustment,
    Finding,
    SetupStep,
    failed,
    ok,
    unchecked,
    warning,
)
from service.channels.twilio.webhook_setup import TWILIOS_WHATSAPP_SANDBOX
from service.settings import Settings

NAME = "bluffline_nudge"
# The body is one line, since Twilio lists a line break among the causes of a rejection.
BODY = (
    "Your Bluffline group is waiting for you. Reply with anything to get the news. "
    "Tu grupo de Bluffline te espera. Responde cualquier cosa para ver las novedades."
)
UNSUBMITTED = "unsubmitted"
UNDER_REVIEW = ("received", "pending")

TITLE = "WhatsApp's nudge template"
SETTING = "WHATSAPP_NUDGE_SID"
WITHOUT_IT = (
    f"{SETTING} is not set, so a roll call or a slow game's turn cannot reach a WhatsApp player "
    "who has not written for 24 hours."
)
WRITE_ANOTHER = (
    "In Twilio's Content Template Builder, submit other words as Utility, with no variables. "
    f"Then set {SETTING} to that template."
)


class Template(NamedTuple):
    sid: str
    status: str
    category: str = ""
    rejection_reason: str = ""


def changes(client: Client, settings: Settings) -> list[SetupStep]:
    if settings.twilio_whatsapp_number in (None, TWILIOS_WHATSAPP_SANDBOX):
        return []
    template = _find(client, settings)
    wanted = f"{NAME}, submitted to WhatsApp for approval"
    if template and template.status == UNSUBMITTED:
        submit = partial(_submit, client, template.sid, settings)
        return [Adjustment(TITLE, UNSUBMITTED, wanted, submit)]
    if settings.whatsapp_nudge_sid:
        return []
    if template:
        return [_state(template, settings)]
    return [Adjustment(TITLE, "missing", wanted, partial(_create, client, settings))]


def check(client: Client, settings: Settings) -> list[Finding]:
    template = _find(client, settings)
    if settings.whatsapp_nudge_sid:
        return [_state(template, settings) if template else _not_found()]
    if settings.twilio_whatsapp_number == TWILIOS_WHATSAPP_SANDBOX:
        return [unchecked(WITHOUT_IT, "A template needs a WhatsApp sender of your own.")]
    if template:
        return [warning(WITHOUT_IT), _state(template, settings)]
    return [warning(WITHOUT_IT, RUN_CONNECT)]


def _find(client: Client, settings: Settings) -> Template | None:
    """The template that the setting names. With none set, the one that `connect` made."""
    chosen = settings.whatsapp_nudge_sid
    for content in client.content.v1.contents.list(page_size=500):
        is_it = content.sid == chosen if chosen else content.friendly_name == NAME
        if is_it:
            return _with_approval(client, content.sid)
    return None


def _with_approval(client: Client, sid: str) -> Template:
    # Twilio does not document its answer for content that was never submitted.
    try:
        approval = client.content.v1.contents(sid).approval_fetch().fetch().whatsapp or {}
    except TwilioRestException as refusal:
        if refusal.status != HTTPStatus.NOT_FOUND:
            raise
        approval = {}
    status = approval.get("status") or UNSUBMITTED
    return Template(sid, status, approval.get("category", ""), approval.get("rejection_reason", ""))


def _create(client: Client, settings: Settings) -> Finding:
    contents = client.content.v1.contents
    fields = {"friendly_name": NAME, "language": "en", "types": {"twilio/text": {"body": BODY}}}
    created = contents.create(contents.ContentCreateRequest(fields))
    return _submit(client, created.sid, settings)


def _submit(client: Client, sid: str, settings: Settings) -> Finding:
    approvals = client.content.v1.contents(sid).approval_create
    request = approvals.ContentApprovalRequest({"name": NAME, "category": "UTILITY"})
    try:
        answer = approvals.create(request)
    except TwilioRestException as refusal:
        return failed(
            f"{TITLE} could not be submitted for approval ({refusal.code or refusal.status}).",
            f"See this code in Twilio's error dictionary, and that the sender is online. "
            f"{RUN_CONNECT}",
        )
    return _state(Template(sid, answer.status, answer.category, answer.rejection_reason), settings)


def _not_found() -> Finding:
    return failed(
        f"{SETTING} is not a template of this Twilio account, so every nudge fails.",
        "Correct it. Or clear it, and run `bluffline connect`.",
    )


def _state(template: Template, settings: Settings) -> Finding:
    is_in_use = template.sid == settings.whatsapp_nudge_sid
    unusable = failed if is_in_use else warning
    set_it = f"set {SETTING}={template.sid} and restart"
    if template.status == UNSUBMITTED:
        return unusable(f"{TITLE} has not been submitted for approval.", RUN_CONNECT)
    if template.status in UNDER_REVIEW:
        then = "Until then nudges fail" if is_in_use else f"Once it is approved, {set_it}"
        return warning(
            f"{TITLE} is pending approval, which takes from minutes to two days.",
            f"{then}. `bluffline doctor` shows its state.",
        )
    if template.status == "paused":
        return unusable(
            f"{TITLE} is paused, since players have blocked or reported it.",
            "Wait some hours for the pause to end. If it recurs, WhatsApp disables the template.",
        )
    if template.status != "approved":
        reason = template.rejection_reason or "no reason was given"
        return unusable(f"{TITLE} is {template.status}: {reason.rstrip('.')}.", WRITE_ANOTHER)
    if template.category == "MARKETING":
        return warning(
            f"{TITLE} is approved, but classed as Marketing, which US numbers never receive "
            "(63049).",
            WRITE_ANOTHER if is_in_use else f"{WRITE_ANOTHER} Or, for other countries, {set_it}.",
        )
    return ok(f"{TITLE} is approved.", "" if is_in_use else f"To use it, {set_it}.")
