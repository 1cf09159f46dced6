"""When the provider's lists are checked, on a clock that the test turns."""

import threading
from types import SimpleNamespace

import pytest

from workers import list_checker
from workers.alarm import Alarm


@pytest.fixture
def checks_in(monkeypatch):
    """Returns the seconds at which it checks, given when it hears of a gap or sends a text."""
    now, rings_at, checked = 0, float("inf"), []

    def set_alarm(_, seconds):
        nonlocal rings_at
        rings_at = min(rings_at, now + seconds)

    monkeypatch.setattr(list_checker, "monotonic", lambda: now)
    monkeypatch.setattr(list_checker.Alarm, "set", set_alarm)
    service = SimpleNamespace(
        list_checks=SimpleNamespace(claim=lambda: True),
        missed_webhooks=SimpleNamespace(recover=lambda: checked.append(now), begin=lambda: None),
    )

    def checks_in(seconds, gaps=(), sends=()):
        stop = threading.Event()
        worker = list_checker.ListChecker(service, stop)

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

        monkeypatch.setattr(list_checker.Alarm, "wait", wait_a_second)
        worker.run()
        return checked

    return checks_in


def test_an_idle_service_checks_ever_more_seldom_down_to_every_ten_minutes(checks_in):
    assert checks_in(2_000, gaps=[1]) == [4, 24, 47, 93, 185, 369, 737, 1_337, 1_937]


def test_a_gap_or_a_send_brings_the_next_check_forward(checks_in):
    assert checks_in(1_150, gaps=[1, 1_000], sends=[1_100])[7:] == [
        1_003,
        1_023,
        1_046,
        1_092,
        1_120,
        1_140,
    ]


def test_an_alarm_rings_once_for_the_earliest_time_that_it_was_set_for():
    alarm = Alarm()
    alarm.set(3600)
    assert not alarm.wait(0)
    alarm.set(0.01)
    alarm.set(3600)
    assert alarm.wait(30)
    assert not alarm.wait(0)
