"""Table talk: who gets it, in what form and when, and what its sender is told."""

import re

import pytest

from service.model.talk import LONGEST_TALK
from service.store import formats
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J", "Di": "4 5 6 6 10"}
CHATS = {"Ann": "telegram:7", "Bo": "whatsapp:+12025550199"}  # Cy and Di play by SMS


def friends(**policy):
    conversation = FakeConversation(**policy)
    conversation.addresses |= CHATS
    return conversation


def table(**policy):
    return friends(**policy).deal(**HANDS)


def lobby(**policy):
    conversation = friends(**policy).gather(*HANDS)
    conversation.inbox.clear()
    return conversation


def test_chats_get_the_words_at_once_and_sms_a_stock_phrase_in_the_next_text():
    conversation = table()
    conversation.text("Cy", "Nice try!")
    assert conversation.inbox["Ann"] == conversation.inbox["Bo"] == ['Cy: "Nice try!"']
    assert conversation.inbox["Di"] == []
    conversation.text("Ann", "a")
    assert conversation.last("Di").endswith("or OK to let it go.\nCy: nice try")
    conversation.text("Cy", "bs")
    assert "nice try" not in conversation.last("Di")


@pytest.mark.parametrize(
    "body",
    ["SAY Same time next Sunday, love you all", "haha you wish", "sorry?", "😂😡", "not nice"],
)
def test_a_stock_phrase_counts_only_as_the_whole_text(body):
    conversation = lobby()
    conversation.text("Ann", body)
    assert "Ann:" not in conversation.text("Di", "status")


def test_sms_is_pointed_to_the_page_once_until_it_has_looked():
    pages, pointer = FakePages().gather("Ann", "Bo"), "Ann wrote something. LINK shows it."
    pointed = []
    for number in range(3):
        if number == 2:
            pages.open("Bo")
            assert "story 1" in str(pages.read("Bo"))
            pages.put_down("Bo")
            pages.wait(120)
        pages.text("Ann", f"a long story {number}")
        pages.wait(600)
        pointed.append(pointer in pages.text("Bo", ["status", "score"][number % 2]))
    assert pointed == [True, False, True]


def test_with_no_page_sms_is_pointed_nowhere():
    conversation = FakeConversation(public_url="").gather("Ann", "Bo")
    conversation.text("Ann", "a long story")
    assert "wrote" not in conversation.text("Bo", "status")


def test_the_sender_is_told_once_who_hears_and_after_every_say_who_did_not():
    conversation, unheard = table(), "Cy and Di can't get chat by SMS."
    assert "The table heard" in conversation.text("Bo", "lol")
    assert unheard in conversation.text("Bo", "good grief")
    assert conversation.text("Bo", "what weather") == ""
    assert unheard in conversation.text("Bo", "say what a day")
    assert conversation.text("Bo", "say haha") == ""


def test_the_sender_is_not_told_that_the_table_heard_what_nobody_did():
    conversation = FakeConversation().gather("Ann", "Bo")
    assert conversation.text("Bo", "what weather") == "Ann can't get chat by SMS."
    assert "Nobody else" in FakeConversation().gather("Ann").text("Ann", "hello")


def test_the_same_words_are_passed_on_again_once_somebody_else_has_spoken():
    conversation = lobby()
    for who, body in [("Cy", "haha"), ("Cy", "haha"), ("Bo", "my cat fell in"), ("Cy", "haha")]:
        conversation.text(who, body)
    assert conversation.inbox["Ann"] == ['Cy: "haha"', 'Bo: "my cat fell in"', 'Cy: "haha"']


def test_a_stale_stock_phrase_is_dropped():
    conversation = lobby()
    conversation.text("Ann", "lol")
    conversation.wait(301)
    assert "haha" not in conversation.text("Cy", "status")


def test_a_reaction_is_a_stock_phrase_with_no_answer_and_never_shows_what_it_quotes():
    conversation = table()
    assert conversation.text("Cy", "Laughed at “Hand: 3 4 4 8 J.”") == ""
    assert conversation.inbox["Ann"] == ["Cy: haha"]


def test_a_failed_play_is_asked_about_and_say_passes_it_on():
    conversation = table()
    answer = conversation.text("Ann", "aa7 is all I have")
    assert "SAY" in answer
    assert "Your turn: Aces" in answer
    assert conversation.inbox["Bo"] == []
    conversation.text("Ann", "say aa7 is all I have")
    assert conversation.inbox["Bo"] == ['Ann: "aa7 is all I have"']


def test_a_reason_rides_with_the_result_unless_it_names_cards():
    for reason, is_passed_on in [("you always do this", True), ("I have the other aces", False)]:
        conversation = table()
        conversation.text("Ann", "7")
        assert "You called BS" in conversation.text("Cy", f"BS! {reason}")
        assert conversation.last("Bo").startswith("#1 Cy called BS")
        assert (reason in conversation.last("Bo")) is is_passed_on


def test_chat_silences_neither_a_question_nor_a_call():
    conversation = table()
    for who in ("Ann", "Cy"):
        for body in ("lol", "nice try", "haha", "blorp", "flurb", "zzt"):
            conversation.text(who, body)
    assert "Your turn: Aces. You hold" in conversation.text("Ann", "What do I do now dear")
    conversation.text("Ann", "3 7")
    assert "You called BS" in conversation.text("Cy", "BS!!! you dont have 2 aces")


def test_on_their_turn_first_talk_brings_the_prompt_and_so_do_questions_up_to_three_times():
    conversation = table()
    bodies = ["lol", "haha", "is it raining?", "why me?", "are you there?"]
    prompted = ["Your turn" in conversation.text("Ann", body) for body in bodies]
    assert prompted == [True, False, True, True, False]


