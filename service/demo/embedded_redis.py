"""The demo's Redis: fakeredis, served over TCP so that the real processes can share it."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fakeredis import TcpFakeServer

from service.sandbox.server import LOOPBACK


class _Server(TcpFakeServer):
    request_queue_size = 128

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        # Replies are written one by one, and Nagle's algorithm would hold the second for 40 ms.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return connection, address


@contextmanager
def embedded_redis() -> Iterator[str]:
    """Run it in a thread, and yield its URL."""
    with _Server((LOOPBACK, 0)) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"redis://{LOOPBACK}:{server.server_address[1]}/0"
        finally:
            server.shutdown()
