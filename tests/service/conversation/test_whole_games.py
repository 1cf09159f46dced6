"""What must hold over whole games, read from the texts that were sent."""

import re
from collections import Counter
from random import Random

import pytest

from service.games import VOICES
from service.model.segments import is_gsm7, segments
from tests.support.examples import example_play
from tests.support.fake_conversation import FakeConversation
from tests.support.player import cards_in

NAMES = ["Ann", "Christiana", "Bo", "Maximilian", "Cy", "Di", "Ed", "Flo"]
TABLES = [
    (deal, seats)
    for deal in (
        "deal",
        "deal quick",
        "deal party",
        "deal clockwise reveal",
        "deal matching",
        "deal matching quick",
    )
    for seats in (3, 4, 8)
]


def play_out(conversation, people, rng, check=lambda: None):
    """People follow our own examples, let plays go, hold plays and call a fifth of the time."""
    while conversation.group.table:
        group = conversation.group
        view, awaited = group.view(), rng.choice(group.awaited())
        if awaited in (view.turn, view.on_deck):
            example = example_play(VOICES[group.game], group.view(awaited))
            answer = conversation.text(people[awaited], example)
            assert answer.startswith("Got it"), (example, answer)
        elif rng.random() < 0.2 / len(people):
            conversation.text(people[awaited], "bs")
        elif rng.random() < 0.8:
            assert "Got it" not in conversation.text(people[awaited], "ok")
        else:
            conversation.wait_for_deadline()
        check()


@pytest.mark.parametrize(("deal", "seats"), TABLES)
def test_one_text_a_player_for_each_play_and_each_challenge(deal, seats):
    people = NAMES[:seats]
    conversation = FakeConversation(seed=seats, max_plays=60).gather(*people)
    conversation.text("Ann", deal)
    dealt = len(conversation.sent)
    play_out(conversation, people, Random(seats))

    texts = [text.body for text in conversation.sent[dealt:]]
    plays = len({m[1] for body in texts if (m := re.match(r"#(\d+) \w+ played", body))})
    calls = len({m[1] for body in texts if (m := re.match(r"#(\d+) \w+ called BS", body))})
    voided = sum("is void" in body for body in texts)
    playoffs = sum(body.startswith("A tie, so") for body in texts)
    prompts = plays - calls if "matching" in deal else 0
    held_last_plays = sum("Your last play" in body for body in texts)
    assert plays >= 4
    assert len(texts) <= seats * (plays + calls + 1) + voided + prompts + playoffs + held_last_plays
    assert all(is_gsm7(text.body) for text in conversation.sent)
    others = [text for text in conversation.sent if "Left: " not in text.body]
    assert sum(text.segments == 1 for text in others) / len(others) > 0.95
    assert all(segments(text.body) <= 2 for text in conversation.sent)
    assert all(re.search(r"\w+ wins|You win", conversation.last(who)) for who in people)


class CardCheckingConversation(FakeConversation):
    """Checks each text against the cards of its reader at the moment that it is written."""

    def deliver(self):
        group = next(iter(self.groups.values()), None)
        for text in self._waiting:
            hand = re.search(r"Hand: ([^.]*)\.", text.body)
            is_latest = text is [t for t in self._waiting if t.to == text.to][-1]
            if hand and is_latest and group.table:
                seat = [seat.address for seat in group.seats].index(text.to)
                held = group.view(seat).hand
                spell = str if group.game == "matching" else lambda card: card.rank.symbol
                assert Counter(cards_in(hand[1])) == Counter(map(spell, held))
                self.hands_checked += 1
            rest = re.sub(
                r'(Hand|Cards): [^.]*\.|Got it: .*? as|You drew \w+\.|".*"|put down .*? as',
                "",
                text.body,
            )
            assert not re.search(r"\b((10|[2-9AJQK])[SHDC]|[JQK]|A(?! [a-z]))\b", rest), text.body
        super().deliver()


@pytest.mark.parametrize(("deal", "seats"), TABLES)
def test_no_text_shows_a_card_that_its_reader_may_not_see(deal, seats):
    people = NAMES[:seats]
    conversation = CardCheckingConversation(seed=seats + 10, max_plays=40)
    conversation.hands_checked = 0
    conversation.gather(*people).text("Ann", deal)
    play_out(conversation, people, Random(seats))

    assert conversation.hands_checked > seats
    for text in conversation.sent:
        if "Cards: " in text.body:
            assert re.search("called BS|their last|Got it|played|Your last play", text.body)
        if "Got it" in text.body:
            assert text.body.startswith("Got it")


def test_solo_is_one_text_to_a_game_and_teaches_it():
    conversation = FakeConversation()
    answer = conversation.text("Ann", "solo")
    assert "You may lie" in answer
    assert "Hand: " in answer
    assert (len(conversation.group.seats), conversation.group.house_rules) == (4, ("quick",))
    assert conversation.group.pace == "fast"
    play_out(conversation, ["Ann"], Random(1))
    assert "Left: " in conversation.last("Ann")
    assert sum('"' in body for body in conversation.inbox["Ann"]) <= 3  # with the first lie
