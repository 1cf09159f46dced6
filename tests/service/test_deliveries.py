"""The outbox, and each way that a send can fail, on a real redis-server."""

import pytest
from msgspec.structs import replace

from service.model.addresses import phone_key
from service.model.messages import Fault, Inbound, Press, SendError
from service.store import keys, ledger
from tests.support.in_process_service import ANN, BO, CY, DI, FakeChannel, InProcessService


@pytest.fixture
def service(redis_server):
    return InProcessService(redis_server.client)


def error(fault, retry_after=0):
    return SendError(fault, "12345", "planted", retry_after)


def due_in(service, address):
    seconds, micros = service.redis.time()
    return (
        service.redis.zscore(keys.WAITING + "sms", phone_key(address)) / 1000
        - seconds
        - micros / 1e6
    )


def is_present(service, address):
    return next(seat for seat in service.group.seats if seat.address == address).present


def test_an_outbox_is_sent_in_order_by_one_holder_at_a_time(service):
    for text in ("rules", "commands"):
        service.text(ANN, text)
    (claim,) = service.claim()
    assert service.claim() == []
    service.wired.deliveries.conclude(claim, service.wired.deliveries.attempt(claim))
    service.work()
    assert [body[:5] for body in service.texts_to(ANN)] == ["Cheat", "SOLO "]
    assert not service.redis.keys(f"{keys.PREFIX}[osw][uea][tni]*")


@pytest.mark.parametrize("fault", [Fault.BUSY, Fault.UNKNOWN, Fault.ACCOUNT])
def test_a_failing_phone_is_retried_and_delays_no_other(service, fault):
    service.start_game()
    service.channel.errors[BO] = [error(fault)] * 2
    for address in (BO, CY):
        service.text(address, "rules")
    service.work()
    assert (len(service.texts_to(BO)), len(service.texts_to(CY))) == (0, 1)
    for _ in range(3):
        service.hurry()
        service.work()
    assert len(service.texts_to(BO)) == 1
    assert is_present(service, BO)
    assert not any(seat.route.is_failing for seat in service.group.seats)


def test_a_retry_waits_as_long_as_the_provider_asks(service):
    service.channel.errors[ANN] = [error(Fault.BUSY, retry_after=600)]
    service.text(ANN, "hi")
    service.work()
    assert 500 < due_in(service, ANN) <= 600


def test_a_flaky_send_is_retried_once_and_then_recorded(service):
    service.channel.errors[ANN] = [error(Fault.FLAKY)] * 3
    service.text(ANN, "hi")
    for _ in range(3):
        service.work()
        service.hurry()
    assert len(service.channel.errors[ANN]) == 1
    (failure,) = service.wired.ledger.failures()
    assert (failure.to, failure.code, failure.dropped) == ("***1001", "12345", True)
    assert service.wired.ledger.counters()[ledger.month_counters()[0]] == 8_300


@pytest.mark.parametrize("by_callback", [False, True])
@pytest.mark.parametrize(
    ("fault", "stays"),
    [(Fault.OPTED_OUT, False), (Fault.UNREACHABLE, False), (Fault.REJECTED, True)],
)
def test_what_a_failure_does_to_the_seat(service, fault, stays, by_callback):
    service.start_game()
    service.channel.errors[BO] = [] if by_callback else [error(fault)]
    service.text(BO, "rules")
    service.work()
    for _ in range(2 * by_callback):
        service.report(service.channel.sent[0].id, BO, error(fault))
    assert is_present(service, BO) is stays
    assert len(service.wired.ledger.failures()) == 1


def test_a_dropped_announcement_stops_the_clock(service):
    _, first, _ = service.start_game().play()
    service.channel.errors[first] = [error(Fault.REJECTED)]
    service.work()
    assert service.group.table.clock.ends_at is None
    assert [seat.address for seat in service.group.seats if seat.route.is_failing] == [first]


@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize("callback_comes", [False, True])
def test_a_callback_settles_an_unknown_outcome(service, callback_comes, crashed):
    service.text(ANN, "hi")
    (claim,) = service.claim()
    if crashed:
        service.hurry()
    else:
        service.wired.deliveries.conclude(claim, error(Fault.UNKNOWN))
    assert service.claim() == []
    if callback_comes:
        service.report(claim.text.id, ANN, None)
    service.hurry()
    service.work()
    assert len(service.channel.sent) == (not callback_comes)


def test_a_callback_ahead_of_the_answer_costs_no_text(service):
    for text in ("rules", "commands"):
        service.text(ANN, text)
    (claim,) = service.claim()
    result = service.wired.deliveries.attempt(claim)
    service.report(claim.text.id, ANN, None)
    service.wired.deliveries.conclude(claim, result)
    service.work()
    assert len(service.channel.sent) == 2
    assert service.wired.ledger.days()[0].segments_out == sum(
        t.segments for t in service.channel.sent
    )


def test_a_callback_brings_one_resend_at_most_for_a_flaky_handset(service):
    service.text(ANN, "hi")
    for _ in range(3):
        service.hurry()
        service.work()
        for text in service.channel.sent:
            service.report(text.id, ANN, error(Fault.FLAKY))
    assert len(service.channel.sent) == 2


