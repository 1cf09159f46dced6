"""Whole games, by phones that know only their texts."""

import re

from tests.end_to_end.conftest import WINDOW_SECONDS
from tests.end_to_end.steps import assert_fairly_played, players, texts_with
from tests.support.player import ANNOUNCEMENT, Player


def caller_of(play):
    """One caller for each play, so that no second BS lands on the next."""
    return "Bo" if play["name"] == "Ann" else "Ann"


class Actor(Player):
    """Four of these bring about each turn of events in Cheat, whatever the deal.

    Until a call has failed, one card is always true, and is called. A last play is always a lie,
    and the first is called. Nobody answers the first play or the winning one.
    """

    def __init__(self, name):
        super().__init__(name)
        self.has_seen_truth = self.has_seen_lie = False

    def answer(self, text):
        self.has_seen_truth |= "True!" in text
        self.has_seen_lie |= "A lie!" in text or "Caught!" in text
        answer, play = super().answer(text), ANNOUNCEMENT.match(text)
        if not play:
            return answer
        is_last = "(0 left" in text
        is_bait = play["count"] == "1" and play["number"] != "1" and not self.has_seen_truth
        if is_bait or (is_last and not self.has_seen_lie):
            return "BS" if self.name == caller_of(play) else None
        return None if answer == "OK" and (is_last or play["number"] == "1") else answer

    def choose_cards(self, due):
        if not self.has_seen_truth:
            return [due] if due in self.hand else self.hand[1:3]
        # The lowest and the highest card are kept for last, and cannot both be due.
        return self.hand if len(self.hand) <= 4 else self.hand[1:-1][:4]


class Finalist(Player):
    """Uncalled, all three would go out in the fourth round. Each call sets one of them back."""

    def wants_to_call(self, play):
        return play["number"] == "13" or (play["number"] == "1" and self.name == caller_of(play))

    def lets_go(self, play):
        return play["number"] != "1"


class Doubter(Player):
    """Calls the first play that it hears of."""

    has_called = False

    def wants_to_call(self, play):
        is_first, self.has_called = not self.has_called, True
        return is_first


def test_four_phones_play_cheat_to_a_winner(deployment, deal):
    group = deal("NEW", players(4, Actor)).play().finish()

    assert_fairly_played(group, deployment)
    story = group.transcript()
    assert re.search(r"You called BS .* True! You take", story)
    last_lie = re.search(r"#(\d+) (\w+) played .*\(0 left", story)
    assert re.search(rf"{last_lie[2]} < #{last_lie[1]} \w+ called BS .* Caught! You take", story)
    assert sum(len(texts_with("You win", phone)) for phone in group.phones.values()) == 1

    received = [text for phone in group.phones.values() for text in phone.received]
    announced = [text for text in received if ANNOUNCEMENT.match(text.body)]
    first, second = ([t.at for t in announced if t.body.startswith(f"#{n} ")] for n in (1, 2))
    ending = next(text for text in received if "You win" in text.body)
    assert min(second) - min(first) >= WINDOW_SECONDS
    assert ending.at - max(text.at for text in announced) >= WINDOW_SECONDS


def test_matching_bluff_is_settled_by_a_playoff(deployment, deal):
    group = deal("NEW matching slow", players(3, Finalist)).play().finish()

    assert_fairly_played(group, deployment)
    phones = group.phones.values()
    assert [len(texts_with("playoff", phone)) for phone in phones] == [1, 1, 1]
    (onlooker,) = (phone for phone in phones if not texts_with("#13", phone))
    (winner,) = (name for name, phone in group.phones.items() if texts_with("You win", phone))
    assert texts_with(f"{winner} wins!", onlooker)


def test_sms_whatsapp_and_telegram_play_one_game(deployment, deal):
    table, channels = [*players(3), Doubter("Di")], ["sms", "sms", "whatsapp", "telegram"]
    presses_before = len(deployment.sandbox.telegram.presses)
    group = deal("NEW quick slow", table, channels).play().finish()

    assert_fairly_played(group, deployment)
    answers = [sent.body for sent in group.sent["Di"] if sent.body in ("BS", "OK")]
    assert set(answers) == {"BS", "OK"}
    assert len(deployment.sandbox.telegram.presses) - presses_before == len(answers)
    assert len(texts_with("You called BS", group.phones["Di"])) == 1
