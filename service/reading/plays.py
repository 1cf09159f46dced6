"""Reading a play: the whole text must parse, or nothing is played."""

from engine.cards import Rank
from service.games import VOICES
from service.games.readings import decide
from service.model.commands import (
    Choose,
    Command,
    Declare,
    PlayCards,
    Problem,
    Refusal,
    Situation,
    Word,
)
from service.reading.card_words import AND, CARD_WORDS, Tokens, card_tokens
from service.reading.play_grammar import requests_in
from service.reading.play_parts import Circumstances
from service.reading.typos import one_key_off
from service.reading.words import Words, trimmed, word_set

_VERBS = word_set("play plays put lay place drop throw use discard claim declare p")
_PARTICLES = word_set("down out in")
_FACE_DOWN = word_set("face down facedown")
JUST_K = (("k",), ("kk",))
# On their own these are more often English than cards.
_ALSO_WORDS = (("as",), ("ad",), ("ac",), ("ak47",))


def read_play(words: Words, situation: Situation, unsure: bool = False) -> Command | None:
    """None if the words are no play. With `unsure`, even a single reading is asked about."""
    view = situation.view
    verb, cards = _split_verb(words)
    if not cards:
        no_cards = Refusal(Problem.NO_CARDS if view and view.can_play else Problem.OUT_OF_TURN)
        return no_cards if verb == "play" else None
    tokens = card_tokens(cards)
    if not tokens or (_has_a_joker(tokens) and not (view and view.deck.jokers)):
        return None
    circumstances = _circumstances(situation)._replace(has_verb=bool(verb))
    requests = requests_in(tokens, circumstances)
    if not requests and not _is_long_list(tokens, circumstances.most):
        return None
    command: Command
    if view is None or situation.game is None or not view.can_play:
        command = Refusal(Problem.OUT_OF_TURN)
    elif not requests:
        command = Refusal(Problem.WRONG_COUNT)
    else:
        readings = VOICES[situation.game].readings(requests, view)
        unsure = unsure or words in _ALSO_WORDS
        unsure = unsure or (bool(circumstances.due) and _has_a_stray_suit(tokens))
        command = decide(readings, situation.habit, unsure)
    if isinstance(command, Refusal) and not verb and all(token.guessed for token in tokens):
        return None  # "too" and "jk" were English after all
    return command


def read_k(words: Words, situation: Situation) -> Command:
    """A lone "k" or "kk", which is Kings or OK."""
    view, due = situation.view, _circumstances(situation).due
    if not (view and due and view.can_play) or (view.window and Rank.KING not in due):
        return Word.OK
    kings_turn = Rank.KING in due and view.turn == view.seat
    play = read_play(words, situation)
    if isinstance(play, Declare):
        return play
    if not isinstance(play, PlayCards):
        return play if play and kings_turn else Word.OK
    return play if kings_turn else Choose((play,))


def _circumstances(situation: Situation) -> Circumstances:
    view, game = situation.view, situation.game
    if view is None or game is None or VOICES[game].suits_matter:
        return Circumstances()
    return Circumstances(view.claims, view.play_sizes[-1])


def _split_verb(words: Words) -> tuple[str, Words]:
    """The verb of "play", "put down" and the like, if there is one, and what follows it."""
    if not words or (words[0] in CARD_WORDS and words[0] not in _VERBS):
        return "", words
    verb, *rest = words
    if verb.startswith("play") and not verb.isalpha():  # "play7"
        return "play", (verb.removeprefix("play"), *rest)
    if verb in _VERBS or one_key_off(verb, "play"):
        return verb, trimmed(tuple(rest), _PARTICLES, _FACE_DOWN)
    return "", words


def _has_a_joker(tokens: Tokens) -> bool:
    return any(Rank.JOKER in (token.rank, token.plural) for token in tokens)


def _has_a_stray_suit(tokens: Tokens) -> bool:
    """Where hands show no suits, one letter for a suit is more likely chat, as in "k/d" or "2h"."""
    letters = [
        token
        for token in tokens
        if (token.suit and token.word.isalpha() and not token.spelled)
        or (token.card and not token.plural)
    ]
    return len(letters) == 1


def _is_long_list(tokens: Tokens, most: int) -> bool:
    cards = [token for token in tokens if token.word not in AND and not token.suit]
    return len(cards) > most and all(token.rank or token.card for token in cards)
