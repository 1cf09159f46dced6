"""Every release opens what earlier ones stored. Never edit a released format's file."""

import json
import re
import subprocess
import sys

import msgspec
import pytest
from rq import Queue
from rq.serializers import JSONSerializer

from engine.cards import Suit
from service.games import VOICES
from service.model.addresses import phone_key
from service.store import formats, keys
from service.store.connections import connect
from service.store.errors import Damaged, NewerFormat
from tests.support.examples import example_play
from tests.support.in_process_service import ANN, BO, CY, InProcessService
from tests.support.releases import RELEASES, unpack
from tests.support.rq_worker import run_queued_jobs
from tests.support.saved_redis import FOLDER, restore

DUMPS = sorted(FOLDER.glob("*.json"))
# Migrations replace these: see test_upgrading.py. `owed` was a few cents, yet to be charged.
REPLACED = {"buttons_for", "is_finishing", "owed", "tickets", "history", "history_marks"}
REPLACED |= {"lines", "shown"}
REPLACED |= {"ranks"}  # which follows from the house rules
IN_A_ROUTE = {"prompt_number", "heard_at"}
RENAMED = {"ticket": "prompt_number"}
DECODERS = {
    keys.GROUP: lambda data: formats.decode_group(data).record,
    keys.PLAYER: lambda data: formats.decode_player(data).record,
    keys.OUTBOX: formats.decode_text,
    keys.RECENT: formats.decode_text,
}


def records(path):
    for key, (kind, value) in json.loads(path.read_text()).items():
        for prefix, decode in DECODERS.items():
            if key.startswith(prefix):
                yield from ((decode, data) for data in (value if kind == "list" else [value]))


def is_kept(stored, loaded):
    if isinstance(stored, dict):
        stored = {RENAMED.get(name, name): value for name, value in stored.items()}
        if "route" in loaded:
            loaded |= {name: loaded["route"][name] for name in IN_A_ROUTE & loaded["route"].keys()}
        names = {name for name, value in stored.items() if value != {}} - REPLACED
        return all(name in loaded and is_kept(stored[name], loaded[name]) for name in names)
    if isinstance(stored, list):
        if len(stored) == 2 and stored[1] in tuple(Suit) and len(loaded) == 3:
            stored = [*stored, 1]  # a card, which is of the first deck
        return len(stored) == len(loaded) and all(map(is_kept, stored, loaded))
    return stored == loaded


@pytest.mark.parametrize("path", DUMPS, ids=lambda path: path.stem)
def test_every_saved_record_opens_whole(path):
    found = list(records(path))
    assert {decode for decode, _ in found} == set(DECODERS.values())
    for decode, data in found:
        loaded = json.loads(msgspec.json.encode(decode(data.encode())))
        assert is_kept(json.loads(data)["record"], loaded)


def test_every_kind_of_record_is_refused_in_a_newer_format():
    for decode, data in records(DUMPS[0]):
        with pytest.raises(NewerFormat):
            decode(data.replace('"format":1', f'"format":{formats.FORMAT + 1}').encode())


@pytest.mark.parametrize("path", DUMPS, ids=lambda path: path.stem)
def test_a_saved_redis_plays_on(path, redis_server):
    restore(redis_server.client, path)
    service = InProcessService(redis_server.client)
    for queue in ("texts", "timeouts"):
        (job,) = Queue(keys.QUEUE + queue, service.redis, serializer=JSONSerializer).jobs
        assert callable(job.func)
    service.work()
    assert any(text.body.startswith("Got it") for text in service.channel.sent)
    assert service.wired.ledger.failures()
    for address in (ANN, BO, CY):
        service.text(address, "hand")
    service.work()
    assert all("Hand: " in service.texts_to(address)[-1] for address in (ANN, BO, CY))


