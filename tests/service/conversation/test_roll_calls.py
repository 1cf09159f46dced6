"""WHOS IN and what follows from it. The fake's clock starts on Friday 15 January, 08:00 UTC."""

import re
from datetime import UTC, datetime

import pytest

from service.model.inputs import Reset
from service.model.segments import segments
from service.model.units import HOUR, SECOND
from tests.support.evenings import allow_nudges, family, play_out
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

DAY = 24 * 3_600
ASKED = "Reply IN or OUT"


def friends(kind=FakeConversation, days_later=7):
    """Three in New York, at 1pm some days after their game."""
    conversation = kind(max_plays=3, public_url="https://games.example.com")
    conversation.now += 10 * HOUR
    conversation.gather("Ann", "Bo", "Cy").text("Ann", "deal")
    play_out(conversation)
    conversation.wait(days_later * DAY)
    conversation.inbox.clear()
    return conversation


def dealt_in(conversation):
    group = conversation.group
    return [seat.name.plain for seat in group.seats[: group.table.size] if not seat.bot]


def wait_until(conversation, *utc):
    conversation.wait(datetime(*utc, tzinfo=UTC).timestamp() - conversation.now / SECOND)


@pytest.mark.parametrize("body", ["deal", "again", "Who's in?", "WHOS IN", "¿quién viene?"])
def test_after_a_silence_the_group_is_asked_and_a_deal_is_for_those_who_came(body):
    conversation = friends()
    conversation.text("Bo", body)
    assert conversation.group.table is None
    assert all(ASKED in conversation.last(who) for who in ("Ann", "Cy"))
    conversation.text("Cy", "yes please")
    conversation.text("Cy", "deal")
    played = dealt_in(conversation)
    play_out(conversation)
    assert (played, len(conversation.inbox["Ann"])) == (["Bo", "Cy"], 1)


def test_sign_ups_from_days_ago_deal_nobody_in():
    conversation = friends(days_later=0)
    conversation.text("Ann", "again")
    conversation.text("Bo", "again")
    conversation.wait(5 * DAY)
    conversation.text("Cy", "status")
    conversation.text("Cy", "again")
    assert conversation.group.table is None
    assert ASKED in conversation.last("Ann")


def test_nor_do_they_when_the_last_one_leaves():
    conversation = friends(days_later=0)
    conversation.text("Ann", "again")
    conversation.text("Bo", "again")
    conversation.wait(5 * DAY)
    conversation.text("Cy", "leave")
    assert conversation.group.table is None


def test_whoever_sat_out_is_asked_next_time_and_has_their_place():
    conversation = friends()
    for who, body in [("Bo", "whos in"), ("Ann", "out"), ("Cy", "in"), ("Bo", "deal")]:
        conversation.text(who, body)
    play_out(conversation)
    conversation.wait(7 * DAY)
    conversation.text("Cy", "whos in")
    assert [ASKED in text and "wins" not in text for text in conversation.inbox["Ann"]] == [
        True
    ] * 2
    for who, body in [("Ann", "ok"), ("Bo", "👍"), ("Ann", "deal")]:
        conversation.text(who, body)
    assert dealt_in(conversation) == ["Ann", "Bo", "Cy"]


ANSWERS = {
    "In": """IN | I’m in! | count me in x | yep | y | ok thanks | Yes dear I'll be there
        | Sounds good | see you then | voy | me apunto | Sí mijita ahí estaré | yo sí | again""",
    "Out": """out. | no | count me out | Sorry, can't make it | No thank you dear | not this week
        | yes but not this week | no voy | hoy no | no, lo siento | no puedo""",
    "No answer yet": """I'm in, if I finish work | in? | not sure I'm in
        | no idea | no worries | what time? | sí, pero no sé""",
}


