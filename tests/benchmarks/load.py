"""A load generator that costs little CPU: requests are signed beforehand and sent as bytes."""

import selectors
import socket
import time
from contextlib import ExitStack
from secrets import token_hex
from urllib.parse import urlencode, urlsplit

from service.sandbox.twilio.webhooks import sign

CONNECTIONS = 8
PATH = "/twilio/inbound"
# Twilio sends these for both ends of a US text.
PLACE = {"City": "WASHINGTON", "State": "DC", "Zip": "20001", "Country": "US"}


def rounds_of_moves(deployment, tables):
    """A play and a call at each table, split so that one connection carries a table's moves."""
    shares = [tables[start::CONNECTIONS] for start in range(CONNECTIONS)]
    return [
        [_as_bytes(*signed(deployment, *table.play())) for table in share]
        + [_as_bytes(*signed(deployment, *table.call())) for table in share]
        for share in shares
    ]


def requests_a_second(url, shares):
    with ExitStack() as stack:
        selector = stack.enter_context(selectors.DefaultSelector())
        started = time.perf_counter()
        for share in shares:
            link = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
            selector.register(link, selectors.EVENT_READ, (iter(share[1:]), bytearray()))
            link.sendall(share[0])
        while selector.get_map():
            ready = selector.select(timeout=30)
            assert ready, "the server stopped answering"
            for key, _ in ready:
                _take_answer(selector, key.fileobj, *key.data)
        return sum(map(len, shares)) / (time.perf_counter() - started)


def _take_answer(selector, link, unsent, answer):
    answer += (more := link.recv(4096))
    assert more and answer.startswith(b"HTTP/1.1 200"), f"a webhook was answered {answer[:40]}"
    if answer.endswith(b"<Response/>"):
        answer.clear()
        if request := next(unsent, None):
            link.sendall(request)
        else:
            selector.unregister(link)


def signed(deployment, address, body):
    """A webhook's form and its headers."""
    account, sid = deployment.sandbox.twilio, f"SM{token_hex(16)}"
    fields = {
        **{"MessageSid": sid, "SmsSid": sid, "AccountSid": account.sid, "ApiVersion": "2010-04-01"},
        **{"From": address, "To": account.number, "Body": body, "NumMedia": "0"},
        **{"NumSegments": "1", "SmsStatus": "received", "SmsMessageSid": sid},
        **{side + field: value for side in ("From", "To") for field, value in PLACE.items()},
    }
    return urlencode(fields), {
        "X-Twilio-Signature": sign(account.auth_token, deployment.public_url + PATH, fields),
        "Content-Type": "application/x-www-form-urlencoded",
    }


def _as_bytes(form, headers):
    headers = {"Host": "games.example.com", **headers, "Content-Length": len(form)}
    lines = [f"POST {PATH} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", form]).encode()
