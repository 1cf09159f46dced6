"""Logging: JSON lines unless a person is watching, and no whole phone number either way."""

import json
import logging
import sys
from datetime import UTC, datetime

from service.channels import PROVIDERS
from service.settings import Settings

# At INFO these log URLs, numbers or every job.
_CHATTY = ("twilio", "urllib3", "rq.worker", "rq.job", "rq.queue", "rq.registry")


class _TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _masked(super().format(record))


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _masked(record.getMessage()),
        }
        if record.exc_info:
            line["traceback"] = _masked(self.formatException(record.exc_info))
        return json.dumps(line)


def formatter(settings: Settings) -> logging.Formatter:
    if settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty()):
        return _JsonFormatter()
    return _TextFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s", "%H:%M:%S")


def set_up_logs(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(settings))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)


def _masked(text: str) -> str:
    """Our own messages mask addresses. This catches those that a library's exception quotes."""
    for provider in PROVIDERS:
        for secret, replacement in provider.redactions:
            text = secret.sub(replacement, text)
    return text
