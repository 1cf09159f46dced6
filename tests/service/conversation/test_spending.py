"""What bounds the cost of one game: nobody playing, its own budget, and the month's."""

import re
from datetime import UTC, datetime

import pytest

from service.model.months import end_of_month
from tests.support.fake_conversation import SMS, FakeConversation
from tests.support.player import ENDING, Player
from tests.support.simulated_players import NAMES

CAP = 20_000_000
DAY = 86_400


def abandoned():
    conversation = FakeConversation().gather(*NAMES)
    conversation.inbox.clear()
    conversation.text("Ann", "deal")
    conversation.wait(DAY)
    return conversation


def play_to_the_end(conversation, players):
    read = {name: len(conversation.inbox[name]) - 1 for name in players}
    while conversation.group.table:
        name = next(name for name in players if read[name] < len(conversation.inbox[name]))
        unread, read[name] = conversation.inbox[name][read[name] :], len(conversation.inbox[name])
        if answers := list(filter(None, map(players[name].answer, unread))):
            conversation.text(name, answers[-1])
        is_all_read = all(read[name] == len(conversation.inbox[name]) for name in players)
        while is_all_read and conversation.group.table and not conversation.change.texts:
            conversation.wait_for_deadline()


def test_a_game_that_nobody_plays_pauses_after_twelve_moves_with_one_notice():
    conversation = abandoned()
    assert conversation.group.view().plays == 12
    assert conversation.group.due_at is None
    for name in (NAMES[number] for number in conversation.group.present):
        assert ["paused" in text for text in conversation.inbox[name]].count(True) == 1
        assert "paused" in conversation.last(name)
        assert len(conversation.inbox[name]) <= 20  # with reminders, and news of stand-ins


@pytest.mark.parametrize("text", ["hello?", "resume", "ok", "hand", "score", "bs", "back"])
def test_any_text_from_a_player_resumes_it(text):
    conversation = abandoned()
    group = conversation.group
    here = [group.seats[number].name.plain for number in group.present]
    writer = next(name for name in NAMES if (name in here) != (text == "back"))
    conversation.inbox.clear()
    conversation.text(writer, text)
    assert conversation.group.table.paused is None
    assert conversation.group.due_at
    for name in {*here, writer}:
        assert 1 <= len(conversation.inbox[name]) <= 1 + (name == writer or text == "back")
        assert "didn't get" not in conversation.inbox[name][0]


@pytest.mark.parametrize("text", ["leave", "stop", "Liked “#1 Ann played 1 Ace”"])
def test_leaving_or_a_phones_own_reply_does_not(text):
    conversation = abandoned()
    conversation.text(conversation.group.seats[conversation.group.present[0]].name.plain, text)
    assert conversation.group.table.paused


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", ["new", "new matching"])
def test_at_its_budget_a_game_gets_one_more_play_from_each_seat(game, seed):
    conversation = FakeConversation(seed, game_cap=400_000).gather(*NAMES[:4], new=game)
    conversation.sent.clear()
    conversation.lines.clear()
    conversation.text("Ann", "deal")
    play_to_the_end(conversation, {name: Player(name, seed, calls=0.4) for name in NAMES[:4]})

    typed = sum(" > " in line for line in conversation.lines) * SMS.price_in
    assert conversation.group.spending.total == typed + sum(t.cost for t in conversation.sent)
    warned = [text.to for text in conversation.sent if "half its" in text.body]
    assert warned == [conversation.address("Ann")]
    last_round = conversation.transcript.split("Last round!")[-1]
    played = set(re.findall(r"#(\d+) (\w+) played", last_round))
    assert sorted(name for _, name in played) == sorted(NAMES[:4])
    assert ENDING.search(conversation.last("Bo"))


def test_a_phone_is_told_of_the_cap_once_in_each_month():
    conversation = FakeConversation(monthly_cap=CAP).deal(Ann="A 7", Bo="2 2", Cy="3 4")
    conversation.spent = CAP
    conversation.now = end_of_month(conversation.now) - 1_000
    for month in (1, 2):
        for who in ("Ann", "Di", "Ann", "Di"):
            conversation.text(who, "resume")
        assert [len(conversation.inbox[who]) for who in ("Ann", "Bo", "Di")] == [month] * 3
        conversation.wait(1)


@pytest.mark.parametrize(
    ("now", "end"),
    [
        ("2026-12-31T23:59:59", "2027-01-01"),
        ("2028-02-01", "2028-03-01"),
        ("2027-11-30", "2027-12-01"),
    ],
)
def test_a_month_ends_by_the_calendar(now, end):
    now, end = (datetime.fromisoformat(at).replace(tzinfo=UTC).timestamp() for at in (now, end))
    assert end_of_month(int(now * 1000)) == end * 1000


def test_a_flood_from_a_seat_counts_no_further_than_a_strangers():
    conversation = FakeConversation(game_cap=5_000_000).deal(Ann="A 7", Bo="2 2", Cy="3 4")
    excess = 0
    for _ in range(100):
        conversation.text("Bo", "blah " * 300)
        excess += conversation.change.excess
    assert 2_150_000 < 100 * 10 * SMS.price_in - excess < 2_350_000
    assert not conversation.group.spending.host_is_warned
