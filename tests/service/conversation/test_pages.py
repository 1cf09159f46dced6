"""LINK, taps, and handing a player back from their page to texts."""

import re

import pytest
from msgspec.structs import replace

from service.model.inputs import Disband, Remove, Undelivered
from service.model.messages import Consent, Fault
from service.model.page_links import read_token
from service.model.records import Tally
from service.model.segments import segments
from tests.support.fake_chat import FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import TOKEN, FakePages

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J"}


def table(*on_pages, deal="deal", addresses=None, **policy):
    conversation = FakePages(**policy)
    conversation.addresses |= addresses or {}
    conversation.deal(deal, **HANDS).open(*on_pages)
    conversation.inbox.clear()
    return conversation


def time_left(conversation):
    clock = conversation.group.table.clock
    return None if clock.ends_at is None else round((clock.ends_at - conversation.now) / 1000)


# The link


@pytest.mark.parametrize("typed", ["LINK", "link", " Link. ", "link?", "/link", "new link please"])
@pytest.mark.parametrize("address", ["+12025550001", "whatsapp:+12025550001", "telegram:7"])
def test_link_is_answered_with_one_segment_that_ends_in_the_link(typed, address):
    conversation = table(addresses={"Bo": address})
    answer = conversation.text("Bo", typed)
    assert re.search(r" https://games\.example\.com/table#[A-Za-z0-9]{25}$", answer)
    assert segments(answer) == 1
    assert conversation.sent[-1].traceless
    assert TOKEN.search(answer)[1][5:] not in repr(conversation.groups) + repr(conversation.players)


def test_link_says_why_there_is_none():
    assert re.search("in a group|needs a seat", FakePages().text("Ann", "link"))
    assert re.search("no table page|No page", FakeConversation().gather("Ann").text("Ann", "link"))


def test_it_is_offered_on_joining_and_at_the_deal_of_a_long_game_if_there_is_a_page():
    conversation = FakePages().gather("Ann", "Bo", "Cy")
    assert "LINK" in conversation.inbox["Bo"][0]
    assert "LINK" in conversation.text("Di", f"watch {conversation.group.code}")
    assert "LINK" not in conversation.text("Ann", "deal quick")
    for body in ("finish", "finish"):
        conversation.text("Ann", body)
    assert "LINK" in conversation.text("Ann", "deal full")
    without = FakeConversation().gather("Ann", "Bo", "Cy")
    without.text("Ann", "deal")
    assert "LINK" not in without.transcript


@pytest.mark.parametrize(
    ("who", "event"),
    [
        *(("Bo", body) for body in ("link", "leave", "stop", "forget me")),
        ("Ann", "kick Bo"),
        ("Bo", Remove()),
        ("Bo", Undelivered(Fault.OPTED_OUT)),
        ("Ann", Disband()),
    ],
)
def test_what_revokes_a_link(who, event):
    conversation = table("Bo")
    conversation.text(who, event) if isinstance(event, str) else conversation.apply(event, who=who)
    for body in ("start", "back"):
        conversation.text("Bo", body)
    assert conversation.view("Bo") is None
    before = [group.table for group in conversation.groups.values()]
    conversation.tap("Bo", "pause")
    after = [group.table for group in conversation.groups.values()]
    assert (after, conversation.change.texts) == (before, [])


@pytest.mark.parametrize("body", ["link", "leave"])
def test_a_player_whom_a_stand_in_has_replaced_keeps_their_link_and_can_revoke_it(body):
    conversation = table("Ann")
    conversation.group.seats[0].timeouts = 1
    conversation.text("Bo", "haha")
    conversation.wait(181)
    assert [each.command for each in conversation.view("Ann").buttons] == ["BACK"]
    conversation.text("Ann", body)
    assert conversation.view("Ann") is None


def test_news_of_a_revoked_link_comes_by_text():
    conversation = table("Bo", "Cy")
    conversation.text("Ann", "kick Bo")
    conversation.tap("Cy", "leave")
    assert "removed you" in conversation.last("Bo")
    assert "You left" in conversation.last("Cy")


def test_a_link_pasted_as_talk_loses_its_token():
    conversation = table(addresses={"Bo": "telegram:7"})
    url = conversation.text("Ann", "link").split()[-1]
    conversation.text("Ann", f"say look {url}")
    assert conversation.last("Bo") == 'Ann: "look https://games.example.com/table#..."'
    conversation.text("Ann", f"say it's {url.partition('#')[2]}")
    assert conversation.last("Bo") == 'Ann: "it\'s ..."'


