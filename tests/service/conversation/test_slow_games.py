"""Slow games: windows in waking hours, and no text at night."""

from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from service.games import VOICES
from service.model.inputs import Reset
from service.model.quiet_hours import QuietHours, nights_of, zone_of
from tests.support.examples import example_play
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J"}
PHONES = {"Ann": "+12025550101", "Bo": "+14155550102", "Cy": "whatsapp:+442079460103"}
ZONES = {"Ann": "America/New_York", "Bo": "America/Los_Angeles", "Cy": "Europe/London"}
HOUR = 3_600


def at(day, hour, month=1):
    return int(datetime(2027, month, day, hour, tzinfo=UTC).timestamp()) * 1000


def slow_table(utc_hour=22, **phones):
    """At 22:00 UTC it is 17:00 for Ann, 14:00 for Bo, and night for Cy."""
    conversation = FakeConversation()
    conversation.addresses |= PHONES | phones
    conversation.now = at(15, utc_hour) - HOUR * 1000
    conversation.deal("deal slow", **HANDS).wait(HOUR)
    return conversation


def test_a_window_lasts_until_everyone_has_answered_or_four_hours():
    conversation = slow_table(utc_hour=16)
    conversation.text("Ann", "7")
    conversation.wait(4 * HOUR - 1)
    assert conversation.group.view().window
    conversation.wait(1)
    assert not conversation.group.view().window


def test_a_sleeper_hears_in_the_morning_and_has_their_four_hours_from_then():
    conversation = slow_table()
    conversation.text("Ann", "7")
    assert "It's night for Cy" in conversation.text("Ann", "status")
    conversation.wait(10 * HOUR - 1)
    assert conversation.inbox["Cy"] == []
    conversation.wait(1)
    assert conversation.last("Cy").startswith("#1 Ann played")
    assert conversation.group.due_at == at(16, 12)
    conversation.wait(4 * HOUR - 1)
    assert "called BS" in conversation.text("Cy", "bs")


def test_when_the_sleeper_has_answered_nobody_else_gets_more_time():
    conversation = slow_table()
    conversation.text("Ann", "7")
    conversation.wait(10 * HOUR)
    conversation.text("Cy", "ok")
    assert conversation.group.due_at == conversation.now
    conversation.wait(0)
    assert conversation.group.view().turn == 1


def test_a_player_who_writes_at_night_gets_what_waits_and_is_awake_for_five_minutes():
    conversation = slow_table()
    conversation.text("Ann", "7")
    assert conversation.text("Cy", "ok").startswith("#1 Ann played")
    conversation.text("Bo", "hello Cy")
    assert conversation.last("Cy") == 'Bo: "hello Cy"'
    conversation.wait(300)
    conversation.text("Bo", "asleep already")
    assert conversation.last("Cy") == 'Bo: "hello Cy"'
    conversation.wait(10 * HOUR)
    assert conversation.last("Cy") == 'Bo: "asleep already"'


@pytest.mark.parametrize("ending", ["stop", "forget me", Reset()])
def test_texts_that_wait_for_the_morning_go_with_an_opt_out_or_a_reset(ending):
    conversation = slow_table()
    conversation.text("Ann", "7")
    if isinstance(ending, str):
        conversation.text("Cy", ending)
    else:
        conversation.apply(ending, code=conversation.group.code)
    conversation.wait(11 * HOUR)
    assert not any("played" in body for body in conversation.inbox["Cy"])


def test_a_nights_talk_comes_in_the_mornings_one_message():
    conversation = slow_table()
    conversation.text("Ann", "7")
    for number in range(30):
        conversation.text("Bo", f"say item {number}")
    conversation.wait(10 * HOUR)
    (text,) = conversation.inbox["Cy"]
    assert text.startswith("#1 Ann played") and text.count('Bo: "item') == 30


@pytest.mark.parametrize(
    ("body", "hours_of_silence"),
    [("QUIET OFF", 0), ("quiet 9pm-6am", 8), ("quiet 23:00 to 07:00", 0), ("quiet Paris", 9)],
)
def test_quiet_changes_or_ends_the_night(body, hours_of_silence):
    conversation = slow_table(utc_hour=21)
    conversation.text("Cy", body)
    conversation.wait(HOUR)
    conversation.text("Ann", "7")
    conversation.wait(hours_of_silence * HOUR)
    assert conversation.sent[-1 if hours_of_silence else -2].queued_at == conversation.now
    assert conversation.last("Cy").startswith("#1 Ann played")


