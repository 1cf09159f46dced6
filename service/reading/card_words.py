"""The words for cards, and everything that each of them can mean."""

import re

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import DECK, RANKS, Rank, Suit
from service.reading.typos import intended_word
from service.reading.words import SUIT_SIGNS, Words, word_set


class Token(Struct, frozen=True):
    """A word with all its senses: "2" is a rank and a number, "8s" a plural and a card."""

    word: str
    rank: Rank | None = None
    plural: Rank | None = None
    suit: Suit | None = None
    card: tuple[Rank, Suit] | None = None
    number: int | None = None
    spelled: bool = False  # written out: "king", not "k"
    guessed: bool = False  # mistyped, misheard, or as likely to be plain English


Tokens = tuple[Token, ...]

AND = word_set("and & + n plus with then")
AS = word_set("as claim claiming claimed declare declaring declared say saying called")
ARTICLES = word_set("a an")
OWN = word_set("the my both these those")
ANY_CARDS = word_set("card cards")
_GRAMMAR = AND | AS | ARTICLES | OWN | ANY_CARDS | word_set("of all x any random other more")

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_NUMBERS = {"one": 1, "1": 1, "single": 1, "pair": 2, "couple": 2, "double": 2, "triple": 3}
_NUMBERS |= {"trip": 3, "quad": 4, "0": 0, "zero": 0}
_SOUNDS_LIKE = {
    "ace": "ase ice ays",
    "aces": "acres asses ases acs aes acez 1s ones",
    "one": "won",
    "two": "to too tow",
    "twos": "tos toos",
    "three": "tree free",
    "threes": "trees freeze",
    "four": "for fore",
    "fours": "force fors",
    "five": "fiv hive",
    "six": "sex sicks sics",
    "eight": "ate",
    "eights": "ates",
    "nine": "nein",
    "ten": "tin t",
    "tens": "tense tins",
    "jack": "jak jac jay 11",
    "jacks": "jax jays",
    "queen": "cue queue 12",
    "king": "kong kin kig kng 13",
    "pair": "pear pare",
    "spades": "spaids spaces",
    "hearts": "hurts",
}
_MOST_WORDS = len(DECK)
# These split into cards, but may be a number, an amount like "4k", or a word like "aka".
_MAY_BE_NO_CARDS = re.compile(r"\d+k?|jk|(?!a+$)[a-z]*a[a-z]*")
_CARD_RUN = re.compile(r"(?:(?:10|[2-9ajqk])[shdc]?)+")
_CARD = re.compile(r"(?:10|[2-9ajqk])[shdc]?")
_DIGITS_OR_LETTERS = re.compile(r"\d+|\D+")
_MULTIPLIED = re.compile(r"([ajqk]|\d+)x([ajqk]s?|\d+s?)")


def _card_words() -> dict[str, Token]:
    tokens = [Token(word) for word in _GRAMMAR]
    tokens += [Token(word, number=number) for word, number in _NUMBERS.items()]
    for rank, name in zip(RANKS, _RANK_NAMES.split(), strict=True):
        symbol = rank.symbol.lower()
        number = int(rank) if symbol.isdigit() else None
        tokens += [Token(symbol + suit.lower(), card=(rank, suit)) for suit in Suit]
        tokens += [
            Token(symbol, rank=rank, number=number),
            Token(symbol + "s", plural=rank, card=(rank, Suit.SPADES)),
            Token(name, rank=rank, number=number, spelled=True),
            Token("sixes" if rank is Rank.SIX else name + "s", plural=rank, spelled=True),
        ]
    tokens += [Token("deuce", rank=Rank.TWO, spelled=True)]
    tokens += [Token("deuces", plural=Rank.TWO, spelled=True)]
    tokens += [Token("sixs", plural=Rank.SIX, spelled=True)]
    tokens += [Token(word, rank=Rank.JOKER, spelled=True) for word in ("joker", "jkr")]
    tokens += [Token("jokers", plural=Rank.JOKER, spelled=True)]
    for suit, sign in zip(Suit, SUIT_SIGNS, strict=True):
        name = suit.name.lower()
        tokens += [Token(word, suit=suit) for word in (sign, suit.lower())]
        tokens += [Token(word, suit=suit, spelled=True) for word in (name, name[:-1])]
    return {token.word: token for token in tokens}


CARD_WORDS = _card_words()
_WITH_MISHEARD = CARD_WORDS | {
    heard: replace(CARD_WORDS[word], word=heard, guessed=True)
    for word, sounds in _SOUNDS_LIKE.items()
    for heard in sounds.split()
}
_BEFORE_SUIT = AS | {"of"} | {word for word, token in _WITH_MISHEARD.items() if token.rank}
_SPELLED = tuple(word for word, token in CARD_WORDS.items() if token.spelled)


def card_tokens(words: Words) -> Tokens | None:
    """The words as the tokens of a play. None unless every word belongs in one."""
    if len(words) > _MOST_WORDS:
        return None
    tokens: list[Token] = []
    for word in words:
        if token := _WITH_MISHEARD.get(word):
            tokens.append(token)
        elif found := _run_together(word) or _mistyped(word):
            tokens += found
        else:
            return None
    if len(tokens) > 2 and tokens[-2].word == "for" and not tokens[-1].rank:
        tokens[-2] = CARD_WORDS["claim"]  # "7 for kings", where "for kings" alone may be four
    return tuple(tokens)


def suits_in_place(words: Words) -> Words:
    """Keep a suit's sign where a suit belongs, as in "8♦", "♦8" and "as ♦", and drop the rest."""
    signs, ranks = words[::2], words[1::2]
    if len(signs) == len(ranks) and all(sign in SUIT_SIGNS for sign in signs):
        words = tuple(word for card in zip(ranks, signs, strict=True) for word in card)
    return tuple(
        word
        for before, word in zip(("", *words), words, strict=False)
        if word not in SUIT_SIGNS or before in _BEFORE_SUIT
    )


def _run_together(word: str) -> list[Token]:
    """The tokens in a word like "kk7", "as8d", "kx2" or "2kings"."""
    if times := _MULTIPLIED.fullmatch(word):
        pieces = [times[1], "x", times[2]]
    elif _CARD_RUN.fullmatch(word):
        pieces = _CARD.findall(word)
    else:
        pieces = _DIGITS_OR_LETTERS.findall(word)
    if not all(piece in CARD_WORDS for piece in pieces):
        return []
    tokens = [CARD_WORDS[piece] for piece in pieces]
    is_a_guess = _MAY_BE_NO_CARDS.fullmatch(word) is not None
    return [replace(token, guessed=is_a_guess) for token in tokens]


def _mistyped(word: str) -> list[Token]:
    plural = word.endswith("s")
    alike = [known for known in _SPELLED if known.endswith("s") == plural]
    known = intended_word(word, alike) or intended_word(word, _SPELLED)
    return [replace(CARD_WORDS[known], word=word, guessed=True)] if known else []
