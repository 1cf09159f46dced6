"""The list of an account's messages: newest first, in pages, and filtered by whole days."""

from datetime import UTC, datetime
from email.utils import format_datetime
from itertools import islice
from urllib.parse import urlencode

from service.model.segments import segments
from service.sandbox.server import Json, Reply
from service.sandbox.twilio.account import Account, Logged
from service.sandbox.twilio.errors import error

USUAL_PAGE, LARGEST_PAGE = 50, 1000


def page(account: Account, query: dict[str, str]) -> Reply:
    if account.list_error:
        raise error(account.list_error)
    size = min(int(query.get("PageSize", USUAL_PAGE)), LARGEST_PAGE)
    # A token is a place in the log, so texts that come between pages shift nothing.
    places = reversed(range(int(query.get("PageToken", len(account.log)))))
    found = list(islice((n for n in places if _matches(account.log[n], query)), size + 1))
    path, later = f"/2010-04-01/Accounts/{account.sid}/Messages.json", None
    if found[size:]:
        later = f"{path}?{urlencode(query | {'PageToken': found[size - 1]})}"
    messages = [as_json(account, account.log[place]) for place in found[:size]]
    return Reply(200, {"messages": messages, "page_size": size, "next_page_uri": later})


def as_json(account: Account, text: Logged) -> Json:
    date = format_datetime(datetime.fromtimestamp(text.at, UTC))
    return {
        "sid": text.sid,
        "account_sid": account.sid,
        "api_version": "2010-04-01",
        "to": text.to,
        "from": text.sender,
        "body": text.body,
        "status": text.status,
        "direction": "inbound" if text.status == "received" else "outbound-api",
        "num_segments": str(segments(text.body)),
        "num_media": str(text.media),
        "date_created": date,
        "date_updated": date,
        "date_sent": None if text.status == "queued" else date,
        "error_code": text.error_code,
        "error_message": None,
        "price": None,
        "price_unit": "USD",
        "uri": f"/2010-04-01/Accounts/{account.sid}/Messages/{text.sid}.json",
    }


def _matches(text: Logged, query: dict[str, str]) -> bool:
    if (query.get("To", text.to), query.get("From", text.sender)) != (text.to, text.sender):
        return False
    first_day, day = query.get("DateSent>", "")[:10], datetime.fromtimestamp(text.at, UTC).date()
    return not first_day or (text.status != "queued" and str(day) >= first_day)
