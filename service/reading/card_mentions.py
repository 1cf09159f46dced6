"""Whether a text that is no play could still name cards.

This never looks at the hand. If we blocked only the cards that a player holds, each card that got
through would tell the table what they do not hold.
"""

import re

from engine.cards import Rank
from service.games import VOICES
from service.languages import CODES
from service.model.commands import Situation
from service.reading.card_words import CARD_WORDS, SOUNDS_LIKE_A_CARD, Token, card_tokens
from service.reading.english import COMMON_WORDS
from service.reading.lexicon import LEXICONS, language_of
from service.reading.phrasebook import phrasebook, plain_form
from service.reading.tokens import CARD_PICTURE, SUIT_SIGNS, visible
from service.reading.typos import squeezed

_GLUED_ON = re.compile(r"^(?:my|the|all|one|two|three|four)(?=\w{4})")
_BY_SQUEEZED = {squeezed(word): token for word, token in CARD_WORDS.items() if token.spelled}


def may_name_cards(text: str, situation: Situation) -> bool:
    """In any of our languages, since friends may understand one that the sender has not chosen."""
    if situation.view is None or situation.game is None:
        return False
    suits_matter = VOICES[situation.game].suits_matter
    if CARD_PICTURE.search(text) or "👑" in text:
        return True
    if suits_matter and not set(SUIT_SIGNS).isdisjoint(text):
        return True
    books = [phrasebook(code) for code in CODES]
    plain = plain_form(visible(text), situation, marks_titles=True)
    for book in books:
        plain = book.blanked("{other_senses}", plain, "_")
    # A word in capitals is a friend's name, or has a capital as "Lion King" does.
    if any(_is_surely_a_card(word, suits_matter) for word in re.findall(r"\b[a-z\d]+\b", plain)):
        return True
    # Only the text's own language can tell a noun after a number from a small word.
    written = phrasebook(language_of(text) or situation.language)
    plain = written.blanked("{measures}|{in_this_language}", plain, "_")
    signs = "{about_a_hand}|{about_suits}" if suits_matter else "{about_a_hand}"
    return any(book.has(signs, plain) for book in books)


def _is_surely_a_card(word: str, suits_matter: bool) -> bool:
    """Like "kings", "7s" and "kk7". A "king" or a "7" needs a sign in the words around it."""
    if word in COMMON_WORDS or word in SOUNDS_LIKE_A_CARD or (word.isalpha() and len(word) < 3):
        return word in ("ks", "qs", "js") or (
            suits_matter and word[:1] in "kqj" and _is_suited(word)
        )
    if any(lexicon.is_common(word) for lexicon in LEXICONS.values()):
        return False
    in_english = (each.cards.translate(each.corrected(word)) for each in LEXICONS.values())
    tokens = [token for each in (word, *in_english) for token in _tokens(each)]
    # "Qeens" can only be Queens, but "theres" is no typo for "threes".
    has_a_plural = any(t.plural and (t.plural > Rank.TEN or not t.guessed) for t in tokens)
    is_a_run = len(_tokens(word)) > 1 and not any(t.guessed or t.word == "x" for t in tokens)
    return has_a_plural or is_a_run or (suits_matter and not word.isalpha() and _is_suited(word))


def _tokens(word: str) -> tuple[Token, ...]:
    stretched = _BY_SQUEEZED.get(squeezed(word))
    tokens = card_tokens((word,)) or card_tokens((_GLUED_ON.sub("", word),))
    return tokens or ((stretched,) if stretched else ())


def _is_suited(word: str) -> bool:
    return any(token.card for token in _tokens(word))
