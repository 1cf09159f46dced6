"""What one phone can cost in a day while nobody else answers, and that friends never run out."""

import re
from random import Random

import pytest

from service.games import VOICES
from service.model.command_table import On, words_on
from service.model.commands import PLAIN_WORDS
from service.model.units import DOLLAR
from tests.support.examples import example_play
from tests.support.fake_chat import FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.simulated_players import NAMES

DEFAULTS = {"monthly_cap": 50 * DOLLAR, "game_cap": 50 * DOLLAR // 3, "texts_per_minute": 30}
HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}
DAY = 86_400
ABOUT_THREE_DOLLARS = 3.3 * DOLLAR
COMMANDS = [
    *(word.keyword for word in PLAIN_WORDS if word.row.on or word.row.label),
    *("deal", "deal party", "deal quick", "deal matching", "finish", "bs", "ok", "1 card", "bot"),
    *("new", "solo", "solo full", "set no timer", "set window 5s", "set turn 15s", "set slow"),
    *("join {code}", "watch {code}", "name Al{n}", "say hello {n}", "haha {n}", "kick Robo"),
    *("espanol", "english", "quiet off", "k q j", "what now?", "zzz {n}", "{a_play}", "{a_play}"),
]


def send(conversation, code, command, number):
    group = conversation.groups.get(code)
    seat = next((n for n, s in enumerate(group.seats) if s.name.plain == "Ann"), 0) if group else 0
    view = group.view(seat) if group and group.table else None
    a_play = example_play(VOICES[group.game], view) if view and view.can_play else "ok"
    conversation.text("Ann", command.format(code=code, n=number, a_play=a_play))


@pytest.mark.parametrize("seed", range(24))
def test_whatever_one_phone_does_while_nobody_answers_costs_about_three_dollars_a_day(seed):
    """A flood is a few commands, repeated. Each run switches between several such."""
    rng = Random(seed)
    conversation = FakeConversation(seed, sms_talk=seed % 3 == 0, **DEFAULTS)
    if seed % 4 == 0:
        conversation.addresses["Ann"] = "telegram:7"
    conversation.gather(*NAMES[: rng.choice([1, 2, 4, 4, 8])])
    code, before, ends_at = conversation.group.code, conversation.cost, conversation.now + DAY * 990
    for _ in range(6):
        loop = ["start", "back", *rng.choices(COMMANDS, k=rng.randint(1, 4))][rng.randrange(3) :]
        for number, command in enumerate(loop * rng.randint(1, 25)):
            send(conversation, code, command, number)
            conversation.wait(rng.choice([2, 2, 2, 20, 50, 400]))
    conversation.wait((ends_at - conversation.now) / 1000)
    assert conversation.now == ends_at
    assert conversation.cost - before < ABOUT_THREE_DOLLARS


@pytest.mark.parametrize("seed", range(4))
def test_nor_can_one_member_of_a_group_chat_cost_more(seed):
    rng = Random(seed)
    chat = FakeChat(seed, **DEFAULTS).gather("Ann", "Di", "Ed", "Flo")
    before = chat.cost
    commands = [word.keyword.lower() for word in words_on(On.CHAT_MENU)] + ["deal", "finish"]
    loops = [["deal", "leave", "join"], *(rng.choices(commands, k=3) for _ in range(3))]
    for loop in rng.sample(loops, 4):
        for command in loop * 40:
            chat.type("Ann", f"/{command}")
            chat.wait(rng.choice([2, 2, 20]))
    assert chat.cost - before < ABOUT_THREE_DOLLARS


def test_games_that_a_phone_deals_and_leaves_are_charged_to_it():
    conversation, codes = FakeConversation(**DEFAULTS), []
    for table in range(5):
        codes.append(re.search(r"JOIN (\w{5})", conversation.text(f"Host{table}", "new Host"))[1])
        for name in NAMES[1:7]:
            conversation.text(f"{name}{table}", f"join {codes[-1]} {name}")
    conversation.wait(DAY)
    before = conversation.cost
    for code in codes:
        for body in (f"join {code} Ann", "deal", "leave"):
            conversation.text("Ann", body)
    conversation.wait(DAY - 1)
    assert 1.5 * DOLLAR < conversation.cost - before < ABOUT_THREE_DOLLARS


@pytest.mark.parametrize("people", [4, 8])
@pytest.mark.parametrize(
    "loop",
    [
        ["finish", "finish", "deal party"],
        ["deal", "{a_play}", "bs"],
        ["deal", "leave", "back"],
        ["deal", "pause", "resume"],
        ["solo", "{a_play}", "ok", "leave"],
        ["rules", "forget me"],
        ["Stop.", "start"],
    ],
    ids=" ".join,
)
def test_a_flood_uses_the_allowance_and_no_more(loop, people):
    conversation = FakeConversation(**DEFAULTS).gather(*NAMES[:people])
    code, before = conversation.group.code, conversation.cost
    for number, command in enumerate(loop * 150):
        send(conversation, code, command, number)
        conversation.wait(20)
    assert 1.5 * DOLLAR < conversation.cost - before < ABOUT_THREE_DOLLARS


