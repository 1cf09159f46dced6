"""`doctor --live`: following one real text from the operator's phone, and its answer back."""

from collections.abc import Iterator
from contextlib import suppress

import click
from redis import RedisError

from service.channels import PROVIDERS
from service.channels.findings import Finding, Obstacle, failed, ok, unchecked
from service.cli.redis_checks import open_redis
from service.model.addresses import channel_of
from service.model.messages import Fault
from service.settings import Settings
from service.store.trace import FOLLOWED_TEXT, Listener, Step, Traced

ARRIVALS = (
    *(Step.BAD_SIGNATURE, Step.IGNORED),
    *(Step.NOT_COMMITTED, Step.NOT_ANSWERED, Step.COMMITTED),
)


def follow_a_text(settings: Settings, seconds: float) -> Iterator[Finding]:
    """Waits up to `seconds` for each step, and stops at the first that fails."""
    try:
        with open_redis(settings.redis_url) as redis, redis.pubsub() as subscription:
            steps = Listener(subscription, seconds)
            _ask_for_a_text(settings, seconds)
            if (arrival := steps.wait_for(*ARRIVALS)) is None:
                raise Obstacle(
                    "Arrival: no text reached the service.",
                    f"Send exactly {FOLLOWED_TEXT}. Mend any failure or warning above, and see "
                    "that the service runs with these same settings.",
                )
            yield from _receiving(arrival, settings)
            yield from _answering(steps, arrival)
    except RedisError:
        yield failed("No text can be followed without Redis.", "Mend that first.")


def _ask_for_a_text(settings: Settings, seconds: float) -> None:
    places = []
    for provider in PROVIDERS:
        with suppress(Obstacle):  # doctor's earlier checks have already reported it
            for channel, contact in provider.contacts(settings).items():
                places.append(f"  {contact} by {provider.titles[channel]}")
    if not places:
        raise Obstacle("No text can be followed without a channel that works.", "Mend that first.")
    click.echo("\n".join([f"\nText {FOLLOWED_TEXT} within {seconds:g} seconds to:", *places]))


def _receiving(arrival: Traced, settings: Settings) -> Iterator[Finding]:
    if arrival.step is Step.BAD_SIGNATURE:
        provider = next(each for each in PROVIDERS if each.inbound_endpoint == arrival.detail)
        raise Obstacle(
            "Signature: a text arrived, but was refused as forged.", provider.if_unsigned
        )
    how = "was fetched with the bot's token" if settings.polls_telegram else "is properly signed"
    yield ok(f"Signature: a text from {arrival.address} {how}.")
    if arrival.step is Step.IGNORED:
        raise Obstacle(
            f"Commit: the text was ignored, since its sender's region is {arrival.detail}.",
            "List that region in ALLOWED_COUNTRIES, or text from another phone.",
        )
    if arrival.step is Step.NOT_COMMITTED:
        raise Obstacle(f"Commit: it failed with {arrival.detail}.", "The service's log has more.")
    if arrival.step is Step.NOT_ANSWERED:
        raise Obstacle(
            "Commit: the text was saved, but gets no answer.",
            "A phone that has sent STOP must send START first. "
            "A phone past its limits, or a month past its cap, gets no answer either.",
        )
    yield ok("Commit: it is saved in Redis, and its answer is in the outbox.")


def _answering(steps: Listener, arrival: Traced) -> Iterator[Finding]:
    channel = channel_of(arrival.address)
    provider = next(each for each in PROVIDERS if channel in each.titles)
    name = provider.name.title()
    send = steps.wait_for(Step.SENT, Step.NOT_SENT, phone=arrival.phone)
    if send is None:
        raise Obstacle(
            "Send: no worker tried to send the answer.",
            "Start the worker with these same settings. If it runs, see the outbox in /admin.",
        )
    if send.step is Step.NOT_SENT:
        raise Obstacle(f"Send: it failed with {send.detail}.", _remedy(send))
    yield ok(f"Send: {name} took the answer.")
    if not provider.reports_delivery:
        yield unchecked(f"Delivery report: {name} gives none.", "See that the answer has come.")
        return
    report = steps.wait_for(Step.DELIVERED, Step.NOT_DELIVERED, phone=arrival.phone)
    if report is None:
        raise Obstacle(
            "Delivery report: none came, so failed texts would go unnoticed.",
            "The worker's PUBLIC_URL must be right, and a proxy must pass every path below it. "
            "A phone that is off, or a carrier that does not report, gives this too.",
        )
    if report.step is Step.NOT_DELIVERED:
        raise Obstacle(f"Delivery report: failed with {report.detail}.", _remedy(report))
    yield ok("Delivery report: the answer reached the phone.")


def _remedy(failure: Traced) -> str:
    if failure.fault is Fault.ACCOUNT:
        return "That concerns your account. Mend any failure above, or see the provider's console."
    if failure.fault in (Fault.BUSY, Fault.UNKNOWN):
        return "Check the worker's network and the provider's status page, then try again."
    return "That concerns this phone or this text. Try another phone, or look the code up."
