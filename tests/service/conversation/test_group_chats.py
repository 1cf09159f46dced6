"""A Telegram group as the table."""

import pytest

from service.model.addresses import phone_key
from service.model.group_chats import ChatEvent, GroupChat
from service.model.inputs import Disband, Reset, SendReport, Tick, Undelivered
from service.model.messages import Consent, Fault, Form
from tests.support.fake_chat import CHAT, FakeChat

HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}
WITH_A_FRIEND = {"Ann": "A 7 9", "Bo": "2 2 5", "Di": "3 4 4"}
DAY = 86_400


def private_messages(chat):
    people = {chat.addresses[who] for who in ("Ann", "Bo", "Cy")}
    return [text.body for text in chat.sent if text.to in people and text.form is Form.MESSAGE]


def mentioned(chat):
    last = [text for text in chat.sent if text.chat and text.body][-1]
    return [mention.name for mention in last.mentions]


def finish(chat):
    for _ in range(2):
        chat.type("Ann", "/finish")


def test_a_play_is_told_once_in_the_chat_and_its_cards_only_to_its_player():
    chat = FakeChat().deal(**HANDS)
    assert chat.press("Ann", "Play 2") == "Got it: A 9 as 2 Aces."
    assert chat.inbox[CHAT][-1].startswith("#1 Ann played 2 Aces")
    assert mentioned(chat) == ["Bo"]
    assert chat.labels() == ["BS", "OK", "Play 1", "Play 2", "Play 3", "Pick cards", "Hint", "Hand"]
    assert chat.press("Cy", "Hand").endswith("Hand: 3 4 4.")
    assert chat.answer.form is Form.ALERT
    assert private_messages(chat) == []


def test_bs_and_ok_go_when_the_window_closes_and_no_message_is_sent():
    chat = FakeChat().deal(**HANDS)
    chat.press("Ann", "Play 1")
    told = len(chat.inbox[CHAT])
    assert chat.press("Bo", "OK") == "Waiting for BS or OK on Ann's 1 Ace from Cy."
    chat.press("Cy", "OK")
    assert (len(chat.inbox[CHAT]), chat.labels()[0]) == (told, "Play 1")


@pytest.mark.parametrize(
    ("who", "label", "answer"),
    [
        ("Eve", "BS", "not in this game"),
        ("Eve", "Play 1", "not in this game"),
        ("Eve", "Hand", "not in this game"),
        ("Cy", "Play 1", "can't play yet"),
        ("Cy", "Pick cards", "can't play yet"),
        ("Ann", "BS", "your own play"),
    ],
)
def test_a_press_that_is_not_theirs_to_make_changes_nothing(who, label, answer):
    chat = FakeChat().deal(**HANDS)
    chat.press("Ann", "Play 1")
    table, told = chat.group.table, len(chat.inbox[CHAT])
    assert answer in chat.press(who, label)
    assert (chat.group.table, len(chat.inbox[CHAT])) == (table, told)


def test_a_press_in_the_chat_never_reaches_the_pressers_own_game():
    chat = FakeChat().deal(**HANDS)
    chat.text("Eve", "solo")
    (own,) = (group for group in chat.groups.values() if not group.chat)
    assert "not in this game" in chat.press("Eve", "Hand")
    assert "not in this game" in chat.type("Eve", "/leave")
    assert chat.groups[own.code] == own


def test_of_two_calls_the_second_is_too_late_and_so_is_an_old_deal():
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    deal = chat.button("Deal full")
    chat.press("Ann", deal)
    assert chat.press("Ann", deal).startswith("Too late")
    first, *others = (chat.group.seats[(chat.group.view().turn + n) % 3] for n in range(3))
    chat.press(first.name.plain, "Play 1")
    call = chat.button("BS")
    assert [chat.press(seat.name.plain, call)[:8] for seat in others] == ["", "Too late"]
    finish(chat)
    assert chat.press("Ann", deal).startswith("Too late")


