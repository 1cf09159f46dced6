"""The page's suggestions, tried on the real conversation."""

from random import Random

import pytest

from service.demo.suggestions import Choices, suggest
from tests.support.fake_conversation import FakeConversation

NAMES = ("Ann", "Bo", "Cy")


class Friends(FakeConversation):
    """Three of the page's phones."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.addresses["Bo"] = "whatsapp:+12025550102"
        self.phones = {name: Choices(name) for name in NAMES}

    def send(self, name, body):
        before = len(self.sent)
        self.phones[name].sent(body)
        answer = self.text(name, body)
        for text in self.sent[before:]:
            [recipient] = (name for name in NAMES if self.address(name) == text.to)
            self.phones[recipient].received(text)
        return answer

    def offered(self, name):
        return [each.text for each in suggest(self.phones[name], list(self.phones.values()))]

    def tap(self, name, start):
        return self.send(name, next(text for text in self.offered(name) if text.startswith(start)))

    def join_up(self):
        self.tap("Ann", "NEW")
        for name in ("Bo", "Cy"):
            self.send(name, self.offered(name)[0])
        return self

    def play_to_the_end(self, names=NAMES):
        rng = Random(1)
        for _ in range(3000):
            if not self.group.table:
                return
            name = rng.choice([name for name in names if not self.phones[name].is_waiting])
            offered = [text for text in self.offered(name) if text not in ("HINT", "PISTA")]
            self.send(name, offered[-1] if rng.random() < 0.7 else rng.choice(offered))
        raise AssertionError("the game did not end")


def test_a_stranger_is_offered_solo_first():
    assert Friends().offered("Ann") == ["SOLO", "NEW Ann", "SOLO MATCHING"]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("start", ["SOLO", "SOLO MATCHING"])
def test_taps_alone_finish_a_game_against_bots(seed, start):
    friends = Friends(seed)
    friends.tap("Ann", start)
    friends.play_to_the_end(["Ann"])
    assert "Hand: " in friends.tap("Ann", "AGAIN")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "taps", [["DEAL QUICK"], ["BOT", "DEAL FULL"], ["SET MATCHING", "DEAL FULL"]]
)
def test_taps_alone_gather_friends_and_finish_a_game(seed, taps):
    friends = Friends(seed).join_up()
    for text in taps:
        assert text in friends.offered("Ann")
        friends.send("Ann", text)
    assert friends.group.table
    friends.play_to_the_end()
    for name in NAMES:
        friends.tap(name, "AGAIN")
    assert friends.group.games == 2


def test_only_the_host_is_offered_deal_and_the_role_moves():
    friends = Friends().join_up()
    assert not any("DEAL" in text for text in friends.offered("Bo"))
    friends.tap("Ann", "LEAVE")
    assert friends.offered("Bo")[0] == "DEAL QUICK"
    friends.tap("Ann", "JOIN")
    assert friends.offered("Ann")[0] == "RULES"


def test_party_is_not_offered_for_matching_bluff():
    friends = Friends().join_up()
    friends.tap("Ann", "SET MATCHING")
    assert friends.offered("Ann")[:2] == ["DEAL QUICK", "DEAL FULL"]
    friends.tap("Ann", "SET CHEAT")
    assert "DEAL PARTY" in friends.offered("Ann")


def test_a_host_who_said_hi_first_is_offered_deal_quick():
    friends = Friends()
    friends.send("Ann", "hi")
    friends.send("Ann", "NEW Ann")
    assert friends.offered("Ann")[:3] == ["DEAL QUICK", "DEAL PARTY", "DEAL FULL"]


def test_a_player_whose_seat_has_gone_is_offered_join():
    friends = Friends().join_up()
    friends.send("Bo", "LEAVE")
    friends.send("Ann", "KICK Bo")
    friends.send("Ann", "ALLOW")
    friends.send("Ann", "DEAL")
    assert "Your seat has gone" in friends.send("Bo", "BACK")
    assert friends.offered("Bo") == [
        f"JOIN {friends.group.code} Bo",
        *("SOLO", "NEW Bo"),
    ]


def test_a_held_play_can_be_undone_and_then_the_open_one_called():
    friends = Friends().deal(Ann="A 7 9", Bo="2 2 5", Cy="3 4 4")
    friends.send("Ann", "7")
    friends.tap("Bo", "play the 2 2")
    assert friends.offered("Bo") == ["BS", "UNDO", "nice try", "haha"]
    assert friends.phones["Bo"].is_waiting
    friends.tap("Bo", "UNDO")
    assert friends.offered("Bo") == ["BS", "OK", "play the 2 2", "play the 2 2 5", "HINT"]


def test_a_two_and_a_three_are_played_with_threes_due():
    friends = Friends().deal(Ann="A 7 9", Bo="2 2 5", Cy="2 3 3 4")
    for name, body in [("Ann", "a"), ("Cy", "ok"), ("Bo", "5"), ("Ann", "ok")]:
        friends.send(name, body)
    pick = friends.phones["Cy"].pick_cards
    assert pick.cards == "2 3 3 4"
    assert friends.send("Cy", f"{pick.command} 2 3").startswith("Got it: 2 3 as 2 Threes")


@pytest.mark.parametrize(("text", "undo"), [("LEAVE", "BACK"), ("PAUSE", "RESUME")])
def test_the_way_back_is_offered(text, undo):
    friends = Friends().join_up()
    friends.tap("Ann", "DEAL QUICK")
    friends.send("Bo", text)
    assert friends.offered("Bo")[0] == undo
    friends.send("Bo", undo)
    assert undo not in friends.offered("Bo")


@pytest.mark.parametrize("stop", ["stop", "please stop"])
def test_an_opted_out_phone_is_offered_start(stop):
    friends = Friends()
    friends.send("Ann", stop)
    assert friends.offered("Ann") == ["START"]
    friends.send("Ann", "START")
    assert friends.offered("Ann")[0] == "SOLO"


def test_a_question_is_offered_its_answers():
    friends = Friends().deal(Ann="A 3 3 7", Bo="2 2 5", Cy="3 4 4")
    assert "Which?" in friends.send("Ann", "play 3 as aces")
    assert friends.offered("Ann") == ["play the 3", "play the A 3 3"]
    assert "Got it" in friends.tap("Ann", "play the 3")
    assert "play the 3" not in friends.offered("Ann")


def test_an_old_ok_leaves_the_suggestions_for_the_play_that_is_awaited():
    friends = Friends().join_up()
    friends.send("Ann", "DEAL")
    opener = NAMES[friends.group.view().turn]
    friends.send(opener, friends.offered(opener)[0])
    name = NAMES[friends.group.awaited()[0]]
    friends.phones[name].sent("OK", play=friends.group.play_id(0))
    assert "OK" in friends.offered(name)
    friends.phones[name].sent("OK", play=friends.group.play_id(1))
    assert "OK" not in friends.offered(name)


def spanish_friends(seed=0):
    friends = Friends(seed)
    for name in NAMES:
        friends.send(name, "hola")
    friends.tap("Ann", "NUEVO")
    for name in ("Bo", "Cy"):
        friends.tap(name, "UNIRME")
    return friends


def test_a_spanish_phone_is_offered_spanish():
    friends = spanish_friends()
    assert friends.offered("Ann")[:3] == ["REPARTIR CORTO", "REPARTIR FIESTA", "REPARTIR LARGO"]
    friends.tap("Ann", "REPARTIR CORTO")
    friends.give({"Ann": "A 2 3", "Bo": "2 2 4", "Cy": "3 4 4"})
    friends.send("Ann", "mano")
    ann = friends.phones["Ann"]
    assert friends.send("Ann", f"{ann.typed(ann.pick_cards.command)} 2 3").startswith("Hecho: 2 3")
    assert friends.offered("Bo")[:3] == ["MENTIRA", "OK", "pongo el 2 2"]
    assert friends.phones["Bo"].command_for("pongo el 2 2") == "play the 2 2"
    assert friends.offered("Ann")[-2:] == ["buen intento", "jaja"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["REPARTIR CORTO", "AJUSTE PAREJAS"])
def test_spanish_suggestions_alone_finish_a_game(seed, game):
    friends = spanish_friends(seed)
    friends.tap("Ann", game)
    if not friends.group.table:
        friends.tap("Ann", "REPARTIR CORTO")
    friends.play_to_the_end()
    assert "No te entend" not in friends.transcript and "play the" not in friends.transcript
    assert friends.offered("Ann")[0] == "OTRA"
