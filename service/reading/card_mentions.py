"""Whether a text that is no play could still name cards.

A word for a card counts unless the words beside it give it another sense, as in "dinner at 7".
This never looks at the hand. If we blocked only the cards that a player holds, each card that got
through would tell the table what they do not hold.
"""

import re

from engine.cards import RANKS, Rank
from service.games import VOICES
from service.languages import CODES
from service.model.commands import Situation
from service.reading.card_words import CARD_WORDS, Token, card_tokens
from service.reading.common_words import COMMON_WORDS
from service.reading.lexicon import LEXICONS, language_of
from service.reading.phrasebook import phrasebook
from service.reading.plain_form import plain_form
from service.reading.typos import squeezed
from service.reading.words import CARD_PICTURE, SUIT_SIGNS, visible

_GLUED_ON = re.compile(r"^(?:my|the|all|one|two|three|four)(?=\w{4})")
_BY_SQUEEZED = {squeezed(word): token for word, token in CARD_WORDS.items() if token.spelled}
# "AS" and "AD" are Aces only in capitals, and "A" only if it does not start a sentence.
_ACE_IN_CAPITALS = re.compile(r"\b(?:[Aa]'s|A[SHDC])\b|(?<=[a-z,] )A\b(?! [io]n (?!my hand))")


def may_name_cards(text: str, situation: Situation) -> bool:
    """Every language is checked, since friends may know one that the sender has not chosen."""
    if situation.view is None or situation.game is None:
        return False
    typed, suits_matter = visible(text), VOICES[situation.game].suits_matter
    if CARD_PICTURE.search(text) or "👑" in text:
        return True
    if suits_matter and not set(SUIT_SIGNS).isdisjoint(text):
        return True
    if not typed.isupper() and _ACE_IN_CAPITALS.search(typed):
        return True
    books = [phrasebook(code) for code in CODES]
    plain = plain_form(typed, situation, marks_titles=True)
    if situation.view.deck.jokers and any(book.has("{joker}", plain) for book in books):
        return True
    if any(book.has("{my_hand}", plain) and book.has("{rank}", plain) for book in books):
        return True
    for book in books:
        plain = book.blanked("{other_senses}", plain, "_")
    if any(_is_misspelt_cards(word, suits_matter) for word in re.findall(r"\b[a-z\d]+\b", plain)):
        return True
    plain = phrasebook(situation.language).blanked("{measures}", plain, "_")
    # Only the text's own language can tell a noun after a number from a small word.
    written = phrasebook(language_of(text) or situation.language)
    plain = written.blanked("{measures}|{in_this_language}", plain, "_")
    signs = "{about_a_hand}|{about_suits}" if suits_matter else "{about_a_hand}"
    return any(book.has(signs, plain) for book in books)


def _is_misspelt_cards(word: str, suits_matter: bool) -> bool:
    """Whether the word is cards that no pattern lists: "qeens", "kiiings", "mykings" or "kk7"."""
    if word in COMMON_WORDS or any(lexicon.is_common(word) for lexicon in LEXICONS.values()):
        return False
    tokens = _tokens(word)
    if any(token.card for token in tokens) and word[0] != "a":
        return suits_matter or any(token.plural for token in tokens)
    is_a_run = len(tokens) > 1 and not any(token.guessed or token.word == "x" for token in tokens)
    for lexicon in LEXICONS.values():
        tokens += _tokens(lexicon.cards.translate(lexicon.corrected(word)))
    # "Qeens" can only be Queens, but "theres" is no typo for "threes".
    plurals = [(t.plural, t.guessed) for t in tokens if t.plural in RANKS and t.word != "as"]
    return is_a_run or any(rank and (rank > Rank.TEN or not guessed) for rank, guessed in plurals)


def _tokens(word: str) -> tuple[Token, ...]:
    stretched = _BY_SQUEEZED.get(squeezed(word))
    tokens = card_tokens((word,)) or card_tokens((_GLUED_ON.sub("", word),))
    return tokens or ((stretched,) if stretched else ())
