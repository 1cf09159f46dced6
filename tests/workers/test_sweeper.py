"""When a worker sweeps, on a clock that the test turns."""

import threading
from types import SimpleNamespace

import pytest

from workers import sweeper


@pytest.fixture
def sweeps_in(monkeypatch):
    """Returns the seconds at which it sweeps, given when it hears of a gap or sends a text."""
    now, rings_at, swept = 0, float("inf"), []

    def set_alarm(_, seconds):
        nonlocal rings_at
        rings_at = min(rings_at, now + seconds)

    monkeypatch.setattr(sweeper, "monotonic", lambda: now)
    monkeypatch.setattr(sweeper.Alarm, "set", set_alarm)
    service = SimpleNamespace(
        sweeps=SimpleNamespace(claim=lambda: True),
        sweep=SimpleNamespace(run=lambda: swept.append(now), begin=lambda: None),
    )

    def sweeps_in(seconds, gaps=(), sends=()):
        stop = threading.Event()
        worker = sweeper.Sweeper(service, stop)

        def wait_a_second(*_):
            nonlocal now, rings_at
            now += 1
            if now in gaps:
                worker.after_gap()
            if now in sends:
                worker.after_send()
            if now == seconds:
                stop.set()
            has_rung, rings_at = now >= rings_at, float("inf") if now >= rings_at else rings_at
            return has_rung

        monkeypatch.setattr(sweeper.Alarm, "wait", wait_a_second)
        worker.run()
        return swept

    return sweeps_in


def test_an_idle_service_sweeps_ever_more_seldom_down_to_every_ten_minutes(sweeps_in):
    assert sweeps_in(2_000, gaps=[1]) == [4, 24, 47, 93, 185, 369, 737, 1_337, 1_937]


def test_a_gap_or_a_send_brings_the_next_sweep_forward(sweeps_in):
    assert sweeps_in(1_150, gaps=[1, 1_000], sends=[1_100])[7:] == [
        1_003,
        1_023,
        1_046,
        1_092,
        1_120,
        1_140,
    ]