@pytest.mark.parametrize("people", [2, 4, 8])
def test_friends_who_play_together_never_run_out(people):
    conversation = FakeConversation(monthly_cap=50 * DOLLAR, max_plays=20)
    conversation.gather(*NAMES[:people])
    while conversation.cost < 4 * DOLLAR * people:
        conversation.text("Ann", "deal")
        assert conversation.group.table
        while (group := conversation.group).table:
            assert not group.table.paused
            if (turn := group.view().turn) is None:
                conversation.wait_for_deadline()
            else:
                conversation.text(NAMES[turn], example_play(VOICES["cheat"], group.view(turn)))


def spend_answers(conversation, who):
    answers = [conversation.text(who, body) for body in ["hand", "status"] * 70]
    return [answer for answer in answers if answer]


def test_a_phone_that_has_had_its_answers_is_told_once_and_plays_on():
    conversation = FakeConversation(monthly_cap=50 * DOLLAR).deal(**HANDS)
    answers = spend_answers(conversation, "Bo")
    assert [("all my answers" in answer) for answer in answers].count(True) == 1
    assert "all my answers" in answers[-1]
    conversation.text("Ann", "a")
    assert conversation.text("Bo", "2 2").startswith("Got it")
    assert "Hand: " in conversation.text("Bo", "hand")


def alone_until_paused():
    conversation = FakeConversation(monthly_cap=50 * DOLLAR)
    conversation.text("Ann", "solo full")
    while not conversation.group.table.paused:
        conversation.text("Ann", "1 card" if conversation.group.view().turn == 0 else "bs")
    return conversation


def test_bots_cost_nobody_a_game_with_friends():
    conversation = alone_until_paused()
    conversation.text("Ann", "leave")
    assert "against bots for today" in conversation.text("Ann", "solo")
    code = re.search(r"JOIN (\w{5})", conversation.text("Ann", "new Ann"))[1]
    for name in NAMES[1:4]:
        conversation.text(name, f"join {code} {name}")
    assert "Hand: " in conversation.text("Ann", "deal quick")
    while (group := conversation.groups[code]).table:
        assert not group.table.paused
        if (turn := group.view().turn) is None:
            conversation.wait((group.due_at - conversation.now) / 1000)
        else:
            conversation.text(NAMES[turn], example_play(VOICES["cheat"], group.view(turn)))


def test_a_game_alone_waits_for_tomorrow():
    conversation = alone_until_paused()
    assert "RESUME tomorrow" in conversation.last("Ann")
    assert not conversation.text("Ann", "resume").startswith("You resumed")
    conversation.wait(DAY)
    assert conversation.text("Ann", "resume").startswith("You resumed")


def test_a_friend_can_resume_the_game_that_one_phone_has_paused():
    conversation = FakeConversation(monthly_cap=50 * DOLLAR, public_url="https://games.example.com")
    conversation.deal(**HANDS)
    while not conversation.group.table.paused:
        conversation.text("Bo", "link")
    assert "Anyone else can text RESUME" in conversation.last("Ann")
    conversation.text("Ann", "resume")
    conversation.text("Bo", "haha")
    conversation.wait_for_deadline()
    assert not conversation.group.table.paused
    conversation.text("Ann", "a")
    assert "called BS" in conversation.text("Bo", "bs")
    assert not conversation.group.table.paused


def test_where_texts_are_free_a_players_own_answers_go_on():
    conversation = FakeConversation(monthly_cap=50 * DOLLAR)
    conversation.addresses["Bo"] = "telegram:7"
    conversation.deal(**HANDS)
    for body in ["pause", "resume"] * 60:
        conversation.text("Bo", body)
    assert len(conversation.inbox["Ann"]) < 110
    assert "all the paid texts" in conversation.text("Bo", "pause")
    assert len(spend_answers(conversation, "Bo")) == 140


def test_chatting_costs_nobody_their_answers_and_is_never_muted():
    conversation = FakeConversation(monthly_cap=50 * DOLLAR, sms_talk=True)
    conversation.addresses |= {"Ann": "telegram:6", "Bo": "telegram:7"}
    conversation.gather("Ann", "Bo", "Cy", "Di")
    for number in range(300):
        conversation.text("Ann", f"news item {number}")
        conversation.wait(30)
    assert sum("news item" in body for body in conversation.inbox["Bo"]) == 300
    assert "Hand: " in conversation.text("Ann", "deal quick")


def test_with_no_monthly_cap_a_game_alone_has_no_limit():
    conversation = FakeConversation(max_plays=400)
    while conversation.cost < 5 * DOLLAR:
        if not (conversation.groups and conversation.group.table):
            assert "Hand: " in conversation.text("Ann", "solo full")
        send(conversation, conversation.group.code, "{a_play}", 0)
        assert not (conversation.group.table and conversation.group.table.paused)
