"""The journal in Redis, and texts that wait in the outbox for their time."""

import pytest

from service.model.inputs import Disband
from service.model.units import DAY
from service.store import keys
from tests.support.in_process_service import ANN, BO, CY, InProcessService


@pytest.fixture
def service(redis_server):
    return InProcessService(redis_server.client, monthly_dollars=0, game_dollars=0)


def play_on(service, plays):
    """Every play is a lie that is called, so that nobody wins."""
    while (view := service.group.view()).plays < plays:
        group = service.group
        if view.window:
            service.text(group.seats[group.awaited()[0]].address, "bs")
        else:
            hand = group.view(view.turn).hand
            card = next((card for card in hand if not card.fits(view.only_claim)), hand[0])
            service.text(group.seats[view.turn].address, f"the {card.rank.symbol}")
        service.work()


def cost_of_a_play(service):
    """The Redis commands that it takes, and the bytes that are sent each way."""
    play_on(service, service.group.view().plays + 1)
    service.text(service.group.seats[service.group.awaited()[0]].address, "bs")
    service.work()
    group = service.group
    turn = group.view().turn
    body = f"the {group.view(turn).hand[0].rank.symbol}"
    service.redis.config_resetstat()
    service.text(group.seats[turn].address, body)
    stats = service.redis.info("stats")
    sent = stats["total_net_input_bytes"] + stats["total_net_output_bytes"]
    service.work()
    return stats["total_commands_processed"], sent


def test_a_move_costs_no_more_at_play_500_than_at_play_5(redis_server):
    limits = {"max_plays": 600, "monthly_dollars": 0, "game_dollars": 0}
    service = InProcessService(redis_server.client, **limits).start_game()
    play_on(service, 3)
    early_commands, early_bytes = cost_of_a_play(service)
    play_on(service, 498)
    commands, sent = cost_of_a_play(service)
    assert service.group.view().plays == 500
    assert commands <= early_commands + 1  # which trims the journal now and then
    assert sent < early_bytes * 1.1
    assert service.redis.llen(keys.JOURNAL + service.code) <= keys.JOURNAL_KEPT * 1.1


def test_the_journal_keeps_what_a_player_who_is_away_has_yet_to_hear(service, monkeypatch):
    monkeypatch.setattr(keys, "JOURNAL_KEPT", 10)
    service.start_game().text(CY, "leave")
    play_on(service, 30)
    journal = service.wired.store.read_journal(service.group, after=0)
    assert journal[0].number <= service.group.seats[2].route.told
    assert len(journal) > 40


def test_talk_is_kept_for_a_day_at_most_and_pushes_no_move_out(service):
    service.start_game().play()
    for number in range(2 * keys.TALK_KEPT):
        service.text(BO, f"say item {number}")
    assert all(0 < service.redis.pttl(key) <= DAY for key in service.redis.keys(keys.TALK + "*"))
    journal = service.wired.store.read_journal(service.group, after=0)
    assert 0 < sum(entry.is_talk for entry in journal) < 2 * keys.TALK_KEPT
    assert "PlayMade" in repr(journal)
    assert 0 < service.redis.pttl(keys.JOURNAL + service.code) <= keys.GROUP_LIFETIME


def test_forget_me_erases_their_talk_and_nobody_elses(service):
    service.start_game()
    for address, body in [(BO, "say swordfish"), (CY, "say marlin"), (BO, "forget me")]:
        service.text(address, body)
    stored = repr([service.redis.lrange(key, 0, -1) for key in service.redis.keys(keys.TALK + "*")])
    assert "marlin" in stored and "swordfish" not in stored


def test_the_journal_goes_with_its_group(service):
    service.start_game().text(BO, "say hello")
    service.wired.processor.apply(Disband(), code=service.code)
    assert service.redis.keys(keys.JOURNAL + "*") == service.redis.keys(keys.TALK + "*") == []


@pytest.mark.parametrize("damage", ["set", "rpush"])
def test_a_damaged_journal_stops_no_game(service, damage):
    service.start_game().text(CY, "leave")
    getattr(service.redis, damage)(keys.JOURNAL + service.code, "junk")
    service.text(CY, "back")
    play_on(service, 3)
    assert any(text.startswith("Welcome back") for text in service.texts_to(CY))


def with_a_waiting_list(service):
    service.text(ANN, "new Ann")
    service.text(BO, f"join {service.code} Bo")
    service.work()
    service.channel.sent.clear()
    service.text(CY, f"join {service.code} Cy")
    service.work()
    assert service.texts_to(ANN) == []
    return service


def test_a_text_waits_for_its_time(service):
    with_a_waiting_list(service).hurry()
    service.work()
    assert service.texts_to(ANN)[0].startswith("Cy joined")


@pytest.mark.parametrize(
    ("body", "sent"),
    [("score", ["Cy joi", "Score\n"]), ("leave", ["You le"]), ("stop please", ["You'll"])],
)
def test_a_text_that_waits_holds_up_no_other(service, body, sent):
    with_a_waiting_list(service).text(ANN, body)
    service.work()
    assert [text[:6] for text in service.texts_to(ANN)] == sent