@pytest.mark.parametrize("token", ["", "BXTMR", "bxtmr" + "a" * 20, "BXTMR" + "é" * 20, "B" * 26])
def test_a_token_of_the_wrong_shape_leads_nowhere(token):
    assert read_token(token) is None


# While it is open


def test_an_open_page_gets_lines_and_no_texts_while_friends_play_on_by_text():
    conversation = table("Ann", "Bo")
    assert conversation.play("Ann", "7") == "Got it: 7 as 1 Ace."
    conversation.text("Cy", "say that's a lie")
    conversation.text("Cy", "bs")
    assert conversation.read("Bo") == [
        *("Ann joined.", "Cy joined.", "Cheat with Ann and Cy!"),
        "#1 Ann played 1 Ace (4 left, pile 1).",
        'Cy: "that\'s a lie"',
        "#1 Cy called BS on Ann's 1 Ace. Cards: 7. A lie! Ann takes 1 and plays next.",
    ]
    assert [line.reveal.cards for line in conversation.view("Bo").lines if line.reveal] == [["7S"]]
    assert conversation.inbox["Ann"] == conversation.inbox["Bo"] == []
    assert conversation.inbox["Cy"][0].startswith("#1 Ann played 1 Ace")


def test_a_tap_is_free_and_its_talk_reaches_sms_only_as_a_stock_phrase():
    conversation = table("Ann")
    assert conversation.tap("Ann", "haha").startswith('Ann: "haha"')
    assert (conversation.change.cost_in, conversation.inbox["Bo"]) == (0, [])
    assert "Ann: haha" in conversation.text("Bo", "hand")


def test_a_tap_for_a_play_that_is_past_is_refused():
    conversation = table("Ann", "Bo", "Cy")
    conversation.play("Ann", "7")
    call, cards = conversation.view("Cy").call, conversation.view("Bo").picking
    conversation.tap("Bo", conversation.view("Bo").call)
    conversation.play("Ann", "K")  # play 2, which Bo had been about to make; he is next again
    assert conversation.tap("Cy", call).startswith("Too late")
    assert conversation.tap("Bo", f"{cards.command} 9", cards.play).startswith("Too late")
    assert conversation.group.view().window and conversation.group.table.held is None


def test_a_watcher_has_no_hand_and_follows_every_play():
    conversation = table()
    conversation.text("Di", f"watch {conversation.group.code} Di")
    conversation.open("Di").text("Ann", "7")
    view = conversation.view("Di")
    assert (view.hand, view.can_play, view.can_call) == ([], False, False)
    assert view.open_play.text == "Ann played 1 Ace"
    assert conversation.read("Di")[-1] == "#1 Ann played 1 Ace (4 left, pile 1)."


def test_a_game_on_pages_goes_on_at_the_monthly_cap():
    conversation = table("Ann", "Bo", "Cy", monthly_cap=50_000_000)
    conversation.spent = 50_000_000
    assert conversation.play("Ann", "7").startswith("Got it")
    conversation.put_down("Bo")
    conversation.wait(15)
    assert conversation.group.table.paused
    assert ["budget" in text for text in conversation.inbox["Bo"]] == [True]

    conversation.spent = 52_000_000
    assert "budget" in conversation.open("Bo").tap("Bo", "link")
    assert "You resumed" in conversation.tap("Bo", "resume")
    conversation.put_down("Bo")
    conversation.wait(15)
    assert conversation.group.table.paused and len(conversation.inbox["Bo"]) == 1


def test_a_page_does_not_get_round_the_allowance():
    conversation = FakePages(monthly_cap=50_000_000).gather("Ann").open("Ann")
    (player,) = conversation.players.values()
    player.usage["spent"] = Tally(2_500_000, conversation.now + 60_000)
    assert "all the paid texts" in conversation.tap("Ann", "deal quick")


def test_taps_do_not_reopen_whatsapps_day():
    conversation = table("Bo", addresses={"Bo": "whatsapp:+12025550001"})
    conversation.text("Ann", "pause")
    conversation.now += 86_400_000
    conversation.tap("Bo", "resume")
    conversation.text("Ann", "7")
    assert conversation.read("Bo")[-1].startswith("#1 Ann played")
    conversation.put_down("Bo")
    conversation.wait(15)
    assert conversation.inbox["Bo"] == []
    assert time_left(conversation) is None