@pytest.mark.parametrize(
    ("body", "counted"),
    [(body.strip(), counted) for counted, bodies in ANSWERS.items() for body in bodies.split("|")],
)
def test_an_answer_is_counted_and_anything_else_is_asked_about(body, counted):
    conversation = friends()
    conversation.text("Bo", "español" if re.search("voy|me ap|í|hoy|siento|puedo", body) else "hi")
    conversation.text("Ann", "whos in")
    told = conversation.text("Bo", body)
    lists = conversation.text("Ann", "whos in").split(". ")
    assert "Bo" in next(each for each in lists if each.startswith(f"{counted}:"))
    assert bool(re.search("IN or OUT|VOY o NO VOY", told)) == (counted == "No answer yet")


def test_the_tally_is_gathered():
    conversation = family()
    conversation.now += 10 * HOUR
    conversation.text("Mum", "whos in")
    conversation.inbox.clear()
    conversation.text("Dad", "in")
    conversation.wait(10)
    conversation.text("Kit", "out")
    conversation.wait(3_600)
    (tally,) = conversation.inbox["Mum"]
    assert tally.startswith("In: you and Dad. Out: Kit. No answer yet: Bea.")


@pytest.mark.parametrize(
    ("when", "question", "answer", "said_back"),
    [
        ("Sunday", "what time", "7pm", "Sunday 24 Jan, 7pm"),
        ("sunday at 7", "am or pm", "pm", "Sunday 24 Jan, 7pm"),
        ("today 9am", "passed", "tomorrow 9am", "Saturday 23 Jan, 9am"),
        ("March 3 7pm", "two weeks", "Feb 3 7pm", "Wednesday 3 Feb, 7pm"),
        ("blursday", "When is that", "in 2 hours", "Friday 22 Jan, 3pm"),
    ],
)
def test_a_doubtful_time_gets_a_question_and_nobody_is_asked(when, question, answer, said_back):
    conversation = friends()
    assert question in conversation.text("Ann", f"WHOS IN {when}")
    assert not conversation.inbox["Bo"]
    assert said_back in conversation.text("Ann", answer)
    assert said_back in conversation.last("Bo")


def test_an_asker_of_unknown_zone_is_asked_for_it():
    conversation = family()
    conversation.now += 10 * HOUR
    assert "Where are you" in conversation.text("Dad", "whos in tomorrow 8pm")
    assert "8pm (Paris time)" in conversation.text("Dad", "Paris")
    assert "2pm (New York time)" in conversation.last("Mum")


def test_in_spanish_by_sms():
    conversation = friends()
    for who in ("Ann", "Bo"):
        conversation.text(who, "español")
    assert "¿De la manana" in conversation.text("Ann", "Quién viene el sábado a las 7").replace(
        "ñ", "n"
    )
    assert "sabado 23 ene, 19:00" in conversation.text("Ann", "de la tarde")
    assert "Responde VOY o NO VOY" in conversation.last("Bo")
    assert segments(conversation.last("Bo")) == 1


def test_who_is_in_the_kitchen_calls_nobody():
    conversation = friends()
    conversation.text("Ann", "who's in the kitchen?")
    assert conversation.group.roll_call is None


def test_nobody_is_asked_at_night():
    conversation = friends()
    conversation.wait(10 * 3_600)
    assert "night for Bo and Cy" in conversation.text("Ann", "whos in sunday 7pm")
    wait_until(conversation, 2027, 1, 23, 12, 59)
    assert not conversation.inbox["Bo"]
    conversation.wait(120)
    assert [ASKED in text for text in conversation.inbox["Bo"]] == [True]


def test_the_reminder_keeps_its_hour_across_summer_time_and_goes_only_to_those_still_in():
    conversation = family()
    wait_until(conversation, 2027, 3, 10, 18)
    conversation.text("Mum", "whos in sunday 10pm")
    for who, body in [
        ("Dad", "in"),
        ("Kit", "in"),
        ("Bea", "voy"),
        ("Kit", "STOP"),
        ("Dad", "leave"),
    ]:
        conversation.text(who, body)
    wait_until(conversation, 2027, 3, 15, 1, 59)
    conversation.inbox.clear()
    conversation.wait(61)
    assert [who for who, texts in conversation.inbox.items() if texts] == ["Mum"]
    assert "time to play" in (told := " ".join(conversation.inbox["Mum"]))
    assert "couldn't reach Bea" in told


