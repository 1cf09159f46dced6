"""The settings of the demo's processes. They are built afresh, so no real account is ever used."""

import os

from pydantic import Field
from pydantic_settings import BaseSettings

from service.sandbox import Sandbox
from service.sandbox.server import LOOPBACK
from service.settings import Seconds, Settings

CHANNELS = ("sms", "whatsapp", "telegram")
# Only what Python itself may need. The user's settings and proxies are not passed on.
INHERITED = ("PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "TZ", "PYTHONPATH", "LD_LIBRARY_PATH")
FIXED = {
    "HOST": LOOPBACK,
    "NO_PROXY": "*",
    "WEB_CONCURRENCY": "1",
    "LOG_FORMAT": "text",
    "GUNICORN_CMD_ARGS": "--log-level warning",  # or gunicorn would print its own, internal URL
    "OPERATOR_NAME": "The Bluffline demo",
    "LATE_CALL_SECONDS": "0",
    "SMS_PER_SECOND": "0",
    "WHATSAPP_PER_SECOND": "0",
    "TELEGRAM_PER_SECOND": "0",
    "TEXTS_PER_MINUTE": "0",
    "MONTHLY_DOLLARS": "0",
    "STORE_CHOICES": "on",  # the page makes its suggestions from each text's choices
}


class DemoSettings(BaseSettings):
    """All that the demo reads from the environment or `.env`."""

    model_config = Settings.model_config

    port: int = Field(8000, ge=1, le=65_535)
    challenge_seconds: Seconds | None = None
    turn_seconds: Seconds | None = None
    max_plays: int | None = Field(None, ge=1)
    sms_talk: bool | None = None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"


def service_environment(
    settings: DemoSettings, sandbox: Sandbox, *, port: int, redis_url: str, admin_token: str
) -> dict[str, str]:
    """`port` is the one that the service listens on, behind the page."""
    chosen = settings.model_dump(exclude={"port"}, exclude_none=True)
    return {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **{name.upper(): str(value) for name, value in chosen.items()},
        **FIXED,
        **sandbox.environment(settings.url, CHANNELS),
        "PORT": str(port),
        "REDIS_URL": redis_url,
        "ADMIN_TOKEN": admin_token,
    }
