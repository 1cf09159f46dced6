"""Groups that format 2 left with something untold. That release itself makes them."""

import json
import subprocess
import sys

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Reset, Tick
from service.model.page_links import PageLink
from service.store import formats, keys
from service.web.admin.directory import Directory
from tests.support.in_process_service import ANN, BO, CY, InProcessService
from tests.support.releases import RELEASES, unpack

SCENES = """if True:
    import json, sys, time
    from service.model.addresses import phone_key
    from service.model.inputs import Note, Tick
    from service.store import formats
    from tests.support.fake_pages import FakePages

    def dealt(deal="deal", **policy):
        game = FakePages(**policy)
        game.now = time.time_ns() // 10**6 - 400_000
        game.deal(deal, Ann="A A 3 7 K", Bo="2 2 5 9 Q", Cy="3 4 4 8 J").now += 400_000
        return game

    def page(game):
        game.open("Ann").play("Ann", "7")
        game.put_down("Ann")
        game.text("Bo", "bs")

    def night(game):
        game.text("Ann", "quiet off")
        game.text("Bo", "quiet off")
        game.text("Cy", "quiet now 11pm")
        game.group.seats[2].wrote_at -= 400_000
        game.text("Ann", "7")

    def talk(game):
        game.text("Bo", "haha")

    def outage(game):
        lost = Note(phone_key(game.address("Ann")), game.now, stalled=True, given_up=True)
        game.apply(Tick(), code=game.group.code, notes=[lost])

    def ending(game):
        for who, body in [("Cy", "leave"), ("Ann", "A A"), ("Bo", "ok")]:
            game.text(who, body)

    games = {page: dealt(), night: dealt("deal slow"), talk: dealt(), outage: dealt()}
    saved = {}
    for scene, game in {**games, ending: dealt(max_plays=1)}.items():
        scene(game)
        players = {phone: formats.encode(player) for phone, player in game.players.items()}
        saved[scene.__name__] = game.group.code, formats.encode(game.group), players
    json.dump(saved, sys.stdout)
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = unpack(RELEASES[2], tmp_path_factory.mktemp("release"), "tests")
    done = subprocess.run([sys.executable, "-c", SCENES], cwd=folder, capture_output=True)
    assert done.stdout, done.stderr.decode()
    return json.loads(done.stdout)


@pytest.fixture
def upgraded(saved, redis_server):
    def upgraded(scene):
        code, group, players = saved[scene]
        assert json.loads(group)["format"] == 2
        redis_server.client.mset({keys.PLAYER + phone: each for phone, each in players.items()})
        redis_server.client.set(keys.GROUP + code, group)
        redis_server.client.zadd(keys.CODES, {code: 0})
        return InProcessService(redis_server.client, public_url="https://games.example.com")

    return upgraded


def answer_to(service, address, body):
    service.text(address, body)
    service.work()
    return "\n".join(service.texts_to(address))


def test_an_open_page_keeps_its_lines(upgraded):
    service = upgraded("page")
    link = PageLink(service.code, service.group.seats[0].page.link)
    lines = service.wired.table_pages.view(link, shown=0).lines
    assert [line.text[:15] for line in lines] == ["Got it: 7 as 1 ", "#1 Bo called BS"]
    assert "Cards: 7." in lines[1].text


def test_what_a_page_had_not_shown_comes_by_text(upgraded):
    told = answer_to(upgraded("page"), ANN, "score")
    assert "#1 Bo called BS on your" in told and "Got it" not in told


def test_a_text_for_the_morning_waits_in_the_outbox_and_goes_once(upgraded):
    service = upgraded("night")
    assert "It's night for Cy" in answer_to(service, ANN, "status")
    service.wired.processor.apply(Tick(), code=service.code)
    (waiting,) = map(formats.decode_text, service.redis.lrange(keys.OUTBOX + phone_key(CY), 0, -1))
    assert waiting.body.startswith("#1 Ann played") and service.texts_to(CY) == []
    assert service.group.table.clock.ends_at is None

    service.hurry()
    service.work()
    assert service.texts_to(CY) == [waiting.body]
    assert service.group.table.clock.ends_at


def test_a_reset_in_the_night_leaves_the_phone_free_for_answers(upgraded):
    service = upgraded("night")
    service.wired.processor.apply(Reset(), code=service.code)
    assert "The operator reset" in answer_to(service, CY, "status")


def test_waiting_talk_rides_in_the_next_text(upgraded):
    service = upgraded("talk")
    assert answer_to(service, CY, "hand").count("Bo: haha") == 1
    assert "haha" not in answer_to(service, BO, "hand")


def test_a_player_who_missed_texts_is_caught_up(upgraded):
    service = upgraded("outage")
    assert service.group.seats[0].route.is_failing
    assert "Your turn: Aces" in answer_to(service, ANN, "score")


def test_a_player_who_was_away_is_told_the_ending_and_nobody_else_is(upgraded):
    service = upgraded("ending")
    assert "wins" not in answer_to(service, BO, "status")
    assert "Ann wins" in answer_to(service, CY, "back")


def test_the_operator_keeps_the_history(upgraded, saved):
    service = upgraded("page")
    before = Directory(service.wired).find(service.code)
    assert list(before.history) == json.loads(saved["page"][1])["record"]["history"]
    service.text(BO, "pause")
    after = Directory(service.wired).find(service.code)
    assert after.events[:-1] == before.events and all(event.at for event in after.events)
