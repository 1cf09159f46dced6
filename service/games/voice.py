"""A game's voice: what the service needs from a game beyond its rules."""

from collections.abc import Iterable
from typing import Protocol

from engine.cards import Cards, Claim
from engine.events import Played
from engine.protocol import View
from service.games.readings import Reading
from service.games.requests import Request
from service.languages import Language, Phrase

Suggestion = tuple[Cards, Claim]  # a play to suggest to a player


class GameVoice(Protocol):
    """The words that are particular to a game, how its plays are typed, and how long it lasts."""

    names: str  # what players call it, with commas between
    finish: str  # why the game has ended, where the last play does not show it
    suits_matter: bool
    solo_rules: tuple[str, ...]

    def __init__(self, language: Language) -> None: ...
    def readings(self, requests: list[Request], view: View) -> list[Reading]:
        """What a parsed text could play."""

    def suggestions(self, view: View) -> Iterable[Suggestion]: ...

    def idea(self, house_rules: tuple[str, ...]) -> str:
        """The game in one text, for a first-timer."""

    def title(self, house_rules: tuple[str, ...]) -> str: ...

    def rules(self, house_rules: tuple[str, ...], by_tapping: bool = False) -> str:
        """`by_tapping` is for a group chat or a page, where nobody texts their cards."""

    def how_to_tap(self, house_rules: tuple[str, ...]) -> str:
        """What the buttons for a play do in a group chat."""

    def terms(self, view: View) -> Phrase:
        """The limits that the deal announces, like "Aces to 7s only"."""

    def standing(self, play: Played, pile: int) -> str:
        """The counts shown after a play, like "6 left, pile 14"."""

    def claims(self, view: View) -> str:
        """The claims that may be made next, like "Nines or higher". Empty if they never change."""

    def as_typed(self, cards: Cards, claim: Claim, view: View) -> str:
        """A text that makes this play with no question asked."""

    def expected_plays(self, seats: int, house_rules: tuple[str, ...]) -> int:
        """How many plays a game usually takes, to estimate its time and its cost."""
