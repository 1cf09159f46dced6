"""Chat crashes nothing, makes no move and shows no hand. The examples are model-written."""

import re
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from service.languages import CODES
from service.languages.folders import description, sentence_words
from service.model.commands import Choose, Command, Naming, PlayCards, Situation, Talk, Word
from service.reading import read
from service.reading.common_words import COMMON_WORDS
from service.reading.vocabulary import KNOWN_WORDS
from tests.service.reading.situations import brief, lobby, matching, on_deck, seated, turn, window

HAND = "A A 2 3 4 4 7 10 J Q K K"
SITUATIONS = [
    Situation(),
    lobby(),
    lobby(naming=Naming.ASKED),
    lobby(is_host=True, may_deal=True, needs_zone=True),
    *map(seated, (turn(), on_deck(), window(), matching())),
    seated(turn(), question=read("two 3s", turn())),
    seated(matching(), question=read("ah 10c", matching())),
]


def vocabulary(code):
    """A language's courtesy, and all of its words."""
    words = sentence_words(code)
    every = str(to_builtins([words, description(code), KNOWN_WORDS, COMMON_WORDS]))
    return [sorted({*re.findall("[a-z]+", each)}) for each in (words.courtesy, every)]


@pytest.mark.parametrize("code", CODES)
def test_no_sentence_of_a_languages_own_words_raises(code):
    rng, (filler, words) = Random(1), vocabulary(code)
    for _ in range(50):
        pools = rng.choices([filler, words], k=rng.randint(1, 5))
        text = rng.choice([" ", " ", ", "]).join(map(rng.choice, pools))
        for situation in SITUATIONS:
            for language in CODES:
                assert isinstance(read(text, replace(situation, language=language)), Command), text


@pytest.mark.parametrize("language", CODES)
def test_a_laugh_beside_other_filler_is_read(language):
    situation = seated(window(), language=language)
    assert brief(read("jaja pues mentira", situation)) == "call"
    assert brief(read("mentira jaja xd", situation)) == "call"
    assert brief(read("jaja pero no", situation)) == "talk"


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize(
    "text",
    [
        *("4/10", "3-2", "3 - 2", "10/10", "4.7", "2/3/4", "4 €", "7 %", "23", "44"),
        *("4k", "lol 4k", "10k", "2h", "Kha", "aka", "k/d", "kd", "K d:) thanks:)"),
        *("j/k", "Q&A", "ak47", "3...2..."),
    ],
)
def test_what_is_also_a_word_a_score_a_date_or_an_amount_is_not_played(text, language):
    for situation in (turn(hand=HAND), turn("4", HAND), on_deck(HAND)):
        command = read(text, seated(situation, language=language))
        assert not isinstance(command, PlayCards | Talk)
        assert isinstance(command, Choose) or text not in ("4/10", "Kha", "k/d", "lol 4k")


@pytest.mark.parametrize("text", ["kk7", "7kk", "aa", "qk", "k/k/7", "4,10", "4 10", "kh kd"])
def test_what_can_only_be_cards_is_played(text):
    assert isinstance(read(text, seated(turn(hand=HAND))), PlayCards)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("en", text) for text in ("nooooo", "oh no", "omg no", "no no no", "yesss", "oh yeah")),
        ("en", "no?"),
        *(("es", text) for text in ("nooooo", "ay no", "oh no", "jaja no", "no jaja", "siii")),
    ],
)
def test_an_exclamation_lets_no_play_go(language, text):
    assert isinstance(read(text, seated(window(), language=language)), Talk)
    assert read("no", seated(window(), language=language)) is Word.OK


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize(
    "text",
    [
        *("I have dos reyes", "my last card is a rey", "me queda un dos", "ugh, tengo reyesss"),
        *("so many reinas over here", "ay, tengo kingsss", "que pena, me queda un as"),
        *("these REYYYES are so useless", "vaya, solo tengo reyees", "tengo un reyazo"),
    ],
)
def test_talk_names_no_card_in_any_language(text, language):
    assert read(text, seated(window(), language=language)) is Word.NAMES_CARDS


@pytest.mark.parametrize(
    "text", ["nice poker face", "my son is as tall as me", "hola, what a game", "on par with you"]
)
def test_english_that_only_looks_spanish_is_passed_on(text):
    assert read(text, seated(window())).words == text


def test_a_friend_whose_name_is_a_card_in_another_language_can_be_spoken_to():
    situation = replace(seated(window()), names=(("Ann",), ("Rey",)))
    assert isinstance(read("nice try Rey", situation), Talk)
    assert read("my last card is a rey", situation) is Word.NAMES_CARDS
