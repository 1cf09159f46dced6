"""Twilio's errors. Each quotes the number, as some real ones do, so that tests catch a leak."""

from service.sandbox.server import Refusal, Reply

STATUSES = {20003: 401, 20404: 404, 20429: 429, 20500: 500, 20503: 503, 63018: 429, 63038: 429}


def error(code: int, to: str = "") -> Refusal:
    """`code` is one of Twilio's, or an HTTP status that stands for one."""
    if code < 1000:
        status, code = code, 20003 if code == 401 else 20000 + code
    else:
        status = STATUSES.get(code, 400)
    body = {
        "code": code,
        "message": f"Error {code} in a request for {to or 'this account'}",
        "more_info": f"https://www.twilio.com/docs/errors/{code}",
        "status": status,
    }
    return Refusal(Reply(status, body))