def test_a_text_that_may_have_failed_for_its_buttons_is_sent_once_without(
    redis_server, monkeypatch
):
    monkeypatch.setattr(FakeChannel, "traits", replace(FakeChannel.traits, quick_replies=3))
    service = InProcessService(redis_server.client)
    service.start_game().play()
    service.work()
    for _ in range(3):
        for text in service.channel.sent:
            service.report(text.id, text.to, error(Fault.FLAKY))
        service.hurry()
        service.work()
    announcements = [text for text in service.channel.sent if text.body.startswith("#1")]
    assert [bool(text.buttons) for text in announcements] == [True, True, False, False]


@pytest.mark.parametrize(("seconds", "is_sent"), [(1, True), (16, False)])
def test_the_answer_to_a_press_is_retried_soon_and_dropped_once_it_is_too_old(
    service, seconds, is_sent
):
    service.channel.errors[ANN] = [error(Fault.UNKNOWN)]
    service.wired.processor.receive(Inbound("1", ANN, "BS", button_for="old", press=Press("1", "")))
    service.work()
    assert due_in(service, f"{ANN}/presses") <= 1
    service.hurry()
    (lease,) = service.claim()
    service.wired.deliveries.attempt(replace(lease, at=lease.at + seconds * 1000))
    assert bool(service.channel.sent) == is_sent


@pytest.mark.parametrize("fault", [Fault.EXPIRED, Fault.REJECTED, Fault.ASLEEP])
def test_a_callback_puts_the_cursor_back_although_we_have_no_copy_of_its_text(service, fault):
    player, caller, _ = service.start_game().play()
    service.text(caller, "bs")
    service.work()
    result = [text for text in service.channel.sent if text.to == player][-1]
    service.redis.delete(keys.RECENT + phone_key(player))
    service.report(result.id, player, error(fault))
    service.text(player, "score")
    service.work()
    assert "called BS on you" in service.texts_to(player)[-1]


def test_a_backlogged_announcement_is_dropped_once_its_result_is_waiting(service):
    _, caller, other = service.start_game().play()
    service.text(caller, "bs")
    for claim in service.claim():
        late = replace(claim, at=claim.at + 5_000)
        service.wired.deliveries.conclude(late, service.wired.deliveries.attempt(late))
    service.work()
    assert ["called BS" in body for body in service.texts_to(other)] == [True]


def test_under_a_pace_groups_take_turns(service):
    service.start_game()
    for address in (ANN, BO, CY, ANN, BO, CY):
        service.text(address, "score")
    service.text(DI, "new")
    service.channel.per_second = 0.001
    for _ in range(4):
        (claim,) = service.claim()
        assert service.claim() == []
        service.wired.deliveries.conclude(claim, service.wired.deliveries.attempt(claim))
        service.redis.delete(keys.PACE + "sms")
    turns = [text.to == DI for text in service.channel.sent]
    assert turns in ([True, False, True, False], [False, True, False, True])


def test_a_damaged_text_blocks_nothing(service):
    service.text(ANN, "hi")
    service.redis.lpush(keys.OUTBOX + phone_key(ANN), b"junk")
    service.work()
    assert len(service.texts_to(ANN)) == 1


def test_a_group_hears_that_a_phone_is_failing_whatever_text_is_stuck(service):
    service.channel.errors[DI] = [error(Fault.BUSY)] * 2
    service.text(DI, "hello")
    service.text(ANN, "new")
    service.text(DI, f"join {service.code}")
    service.work()
    assert [seat.route.is_failing for seat in service.group.seats] == [False, True]


def test_a_callback_never_brings_back_an_announcement_that_is_out_of_date(service):
    _, caller, other = service.start_game().play()
    service.work()
    (announcement,) = (text for text in service.channel.sent if text.to == other)
    service.text(caller, "bs")
    service.work()
    service.report(announcement.id, other, error(Fault.FLAKY))
    service.hurry()
    service.work()
    assert service.texts_to(other).count(announcement.body) == 1


def test_a_late_opt_out_callback_does_not_undo_an_opt_in(service):
    service.text(ANN, "hello")
    service.work()
    for text in ("stop", "start"):
        service.text(ANN, text)
    service.report(service.channel.sent[0].id, ANN, error(Fault.OPTED_OUT))
    service.text(ANN, "new")
    service.work()
    assert any("JOIN " + service.code in body for body in service.texts_to(ANN))


@pytest.mark.parametrize("fault", [Fault.FLAKY, Fault.BUSY])
def test_no_clock_runs_while_a_prompt_that_failed_later_waits_to_be_sent_again(service, fault):
    _, first, _ = service.start_game().play()
    service.work()
    (prompt,) = (text for text in service.channel.sent if text.to == first)
    service.report(prompt.id, first, error(fault, retry_after=30))
    service.work()
    assert service.group.table.clock.ends_at is None
    service.hurry()
    service.work()
    assert service.group.table.clock.ends_at and len(service.texts_to(first)) == 2