def test_a_waiting_play_is_secret_until_a_call_voids_it():
    chat = FakeChat().deal(**HANDS)
    chat.press("Ann", "Play 1")
    before = len(chat.sent)
    assert chat.press("Bo", "Play 2").startswith("Got it: 2 2 as 2 Twos. It goes down next")
    assert len(chat.sent) == before + 1
    chat.press("Cy", "BS")
    assert "The play that Bo had ready is void" in chat.last(CHAT)


@pytest.mark.parametrize(
    "typed", ["/play A", "/pongo 2 reyes", "/7@our_bot", "/play the 7 9 as aces"]
)
def test_typed_cards_get_one_answer_whatever_their_sender_holds(typed):
    chat = FakeChat().deal(**HANDS)
    assert chat.type("Ann", typed).startswith("Not played: everyone can read this chat.")
    assert chat.group.view().plays == 0


def test_replies_to_the_bot_are_left_alone_unless_they_try_a_move():
    chat = FakeChat().deal(**HANDS)
    assert chat.type("Ann", "7 9").startswith("Not played")
    chat.press("Ann", "Play 1")
    for who, banter in [
        ("Cy", "haha"),
        ("Cy", "4 4"),
        ("Bo", "leave"),
        ("Eve", "bs"),
        ("Bo", "hand"),
    ]:
        assert chat.type(who, banter) == ""
    assert "tap BS" in chat.type("Bo", "liar!")
    assert (chat.group.view().window.number, chat.group.present) == (1, [0, 1, 2])


def test_an_unknown_command_is_answered_only_if_it_names_us():
    chat = FakeChat().deal(**HANDS)
    assert chat.type("Ann", "/weather") == ""
    assert "/new@our_bot opens a lobby" in chat.type("Ann", "/new cheat fast slow")
    assert "/new@our_bot opens a lobby" in chat.type("Ann", "/weather@BlufflineBot")


@pytest.mark.parametrize("typed", ["/hand", "/status", "/link", "/undo", "/deal", "/stop", "/bs"])
def test_no_typed_command_shows_a_hand_a_waiting_play_or_a_link(typed):
    chat = FakeChat(public_url="https://games.example.com").deal(**HANDS)
    chat.press("Ann", "Play 1")
    chat.press("Bo", "Play 2")
    answer = chat.type("Bo", typed)
    assert not any(secret in answer for secret in ("2 2", "Hand:", "/table"))
    assert private_messages(chat) == []


def test_exact_cards_are_picked_where_only_their_player_sees_them():
    chat = FakeChat().deal(**HANDS)
    assert chat.press("Ann", "Pick cards").endswith("Hand: A 7 9.")
    assert chat.answer.form is Form.EPHEMERAL
    for label in ("A", "9", "7", "✓A"):
        chat.press("Ann", label, ephemeral=True)
    assert chat.press("Ann", "Play 7 9 as 2 Aces", ephemeral=True) == "Got it: 7 9 as 2 Aces."


def test_a_member_may_also_type_their_cards_in_private():
    chat = FakeChat().deal(**HANDS)
    assert chat.text("Ann", "7").startswith("Got it: 7 as 1 Ace")
    assert chat.last(CHAT).startswith("#1 Ann played 1 Ace")
    chat.press("Bo", "BS")
    assert len(private_messages(chat)) == 1


def test_the_chat_hears_a_friends_talk_and_they_hear_only_what_is_said_to_them():
    chat = FakeChat(sms_talk=True).deal(**WITH_A_FRIEND)
    chat.text("Di", "nice try")
    assert chat.last(CHAT) == 'Di: "nice try"'
    assert chat.type("Ann", "hello Di") == chat.type("Ann", "/say your move") == ""
    chat.wait(30)
    assert chat.last("Di") == 'Ann: "your move"'


def test_the_window_starts_only_once_the_chat_has_the_play_however_long_it_is_refused():
    chat = FakeChat().deal(**WITH_A_FRIEND)
    chat.stuck.add(CHAT)
    chat.press("Ann", "Play 1")
    refused = SendReport(phone_key(chat.addresses[CHAT]), chat.now, stalled=True)
    chat.apply(Tick(), code=chat.group.code, send_reports=[refused])
    chat.wait(120)
    chat.stuck.clear()
    chat.deliver()
    assert chat.group.view().window
    assert chat.group.table.clock.ends_at == chat.now + 45_000