def test_texts_that_wait_for_morning_go_to_a_page_that_is_opened():
    conversation = table("Cy", deal="deal slow", addresses={"Cy": "+14155550102"})  # at midnight
    conversation.put_down("Cy")
    conversation.wait(600)
    conversation.text("Ann", "7")
    conversation.open("Cy").wait(9 * 3_600)
    assert conversation.read("Cy")[3].startswith("#1 Ann played")
    assert conversation.inbox["Cy"] == []


def test_forget_me_clears_the_lines_that_name_a_player():
    conversation = table("Ann")
    conversation.text("Bo", "say swordfish")
    conversation.text("Bo", "forget me")
    assert not re.search(
        r"swordfish|\bBo\b", repr([conversation.journals, conversation.view("Ann")])
    )


# Time


@pytest.mark.parametrize(
    ("deal", "on_pages", "seconds"),
    [
        ("deal", ["Bo", "Cy"], 10),
        ("deal fast", ["Bo", "Cy"], 10),
        ("deal", ["Ann", "Bo"], 45),
        ("deal window 20s", ["Bo", "Cy"], 20),
    ],
)
def test_a_window_is_short_when_everyone_awaited_is_on_a_page(deal, on_pages, seconds):
    conversation = table(*on_pages, deal=deal)
    conversation.text("Ann", "7")
    conversation.wait(seconds - 0.1)
    assert conversation.group.view().window
    conversation.wait(0.2)
    assert not conversation.group.view().window


def test_a_window_shrinks_when_only_pages_are_left_but_never_grows_for_that():
    for waited, left in [(5, 10), (40, 5)]:
        conversation = table("Bo")
        conversation.text("Ann", "7")
        conversation.wait(waited)
        conversation.text("Cy", "ok")
        assert time_left(conversation) == left


def test_bots_wait_so_that_a_page_can_be_followed():
    conversation = FakePages(seed=3)
    conversation.text("Ann", "solo")
    conversation.open("Ann")
    pauses = []
    while conversation.group.table:
        view, before = conversation.view("Ann"), conversation.now
        if view.let_go:
            conversation.tap("Ann", view.let_go)
        elif view.is_awaited:
            conversation.play("Ann", view.hand[0])
        else:
            plays = conversation.group.view().plays
            conversation.wait((conversation.group.table.bots_due_at - before) / 1000)
            pauses.append(round((conversation.now - before) / 100) / 10)
            assert not conversation.group.table or conversation.group.view().plays <= plays + 1
    assert set(pauses) == {1.5, 3}


# Handing back


def test_a_prompt_that_the_page_never_showed_has_no_clock_until_its_text_is_out():
    conversation = table("Bo", "Cy")
    conversation.put_down("Cy")
    conversation.stuck.add("Cy")
    conversation.text("Ann", "7")
    conversation.wait(60)
    assert time_left(conversation) is None
    conversation.stuck.clear()
    conversation.deliver()
    (text,) = conversation.inbox["Cy"]
    assert "#1 Ann played 1 Ace" in text and "within 45s" in text and "Hand: 3 4 4 8 J." in text
    conversation.wait(44)
    assert "You called BS" in conversation.text("Cy", "bs")


def test_a_page_that_is_closed_in_mid_window_does_not_lose_it():
    conversation = table("Bo", "Cy")
    conversation.text("Ann", "7")
    conversation.wait(2)
    conversation.put_down("Cy")
    conversation.wait(14.9)
    assert conversation.inbox["Cy"] == []
    conversation.wait(0.2)
    assert len(conversation.inbox["Cy"]) == 1
    assert time_left(conversation) == 45


def test_a_page_that_is_closed_at_the_end_of_a_turn_does_not_lose_it():
    conversation = table("Ann")
    conversation.wait(170)
    conversation.put_down("Ann")
    conversation.wait(16)
    assert "Your turn: Aces" in conversation.last("Ann")
    assert time_left(conversation) == 179


def test_nobody_is_texted_whom_the_game_does_not_need_and_then_texts_go_on():
    conversation = table("Cy")
    conversation.put_down("Cy")
    conversation.wait(30)
    assert conversation.inbox["Cy"] == []
    conversation.text("Ann", "7")
    assert conversation.last("Cy").startswith("#1 Ann played")


