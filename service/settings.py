"""Settings, from the environment or `.env`."""

import re
from typing import Annotated, Literal, Self, TypeVar
from urllib.parse import urlsplit

import phonenumbers
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from redis import ConnectionPool, RedisError

from service.model.units import DAY, SECOND


def _phone_number(typed: str) -> str:
    try:
        number = phonenumbers.parse(typed.removeprefix("whatsapp:"))
    except phonenumbers.NumberParseException:
        raise ValueError("write the number with its country code, like +15551230000") from None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _regions(typed: str | tuple[str, ...]) -> tuple[str, ...]:
    regions = tuple(typed.upper().replace(",", " ").split()) if isinstance(typed, str) else typed
    if not set(regions) <= phonenumbers.SUPPORTED_REGIONS:
        raise ValueError("list two-letter region codes, like US,CA,GB")
    return regions


def _redis_url(url: str, settings: ValidationInfo) -> str:
    if settings.data.get("redis_self_signed") and url.startswith("rediss://"):
        url += f"{'&' if '?' in url else '?'}ssl_cert_reqs=none"
    try:
        ConnectionPool.from_url(url).make_connection()  # checks the URL, without connecting
    except (ValueError, TypeError, RedisError):
        # The library's error message may quote the password.
        raise ValueError("write an address like redis://localhost:6379/0, or rediss://") from None
    return url


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_valid = url.startswith(("http://", "https://")) and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or re.search(r"[?#\s]", url):
        raise ValueError("write a base address, like https://games.example.com")
    return url.rstrip("/")


def _public_url(url: str) -> str:
    if url.endswith(("/twilio/inbound", "/telegram/webhook")):
        raise ValueError("leave out the webhook's path, like https://games.example.com")
    return url


def _token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", token.get_secret_value()):
        raise ValueError("copy the token again: it holds a space or a character that is not ASCII")
    return token


def _content_sid(sid: str) -> str:
    if not re.fullmatch(r"HX[0-9a-fA-F]{32}", sid):
        raise ValueError("copy the template's SID, HX and 32 more characters: `connect` prints it")
    return sid


def revealed(secret: SecretStr | None) -> str:
    """A secret's value. The caller knows that it is set, since its channel is configured."""
    if secret is None:
        raise ValueError("the channel is not configured")
    return secret.get_secret_value()


BaseUrl = Annotated[str, AfterValidator(_base_url)]
PhoneNumber = Annotated[str, AfterValidator(_phone_number)]
Secret = Annotated[SecretStr, Field(min_length=1)]
Token = Annotated[SecretStr, AfterValidator(_token)]
Seconds = Annotated[float, Field(gt=0, le=DAY // SECOND)]
Limit = Annotated[float, Field(ge=0, allow_inf_nan=False)]  # 0 means none
Price = Annotated[float, Field(ge=0, le=10)]  # in dollars


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    port: int = Field(8000, ge=1, le=65_535)
    host: str = "0.0.0.0"
    web_concurrency: int = Field(2, ge=1)
    redis_self_signed: bool = False
    redis_url: Annotated[str, AfterValidator(_redis_url)] = "redis://localhost:6379/0"
    public_url: Annotated[BaseUrl, AfterValidator(_public_url)] | None = None
    admin_token: Secret | None = None
    log_format: Literal["auto", "json", "text"] = "auto"
    operator_name: str | None = None
    operator_contact: str | None = None

    twilio_account_sid: Annotated[str, StringConstraints(pattern=r"^\w+$")] | None = None
    twilio_auth_token: Token | None = None
    twilio_from_number: PhoneNumber | None = None
    twilio_messaging_service_sid: str | None = None
    twilio_whatsapp_number: PhoneNumber | None = None
    whatsapp_nudge_sid: Annotated[str, AfterValidator(_content_sid)] | None = None
    twilio_api_url: BaseUrl | None = None
    telegram_bot_token: Token | None = None
    telegram_api_url: BaseUrl = "https://api.telegram.org"

    challenge_seconds: Seconds = 45
    turn_seconds: Seconds = 180
    late_call_seconds: Limit = 8
    max_plays: int = Field(500, ge=1)
    sms_talk: bool = False
    store_choices: bool = False
    group_days: float = Field(60, gt=0, le=3650)

    sms_per_second: Limit = 1
    whatsapp_per_second: Limit = 20
    telegram_per_second: Limit = 25
    texts_per_minute: int = Field(30, ge=0)
    monthly_dollars: Limit = 50
    game_dollars: Limit | None = None
    sms_price_in: Price = 0.0108
    sms_price_out: Price = 0.0128
    whatsapp_price_in: Price = 0.005
    whatsapp_price_out: Price = 0.005
    host_passphrase: Secret | None = None
    allowed_countries: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_regions)] = ()

    @property
    def game_budget(self) -> float:
        return self.monthly_dollars / 3 if self.game_dollars is None else self.game_dollars

    @property
    def polls_telegram(self) -> bool:
        """Whether we must fetch Telegram's updates, since it has no address to post them to."""
        return bool(self.telegram_bot_token) and not self.public_url

    @model_validator(mode="after")
    def _has_a_complete_channel(self) -> Self:
        has_number = self.twilio_from_number or self.twilio_whatsapp_number
        uses_twilio = has_number or self.twilio_account_sid or self.twilio_auth_token
        if self.telegram_bot_token and not uses_twilio:
            return self
        needed = {
            "TWILIO_ACCOUNT_SID": self.twilio_account_sid,
            "TWILIO_AUTH_TOKEN": self.twilio_auth_token,
            "TWILIO_FROM_NUMBER": has_number,
            "PUBLIC_URL": self.public_url,
        }
        if missing := [name for name, value in needed.items() if not value]:
            instead = "" if uses_twilio else " (or set TELEGRAM_BOT_TOKEN alone)"
            if self.telegram_bot_token:
                instead = " (or clear every TWILIO_ setting, to use Telegram alone)"
            raise ValueError(f"{', '.join(missing)}: not set, and needed for Twilio{instead}")
        return self


class BadSettings(SystemExit):
    """Stops the start, with a line for each setting that is wrong."""


Loaded = TypeVar("Loaded", bound=BaseSettings)


def load_settings() -> Settings:
    return load(Settings)


def load(kind: type[Loaded]) -> Loaded:
    try:
        return kind()
    except ValidationError as invalid:
        lines = [
            ": ".join([*(str(name).upper() for name in error["loc"][:1]), error["msg"]])
            for error in invalid.errors()
        ]
        raise BadSettings("\n".join(lines).replace("Value error, ", "")) from None
    except (OSError, UnicodeError):
        raise BadSettings(".env: cannot be read as UTF-8 text by this user") from None
