"""Opening the port to serve on, so that a bad PORT or HOST gets one clear line at the start."""

import errno
import socket
from os import strerror

import click


def listen(host: str, port: int, command: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise click.ClickException(
                f"Cannot listen on {host}. Set HOST to an address of this machine, or unset it."
            ) from None
        raise click.ClickException(
            f"Cannot use port {port}: {strerror(error.errno).lower()}. "
            f"Choose another, as in PORT={8001 if port == 8000 else 8000} {command}"
        ) from None