def test_a_text_that_the_chat_never_got_is_made_up_for_once():
    chat = FakeChat().deal(**HANDS)
    chat.stuck.add(CHAT)
    chat.press("Ann", "Play 1")
    chat.give_up(CHAT)
    chat.stuck.clear()
    chat.wait(20)
    (made_up,) = [text for text in chat.inbox[CHAT] if "missed" in text]
    assert "#1 Ann played 1 Ace" in made_up
    assert not chat.group.chat_route.is_failing


def test_a_slow_player_is_reminded_by_name_and_can_take_their_seat_back():
    chat = FakeChat().deal(**HANDS)
    chat.wait(120)
    assert (chat.last(CHAT), mentioned(chat)) == (
        "Ann, you have 60s left, then I play for you.",
        ["Ann"],
    )
    chat.type("Bo", "/leave")
    chat.press("Bo", "Take my seat back")
    assert chat.last(CHAT) == "Bo is back.\nAnn, your turn: Aces."


def test_the_score_is_kept_for_another_night_even_if_everyone_leaves():
    chat = FakeChat().deal(Ann="A", Bo="2 2", Cy="3 4")
    code = chat.group.code
    chat.press("Ann", "Play 1")
    chat.wait(45)
    for who in ("Ann", "Bo", "Cy"):
        chat.type(who, "/leave")
    chat.wait(7 * DAY)
    chat.gather("Bo", "Ann")
    assert (chat.group.code, chat.group.host) == (code, chat.addresses["Bo"])
    assert "Ann: 1 won" in chat.type("Eve", "/score")


def test_last_nights_players_are_not_dealt_in_unseen():
    chat = FakeChat().deal(**WITH_A_FRIEND)
    finish(chat)
    chat.wait(DAY)
    chat.type("Bo", "/new")
    assert "In so far: Bo." in chat.last(CHAT)
    assert "Text BACK" in chat.last("Di")
    chat.text("Di", "back")
    chat.text("Di", "again")
    assert chat.group.table is None
    chat.press("Bo", "Deal full")
    assert [name.plain for name in chat.group.names[: chat.group.table.size]] == [
        "Bo",
        "Di",
        "Robo",
    ]


@pytest.mark.parametrize("label", ["Deal", "Play again"])
def test_nor_are_they_after_one_of_them_has_asked_for_the_score(label):
    chat = FakeChat().deal(**WITH_A_FRIEND)
    finish(chat)
    chat.wait(1.5 * DAY)
    chat.press("Ann", "Score")
    chat.press("Ann", label)
    assert "Ann asks: who's in" in chat.last(CHAT)
    assert "Reply IN or OUT" in chat.last("Di")


def test_nor_are_those_of_a_lobby_that_was_never_dealt():
    chat = FakeChat().gather("Ann", "Bo")
    chat.wait(DAY)
    chat.press("Eve", "Join")
    assert "In so far: Eve." in chat.last(CHAT)


def test_opening_the_private_chat_deals_nothing():
    chat = FakeChat().gather("Ann", "Bo")
    assert "Waiting for Ann" in chat.text("Bo", "/start")
    chat.text("Ann", "/start")
    assert chat.group.table is None


def test_a_bystander_causes_no_text_to_a_friend_whom_a_rematch_waits_for():
    chat = FakeChat().deal(**WITH_A_FRIEND)
    finish(chat)
    for who in ("Ann", "Bo"):
        chat.press(who, "Play again")
    for typed in ("/score", "lol", "/roll"):
        chat.type("Eve", typed)
    assert sum("waiting for you" in body for body in chat.inbox["Di"]) == 1


def test_writing_in_a_chat_does_not_swallow_the_news_of_a_private_game():
    chat = FakeChat()
    chat.text("Bo", "solo")
    chat.apply(Undelivered(Fault.REJECTED), who="Bo")
    told = len(chat.inbox["Bo"])
    chat.type("Bo", "lol")
    chat.wait(20)
    assert "Hand: " in "".join(chat.inbox["Bo"][told:])


