"""A Telegram group as the table, through real processes and the sandbox."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.channels.telegram import checks as telegram_checks
from service.settings import Settings
from tests.chaos.referee.chat import judge_chat
from tests.chaos.trial import chat_evidence
from tests.end_to_end.conftest import WINDOW_SECONDS
from tests.end_to_end.steps import admin, all_sent, players
from tests.support.chat_players import MAY_PLAY, SimulatedChat
from tests.support.deployment import Deployment
from tests.support.player import hand_in
from tests.support.programs import wait_for


def settings_of(deployment):
    return Settings(_env_file=None, **{k.lower(): v for k, v in deployment.environment.items()})


def seated(deployment, channels, new="/new quick", chat=None, **habits):
    people = players(len(channels), **habits)
    phones = [deployment.phone(c, p.name) for c, p in zip(channels, people, strict=True)]
    return SimulatedChat(deployment.sandbox, people, phones, new, chat)


@pytest.fixture(autouse=True)
def checked_by_aiogram(request):
    yield
    from tests.support.telegram_models import check_traffic

    if "deployment" in request.fixturenames:
        bot = request.getfixturevalue("_two_of_each").sandbox.telegram
        assert check_traffic(bot)
        bot.updates.clear()
        bot.answers.clear()


@pytest.fixture
def table(deployment):
    """Three members, dealt in. They sit in the order in which they play."""
    with seated(deployment, ["telegram"] * 3, "/new") as group:
        group.gather().deal()
        first = [*group.phones].index(MAY_PLAY.search(group.chat.expect(MAY_PLAY).body)["name"])
        phones = [*group.phones.values()]
        yield group.chat, *phones[first:], *phones[:first]


@pytest.mark.parametrize("public_url", ["https://games.example.com", None], ids=["hook", "poll"])
def test_a_game_by_buttons_alone_goes_on_across_a_restart(tmp_path, public_url):
    from tests.support.telegram_models import check_traffic

    # Twilio needs a public address, so only the game by webhook has its friend by SMS.
    channels = ["telegram"] * 3 + ["sms"] * bool(public_url)
    with Deployment(
        tmp_path, {"MAX_PLAYS": "12"}, channels={*channels}, durable=True, public_url=public_url
    ) as deployment:
        for change in telegram_checks.changes(settings_of(deployment)):
            change.apply()
        deployment.sandbox.telegram.group_messages_a_minute = 0
        with seated(deployment, channels, "/new", calls=0.2) as group:
            group.gather().deal().play()
            group.chat.expect("^#4 ")
            for process in deployment.processes:
                process.kill_all()
            deployment.start()
            group.finish()
        all_sent(deployment)
    plays, challenges, fouls = judge_chat(chat_evidence(group))
    assert (fouls, plays >= 4, challenges > 0) == ([], True, True), group.transcript()
    assert all(group.phones[member.name].received == [] for member in group.members)
    assert "Play again" in [button.label for button in group.chat.buttons]
    assert "Traceback" not in deployment.logs()
    assert check_traffic(deployment.sandbox.telegram) >= {
        *("message", "callback_query", "my_chat_member", "getMe", "setMyCommands"),
        *("sendMessage", "editMessageReplyMarkup", "answerCallbackQuery"),
        "setWebhook" if public_url else "getUpdates",
    }


def test_a_brisk_game_for_four_stays_within_the_groups_limit(tmp_path):
    from tests.support.telegram_models import check_traffic

    settings = {"MAX_PLAYS": "7", "TELEGRAM_PER_SECOND": "25"}
    with (
        Deployment(tmp_path, settings, channels=["telegram"]) as deployment,
        seated(deployment, ["telegram"] * 4, "/new", calls=0.1) as group,
    ):
        group.gather()
        wait_for(
            lambda: re.search(r"so far: (\w+, ){2}\w+ and", group.told[-1].body), "the joins", 60
        )
        group.deal().play().finish()
        all_sent(deployment)  # the message before the last loses its buttons a moment later
    bot, times = deployment.sandbox.telegram, [text.at for text in group.told]
    assert judge_chat(chat_evidence(group))[2] == [], group.transcript()
    assert [answer for _, _, answer in bot.answers if not answer["ok"]] == []
    assert len(bot.group(group.chat.id).sent_at) <= 6 + (times[-1] - times[0]) / 4
    assert sum(bool(text.buttons) for text in group.chat.as_they_stand()) == 1
    assert "editMessageText" in check_traffic(bot)


def test_only_the_newest_message_keeps_its_buttons_and_it_mentions_who_is_next(table, deployment):
    chat, first, second, _ = table
    chat.press(first, "Play 1")
    announcement = chat.expect("^#1 ")
    assert [entity["user"]["id"] for entity in announcement.fields["entities"]] == [
        second.user["id"]
    ]
    wait_for(lambda: chat.buttons[0].label == "Play 1", "the window to close")
    assert {text.id for text in chat.as_they_stand() if text.buttons} == {announcement.id}


def test_two_calls_at_once_make_one_challenge(table):
    chat, first, *others = table
    chat.press(first, "Play 1")
    call = chat.expect("^#1 ").buttons[0]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda member: chat.press(member, call), others))
    assert sorted(member.popup().body[:8] for member in others) == ["", "Too late"]
    chat.expect("called BS")


def test_new_from_every_member_at_once_opens_one_lobby(deployment):
    chat = deployment.sandbox.group_chat()
    members = [deployment.phone("telegram", player.name) for player in players(4)]
    chat.add_bot(members[0])
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda member: chat.send(member, "/new"), members))
    all_sent(deployment)
    (code,) = set(re.findall(r"JOIN (\w+)", " ".join(chat.texts)))
    assert admin(deployment, f"groups/{code}")["players"] == 4


def test_cards_are_picked_in_a_message_that_only_their_player_sees(table):
    chat, first, second, _ = table
    chat.press(first, "Pick cards")
    first.popup()
    (ephemeral,) = chat.asides(first)
    cards = [button for button in ephemeral.buttons if button.data.startswith("PICK ")][-2:]
    for card in cards:
        chat.press(first, card)
    play = wait_for(lambda: [b for b in chat.asides(first)[0].buttons if "as 2" in b.label], "it")
    chat.press(first, play[0])
    assert first.popup().body == f"Got it: {cards[0].label} {cards[1].label} as 2 Aces."
    wait_for(lambda: not chat.asides(first), "the cards to be taken away")
    assert chat.asides(second) == []


def test_a_server_that_would_show_everyone_gets_no_cards(table, deployment, monkeypatch):
    monkeypatch.setattr(deployment.sandbox.telegram, "knows_ephemeral", False)
    chat, first, *_ = table
    chat.press(first, "Pick cards")
    start = first.popup().url.partition("?start=")[2]
    assert (chat.texts[-1], next(chat.as_they_stand()).body) == ("…", "")
    first.send(f"/start {start}")
    hand = first.expect("Hand: ")
    first.press(hand_in(hand.body)[0])
    plays = wait_for(
        lambda: [each for each in first.buttons if each.label.endswith(" as 1 Ace")],
        "the Play button",
    )
    first.press(plays[0])
    chat.expect("^#1 ")


def test_a_play_that_waits_out_the_groups_limit_keeps_its_whole_window(table, deployment):
    chat, first, second, _ = table
    deployment.sandbox.faults.fail_next(429, to=chat.address, retry_after=WINDOW_SECONDS + 1)
    chat.press(first, "Play 1")
    chat.press(second, chat.expect("^#1 ").buttons[0])
    chat.expect("called BS")


def test_the_game_follows_an_upgrade_and_outlasts_a_leaver_and_a_muting(table, deployment):
    chat, first, second, third = table
    chat.upgrade(first)
    chat.expect("We can carry on")
    chat.leave(third)
    chat.expect(f"{third.name} left")
    first.send("/start")
    chat.mute_bot(first)
    first.expect(f"Paused: .* {second.name}")
    second.send("/start")
    first.expect("We can carry on. Your turn")
    chat.add_bot(first)
    chat.expect(f"{first.name}, your turn")
    first.block()
    chat.remove_bot(first)
    second.expect("Paused")


def test_a_member_whom_an_admin_removes_cannot_come_back_from_their_private_chat(table):
    chat, first, _, third = table
    chat.remove_member(third, by=first)
    chat.expect(f"{third.name} was removed")
    third.send("back")
    third.expect("You were removed")
    chat.expect("asks to come back")


def test_a_forums_game_stays_in_its_topic_and_pauses_if_that_is_closed(deployment):
    chat, ann = deployment.sandbox.group_chat(is_forum=True), deployment.phone("telegram", "Ann")
    chat.add_bot(ann)
    chat.send(ann, "/new", topic=7, anonymously=True)
    code = re.search(r"JOIN (\w+)", chat.expect("Tap Join").body)[1]
    chat.press(ann, "Join")
    chat.press(ann, "Deal quick")
    chat.expect("Ann, you")
    assert [text.fields.get("message_thread_id") for text in chat.received[:3]] == [None, 7, 7]
    chat.close_topic(7)
    chat.press(ann, "Play 1")
    wait_for(lambda: admin(deployment, f"groups/{code}")["paused"] == "no_chat", "the pause")
    chat.send(ann, "/status", topic=8)
    assert chat.expect("We can carry on").fields["message_thread_id"] == 8


def test_the_game_follows_an_upgrade_whose_notices_were_missed(table):
    chat, first, second, _ = table
    chat.upgrade(first, with_notices=False)
    first.send("pause")
    chat.expect("paused the game")
    chat.press(second, "Resume")
    chat.expect("resumed the game")
    chat.press(first, "Play 1")
    assert first.popup().body.startswith("Got it")


def test_a_players_command_finds_the_game_after_an_upgrade_that_we_missed(table):
    chat, first, *_ = table
    old_button = chat.find_button("Play 1")
    chat.upgrade(first, with_notices=False)
    chat.send(first, "/new")
    chat.expect("/finish")
    chat.press(first, old_button)
    assert "before this group was upgraded" in first.popup().body
    chat.press(first, "Play 1")
    assert first.popup().body.startswith("Got it")


def test_a_group_with_another_bot_is_greeted_with_a_command_that_reaches_us(deployment):
    chat, ann = deployment.sandbox.group_chat(), deployment.phone("telegram", "Ann")
    chat.create_with_bot(ann)
    command = re.search(r"/new\S*", chat.expect("Hi!").body)[0]
    chat.let_another_bot_write()
    assert chat.send(ann, "/new") == 204
    chat.send(ann, command)
    chat.expect("Tap Join")
