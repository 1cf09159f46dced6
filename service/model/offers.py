"""What a player is offered as their next text. `service.wording` turns each into a `Choice`."""

from msgspec import Struct

from engine.cards import Claim
from service.model.commands import (
    AddBot,
    Call,
    Deal,
    Join,
    Kick,
    New,
    PlayCards,
    Set,
    Solo,
    Watch,
    Word,
)


class Answer(Struct, frozen=True):
    """One answer to a `Choose` question."""

    place: int
    meaning: PlayCards | Call


class Declaration(Struct, frozen=True):
    """An answer to a `Declare` question."""

    claim: Claim


class Plays(Struct, frozen=True):
    """Playing from the hand: a true play, a bluff, or cards of the player's own choosing."""


InGame = Call | Plays | Answer | Declaration
InLobby = New | Solo | Join | Watch | Deal | Set | AddBot | Kick


class Offer(Struct, frozen=True):
    command: Word | InGame | InLobby
    play: str = ""  # see `Choice.play`
