"""Every choice that a text carries is accepted when it is sent back."""

import re
from collections import Counter
from copy import copy
from itertools import combinations
from random import Random

import pytest

from engine.games import GAMES
from service.reading.joining import split_off_code
from tests.support.fake_conversation import FakeConversation
from tests.support.player import cards_in, symbol_of

PEOPLE = ["Ann", "Bo", "Cy", "Di"]
# Texts that lead to the rarer situations, which choices alone never reach.
DETOURS = ["pause", "leave", "back", "hi", "bus", "a king?", "play 3 as aces", "kick Di"]
# What the sender must get back, by the first word of the command.
ANSWERS = {
    "SOLO": "Hand: ",
    "NEW": "JOIN ",
    "JOIN": "You're in group",
    "BACK": "Welcome back|You're in group",
    "DEAL": "Hand: ",
    "BOT": " joined",
    "SET": " pace",
    "AGAIN": "in for the rematch|Hand: ",
    "WHOS": "In: you",
    "IN": "In: .*you",
    "TAKE": "cards now",
    "LEAVE": "You left",
    "RULES": "BS",
    "STATUS": "pile|Group",
    "HAND": "Hand: |no cards left|next game",
    "HINT": 'Text (BS|OK|")',
    "SCORE": "Score",
    "RECAP": "Game \\d",
    "WATCH": "watching",
    "COMMANDS": "STATUS",
    "RESUME": "You resumed",
    "UNDO": "Taken back",
    "BS": "You called BS",
    "play": "Got it",
}


def fork(conversation):
    """Records are replaced and never changed, so a copy of the dictionaries is enough."""
    other = FakeConversation()
    for name in ("players", "groups", "addresses", "now"):
        setattr(other, name, copy(getattr(conversation, name)))
    return other


def detours(choices):
    """Those above, and any two cards of the hand, which in Matching Bluff may need a claim."""
    picks = [[each.command, *each.cards.split()[:2]] for each in choices or () if each.cards]
    return DETOURS + [" ".join(pick) for pick in picks] * 5


def check(conversation, who, choice, as_button):
    trial = fork(conversation)
    answer = trial.text(who, choice.command, button_for=choice.play if as_button else None)
    verb = split_off_code(choice.command)[1].split()[0]
    if verb in ("OK", "OUT"):
        assert trial.groups != conversation.groups
    elif "play is void" in answer:  # it was accepted and closed the window, and then a bot called
        return verb
    else:
        assert re.search(ANSWERS[verb], answer), (choice, answer)
    if choice.note in ("true", "a bluff"):
        cards, claim = re.search(r"Got it: (.+?) as \d (\w+)", answer).groups()
        is_true = all(symbol_of(claim) in card for card in cards_in(cards))
        assert is_true == (choice.note == "true"), (choice, answer)
    return verb


def check_picking(conversation, who, choice, picked):
    answer = fork(conversation).text(who, " ".join([choice.command, *picked]))
    if "don't match" in answer:
        played = answer.partition(" don't match")[0]
    else:
        played = re.match(r"Got it: (.+?) as ", answer)[1]
    assert Counter(cards_in(played)) == Counter(picked)


def is_talk(text):
    return re.match(r'\w+: "', text.body)


def test_every_choice_offered_over_random_evenings_is_accepted():
    verbs = set()
    for seed in range(9):
        rng, conversation = Random(seed), FakeConversation(seed, max_plays=12)
        conversation.addresses["Cy"] = "telegram:7"
        conversation.gather(*PEOPLE[: 2 + seed % 3], new="new matching" if seed % 2 else "new")
        latest = {}
        for _ in range(150):
            who = rng.choice(PEOPLE)
            moves = [choice.command for choice in latest.get(who, ())[:3] if not choice.cards]
            body = rng.choice(moves if moves and rng.random() < 0.75 else detours(latest.get(who)))
            before = len(conversation.sent)
            conversation.text(who, body)
            for player in conversation.players.values():
                player.usage = {}  # or the limits on repeated texts would silence some answers
            names = {address: name for name, address in conversation.addresses.items()}
            texts = [text for text in conversation.sent[before:] if not is_talk(text)]
            offered = {names[text.to]: text.choices for text in texts}
            latest |= offered
            for name, choices in offered.items():
                assert choices
                for choice in choices:
                    if not choice.cards:
                        verbs.add(check(conversation, name, choice, rng.random() < 0.5))
    too_rare = {"TAKE", "IN", "JOIN", "WATCH", "SCORE"}  # these have tests of their own
    assert verbs >= {*ANSWERS, "OK"} - too_rare


@pytest.mark.parametrize("game", GAMES)
def test_any_cards_picked_from_the_hand_are_the_cards_played(game):
    for seed in range(6):
        rng, conversation = Random(seed), FakeConversation(seed).gather(*PEOPLE)
        conversation.text("Ann", f"deal {game}")
        for _ in range(4):  # the ranks up to Four can be taken for counts
            who = PEOPLE[conversation.group.view().turn]
            last = [text for text in conversation.sent if text.to == conversation.address(who)][-1]
            (choice,) = (each for each in last.choices if each.cards)
            hand = choice.cards.split()[:7]
            picks = {
                pick
                for size in conversation.group.view().play_sizes
                for pick in combinations(hand, size)
            }
            for picked in rng.sample(sorted(picks), min(len(picks), 30)):
                check_picking(conversation, who, choice, picked)
            plays = (each.command for each in last.choices if each.command.startswith("play"))
            conversation.text(who, next(plays))
            conversation.wait_for_deadline()


def test_a_player_whose_seat_has_gone_can_take_the_join_that_is_offered():
    conversation = FakeConversation().gather("Ann", "Bo")
    for who, body in [("Ann", "kick Bo"), ("Ann", "allow"), ("Bo", "back")]:
        conversation.text(who, body)
    assert check(conversation, "Bo", conversation.sent[-1].choices[0], as_button=False) == "JOIN"


def test_both_answers_to_a_question_are_accepted():
    conversation = FakeConversation().deal(Ann="A 3 3 7 K", Bo="2 2 5", Cy="3 4 4")
    conversation.text("Ann", "play 3 as aces")
    offered = conversation.sent[-1].choices
    assert [check(conversation, "Ann", choice, as_button=True) for choice in offered] == [
        "play"
    ] * 2
    assert [choice.label for choice in offered] == ["X: play 3", "Z: play A 3 3"]


def test_a_choice_is_too_late_once_its_play_is_past():
    conversation = FakeConversation().deal(Ann="A 7 9", Bo="2 2 5", Cy="3 4 4")
    conversation.text("Ann", "hand")
    choice = conversation.sent[-1].choices[0]
    conversation.text("Ann", "7")
    conversation.text("Bo", "bs")
    conversation.text("Ann", "9")
    conversation.text("Bo", "bs")
    assert conversation.text("Ann", "the A", button_for=choice.play).startswith("Too late")
    assert conversation.text("Ann", "the A").startswith("Got it")