def test_talk_leaves_our_question_open():
    conversation = table()
    conversation.text("Ann", "play 3 as aces")
    conversation.text("Ann", "good grief")
    assert conversation.text("Ann", "x").startswith("Got it")


@pytest.mark.parametrize(
    ("body", "heard"), [("brb", 'Cy: "brb"'), ("back in 8", 'Cy: "back in 8"')]
)
def test_stepping_away_offers_a_pause(body, heard):
    conversation = table()
    assert "PAUSE" in conversation.text("Cy", body)
    assert conversation.last("Ann").startswith(heard)


def test_mute_lasts_until_unmute_even_in_another_group():
    conversation = lobby()
    assert "UNMUTE" in conversation.text("Bo", "mute")
    conversation.text("Bo", "leave")
    conversation.text("Cy", "NEW")
    conversation.text("Bo", f"join {next(reversed(conversation.groups))}")
    conversation.text("Cy", "anyone home")
    conversation.text("Bo", "unmute")
    conversation.text("Cy", "there you are")
    assert [body for body in conversation.inbox["Bo"] if '"' in body] == ['Cy: "there you are"']


def test_repeats_automatic_replies_and_long_talk_are_not_passed_on():
    conversation = lobby()
    for body in ["hello", "hello", "I'm driving with Focus turned on"]:
        conversation.text("Bo", body)
    for body in ["word " * 80, "say " + "word " * 80, "ﷺ" * 30]:
        assert f"{LONGEST_TALK} characters at most" in conversation.text("Bo", body)
    assert conversation.inbox["Ann"] == ['Bo: "hello"']


def test_a_long_conversation_is_told_how_to_carry_on():
    conversation = lobby()
    for number in range(20):
        conversation.text("Ann", f"point {number}")
        conversation.text("Bo", f"counterpoint {number}")
    assert sum("Start one with SAY" in body for body in conversation.inbox["Bo"]) == 1
    conversation.text("Bo", "say still me")
    conversation.text("Bo", "and another thing")
    assert conversation.inbox["Ann"][-2:] == ['Bo: "still me"', 'Bo: "and another thing"']


def test_talk_is_in_no_history_and_forget_me_erases_what_waits():
    conversation = table(sms_talk=True)
    conversation.text("Bo", "my secret plan")
    assert "secret" in repr(conversation.journals)
    assert "secret" not in "".join(conversation.history) + formats.encode(conversation.group)
    conversation.text("Bo", "forget me")
    assert "secret" not in repr(conversation.journals) + "".join(conversation.inbox["Cy"])


def test_with_sms_talk_words_ride_where_they_fit():
    conversation = table(sms_talk=True)
    assert "SMS friends" not in conversation.text("Bo", "see evil.example")
    conversation.text("Ann", "a")
    assert conversation.inbox["Di"] == [conversation.last("Di")]
    assert conversation.last("Di").endswith('go.\nBo: "see (link)"')


def test_with_sms_talk_the_rest_is_one_segment_for_each_move_or_each_30_seconds():
    conversation = table(sms_talk=True)
    lines = [f"{word} " * 15 for word in ("blah", "yada", "etc", "more", "talk", "chat")]
    for line in lines:
        conversation.text("Bo", line)
    conversation.text("Ann", "a")
    assert len(conversation.inbox["Di"]) == 2
    conversation.wait(29)
    assert len(conversation.inbox["Di"]) == 2
    conversation.wait(1)
    assert len(conversation.inbox["Di"]) == 3
    conversation.wait(90)
    assert all(line.strip() in "".join(conversation.inbox["Di"]) for line in lines)
    assert all(text.segments == 1 for text in conversation.sent)


def test_with_sms_talk_a_lobby_waits_for_no_game_text_and_long_words_are_cut():
    conversation = lobby(sms_talk=True)
    conversation.text("Ann", "{word} " * 40)
    (text,) = conversation.change.texts[1:][-1:]
    assert (text.segments, text.cost, text.body[-4:]) == (1, 11_800, '..."')


def test_paid_talk_counts_against_the_caps():
    conversation = table(sms_talk=True, monthly_cap=20_000_000)
    before = conversation.group.spending.total
    conversation.text("Ann", "good grief")
    conversation.wait(15)
    assert conversation.group.spending.total == before + 2 * 11_800
    conversation.text("Ann", "what next I wonder aloud")
    conversation.spent = 20_000_000
    conversation.wait(60)
    assert "wonder" not in "".join(conversation.inbox["Di"])


def test_one_players_talk_can_cause_only_so_many_paid_texts_a_day():
    conversation = lobby(sms_talk=True)
    for number in range(200):
        conversation.text("Ann", f"news item {number}")
        conversation.wait(30)
    assert 70 < len(conversation.inbox["Cy"] + conversation.inbox["Di"]) <= 110
    assert len(conversation.inbox["Bo"]) == 200  # WhatsApp is free in these tests
    assert sum("won't get your words" in body for body in conversation.inbox["Ann"]) == 1


def test_each_bot_has_its_own_remarks_and_they_are_never_a_text_of_their_own():
    stock_phrases = {}
    for seed in range(30):
        conversation = friends(seed=seed)
        conversation.text("Ann", "solo")
        while (group := conversation.group).table:
            conversation.text("Ann", "bs" if group.view().window else "1 card")
        for body in conversation.inbox["Ann"]:
            for bot, stock_phrase in re.findall(
                r"^(Robo|Gizmo|Pixel) (?!wins)(.*)", body, re.MULTILINE
            ):
                assert "Cards: " in body
                stock_phrases.setdefault(bot, set()).add(stock_phrase)
    assert [len(each) >= 2 for each in stock_phrases.values()] == [True] * 3
    assert len(set.union(*stock_phrases.values())) == sum(map(len, stock_phrases.values()))
