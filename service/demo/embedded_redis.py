"""The demo's Redis: fakeredis, served over TCP so that the real processes can share it."""

import socket
from typing import Any

from fakeredis import TcpFakeServer
from fakeredis._command_args_parsing import Timeout
from fakeredis._commands import command
from fakeredis.commands_mixins.list_mixin import ListCommandsMixin

from service.sandbox.server import LOOPBACK


@command(name="BLMOVE", fixed=(bytes, bytes, bytes, bytes, Timeout))
def blmove(self: Any, source: bytes, to: bytes, _: bytes, __: bytes, timeout: float) -> Any:
    """fakeredis's own never waits, so RQ's workers would spin. Its BRPOPLPUSH does wait."""
    return self.brpoplpush(source, to, timeout)


ListCommandsMixin.blmove = blmove  # type: ignore[method-assign]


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