@pytest.mark.parametrize("path", DUMPS, ids=lambda path: path.stem)
def test_saved_jobs_send_the_waiting_texts_and_every_saved_game_reaches_a_winner(
    path, redis_server
):
    redis = connect(redis_server.url)
    restore(redis, path)
    service = InProcessService(redis)
    waiting = {
        formats.decode_text(redis.lindex(key, -1)).id for key in redis.keys(keys.OUTBOX + "*")
    }
    games = {group.code: group for group in saved_groups(service) if group.table}
    (in_window,) = (group for group in games.values() if group.table.held)
    assert waiting and len(games) == 2 and in_window.view().window

    for channel_key in redis.keys(keys.WAITING + "*"):
        redis.zadd(channel_key, dict.fromkeys(redis.zrange(channel_key, 0, -1), 0))
    saved_jobs = redis.keys("rq:job:*")
    run_queued_jobs(service.wired, redis_server)
    assert service.channel.sent
    assert saved_jobs and all(
        redis.hget(job, "status") in (None, b"finished") for job in saved_jobs
    )
    service.work()  # for any that the job had no time for
    assert waiting <= {text.id for text in service.channel.sent}

    for group in games.values():
        address = group.seats[group.present[0]].address
        while (now := service.group_of(address)).table:
            awaited = now.seats[now.awaited()[0]].address
            view = now.view(now.awaited()[0])
            service.text(awaited, example_play(VOICES[now.game], view) if view.can_play else "ok")
            service.work()
        for number in group.present:
            assert re.search("wins|You win", service.texts_to(group.seats[number].address)[-1])
        stored = redis.get(keys.PLAYER + phone_key(address)), redis.get(keys.GROUP + group.code)
        assert {json.loads(each)["format"] for each in stored} == {formats.FORMAT}

    held, next_play = in_window.table.held, in_window.view().plays + 1
    announced = f"#{next_play} {in_window.seats[held.seat].name.plain} played {len(held.cards)} "
    assert any(text.body.startswith(announced) for text in service.channel.sent)


def saved_groups(service):
    codes = [code.decode() for code in service.redis.zrange(keys.CODES, 0, -1)]
    return [service.wired.store.load(code=code).group(code) for code in codes]


@pytest.mark.parametrize("release", RELEASES.values())
def test_an_earlier_release_refuses_every_record_of_ours(release, tmp_path):
    script = """if True:
        import sys
        from service.store import errors, formats
        for line in sys.stdin.buffer:
            for decode in (formats.decode_group, formats.decode_player, formats.decode_text):
                try:
                    decode(line)
                except errors.NewerFormat:
                    print("refused")
    """
    saved = [data for _, data in records(DUMPS[-1])]
    assert {json.loads(data)["format"] for data in saved} == {formats.FORMAT}
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=unpack(release, tmp_path),
        input="\n".join(saved),
        capture_output=True,
        text=True,
    )
    assert done.stdout.split() == ["refused"] * 3 * len(saved), done.stderr


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"game": "poker"}, NewerFormat),
        ({"house_rules": ["trumps"]}, NewerFormat),
        ({"game": "poker", "table": {"chips": 5}}, NewerFormat),
        ({"table": {"chips": 5}}, Damaged),
        ({"game": 7}, Damaged),
    ],
)
def test_an_unknown_game_or_house_rule_is_newer_and_not_damaged(changes, error):
    stored = json.loads(next(data for _, data in records(DUMPS[-1]) if '"seats"' in data))
    stored["record"] |= changes
    with pytest.raises(error):
        formats.decode_group(json.dumps(stored).encode())


def test_a_last_round_that_format_2_had_started_was_the_hosts():
    stored = json.loads(next(data for _, data in records(DUMPS[1]) if '"held"' in data))
    stored["record"]["table"]["is_finishing"] = True
    group = formats.decode_group(json.dumps(stored).encode()).record
    assert [seat.address for seat in group.seats if seat.has_sent_finish] == [group.host]


def test_a_telegram_text_that_format_1_queued_keeps_its_buttons():
    stored = json.loads(next(data for _, data in records(DUMPS[0]) if '"buttons_for"' in data))
    stored["record"]["to"], play = "telegram:7", stored["record"]["buttons_for"]
    (row,) = formats.decode_text(json.dumps(stored).encode()).buttons
    assert [(key.label, key.command, key.play) for key in row] == [
        ("BS", "BS", play),
        ("OK", "OK", play),
    ]


def test_a_name_from_an_earlier_release_gets_its_accents_by_sms():
    stored = {"format": 1, "revision": 1, "record": {"name": {"plain": "Inaki", "shown": "Iñaki"}}}
    assert formats.decode_player(json.dumps(stored).encode()).record.name.by_sms == "Iñaki"
