"""gunicorn's settings, from ours. Reading them here stops a bad start before any worker forks."""

from gevent import Timeout, local, monkey

monkey.patch_all()  # before our imports, so that every socket and lock of theirs can yield

from gunicorn.glogging import Logger  # noqa: E402
from gunicorn.workers.ggevent import GeventWorker  # noqa: E402

import service.web.app  # noqa: E402, F401  (so that a worker that dies is replaced at once)
from service.logs import formatter  # noqa: E402
from service.settings import load_settings  # noqa: E402
from service.web.request_limits import SLOWEST_REQUEST_SECONDS  # noqa: E402

_settings = load_settings()
_host = f"[{_settings.host}]" if ":" in _settings.host else _settings.host

wsgi_app = "service.web.app:from_environment()"
bind = f"{_host}:{_settings.port}"
workers = _settings.web_concurrency
# Heroku's router reuses a connection for 90 s. If we closed it first, a request could be lost.
keepalive = 95
graceful_timeout = 10
control_socket_disable = True


class _Worker(GeventWorker):  # type: ignore[misc]
    """With gevent a slow client costs a socket, where it would hold one of a few threads."""

    _connection = local.local()

    def timeout_ctx(self) -> Timeout:
        """gunicorn would allow a new connection the whole keep-alive to send its headers."""
        is_reused = hasattr(self._connection, "has_had_a_request")
        self._connection.has_had_a_request = True
        return Timeout(keepalive if is_reused else SLOWEST_REQUEST_SECONDS, False)


class _Logger(Logger):  # type: ignore[misc]
    """Our format, without `logconfig_dict`, which composes an access line for every request."""

    def setup(self, cfg: object) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(formatter(_settings))


worker_class, logger_class = _Worker, _Logger
