"""What a player is offered as their next move. `service.wording` gives each its label."""

from msgspec import Struct

from engine.cards import Cards
from service.model.commands import Call, Command, PlayCards, Word, word_of


class Answer(Struct, frozen=True):
    """One answer to a `Choose` question."""

    place: int
    meaning: PlayCards | Call


class Declarations(Struct, frozen=True):
    """The answers to a `Declare` question: these cards, with each claim that may be made."""

    cards: Cards


class Plays(Struct, frozen=True):
    """Playing from the hand: a true play, a bluff, or cards of the player's own choosing."""

    picked: Cards = ()  # so far


class Claims(Struct, frozen=True):
    """Playing by the claim alone, which a shared chat may see."""

    seat: int


Offered = Command | Answer | Declarations | Plays | Claims


class Offer(Struct, frozen=True):
    command: Offered
    play: str = ""  # see `Choice.play`
    is_done: bool = False  # its button stays in place, so that no other moves under a finger
    count: int = 0  # of those who have chosen it, for a shared chat to see
    takes_ms: int = 0  # how long the game that it starts should last, if that needs saying


def word_offered(offered: Offered) -> Word:
    if isinstance(offered, Answer):
        return word_of(offered.meaning)
    return Word.PLAY if isinstance(offered, Declarations | Plays | Claims) else word_of(offered)
