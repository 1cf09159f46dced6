"""The overview's alarms: problems that need the operator now, and what to do about each."""

from collections.abc import Iterator, Mapping

from service.channels import CHANNEL_TITLES
from service.model.messages import Fault
from service.model.units import DOLLAR, HOUR, SECOND
from service.store import heartbeat, ledger
from service.store.ledger import Failure
from service.web.html import duration
from service.wiring import Service


def alarms(
    service: Service, counters: Mapping[str, int], workers: Mapping[str, bool], now: int
) -> Iterator[str]:
    if idle := [queue for queue, is_alive in workers.items() if not is_alive]:
        yield (
            f"No worker is handling {' or '.join(idle)}, so games will stall. "
            "Start the worker process, or run `bluffline doctor`."
        )
    elif service.settings.polls_telegram and not heartbeat.is_listening(service.redis):
        yield "Nothing is being fetched from Telegram. Run `bluffline doctor` to see why."
    for channel, failure in sorted(service.ledger.failing_channels().items()):
        # A provider's outage ends by itself, and there may be no later text to clear the alarm.
        is_current = failure.fault is Fault.ACCOUNT or now - failure.at < HOUR
        if is_current and channel in service.channels:
            yield _failing_channel_alarm(channel, failure, now)
    if service.missed_webhooks.lists and (why := service.list_checks.failure()):
        yield (
            f"Twilio's list of messages cannot be read or acted on: {why}. Games go on, but a "
            "text whose webhook fails may stay lost until it can be. Run `bluffline doctor`."
        )
    if faults := counters.get(ledger.faults_counter()):
        yield (
            f"Texts that a fault in Bluffline has stopped this month: {faults:,}. Their senders "
            "got an apology. Search the log for `could not handle a text`, and report it."
        )
    spent, excess = (counters.get(name, 0) for name in ledger.month_counters())
    if 0 < (cap := service.processor.policy.monthly_cap) <= spent - excess:
        yield (
            f"This month's cap of ${cap / DOLLAR:,.2f} is reached, so games with paid texts are "
            "paused and no more can start. Raise `MONTHLY_DOLLARS` and restart, or wait for next "
            "month. Then a player texts `RESUME`."
        )
    if excess:
        yield (
            f"Floods of texts have cost ${excess / DOLLAR:,.2f} this month. That is billed, but "
            "does not count towards the cap, so no game pauses for it. The log names each "
            "sender's last digits, by which you can find them in Twilio's message log."
        )


def _failing_channel_alarm(channel: str, failure: Failure, now: int) -> str:
    remedy = (
        "Only you can mend that: run `bluffline doctor`."
        if failure.fault is Fault.ACCOUNT
        else "See the provider's status page, or run `bluffline doctor`."
    )
    ago = duration(abs(now - failure.at) / SECOND)
    return (
        f"{CHANNEL_TITLES[channel]} texts are failing: {failure.reason}. "
        f"That was error {failure.code}, {ago} ago, and none has gone since. {remedy}"
    )
