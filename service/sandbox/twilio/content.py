"""The Content API, as far as quick replies and approved templates need it."""

import json
import re
from dataclasses import asdict

import phonenumbers

from service.sandbox.network import Button
from service.sandbox.server import Json, Reply
from service.sandbox.twilio.account import TEXT, Account, Approval
from service.sandbox.twilio.errors import error

QUICK_REPLY = "twilio/quick-reply"
MAX_BUTTONS = 3  # without WhatsApp's approval
MAX_BODY, MAX_TITLE, MAX_ID = 1024, 20, 200
CATEGORIES = ("UTILITY", "MARKETING", "AUTHENTICATION")
ERRORS_BY_STATUS = {"rejected": 63040, "paused": 63041, "disabled": 63042}
_VARIABLE = re.compile(r"{{(\w{1,16})}}")


def create(account: Account, fields: Json) -> Reply:
    types = {name: content for name, content in fields.get("types", {}).items() if content}
    if not (fields.get("language") and types.keys() & {QUICK_REPLY, TEXT}):
        raise error(400)
    sid = account.add_content(fields | {"types": types})
    return Reply(201, account.contents[sid])


def submit(account: Account, sid: str, fields: dict[str, str]) -> Reply:
    name, category = fields.get("name", ""), fields.get("category", "")
    is_valid = re.fullmatch("[a-z0-9_]+", name) and category in CATEGORIES
    if not is_valid or account.approvals[sid].status != "unsubmitted":
        raise error(400)
    account.approvals[sid] = Approval("received", category, name)
    return Reply(201, asdict(account.approvals[sid]))


def approval(account: Account, sid: str, _: dict[str, str]) -> Reply:
    whatsapp = asdict(account.approvals[sid])
    return Reply(200, {"sid": sid, "account_sid": account.sid, "whatsapp": whatsapp})


def error_after_a_day(account: Account, sid: str | None, to: str) -> int | None:
    """The error, if any, for a send after WhatsApp's 24 hours. `sid` is None for free text."""
    verdict = account.approvals[sid] if sid else Approval()
    if verdict.status != "approved":
        return ERRORS_BY_STATUS.get(verdict.status, 63016)
    return 63049 if verdict.category == "MARKETING" and _is_in_the_us(to) else None


def fill_in(account: Account, fields: dict[str, str], sid: str) -> tuple[str, tuple[Button, ...]]:
    """The body and the buttons of a message that is sent by its `ContentSid`."""
    if (content := account.contents.get(fields["ContentSid"])) is None:
        raise error(21655)
    if fields.get("Body"):
        raise error(35127)
    values = (content.get("variables") or {}) | json.loads(fields.get("ContentVariables", "{}"))
    if any(not value or re.search(r"[\n\t]| {5}", value) for value in values.values()):
        raise error(21656)

    def filled(words: str, longest: int) -> str:
        words = _VARIABLE.sub(lambda variable: values[variable[1]], words)
        if len(words) > longest:
            raise error(21658)
        return words

    template = content["types"].get(QUICK_REPLY) or content["types"][TEXT]
    buttons = tuple(
        Button(filled(action["title"], MAX_TITLE), filled(action["id"], MAX_ID), sid, row)
        for row, action in enumerate(template.get("actions", ()))
    )
    if not len(buttons) == len({button.label for button in buttons}) <= MAX_BUTTONS:
        raise error(21656)
    return filled(template["body"], MAX_BODY), buttons


def _is_in_the_us(address: str) -> bool:
    user = address.removeprefix("whatsapp:")
    if not user.startswith("+1"):
        return user.startswith("US.")
    return phonenumbers.region_code_for_number(phonenumbers.parse(user)) in ("US", None)
