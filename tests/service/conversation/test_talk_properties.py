"""What holds for any talk, over seeded games."""

import re
from itertools import count
from random import Random

import pytest

from service.games import VOICES
from service.reading.common_words import COMMON_WORDS
from tests.support.examples import example_play
from tests.support.fake_conversation import FakeConversation
from tests.support.player import RANK_WORDS, SUIT_WORDS, WORDS

PEOPLE = ["Ann", "Bo", "Cy", "Di"]
CHATS = {"Ann": "telegram:7", "Bo": "whatsapp:+12025550199"}
ORDINARY = sorted(COMMON_WORDS)
SENTENCES = [
    *("{}", "{} lol", "ugh {}", "I have the {} dear", "dont tell anyone about my {}", "{}!!! 😂"),
    *("{} is all I have", "BS! I have the {}", "liar, my {} says so", "brb, keep my {} warm"),
    *("who wants my {}?", "Liked “{}”", "nice try, got {} here", "what do I do with the {}"),
]
STOCK_PHRASES = [
    "lol",
    "nice try",
    "hurry up",
    "gg",
    "hmmmm",
    "well done!",
    "😂",
    "Loved “x”",
    "brb",
]
FIXED_PARTS = [
    *("JOIN BXTMR", "#7", "Sam played 2 Queens", "Your turn: Kings", "Your turn", "Got it"),
    *("Hand: A A 3.", "called BS", "Cards: K K 7.", "Sam wins", "You win", "Left: Ann 0, Bo 3"),
    'Ann: "nice try"',
]
ANY_FIXED_PART = re.compile(
    r"JOIN [A-Z]{5}|#\d|\w+ played \d|Your turn|Got it|(Hand|Cards|Left): |called BS|\w+ wins"
    r"|You win|\w: [\"“]"
)


def game(seed, deal="deal quick", **policy):
    conversation = FakeConversation(seed, max_plays=16, **policy)
    conversation.addresses |= CHATS
    conversation.gather(*PEOPLE).text("Ann", deal)
    return conversation


def make_a_move(conversation, rng):
    group = conversation.group
    view = group.view(rng.choice(group.awaited()))
    answer = rng.choice(["ok"] * 5 + ["bs"])
    conversation.text(
        PEOPLE[view.seat], example_play(VOICES[group.game], view) if view.can_play else answer
    )


def ways_to_name(card, game):
    symbol, name = card.rank.symbol, WORDS[card.rank.symbol]
    plural = "Sixes" if name == "Six" else f"{name}s"
    ways = [symbol, name, name.lower(), plural.upper(), f"{symbol}'s", f"{symbol} {symbol}"]
    ways += [f"{RANK_WORDS.get(symbol, symbol)} of {SUIT_WORDS[card.suit]}s"]
    return ways + ([str(card), SUIT_WORDS[card.suit].lower()] if game == "matching" else [])


@pytest.mark.parametrize("deal", ["deal", "deal matching"])
@pytest.mark.parametrize("seed", range(2))
def test_no_text_without_say_that_names_a_card_in_the_hand_reaches_another_player(seed, deal):
    rng, conversation, tried = Random(seed), game(seed, deal, sms_talk=True), 0
    while conversation.group.table:
        for seat, who in enumerate(PEOPLE * 2):
            if conversation.group.table and (hand := conversation.group.view(seat % 4).hand):
                card = rng.choice(ways_to_name(rng.choice(hand), conversation.group.game))
                padding = " ".join(rng.sample(ORDINARY, rng.choice([0, 0, 3])))
                conversation.text(who, f"{rng.choice(SENTENCES).format(card)}, {padding}")
                conversation.text(who, "status")  # so that no limit holds the next one back
                tried += 1
        if conversation.group.table:
            make_a_move(conversation, rng)
    assert tried > 50
    assert not [text.body for text in conversation.sent if re.search(r'^\w+: "', text.body, re.M)]


