"""Golden transcripts. `pytest --record` rewrites them; read the diff as a player would."""

from pathlib import Path

import pytest

from service.games import VOICES
from tests.support.fake_conversation import FakeConversation

FOLDER = Path(__file__).parent / "transcripts"
HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J", "Di": "4 5 6 6 10"}


def first_timers_game():
    conversation = FakeConversation(seed=7, public_url="https://games.example.com")
    conversation.text("Ann", "hi, what is this?")
    conversation.text("Ann", "New")
    conversation.text("Ann", "name ann")
    conversation.text("Bo", "join XXXXX")
    conversation.text("Bo", f"Join {conversation.group.code.lower()} Bo")
    conversation.text("Bo", "deal")
    conversation.text("Cy", conversation.group.code)
    conversation.text("Cy", "Name Cy")
    conversation.text("Ann", "deal quick")
    people = ["Ann", "Bo", "Cy"]
    while conversation.group.table:
        view = conversation.group.view()
        if view.turn is not None:
            conversation.text(
                people[view.turn], VOICES["cheat"].example(conversation.group.view(view.turn))[0]
            )
        elif view.plays % 4 == 0:
            conversation.text(people[conversation.group.awaited()[0]], "BS!")
        else:
            for seat in conversation.group.awaited():
                conversation.text(people[seat], "ok")
    conversation.text("Bo", "2 kings")
    conversation.text("Bo", "score")
    return conversation


def leaver_whose_play_is_open():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "a a")
    conversation.text("Bo", "5 9")
    conversation.wait(45)
    conversation.text("Bo", "leave")
    conversation.text("Di", "bs")
    conversation.text("Bo", "back")
    return conversation


def host_leaves():
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    conversation.text("Ann", "leave")
    conversation.text("Cy", "deal")
    conversation.text("Bo", "bot hard")
    conversation.text("Bo", "status")
    conversation.text("Ann", "back")
    return conversation


def two_late_calls():
    conversation = FakeConversation(late_ms=8_000).deal(**HANDS)
    conversation.text("Ann", "7")
    conversation.text("Bo", "2 2")
    conversation.wait(45)
    conversation.wait(3)
    conversation.text("Cy", "bs")
    conversation.text("Di", "bs")
    conversation.wait(6)
    conversation.text("Di", "bs")
    conversation.text("Cy", "bs")
    return conversation


def held_play_voided_by_a_challenge():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "a 7")
    conversation.text("Bo", "2 5")
    conversation.text("Bo", "undo")
    conversation.text("Bo", "2 2")
    conversation.text("Di", "I doubt it")
    conversation.text("Bo", "hand")
    return conversation


def idles_out_and_comes_back():
    conversation = FakeConversation(seed=2).deal(**HANDS)
    conversation.wait(180)
    conversation.text("Bo", "2")
    conversation.wait(45)
    conversation.text("Cy", "3")
    conversation.wait(45)
    conversation.text("Di", "4")
    conversation.wait(45)
    conversation.wait(45 + 180)
    conversation.text("Ann", "sorry, I was cooking")
    conversation.text("Ann", "back")
    return conversation


def pause_across_a_deadline():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "k")
    conversation.text("Ann", "x")
    conversation.wait(40)
    conversation.text("Cy", "pause")
    conversation.wait(3600)
    conversation.text("Di", "bs")
    conversation.text("Bo", "resume")
    conversation.wait(44)
    conversation.text("Di", "bs")
    return conversation


def three_as_kings():
    conversation = FakeConversation().deal(Ann="A 3 3 7 K", Bo="2 2 5 9 Q", Cy="3 4 4 8 J")
    conversation.text("Ann", "play 3 as aces")
    conversation.text("Ann", "x")
    conversation.text("Cy", "bs")
    conversation.text("Ann", "2 queens")
    conversation.text("Ann", "pass")
    conversation.text("Ann", "play 3 as 2s")
    return conversation


STORIES = [
    first_timers_game,
    leaver_whose_play_is_open,
    host_leaves,
    two_late_calls,
    held_play_voided_by_a_challenge,
    idles_out_and_comes_back,
    pause_across_a_deadline,
    three_as_kings,
]


@pytest.mark.parametrize("story", STORIES)
def test_transcript(story, request):
    golden, transcript = FOLDER / f"{story.__name__}.txt", story().transcript
    if request.config.getoption("--record"):
        golden.write_text(transcript)
    assert transcript == golden.read_text()
