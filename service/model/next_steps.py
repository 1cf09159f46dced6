"""The commands that a player can send next. `service.wording` makes each a labelled `Choice`."""

from msgspec import Struct

from engine.cards import Cards
from service.model.commands import Call, Command, PlayCards, Word, word_of


class Answer(Struct, frozen=True):
    """One answer to a `Choose` question."""

    place: int  # 0 for X, and 1 for Z
    meaning: PlayCards | Call


class Declarations(Struct, frozen=True):
    """The answers to a `Declare` question: these cards, with each claim that may be made."""

    cards: Cards


class Plays(Struct, frozen=True):
    """Playing from the hand: a true play, a bluff, or cards of the player's own choosing."""

    picked: Cards = ()  # the cards that the player has ticked so far


class Claims(Struct, frozen=True):
    """Playing by the claim alone, which a group chat may see."""

    seat: int


AnyCommand = Command | Answer | Declarations | Plays | Claims


class NextStep(Struct, frozen=True):
    command: AnyCommand
    play: str = ""  # see `Choice.play`
    is_done: bool = False  # already chosen; its button stays, so no other moves under a finger
    count: int = 0  # how many players have chosen it, for a group chat to see
    takes_ms: int = 0  # how long the game that it starts should last, if that needs saying


def word_of_any(command: AnyCommand) -> Word:
    if isinstance(command, Answer):
        return word_of(command.meaning)
    return Word.PLAY if isinstance(command, Declarations | Plays | Claims) else word_of(command)
