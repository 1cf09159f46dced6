"""Games with limits that ours do not have."""

from random import Random

import pytest

from engine.cheat import Cheat
from engine.games import GAMES
from engine.matching import MatchingBluff
from engine.moves import IllegalMove, Play, Reason
from engine.protocol import Setup
from tests.support.fake_conversation import FakeConversation

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


class MatchingForFour(MatchingBluff):
    seat_range = range(2, 5)


class CheatWithoutSevens(Cheat):
    """A rule that the reader cannot know from a view."""

    def apply(self, state, move, rng):
        if isinstance(move, Play) and any(card.rank == 7 for card in move.cards):
            raise IllegalMove(Reason.NOT_PLAYING)
        return super().apply(state, move, rng)


@pytest.fixture
def small_game(monkeypatch):
    monkeypatch.setitem(GAMES, "matching", MatchingForFour())


@pytest.mark.parametrize("text", ["set matching", "deal matching", "new matching"])
def test_a_game_cannot_be_chosen_for_more_than_it_seats(small_game, text):
    conversation = FakeConversation().gather(*SIX)
    assert "seats 4 at most, and this group has 6" in conversation.text("Ann", text)
    assert (conversation.group.game, conversation.group.table) == ("cheat", None)
    for name in ("Ed", "Flo"):
        conversation.text("Ann", f"kick {name}")
    conversation.text("Ann", "deal matching")
    assert conversation.group.table.size == 4


def test_a_group_that_already_has_too_many_is_not_dealt(small_game):
    conversation = FakeConversation().gather(*SIX)
    conversation.group.game, conversation.group.games = "matching", 1
    assert "seats 4 at most" in conversation.text("Ann", "deal")
    for name in SIX:
        conversation.text(name, "again")
    assert all("seats 4 at most" in conversation.last(name) for name in SIX)
    assert conversation.group.table is None


@pytest.mark.parametrize("game", GAMES)
def test_the_engine_refuses_to_deal_to_too_many(game):
    with pytest.raises(ValueError, match="8 at most"):
        GAMES[game].deal(Setup(9), Random(1))


def test_a_play_that_the_engine_refuses_is_answered_and_loses_nothing(monkeypatch):
    monkeypatch.setitem(GAMES, "cheat", CheatWithoutSevens())
    conversation = FakeConversation().deal(Ann="A 7 9", Bo="2 7 9", Cy="3 4 4")
    assert conversation.text("Ann", "7").startswith("The rules don't allow that now. Your turn")
    conversation.text("Ann", "9")
    conversation.text("Bo", "7")
    conversation.wait(45)
    assert conversation.last("Bo").startswith("The rules don't allow that now. Your turn")
    assert conversation.group.view().counts == (2, 3, 3)
    assert conversation.group.due_at
