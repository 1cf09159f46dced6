"""What a text says, going by its words alone, in English or in Spanish."""

import re
from collections import Counter

from tests.support.player import cards_in

ENDING = r"[A-Z]\w+( \d)? wins|You win|Gana [A-Z]|Ganas t"
NO_WINNER = r"ended the game, with no winner|(termina|Terminaste) la partida, sin ganador"
RESET = r"The operator reset your game|El operador ha reiniciado tu partida"

OPT_OUT = re.compile(r"You'll get no more texts|No recibir.s m.s mensajes")
NEWS = re.compile(r"#\d|Got it|Hecho:|Your turn|Tu turno")
CATCH_UP = re.compile(r"missed|texts failed|[Bb]ack to texts|Te perdiste|[Vv]uelven los")

_TURN = re.compile(r"Your turn|Tu turno")
_TURN_IN_CHAT = re.compile(r"(\w+(?: \d)?), (?:your turn|you're next|tu turno|después vas tú)")
_CALL = re.compile(
    r"Text BS|BS(?: within|, or| or OK\?| calls [A-Z])|MENTIRA(?! acusa)|¿Mentira u OK"
)
_CARD = r"(?:Joker|10|[2-9AJQK])[SHDC♠♥♦♣]?(?:\(x\d\))?(?!\w)"
_CARDS = rf"({_CARD}(?: {_CARD})*)"
_HAND = re.compile(rf"(?:Hand|Mano): {_CARDS}")
_PART_OF_A_HAND = re.compile(rf"(?:Got it:|Hecho:|You drew|Robas|I put down|puse) {_CARDS}")


def challenge(shown, taker):
    """A pattern for a `TurnedOver`, told in full or in brief."""
    number, count = shown.play.number, shown.taken
    takes = rf"(?:You take|Te llevas|{taker} takes|{taker} se lleva) {count}\b"
    # A last play that nobody called is turned over in its receipt, which has no number.
    in_full = takes if shown.caller is None else rf"#{number} [^#]*{takes}"
    return rf"{in_full}|#{number} [^#\n]*(?:took|[Tt]e llevaste|se llev.) {count}\b"


def asks_to_play(text, name):
    return bool(_TURN.search(text.body)) or name in _TURN_IN_CHAT.findall(text.body)


def asks_to_call(text):
    has_button = any(button.label in ("BS", "Mentira") for row in text.buttons for button in row)
    return has_button or bool(_CALL.search(text.body))


def hands_in(words):
    return [Counter(cards_in(listing)) for listing in _HAND.findall(words)]


def parts_of_hands_in(words):
    return [Counter(cards_in(listing)) for listing in _PART_OF_A_HAND.findall(words)]


def spelt(hand, game):
    return Counter(str(card) if game == "matching" else card.rank.symbol for card in hand)
