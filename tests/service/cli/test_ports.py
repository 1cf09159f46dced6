import errno
import socket

import click
import pytest

from service.cli.ports import listen


@pytest.mark.parametrize(
    ("code", "remedy"),
    [
        (errno.EADDRINUSE, "PORT=8001"),
        (errno.EACCES, "PORT=8001"),
        (errno.EADDRNOTAVAIL, "Set HOST"),
        (socket.EAI_NONAME, "Set HOST"),
    ],
)
def test_a_failure_to_listen_names_the_setting_at_fault(monkeypatch, code, remedy):
    def refuse(*_, **__):
        raise OSError(code, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(click.ClickException, match=remedy):
        listen("127.0.0.1", 8000, "bluffline serve")
