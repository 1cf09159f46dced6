"""Random evenings in a group chat, with a friend by SMS."""

from collections import defaultdict
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from service.channels.buttons import data_of
from service.model.addresses import phone_key
from service.model.group_chats import ChatEvent
from service.model.inputs import Remove, Reset
from service.model.messages import Consent, Form
from tests.support.fake_chat import CHAT, ON_TELEGRAM, FakeChat

TYPED = (
    *("/new", "/new matching", "/new party", "/join", "/deal", "/again", "/leave", "/back"),
    *("/hand", "/status", "/score", "/recap", "/rules", "/bs", "/ok", "/undo", "/pause", "/resume"),
    *(
        "/play A",
        "/play 2 3",
        "/play two hearts",
        "K",
        "7 7",
        "bs",
        "/kick Bo",
        "/bot",
        "/name Zed",
    ),
    *("/finish", "/set window 20s", "/say hi", "/what do I have?", "/x@bot", "/start", "/link"),
)
TEXTED = ("ok", "bs", "hand", "back", "again", "deal", "resume", "haha", "leave", "new", "start")


def random_act(chat, rng):
    """One that can be repeated on a copy of the evening."""
    who, roll = rng.choice(ON_TELEGRAM), rng.random()
    if roll < 0.55 and chat.keyboards.get(CHAT):
        rows = chat.ephemeral.get(who) if rng.random() < 0.1 else None
        button = rng.choice(rng.choice(rows or chat.keyboards[CHAT]))
        return lambda chat: chat.press(who, button)
    if roll < 0.75:
        who, typed = rng.choice([*ON_TELEGRAM, CHAT]), rng.choice(TYPED)
        return lambda chat: chat.type(who, typed)
    group = next((group for group in chat.groups.values() if group.chat), None)
    if roll < 0.87 and group:
        who, text = rng.choice([who, "Di"]), rng.choice([*TEXTED, *[f"join {group.code}"] * 3])
        return lambda chat: chat.text(who, text)
    if roll < 0.96 or not group:
        seconds = rng.choice([10, 45, 45, 180, 700, 30_000])
        return lambda chat: chat.wait(seconds)
    return rng.choice(
        [
            lambda chat: chat.happens(ChatEvent.BOT_SILENCED),
            lambda chat: chat.happens(ChatEvent.BOT_ADDED),
            lambda chat: chat.happens(ChatEvent.MEMBER_LEFT, who),
            lambda chat: chat.text(who, "", consent=Consent.STOP),
            lambda chat: chat.text(who, "forget me"),
            lambda chat: chat.apply(Reset(), code=group.code),
            lambda chat: chat.apply(Remove(), who=who),
        ]
    )


def evening(seed, steps=300):
    rng, chat = Random(seed), FakeChat(seed, max_plays=20, public_url="https://games.example.com")
    chat.address("Di")
    for _ in range(steps):
        for player in chat.players.values():
            player.usage = {}
        yield chat, random_act(chat, rng)


def with_hands_swapped(chat):
    """A copy in which two hands of one size have changed places, if there are two."""
    for group in chat.groups.values():
        hands = list(group.table.state.hands) if group.chat and group.table else []
        pairs = [
            (a, b) for a in range(len(hands)) for b in range(a) if len(hands[a]) == len(hands[b])
        ]
        if pairs and not group.table.held:
            other, swapped, (a, b) = FakeChat(), group.copy(), pairs[0]
            for name in ("players", "groups", "addresses", "now", "policy", "rng"):
                setattr(other, name, copy(getattr(chat, name)))
            other.journals = defaultdict(list, {c: list(e) for c, e in chat.journals.items()})
            hands[a], hands[b] = hands[b], hands[a]
            swapped.table.state = replace(group.table.state, hands=tuple(hands))
            other.groups[group.code] = swapped
            return other
    return None


def shown_to_all(texts):
    return [(text.body, text.buttons) for text in texts if text.to == "telegram:-100"]


@pytest.mark.parametrize("seed", range(4))
def test_what_the_chat_sees_depends_on_no_hidden_card(seed):
    compared = 0
    for chat, act in evening(seed):
        other, already = with_hands_swapped(chat), len(chat.sent)
        act(chat)
        if other:
            act(other)
            ours, theirs = shown_to_all(chat.sent[already:]), shown_to_all(other.sent)
            # Bots play and call by their cards, and a challenge shows some.
            if not any("#" in body or "win" in body for body, _ in ours + theirs):
                assert ours == theirs
                compared += bool(ours)
    assert compared


@pytest.mark.parametrize("seed", range(8, 12))
def test_telegram_could_send_it_all_and_no_clock_is_left_waiting(seed):
    for chat, act in evening(seed):
        already = len(chat.sent)
        act(chat)
        for text in chat.sent[already:]:
            assert text.body or text.form is not Form.MESSAGE
            assert all(len(data_of(key).encode()) <= 64 for row in text.buttons for key in row)
            if text.to in chat.addresses.values() and text.form is Form.MESSAGE and not text.chat:
                assert chat.players[phone_key(text.to)].introduced or text.traceless, text.body
        for group in chat.groups.values():
            if group.table and group.table.clock:
                assert group.table.clock.ends_at, chat.transcript[-2000:]


@pytest.mark.parametrize("game", ["cheat", "matching"])
def test_each_claim_button_plays_its_claim_without_a_question(game):
    for seed in range(3):
        rng, chat = Random(seed), FakeChat(seed).gather("Ann", "Bo", "Cy", new=f"/new {game}")
        chat.press("Ann", "Deal full")
        while chat.group.table and chat.group.view().plays < 26:
            view = chat.group.view()
            label = rng.choice(chat.labels()[:-3])
            receipt = chat.press(chat.group.seats[view.turn].name.plain, label)
            play = chat.group.view().window
            claimed = f"Play {play.count}" if view.only_claim else play.claim.symbol
            assert receipt.startswith("Got it")
            assert label == claimed.translate(str.maketrans("SHDC", "♠♥♦♣"))
            chat.wait(45)