def test_the_next_player_is_texted_although_they_have_let_the_play_go():
    conversation = table("Bo")
    conversation.text("Ann", "7")
    conversation.tap("Bo", conversation.view("Bo").let_go)
    conversation.put_down("Bo")
    conversation.wait(15)
    assert "Your turn: 2s" in conversation.last("Bo")


@pytest.mark.parametrize("taps", [[], ["score"]])
def test_a_page_that_comes_and_goes_brings_two_texts_a_play_at_most(taps):
    conversation = table("Ann")
    for _ in range(6):
        conversation.open("Ann").put_down("Ann")
        for text in taps:
            conversation.tap("Ann", text)
        conversation.wait(16)
    assert len(conversation.inbox["Ann"]) == 2


def test_glancing_at_the_page_does_not_keep_a_window_open():
    conversation = table("Bo", "Cy")
    conversation.text("Ann", "7")
    for _ in range(5):
        conversation.open("Cy").put_down("Cy")
        conversation.wait(20)
    assert conversation.group.view().window is None


def test_a_page_that_asks_but_never_draws_its_prompt_is_handed_back():
    conversation = table("Cy")
    conversation.put_down("Cy")
    conversation.text("Ann", "7")
    link = conversation.links["Cy"].digest
    for _ in range(16):
        conversation.page_requests[link] = replace(
            conversation.page_requests[link], at=conversation.now
        )
        conversation.wait(1)
    assert "#1 Ann played 1 Ace" in conversation.last("Cy")


def test_no_clock_goes_on_waiting_for_a_page_that_has_closed():
    conversation = table("Bo")
    conversation.put_down("Bo")
    for who, body in [("Ann", "7"), ("Bo", "2 2"), ("Bo", "undo")]:
        conversation.text(who, body)
    assert time_left(conversation) == 45


def test_a_second_look_at_night_does_not_cost_the_mornings_prompt():
    conversation = table("Bo", deal="deal slow", addresses={"Bo": "+14155550102"})
    conversation.wait(600)
    conversation.text("Ann", "7")
    for _ in range(4):
        conversation.open("Bo").put_down("Bo")
        conversation.wait(60)
    conversation.wait(8 * 3_600)
    assert ["Your turn" in text for text in conversation.inbox["Bo"]] == [True]


@pytest.mark.parametrize("was_shown", [False, True])
def test_an_ending_comes_by_text_unless_the_page_showed_it(was_shown):
    conversation = table("Cy", max_plays=1)
    conversation.text("Ann", "A A")
    conversation.tap("Cy", conversation.view("Cy").let_go)
    if not was_shown:
        conversation.put_down("Cy")
    conversation.text("Bo", "ok")
    conversation.put_down("Cy")
    conversation.wait(16)
    assert ["Ann wins" in text for text in conversation.inbox["Cy"]] == [True] * (not was_shown)


def test_a_text_from_the_phone_works_at_once_and_is_answered_there():
    conversation = table("Ann")
    assert conversation.text("Ann", "7").startswith("Got it: 7 as 1 Ace")
    conversation.text("Bo", "bs")  # her page is still in front of her
    assert len(conversation.inbox["Ann"]) == 1
    assert "called BS" in conversation.read("Ann")[-1]


def test_a_flood_of_taps_is_refused_and_leaves_the_phone_its_texts():
    conversation = table("Bo", texts_per_minute=30)
    answers = [conversation.tap("Bo", f"say number {n}") for n in range(70)]
    assert "too many" in answers[60] and answers[61:] == [""] * 9
    assert "Hand: " in conversation.text("Bo", "hand")


def test_any_text_brings_a_prompt_that_the_page_never_showed():
    conversation = table("Cy")
    conversation.put_down("Cy")
    conversation.text("Ann", "7")
    assert "#1 Ann played 1 Ace" in conversation.text("Cy", "haha")
    assert time_left(conversation) == 45


@pytest.mark.parametrize("opt_out", [{"body": "/stop"}, {"body": "", "consent": Consent.STOP}])
def test_a_chats_member_who_opts_out_loses_their_link_and_gets_no_more_texts(opt_out):
    chat = ChatWithPages().deal(Ann="A 7", Bo="2 2", Cy="3 4").open("Bo")
    chat.text("Bo", **opt_out)
    assert chat.view("Bo") is None
    assert chat.group.present == [0, 1, 2]
    told = len(chat.inbox["Bo"])
    chat.type("Ann", "/kick Bo")
    assert len(chat.inbox["Bo"]) == told


class ChatWithPages(FakePages, FakeChat):
    pass