def test_the_chat_hears_only_the_end_of_a_game_that_its_players_have_all_left():
    chat = FakeChat().deal(**HANDS)
    chat.type("Eve", "/join")
    for who in ("Ann", "Bo"):
        chat.type(who, "/leave")
    assert "Tap Take my seat back" in chat.press("Ann", "Hand")
    told = len(chat.inbox[CHAT])
    chat.type("Cy", "/leave")
    chat.wait(60)
    assert len(chat.inbox[CHAT]) - told <= 3
    assert "wins" in chat.last(CHAT)


def test_a_lone_player_who_has_wandered_off_does_not_block_the_chat():
    chat = FakeChat().gather("Ann")
    chat.press("Ann", "Deal full")
    chat.wait(1_200)
    assert "In so far: Eve." in chat.type("Eve", "/new")


def test_undo_is_answered():
    chat = FakeChat().deal(**HANDS)
    chat.press("Ann", "Play 1")
    chat.press("Bo", "Play 2")
    assert chat.type("Bo", "/undo") == "Taken back."


def test_a_second_new_unseats_nobody():
    chat = FakeChat().gather("Ann", "Bo")
    assert "In so far: Ann, Bo and Cy." in chat.type("Cy", "/new matching")
    assert (chat.group.game, chat.group.host) == ("cheat", chat.addresses["Ann"])


def test_new_ends_a_game_only_once_its_players_have_left_it_lying():
    chat = FakeChat().deal(**HANDS)
    chat.type("Ann", "/pause")
    chat.wait(3_600)
    assert "Ann can text /finish" in chat.type("Eve", "/new")
    chat.wait(DAY)
    chat.type("Eve", "/new matching party")
    assert chat.group.table
    assert "In so far: Eve." in chat.type("Eve", "/new")


def test_an_anonymous_admin_opens_a_lobby_and_the_first_to_join_is_host():
    chat = FakeChat()
    assert "whoever joins first taps Deal" in chat.type(CHAT, "/new quick")
    assert chat.group.seats == []
    assert "can't tell who" in chat.type(CHAT, "/join")
    chat.press("Bo", "Join")
    assert "Bo taps Deal" in chat.last(CHAT)


def test_the_passphrase_is_asked_for_in_private():
    chat = FakeChat(passphrase="open sesame")
    assert "needs the passphrase" in chat.type("Ann", "/new")
    assert not chat.groups
    chat.text("Ann", "open sesame")
    assert "Tap Join" in chat.type("Ann", "/new")


def test_in_a_forum_the_table_stays_in_its_topic():
    chat = FakeChat()
    chat.type("Ann", "/new", topic=5)
    chat.type("Ann", "/deal", topic=5)
    chat.type("Bo", "/score", topic=9)
    ephemeral = chat.sent[-1]
    assert (ephemeral.chat.thread, ephemeral.buttons, ephemeral.code) == (9, (), "")
    assert chat.group.chat.thread == 5


def test_after_an_upgrade_the_game_is_shown_at_the_new_address():
    chat = FakeChat().deal(**HANDS)
    chat.addresses["old"], chat.addresses[CHAT] = chat.addresses[CHAT], "telegram:-100100"
    for _ in range(2):  # Telegram tells both chats
        chat.happens(ChatEvent.MOVED, "old", GroupChat("telegram:-100100"))
    assert chat.inbox[CHAT].count("We can carry on.\nAnn, your turn: Aces.") == 1
    assert chat.press("Ann", "Play 1").startswith("Got it")


def test_a_member_who_leaves_the_chat_gets_a_stand_in():
    chat = FakeChat().deal(**HANDS)
    assert chat.happens(ChatEvent.MEMBER_LEFT, "Eve") == ""
    chat.stuck.add(CHAT)
    chat.press("Ann", "Play 1")
    chat.happens(ChatEvent.MEMBER_LEFT, "Bo")
    chat.stuck.clear()
    chat.deliver()
    assert "Bo left, so a stand-in" in chat.last(CHAT)
    chat.type("Bo", "/back")
    assert chat.group.table.clock.ends_at
    assert private_messages(chat) == []


