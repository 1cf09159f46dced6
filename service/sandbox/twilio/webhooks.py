"""Signs and retries a webhook without Twilio's SDK, so this code and the SDK check each other."""

import hmac
import time
from base64 import b64encode
from urllib.parse import parse_qsl, urlencode

from service.sandbox.webhook_client import NO_ANSWER, Answer, WebhookClient

MAX_RETRIES = 5
DEFAULT_OVERRIDES = {"rc": "1", "rp": "ct", "rt": "15000", "tt": "15000"}


def sign(auth_token: str, url: str, fields: dict[str, str]) -> str:
    signed = url + "".join(name + fields[name] for name in sorted(fields))
    return b64encode(hmac.digest(auth_token.encode(), signed.encode(), "sha1")).decode()


def post(
    webhook_client: WebhookClient, auth_token: str, url: str, fields: dict[str, str]
) -> Answer:
    """Returns the last answer. The URL's fragment sets the retries, and is not sent or signed."""
    url, _, fragment = url.partition("#")
    overrides = DEFAULT_OVERRIDES | dict(parse_qsl(fragment))
    retried = set(overrides["rp"].split(","))
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "User-Agent": "TwilioProxy/1.1",
        "X-Twilio-Signature": sign(auth_token, url, fields),
    }
    give_up_at = time.monotonic() + int(overrides["tt"]) / 1000
    answer = Answer(connected=False)
    for _ in range(1 + min(int(overrides["rc"]), MAX_RETRIES)):
        timeout = min(int(overrides["rt"]) / 1000, give_up_at - time.monotonic())
        if timeout <= 0:
            break
        answer = webhook_client.post(url, urlencode(fields).encode(), headers, timeout)
        trouble = _trouble(answer)
        if trouble is None or not retried & {trouble, "all"}:
            break
    return answer


def _trouble(answer: Answer) -> str | None:
    """What went wrong, as a retry policy names it."""
    if answer.status == NO_ANSWER:
        return "rt" if answer.connected else "ct"
    return f"{answer.status // 100}xx" if answer.status >= 400 else None