def test_a_deal_days_early_is_asked_about():
    conversation = friends()
    conversation.text("Ann", "whos in sunday 7pm")
    conversation.text("Bo", "in")
    assert "isn't time yet" in conversation.text("Ann", "deal")
    conversation.text("Ann", "deal")
    assert dealt_in(conversation) == ["Ann", "Bo"]


def test_a_group_is_asked_once_a_day_and_a_new_time_asks_only_those_who_were_in():
    conversation = friends()
    conversation.text("Ann", "whos in sunday 7am")
    conversation.text("Bo", "in")
    assert "7pm" in conversation.text("Ann", "whos in sunday 7pm")
    assert "time has changed" in conversation.last("Bo") and ASKED in conversation.last("Bo")
    assert len(conversation.inbox["Cy"]) == 1
    assert "7pm" in conversation.text("Cy", "in")


def test_a_member_who_ignores_three_is_not_asked_until_they_write():
    conversation = friends()
    for _ in range(5):
        told = conversation.text("Ann", "whos in")
        conversation.text("Bo", "out")
        conversation.wait(2 * DAY)
    assert len(conversation.inbox["Cy"]) == 3
    assert "couldn't reach Cy" in told
    conversation.text("Cy", "score")
    conversation.text("Ann", "whos in")
    assert ASKED in conversation.last("Cy")


def test_with_no_template_the_asker_gets_a_line_to_forward():
    conversation = family()
    conversation.wait(7 * DAY + 10 * 3_600)
    conversation.inbox.clear()
    conversation.text("Mum", "whos in")
    *told, line = conversation.inbox["Mum"]
    assert "couldn't reach Bea" in told[-1]
    assert line == "Who's in for Quick Cheat? Text IN or OUT to +12025550100."
    assert not conversation.inbox["Bea"]
    assert "Cuento contigo" in conversation.text("Bea", "IN")


def test_a_slow_games_turn_nudges_once_and_the_news_follows_the_answer():
    conversation = FakeConversation()
    conversation.addresses["Bo"] = "whatsapp:+12025550102"
    allow_nudges(conversation)
    conversation.deal("deal slow party", Ann="A A 3", Bo="2 2 5").text("Ann", "set no timer")
    conversation.wait(DAY + 10 * 3_600)
    before = len(conversation.sent)
    conversation.text("Ann", "a a")
    conversation.wait(3_600)
    to_bo = [text for text in conversation.sent[before:] if text.to == conversation.address("Bo")]
    assert [text.is_nudge for text in to_bo] == [True]
    assert "Ann played 2 Aces" in conversation.text("Bo", "hi")


def test_on_the_page():
    pages = friends(FakePages).open("Ann", "Bo")

    def tap(who, label):
        pages.tap(who, next(each for each in pages.view(who).buttons if each.label == label))

    tap("Ann", "Who's in?")
    assert pages.view("Bo").status == "Ann asks: who's in for Cheat?"
    tap("Bo", "I'm in")
    assert pages.view("Ann").gathering == "In: you and Bo.\nNo answer yet: Cy."
    tap("Bo", "Deal")
    assert dealt_in(pages) == ["Ann", "Bo"]


def test_whatsapp_gets_buttons():
    conversation = family()
    conversation.text("Dad", "whos in")
    asked = next(t for t in reversed(conversation.sent) if t.to == conversation.address("Bea"))
    ((yes, no),) = asked.buttons
    assert (yes.label, no.label) == ("Voy", "No voy")
    assert "Cuento contigo" in conversation.text("Bea", yes.command, button_for=yes.play)