def silence_by_event(chat):
    chat.happens(ChatEvent.BOT_SILENCED)


def silence_by_failure(chat):
    chat.apply(Undelivered(Fault.UNREACHABLE), who=CHAT, code=chat.group.code)


@pytest.mark.parametrize("silence", [silence_by_event, silence_by_failure])
def test_without_the_chat_play_moves_to_private_chats_and_back(silence):
    chat = FakeChat()
    for who in ("Ann", "Bo"):
        chat.text(who, "/start")
    chat.deal(**WITH_A_FRIEND)
    silence(chat)
    assert chat.last("Ann").endswith("carry on here. Your turn: Aces. Hand: A 7 9.")
    assert "can't write in this chat" in chat.press("Ann", "Play 1")
    chat.press("Ann", "Play 1 Ace", private=True)
    assert chat.last("Bo").startswith("#1 Ann played")
    assert "Bo, you're next" in chat.happens(ChatEvent.BOT_MAY_WRITE)
    told = len(private_messages(chat))
    chat.press("Bo", "BS")
    assert len(private_messages(chat)) == told


@pytest.fixture
def cut_off():
    chat = FakeChat().deal(**WITH_A_FRIEND)
    silence_by_event(chat)
    assert "Paused: I can't write in the group chat, or to Ann and Bo." in chat.last("Di")
    chat.wait(3_600)
    assert (chat.group.view().plays, private_messages(chat)) == (0, [])
    return chat


def test_a_game_that_is_cut_off_goes_on_once_everyone_has_written(cut_off):
    assert "or to Bo." in cut_off.text("Ann", "/start")
    cut_off.text("Bo", "hi")
    assert "Your turn: Aces" in cut_off.last("Ann")


def test_or_once_the_bot_is_back(cut_off):
    assert "Ann, your turn" in cut_off.happens(ChatEvent.BOT_ADDED)
    assert not cut_off.group.table.paused


def test_commands_in_a_chat_that_stays_silent_cost_few_texts_and_end_no_game(cut_off):
    cut_off.wait(DAY)
    told = len(cut_off.inbox["Di"])
    for typed in ("/new", "/status", "/rules"):
        cut_off.type("Eve", typed)
        silence_by_failure(cut_off)
    assert len(cut_off.inbox["Di"]) - told == 2
    assert cut_off.group.table


def test_or_with_stand_ins_for_the_rest(cut_off):
    assert "Your turn: Aces" in cut_off.text("Ann", "resume")
    assert [bool(seat.away) for seat in cut_off.group.seats] == [False, True, False]


def test_blocking_the_bot_in_private_does_not_lose_a_seat_in_the_chat():
    chat = FakeChat().deal(**HANDS)
    chat.text("Ann", "", consent=Consent.STOP)
    assert chat.press("Ann", "Play 1").startswith("Got it")


@pytest.mark.parametrize(("action", "words"), [(Reset(), "reset"), (Disband(), "closed")])
def test_the_chat_is_told_what_the_operator_does(action, words):
    chat = FakeChat().deal(**HANDS)
    chat.apply(action, code=chat.group.code)
    assert words in chat.last(CHAT)
    assert "Tap Join" in chat.type("Bo", "/new")


def test_a_name_that_is_spelt_like_a_command_is_not_given_a_slash():
    chat = FakeChat().gather("Ann", "Bo")
    chat.type("Ann", "/espanol")
    chat.type("Ann", "/name SALIR")
    assert "SALIR" in chat.type("Bo", "/repartir")
    assert "/salir" not in "".join(chat.inbox[CHAT])


@pytest.mark.parametrize(
    "typed", ["/play despacito", "/stop", "/cancel", "/mute", "/ban Bo", "/skip", "/q", "/draw"]
)
@pytest.mark.parametrize("who", ["Ann", "Eve"])
def test_another_bots_command_gets_no_answer(typed, who):
    assert FakeChat().type(who, typed) == ""
    chat = FakeChat().deal(Ann="A 7", Bo="2 2", Cy="3 4")
    assert chat.type(who, typed) == "" and len(chat.group.present) == 3
    assert chat.type(who, typed.replace(typed.split()[0], f"{typed.split()[0]}@our_bot"))