@pytest.mark.parametrize(
    "answer",
    ["10pm", "it's 22:00", "about 10 at night", "London", "QUIET UTC", "quiet now 10:01 pm"],
)
def test_a_player_whose_address_has_no_zone_is_asked(answer):
    conversation = slow_table(Cy="telegram:7")
    assert any(
        "what time is it" in text.body for text in conversation.sent if text.to == "telegram:7"
    )
    assert "I make it 10pm for you now" in conversation.text("Cy", answer)
    conversation.wait(300)
    conversation.text("Ann", "7")
    assert "played" not in conversation.last("Cy")


def test_changing_quiet_hours_never_counts_last_night_as_time_used():
    conversation = slow_table(utc_hour=19)
    conversation.text("Ann", "7")
    conversation.wait(14 * HOUR)
    conversation.text("Cy", "quiet off")
    conversation.wait(60)
    assert "called BS" in conversation.text("Cy", "bs")


def test_texts_that_outlast_whatsapps_day_are_replaced_by_a_catch_up():
    conversation = slow_table()
    conversation.group.seats[2].wrote_at -= 20 * HOUR * 1000
    conversation.text("Ann", "7")
    conversation.wait(11 * HOUR)
    assert conversation.inbox["Cy"] == []
    assert "#1 Ann played 1 Ace (4 left, pile 1). Text BS" in conversation.text("Cy", "morning all")


def test_a_player_who_is_kicked_in_the_night_wakes_to_that_and_no_prompt():
    conversation = slow_table()
    conversation.text("Ann", "7")
    conversation.text("Ann", "kick Cy")
    assert conversation.inbox["Cy"] == []
    conversation.wait(10 * HOUR)
    assert [body[:20] for body in conversation.inbox["Cy"]] == ["The host removed you"]


def test_a_change_of_pace_wakes_nobody_by_itself():
    conversation = slow_table()
    for body in ("finish", "finish", "set fast"):
        conversation.text("Ann", body)
    assert conversation.inbox["Cy"] == []


def test_other_paces_have_no_quiet_hours():
    conversation = FakeConversation()
    conversation.addresses |= PHONES
    conversation.now = at(15, 23)
    conversation.deal("deal", **HANDS).wait(100)
    conversation.now += 600_000
    conversation.text("Ann", "7")
    assert conversation.last("Cy").startswith("#1 Ann played")


@pytest.mark.parametrize(
    ("address", "zone"),
    [
        ("+12025550101", "America/New_York"),
        ("whatsapp:+4915112345678", "Europe/Berlin"),
        *(
            (unknown, "")
            for unknown in ("+15551230001", "+61412345678", "whatsapp:US.1", "telegram:7")
        ),
    ],
)
def test_the_zone_of_an_address(address, zone):
    assert zone_of(address) == zone


def test_a_night_in_which_the_clocks_go_forward_still_ends_at_eight():
    nights = nights_of(QuietHours(), PHONES["Ann"])
    assert nights.morning(at(14, 3, month=3)) == at(14, 12, month=3)
    assert nights.after_waking(at(14, 1, month=3), 2 * HOUR * 1000) == at(14, 13, month=3)


@pytest.mark.parametrize("seed", range(12))
def test_over_whole_games_nobody_is_woken_and_nobody_who_answers_within_hours_is_too_late(seed):
    rng, conversation = Random(seed), FakeConversation(seed, late_ms=8_000)
    conversation.addresses |= PHONES | {"Cy": "+442079460103"}
    conversation.gather(*PHONES).text("Ann", f"deal slow {rng.choice(['party', 'matching quick'])}")
    names = {address: who for who, address in conversation.addresses.items()}
    wrote_at, checked = dict.fromkeys(PHONES, conversation.now), len(conversation.sent)

    def is_night(who, now):
        return not 8 <= datetime.fromtimestamp(now / 1000, ZoneInfo(ZONES[who])).hour < 21

    while conversation.group.table:
        conversation.wait(rng.uniform(1, 3) * HOUR / 2)
        for seat in conversation.group.awaited():
            who, group = list(PHONES)[seat], conversation.group
            if group.table and seat in group.awaited() and not is_night(who, conversation.now):
                view, wrote_at[who] = group.view(seat), conversation.now
                answer = rng.choice(["ok", "ok", "bs"])
                conversation.text(
                    who, example_play(VOICES[group.game], view) if view.can_play else answer
                )
        for text in conversation.sent[checked:]:
            who = names[text.to]
            assert not is_night(who, text.queued_at) or text.queued_at < wrote_at[who] + 300_000
        checked = len(conversation.sent)
    conversation.wait(24 * HOUR)
    assert all("Left: " in conversation.last(who) for who in PHONES)
    assert not any(
        "Time ran out" in text.body or "Too late" in text.body for text in conversation.sent
    )
