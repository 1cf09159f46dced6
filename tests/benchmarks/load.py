"""A load generator that costs little CPU: requests are signed beforehand and sent as bytes."""

import re
import selectors
import socket
import time
from collections import deque
from contextlib import ExitStack
from secrets import token_hex
from urllib.parse import urlencode, urlsplit

from service.sandbox.twilio.webhooks import sign

CONNECTIONS = 8
RETRIES = 3  # as Twilio makes, when an overloaded service answers 503
HEAD = re.compile(rb"HTTP/1.1 (?P<status>\d+).*?Content-Length: (?P<length>\d+).*?\r\n\r\n", re.S)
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
            selector.register(link, selectors.EVENT_READ, _Link(link, share))
        while selector.get_map():
            ready = selector.select(timeout=30)
            assert ready, "the server stopped answering"
            for key, _ in ready:
                if key.data.read():
                    selector.unregister(key.fileobj)
        return sum(map(len, shares)) / (time.perf_counter() - started)


class _Link:
    """One connection, whose requests go one after another."""

    def __init__(self, connection, requests):
        self._connection, self._unanswered = connection, deque(requests)
        self._answer, self._retries = b"", 0
        connection.sendall(requests[0])

    def read(self):
        """Returns whether every request has now been accepted."""
        self._answer += (more := self._connection.recv(4096))
        assert more, "the server hung up on a webhook"
        if not (head := HEAD.match(self._answer)):
            return False
        if len(self._answer) < head.end() + int(head["length"]):
            return False
        self._answer, status = b"", int(head["status"])
        if status == 200:
            self._unanswered.popleft()
            self._retries = 0
        else:
            self._retries += 1
            assert status == 503 and self._retries <= RETRIES, f"a webhook was answered {status}"
        if self._unanswered:
            self._connection.sendall(self._unanswered[0])
        return not self._unanswered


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