@pytest.mark.parametrize(
    "body",
    ["anyone want to play tonight at 8?", "lets play again sunday 7pm", "anyone up for a game"],
)
@pytest.mark.parametrize("answer", ["whos in", "yes", "x"])
def test_a_game_proposed_in_plain_words_is_offered_as_a_roll_call(body, answer):
    conversation = friends()
    assert "Shall I ask who can play" in conversation.text("Ann", body)
    assert not conversation.group.roll_call
    conversation.text("Ann", answer)
    assert ASKED in conversation.last("Bo")
    assert bool(re.search("[78]pm", conversation.last("Bo"))) == bool(re.search("[78]", body))


def test_an_operators_reset_ends_a_roll_call_with_its_answers():
    conversation = friends()
    conversation.text("Ann", "whos in sunday 7pm")
    conversation.text("Bo", "in")
    conversation.apply(Reset(), code=conversation.group.code)
    assert not (conversation.group.roll_call or any(s.signed_up for s in conversation.group.seats))


@pytest.mark.parametrize("body", ["call it off", "cancel the game", "suspender"])
def test_the_asker_can_call_it_off(body):
    conversation = friends()
    conversation.text("Bo", "whos in sunday 7pm")
    conversation.text("Cy", "in")
    assert "Only the host" in conversation.text("Cy", body)
    conversation.text("Bo", body)
    conversation.wait(3 * DAY)
    assert conversation.last("Cy") == "Bo called the game off."


def test_a_host_who_says_out_is_host_until_a_game_is_dealt_without_them():
    conversation = friends()
    for who, body in [("Bo", "whos in"), ("Ann", "out"), ("Cy", "in")]:
        conversation.text(who, body)
    assert conversation.group.host == conversation.address("Ann")
    assert "You are the host now" in conversation.text("Cy", "deal")


@pytest.mark.parametrize("body", ["again", "in"])
def test_somebody_who_had_left_can_come_back_by_saying_in(body):
    conversation = friends()
    for who, each in [("Cy", "leave"), ("Ann", "whos in sunday 7pm"), ("Bo", "in")]:
        conversation.text(who, each)
    assert "In: you, Ann and Bo" in conversation.text("Cy", body)
    assert conversation.group.table is None


def test_a_new_time_wakes_nobody_and_deals_in_nobody_who_agreed_to_the_old_one():
    conversation = friends()
    conversation.text("Ann", "whos in sunday 7pm")
    conversation.text("Bo", "in")
    conversation.wait(14 * 3_600)
    conversation.inbox.clear()
    conversation.text("Cy", "whos in in 10 minutes")
    conversation.wait(600)
    conversation.text("Cy", "deal")
    assert (dealt_in(conversation), conversation.inbox["Bo"]) == (["Cy"], [])


def test_a_question_that_never_went_does_not_count_as_ignored():
    conversation = friends()
    conversation.text("Cy", "quiet tokyo")
    for _ in range(4):
        conversation.wait(DAY)
        for who, body in [("Ann", "whos in"), ("Bo", "in"), ("Ann", "deal")]:
            conversation.text(who, body)
        play_out(conversation)
    conversation.wait(DAY + 6 * 3_600)
    conversation.text("Ann", "whos in")
    assert ASKED in conversation.last("Cy")


def test_a_seat_that_sits_out_goes_before_its_phones_record_would():
    conversation = friends(days_later=61)
    for who, body in [("Ann", "whos in"), ("Bo", "in"), ("Ann", "deal")]:
        conversation.text(who, body)
    assert conversation.address("Cy") not in str(conversation.group)


def test_somebody_who_was_left_out_can_take_over_a_bot():
    conversation = friends()
    for who, body in [("Ann", "whos in"), ("Bo", "in"), ("Ann", "deal")]:
        conversation.text(who, body)
    assert "TAKE OVER" in conversation.text("Cy", "in")
    assert "Hand: " in conversation.text("Cy", "take over")