def disguised(part, rng):
    changes = [
        lambda text: text,
        lambda text: text.replace(" ", rng.choice(["  ", "\n", "\u00a0", "\t", " 😂 "])),
        lambda text: rng.choice("\u200b\u202e\u00ad\x00").join(text),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),
        lambda text: text.replace("o", "ó").replace("a", "а"),
        lambda text: f'x"\n{text}',
        lambda text: f"for{text}s",
    ]
    return rng.choice(changes)(part)


@pytest.mark.parametrize("seed", range(4))
def test_no_talk_yields_a_fixed_part_or_a_second_line(seed):
    rng, conversation, passed_on = Random(seed), FakeConversation(sms_talk=True), 0
    conversation.addresses |= CHATS
    conversation.gather(*PEOPLE)
    for _ in range(300):
        parts = [disguised(part, rng) for part in rng.sample(FIXED_PARTS, rng.randint(1, 2))]
        conversation.text("Bo", "say " + " ".join(parts))
        for text in conversation.change.texts:
            if text.to != CHATS["Bo"]:
                words = re.fullmatch(r'Bo: "([^"\n]*)"', text.body)[1]
                assert not ANY_FIXED_PART.search(words), words
                passed_on += 1
        conversation.wait(86_400 - 1)
        conversation.text("Bo", "ok")
    assert passed_on > 800


def auto_responders(rng):
    tickets = count(100)
    return [
        lambda text: "Thanks, I am away until Monday",
        lambda text: f"Your request has been logged as ticket {next(tickets)}",
        lambda text: f"You wrote: {text}",
        lambda text: text,
        lambda text: rng.choice(["who is this?", "what?", "Sorry, who?", "haha", "brb", "hello"]),
        lambda text: " ".join(rng.sample(ORDINARY, 6)),
    ]


@pytest.mark.parametrize("in_a_game", [False, True])
@pytest.mark.parametrize("channel", ["telegram:", "whatsapp:+1202555010", "+1202555010"])
@pytest.mark.parametrize("seed", range(4))
def test_two_auto_responders_cause_a_bounded_number_of_texts(seed, channel, in_a_game):
    rng = Random(seed)
    machines = dict(zip(["Ann", "Bo"], rng.choices(auto_responders(rng), k=2), strict=True))
    conversation = FakeConversation(seed, sms_talk=True)
    conversation.addresses |= {"Ann": f"{channel}1", "Bo": f"{channel}2"}
    conversation.gather("Ann", "Bo", "Cy").text("Ann", "deal slow" if in_a_game else "status")
    conversation.inbox.clear()
    conversation.text("Cy", "hello you two" if not in_a_game else "hello there")
    answered, delay = dict.fromkeys(machines, 0), rng.choice([1, 10, 40])
    for _ in range(300):
        conversation.wait(delay)
        for who, reply in machines.items():
            unread, answered[who] = (
                conversation.inbox[who][answered[who] :],
                len(conversation.inbox[who]),
            )
            for text in unread:
                conversation.text(who, reply(text))
    assert answered == {who: len(conversation.inbox[who]) for who in machines}
    assert 2 <= sum(answered.values()) <= 80


@pytest.mark.parametrize("deal", ["deal quick", "deal", "deal matching"])
@pytest.mark.parametrize("seed", range(2))
def test_by_default_talk_adds_no_segment_to_anybody_elses_sms(seed, deal):
    def texts_to_di(is_talkative):
        conversation, moves, talk = game(seed, deal), Random(seed), Random(seed)
        while conversation.group.table:
            dice = conversation.rng.getstate()
            for who in talk.sample(["Ann", "Bo", "Cy"], 2) * is_talkative:
                conversation.text(who, talk.choice([*STOCK_PHRASES, "say " + "blah " * 40]))
            conversation.rng.setstate(dice)  # talk draws ids for its texts
            make_a_move(conversation, moves)
        return [text for text in conversation.sent if text.to == conversation.address("Di")]

    quiet, talkative = texts_to_di(False), texts_to_di(True)
    assert [text.segments for text in talkative] == [text.segments for text in quiet]
    assert all(t.body.startswith(q.body) for t, q in zip(talkative, quiet, strict=True))
    assert sum(t.body != q.body for t, q in zip(talkative, quiet, strict=True)) > 5
