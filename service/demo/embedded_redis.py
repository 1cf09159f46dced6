"""The demo's Redis: fakeredis, served over TCP so that the real processes can share it."""

import socket
from typing import Any

from fakeredis import TcpFakeServer

from service.sandbox.server import LOOPBACK


class _Socket(socket.socket):
    """fakeredis puts these addresses in CLIENT INFO, where redis-py cannot read a tuple."""

    def getpeername(self) -> str:
        return LOOPBACK

    getsockname = getpeername


class EmbeddedRedis(TcpFakeServer):
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__((LOOPBACK, 0))
        self.daemon_threads = True
        self.url = f"redis://{LOOPBACK}:{self.server_address[1]}/0"

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        # Replies are written one by one, and Nagle's algorithm would hold the second for 40 ms.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return _Socket(fileno=connection.detach()), address
