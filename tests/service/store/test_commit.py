"""The one commit, on a real redis-server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Change, Reset
from service.store import keys, ledger
from service.store.errors import NewerFormat
from tests.support.in_process_service import ANN, BO, CY, DI, InProcessService
from workers.jobs import wake_due_groups


@pytest.fixture
def service(redis_server):
    return InProcessService(redis_server.client)


def dump(redis):
    return {key: redis.dump(key) for key in redis.keys()}  # noqa: SIM118


def test_a_repeated_message_changes_nothing(service):
    service.text(ANN, "new", "SM-once")
    before = dump(service.redis)
    service.text(ANN, "new", "SM-once")
    assert dump(service.redis) == before


def test_a_repeat_is_still_known_in_the_next_half_day(service):
    service.text(ANN, "new", "SM-once")
    (marks,) = service.redis.keys(keys.SEEN + "*")
    prefix, half_day = marks.decode().rsplit(":", 1)
    service.redis.rename(marks, f"{prefix}:{int(half_day) - 1}")
    before = dump(service.redis)
    service.text(ANN, "new", "SM-once")
    assert dump(service.redis) == before


@pytest.mark.parametrize(("rival", "text"), [(ANN, "status"), (BO, "leave")])
def test_a_commit_writes_nothing_if_either_record_has_changed(service, rival, text):
    store = service.start_game().wired.store
    snapshot = store.load(phone=phone_key(ANN), message_id="SM-slow")
    service.text(rival, text)
    before = dump(service.redis)
    change = Change(snapshot.player.record, {service.code: None}, [], 1, [], False)
    assert not store.commit(snapshot, change, {ledger.MOVES: 1})
    assert dump(service.redis) == before


def test_simultaneous_joins_fill_a_group_exactly(service):
    service.text(ANN, "new")
    code = service.code
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda n: service.text(f"+120255520{n:02}", f"join {code}"), range(12)))
    assert len({seat.address for seat in service.group.seats}) == 8
    service.work()
    assert sum("is full" in text.body for text in service.channel.sent) == 5


def test_a_windows_deadline_is_set_once_its_announcements_are_out(service):
    service.start_game().play()
    assert service.group.table.clock.ends_at is None
    service.work()
    ends_at = service.group.table.clock.ends_at
    assert service.redis.zscore(keys.DEADLINES, service.code) == ends_at


def test_idle_groups_expire_and_leave_nothing_behind(service):
    service.text(ANN, "new")
    code = service.code
    assert 59 * 86_400 < service.redis.ttl(keys.GROUP + code) <= 60 * 86_400
    service.redis.delete(keys.GROUP + code)
    service.redis.zadd(keys.DEADLINES, {code: 0})
    service.work()
    assert not service.redis.exists(keys.CODES, keys.DEADLINES)
    service.text(ANN, "status")
    service.work()
    assert "NEW" in service.texts_to(ANN)[-1]


def test_an_opt_out_never_expires_and_drops_waiting_texts(service):
    service.text(ANN, "new")
    service.text(ANN, "stop")
    service.work()
    assert service.channel.sent == []
    assert service.redis.ttl(keys.PLAYER + phone_key(ANN)) == -1


def test_after_forget_me_redis_holds_neither_number_nor_name(service):
    service.start_game().text(BO, "forget me")
    service.work()
    for key in service.redis.keys(f"{keys.RECENT}*"):
        assert BO.encode() not in b"".join(service.redis.lrange(key, 0, -1))
    records = b"".join(service.redis.mget(service.redis.keys(f"{keys.PREFIX}[gp][rl]*")))
    assert b'"Ann"' in records
    assert BO.encode() not in records
    assert b"Bo " not in records
    assert b'"Bo"' not in records


def test_reset_voids_unsent_game_texts_and_the_timer(service):
    service.start_game().play()
    service.wired.processor.apply(Reset(), code=service.code)
    service.work()
    assert [text.body[:18] for text in service.channel.sent] == ["The operator reset"] * 3
    assert service.group.due_at is None


@pytest.mark.parametrize("junk", [b"{", b"\xff\xfe", b'{"format":1,"revision":1,"record":{}}'])
def test_a_damaged_group_harms_no_other(service, junk):
    service.start_game()
    damaged = service.code
    service.redis.set(keys.GROUP + damaged, junk)
    service.redis.zadd(keys.DEADLINES, {damaged: 0})
    service.text(DI, "solo")
    service.text(CY, "hand")
    service.work()
    assert any("Hand: " in body for body in service.texts_to(DI))
    assert "can't open your group" in service.texts_to(CY)[0]
    assert service.redis.get(keys.GROUP + damaged) == junk


def test_a_record_from_a_newer_release_is_refused_and_kept(service):
    service.start_game()
    key, newer = keys.GROUP + service.code, b'{"format":99,"revision":9,"record":"unknown"}'
    service.redis.set(key, newer)
    service.redis.zadd(keys.DEADLINES, {service.code: 0})
    with pytest.raises(NewerFormat):
        service.text(ANN, "leave")
    wake_due_groups(service.wired)
    assert service.redis.get(key) == newer
    assert service.redis.zcard(keys.DEADLINES) == 1


def test_the_month_is_charged_for_both_directions(service):
    service.text(ANN, "hello")
    assert service.wired.ledger.counters()[ledger.month_counters()[0]] == 8_300 + 11_800
    service.work()
    (day,) = service.wired.ledger.days()
    assert (day.segments_in, day.segments_out, day.dollars) == (1, 1, 0.0201)


def test_a_burst_of_scripts_does_not_keep_the_pools_connections(service):
    service.redis.client_pause(300)
    with ThreadPoolExecutor(30) as pool:
        list(pool.map(lambda _: service.wired.store.load(code="BBBBB"), range(30)))
    assert len(service.redis.connection_pool._in_use_connections) < 20


@pytest.mark.parametrize("junk", [b"{", b"[]", b"7", b'{"record":7}', b'{"record":{"code":7}}'])
def test_a_damaged_phone_record_stops_no_script(service, junk):
    service.redis.set(keys.PLAYER + phone_key(ANN), junk)
    service.text(ANN, "hello")
    service.work()
    assert "SOLO" in service.texts_to(ANN)[0]


def test_scripts_read_json_however_it_is_laid_out(service):
    service.start_game().play()
    for key in service.redis.keys(keys.OUTBOX + "*"):
        spaced = json.dumps(json.loads(service.redis.lindex(key, 0)), indent=1)
        service.redis.lset(key, 0, spaced)
    service.wired.processor.apply(Reset(), code=service.code)
    service.work()
    assert [text.body[:18] for text in service.channel.sent] == ["The operator reset"] * 3