@pytest.mark.parametrize("typed", ["/go", "/exit", "/info", "/stats", "/settings", "/remove milk"])
def test_a_bare_command_is_ours_only_if_it_is_one_of_our_own_words(typed):
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    assert chat.type("Ann", typed) == ""
    assert len(chat.group.present) == 3 and not chat.group.table


def test_a_group_that_is_created_with_the_bot_is_greeted_once_with_a_command_that_reaches_it():
    chat = FakeChat()
    assert "Send /new@our_bot to start" in chat.happens(ChatEvent.BOT_ADDED)
    assert chat.labels() == ["Play with friends"]
    assert chat.happens(ChatEvent.BOT_ADDED) == ""


@pytest.mark.parametrize(
    ("typed", "label", "has_worked"),
    [
        ("/set fast", "Fast", lambda group: group.pace == "fast"),
        ("/set matching slow", "Matching Slow", lambda g: (g.game, g.pace) == ("matching", "slow")),
        ("/set window 20s", "Window 20s", lambda group: group.times.window_ms == 20_000),
        ("/bot hard", "Add a hard bot", lambda group: group.seats[-1].bot == "hard"),
        ("/kick Bo", "Remove Bo", lambda group: len(group.present) == 2),
        ("/name Zoe", "Call me Zoe", lambda group: group.names[0].plain == "Zoe"),
    ],
)
def test_an_anonymous_host_confirms_a_command_with_its_button(typed, label, has_worked):
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    assert "tap its button" in chat.type(CHAT, typed)
    assert not has_worked(chat.group)
    chat.press("Ann", label)
    assert has_worked(chat.group)


def test_an_anonymous_admins_command_gets_no_button_that_telegram_would_refuse():
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    assert "tap its button" not in chat.type(CHAT, "/kick " + "龘" * 20)
    assert not any("龘" in label for label in chat.labels())


def test_an_anonymous_host_can_finish_and_a_double_tap_does_not_abandon_the_game():
    chat = FakeChat().deal(Ann="A 7", Bo="2 2", Cy="3 4")
    chat.type(CHAT, "/finish")
    button = chat.button("End the game")
    assert "Only the host" in chat.press("Bo", button)
    chat.press("Ann", button)
    chat.press("Ann", button)
    assert chat.group.view().max_plays == 3
    chat.wait(10)
    chat.press("Ann", button)
    assert chat.group.table is None


def test_a_group_does_not_follow_its_chat_to_where_another_has_been_started():
    chat = FakeChat().gather("Ann", "Bo")
    old, chat.addresses["old"] = chat.group.code, chat.addresses[CHAT]
    chat.addresses[CHAT] = "telegram:-100200"
    chat.type("Cy", "/new")
    chat.happens(ChatEvent.MOVED, who="old")
    assert [code for code, group in chat.groups.items() if not group.open_chat] == [old]


@pytest.mark.parametrize("typed", ["/status", "/new", "/deal"])
@pytest.mark.parametrize("has_moved", [True, False])
def test_a_player_brings_their_lobby_to_a_new_address_only_if_its_chat_has_moved(typed, has_moved):
    new = "telegram:-100200"
    chat = FakeChat(moved_to=lambda _: new if has_moved else None).gather("Ann", "Bo", "Cy")
    code, chat.addresses["old"] = chat.group.code, chat.addresses[CHAT]
    chat.addresses[CHAT] = new
    assert ("Bo" in chat.type("Ann", typed)) is has_moved
    assert (chat.groups[code].chat.address == new) is has_moved


def test_banter_does_not_bring_half_of_what_a_failing_chat_has_missed():
    chat = FakeChat().deal(**HANDS)
    chat.failing[CHAT] = Fault.REJECTED
    chat.press("Ann", "Play 1")
    chat.failing.clear()
    assert chat.type("Bo", "lol") == ""
    chat.wait(20)
    assert "Ann played 1 Ace" in chat.last(CHAT)
