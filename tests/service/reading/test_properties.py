"""What holds for any text at all."""

import cProfile
from collections import Counter
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.games import GAMES
from engine.moves import CloseWindow, Play, TimeOut
from engine.protocol import Setup
from service.model.commands import (
    Choose,
    Command,
    Declare,
    Kick,
    Naming,
    PlayCards,
    Situation,
    Talk,
    Word,
)
from service.model.names import Name
from service.reading import read
from service.reading.card_words import CARD_WORDS
from service.reading.names import read_name
from service.reading.vocabulary import KNOWN_WORDS
from tests.service.reading.situations import NAMES, lobby, matching, on_deck, seated, turn, window

SITUATIONS = [
    Situation(),
    turn(),
    on_deck(),
    window(),
    matching(),
    seated(on_deck()),
    seated(matching()),
    lobby(naming=Naming.ASKED),
    replace(matching(), question=read("ah 10c", matching())),
]
ODDITIES = [*"#-~\n\"“”?/@$'♥👍½ﷺİß\u0301\u200b", "#7", "sam", "bxtmr", "please", "play", "is"]
LONGEST_TEXT = 1600


def test_no_mixture_of_our_own_words_raises():
    rng = Random(1)
    heads = ["", "", "say", "who", "bs", "new", "join", "name", "kick", "start", "set", "play", "i"]
    pools = [sorted(KNOWN_WORDS), sorted(CARD_WORDS), ODDITIES]
    for _ in range(2_000):
        words = [
            rng.choice(heads),
            *(rng.choice(rng.choice(pools)) for _ in range(rng.randrange(5))),
        ]
        text = rng.choice([" ", " ", ""]).join(words)
        assert isinstance(read(text, rng.choice(SITUATIONS)), Command), text


@settings(max_examples=200)
@given(st.text(st.characters()), st.sampled_from(["", "new ", "join ", "bs ", "k k "]))
def test_no_text_raises(text, head):
    for situation in SITUATIONS:
        assert isinstance(read(head + text, situation), Command)


@settings(max_examples=400)
@given(st.text(st.characters(), max_size=6))
def test_a_name_is_short_plain_and_visible(typed):
    name = read_name(typed)
    if isinstance(name, Name):
        assert name.plain.isascii() and name.plain.replace(" ", "", 1).isalnum()
        assert len(name.plain) <= 20
        assert name.shown.isprintable() and set(name.shown).isdisjoint('<>&*_`[]"')


def calls_made(text, situation):
    with cProfile.Profile() as profile:
        read(text, situation)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("head", ["", "play ", "bs ", "new ", "join ", "7\n-"])
@pytest.mark.parametrize(
    "unit", ["k", "2 ", "as ", "a ", "2 8s ", "kongs ", "please ", "“a", "\n-", "é", "👍", "sam "]
)
def test_work_grows_no_faster_than_the_text(head, unit):
    for situation in (on_deck(), matching(), seated(on_deck())):
        quarter, whole = (
            calls_made((head + unit * size)[:size], situation)
            for size in (LONGEST_TEXT // 4, LONGEST_TEXT)
        )
        assert whole <= 4.5 * quarter
        assert whole <= 100 * LONGEST_TEXT


def plays_in(command):
    choices = command.choices if isinstance(command, Choose) else (command,)
    return [choice for choice in choices if isinstance(choice, PlayCards)]


def card_talk(rng, view):
    held = [word for card in view.hand for word in (str(card), card.rank.symbol)]
    grammar = ["a", "2", "3", "two", "and", "as", "cards", "my", "all", "play", "x", "yes", "k"]
    pools = [held, held, held, grammar, grammar, sorted(CARD_WORDS)]
    return " ".join(rng.choice(rng.choice(pools)) for _ in range(rng.randint(1, 5)))


@pytest.mark.parametrize("name", GAMES)
def test_the_engine_accepts_whatever_is_played_or_offered(name):
    game, rng, seen = GAMES[name], Random(2), Counter()
    for _ in range(5):
        state, _ = game.deal(Setup(seats=4, max_plays=30), rng)
        question = None  # kept across turns, so that some answers come too late
        while (seat := game.view(state, None).turn) is not None:
            view = game.view(state, seat)
            for _ in range(50):
                command = read(card_talk(rng, view), Situation(name, view, NAMES, None, question))
                seen[type(command)] += 1
                question = command if isinstance(command, Choose | Declare) else question
                for play in plays_in(command):
                    assert set(play.cards) <= set(view.hand)
                    game.apply(state, Play(seat, play.cards, play.claim), rng)
            state, _ = game.apply(state, TimeOut(), rng)
            state, _ = game.apply(state, CloseWindow(), rng)
    assert seen[PlayCards] > 100
    assert seen[Choose] > 10


def test_a_word_that_is_not_about_cards_spoils_any_play():
    rng = Random(3)
    for _ in range(1000):
        situation = rng.choice([turn(), matching()])
        words = card_talk(rng, situation.view).split()
        words.insert(
            rng.randint(0, len(words)), rng.choice(["not", "or", "maybe", "minutes", "if"])
        )
        assert not isinstance(read(" ".join(words), situation), PlayCards), words


def typos(word):
    for at in range(len(word) + 1):
        start, rest = word[:at], word[at:]
        yield from (start + rest[1:], start + rest[1:2] + rest[:1] + rest[2:])
        yield from (start + letter + end for letter in ascii_lowercase for end in (rest, rest[1:]))


@pytest.mark.parametrize("word", ["leave", "forgetme", "kick", "stop", "quit", "cancel", "begin"])
def test_no_typo_is_taken_for_a_command_that_cannot_be_undone(word):
    for typo in set(typos(word)) - {word, "iquit"}:  # "I quit" is a command
        command = read(typo, turn())
        assert command not in (Word.LEAVE, Word.FORGET_ME, Word.STOP), typo
        assert not isinstance(command, Kick), typo


DECORATIONS = [
    str.upper,
    str.title,
    lambda text: f"  {text}\n",
    lambda text: f"{text}!!",
    lambda text: f"*{text}*",
    lambda text: f"😈 {text} 👨‍👩‍👧",
    lambda text: f"\ufeff\u200e{text}\u2069",
    lambda text: f"{text} :)",
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace(" ", " ,  "),
    lambda text: text.replace("7", "7\ufe0f\u20e3"),
    "\u200b".join,
    lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),
]
CLEAN = """k k 7, 2 kings, play 3 as kings, two 3s, 7 as queens, k, as ad, ah 10c as 8s, bs, bs #7,
    ok, hand, leave, forget me, stop, new quick, join bxtmr, bxtmr, deal, bot hard, set slow"""


@settings(max_examples=500)
@given(
    st.sampled_from([text.strip() for text in CLEAN.split(",")]),
    st.lists(st.sampled_from(DECORATIONS), min_size=1, max_size=3),
    st.sampled_from(SITUATIONS),
)
def test_decoration_changes_nothing(text, decorations, situation):
    decorated = text
    for decorate in decorations:
        decorated = decorate(decorated)
    clean = read(text, situation)
    assume(not isinstance(clean, Talk))  # which keeps its decoration
    assert read(decorated, situation) == clean != Word.UNREADABLE
