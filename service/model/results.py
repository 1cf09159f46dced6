"""How a group's latest game ended, and the scores of those who have lost their seats."""

from msgspec import Struct
from msgspec.structs import replace

from engine.events import Won
from service.model.addresses import PhoneKey
from service.model.names import Name


class Result(Struct, frozen=True, omit_defaults=True):
    """Seats are renumbered between games, so the seat numbers here are those of that game."""

    number: int  # of the game, counting from 1
    game: str
    house_rules: tuple[str, ...]
    plays: int
    won: Won
    names: tuple[Name, ...]
    score: tuple[tuple[Name, int], ...]  # total wins after this game, of those who have any
    cards_left: dict[int, int]  # for those who were still playing

    def renamed(self, old: Name, new: Name) -> "Result":
        names = tuple(new if name == old else name for name in self.names)
        score = tuple((new if name == old else name, wins) for name, wins in self.score)
        return replace(self, names=names, score=score)


class KeptScore(Struct, frozen=True, array_like=True):
    """What a player who has lost their seat gets back if they return."""

    phone: PhoneKey
    wins: int
    catches: int
    seat_id: int = 0
    told: int = 0  # the cursor of the seat's route
