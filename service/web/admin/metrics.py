"""Prometheus metrics. They are read from Redis, so any process answers for all of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from service.store import ledger, timings
from service.web.admin.stats import CHANNELS, Stats, gather
from service.wiring import Service

_HISTOGRAMS = {
    timings.WEBHOOK: ("bluffline_webhook_seconds", "Time taken to handle an inbound webhook."),
    timings.DEADLINE: ("bluffline_deadline_lateness_seconds", "How late a deadline was handled."),
}


def exposition(service: Service) -> Response:
    service.timings.flush()
    reading = _Reading(gather(service), service.ledger.counters())
    return Response(generate_latest(reading), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@dataclass
class _Reading(Collector):
    stats: Stats
    counters: Mapping[str, int]

    def collect(self) -> Iterator[Metric]:
        yield CounterMetricFamily("bluffline_moves", "Moves made in games.", self.stats.moves)
        yield GaugeMetricFamily("bluffline_groups", "Groups that exist.", self.stats.groups)
        yield from _histograms(self.counters)
        yield from _outboxes(self.stats)
        yield from _traffic(self.stats)
        yield _errors(self.counters)
        yield _workers(self.stats)


def _histograms(counters: Mapping[str, int]) -> Iterator[Metric]:
    for timing, (name, meaning) in _HISTOGRAMS.items():
        counts = accumulate(counters.get(f"{timing}:le:{bound}", 0) for bound in timings.BOUNDS)
        buckets = list(zip(map(floatToGoString, timings.BOUNDS), counts, strict=True))
        yield HistogramMetricFamily(name, meaning, buckets, counters.get(f"{timing}:sum", 0) / 1e6)


def _outboxes(stats: Stats) -> Iterator[Metric]:
    phones, texts, age = (
        GaugeMetricFamily(f"bluffline_outbox_{name}", meaning, labels=["channel"])
        for name, meaning in (
            ("phones", "Phones that have texts waiting."),
            ("texts", "Texts waiting to be sent."),
            ("oldest_seconds", "Age of the oldest waiting text."),
        )
    )
    for backlog in stats.outbox.channels:
        phones.add_metric([backlog.channel], backlog.outboxes)
        texts.add_metric([backlog.channel], backlog.texts)
        age.add_metric([backlog.channel], backlog.oldest_seconds)
    yield from (phones, texts, age)


def _traffic(stats: Stats) -> Iterator[Metric]:
    segments = CounterMetricFamily(
        "bluffline_segments", "SMS segments and chat messages.", labels=["channel", "direction"]
    )
    cost = CounterMetricFamily("bluffline_cost_dollars", "Estimated cost.", labels=["channel"])
    for channel in CHANNELS:
        days = [day for day in stats.days if day.channel == channel]
        segments.add_metric([channel, "in"], sum(day.segments_in for day in days))
        segments.add_metric([channel, "out"], sum(day.segments_out for day in days))
        cost.add_metric([channel], round(sum(day.dollars for day in days), 6))
    yield from (segments, cost)
    spent, cap = stats.month.dollars, stats.month.cap_dollars
    yield GaugeMetricFamily("bluffline_month_dollars", "This month's estimated cost.", spent)
    yield GaugeMetricFamily(
        "bluffline_month_excess_dollars",
        "The part of it that floods of texts cost, which the cap leaves out.",
        stats.month.excess_dollars,
    )
    if cap:
        yield GaugeMetricFamily("bluffline_month_cap_dollars", "The cap on a month's cost.", cap)


def _errors(counters: Mapping[str, int]) -> Metric:
    errors = CounterMetricFamily("bluffline_send_errors", "Failed sends.", labels=["code"])
    for code, count in ledger.under("error:", counters).items():
        errors.add_metric([code], count)
    return errors


def _workers(stats: Stats) -> Metric:
    up = GaugeMetricFamily("bluffline_worker_up", "1 if a worker is alive.", labels=["queue"])
    for queue, is_alive in stats.workers.items():
        up.add_metric([queue], is_alive)
    return up
