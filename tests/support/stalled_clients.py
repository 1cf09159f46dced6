"""Clients that send part of a request to one of the test's own servers, and then nothing."""

import socket
from itertools import cycle, islice
from urllib.parse import urlsplit

HEAD = b"POST /twilio/inbound HTTP/1.1\r\nHost: games.example.com\r\n"
FORM = HEAD + b"Content-Type: application/x-www-form-urlencoded\r\n"
PARTS = (
    b"",
    HEAD,
    FORM + b"Content-Length: 100\r\n\r\nBody=hi",
    FORM + b"Transfer-Encoding: chunked\r\n\r\n7\r\nBody=hi\r\n",
)


def stall(web, count):
    links = []
    for part in islice(cycle(PARTS), count):
        links.append(socket.create_connection(("127.0.0.1", urlsplit(web.url).port), timeout=60))
        links[-1].sendall(part)
    return links


def read_until_closed(link):
    with link, link.makefile("rb") as answer:
        return answer.read()
