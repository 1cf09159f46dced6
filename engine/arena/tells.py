"""How well a player's lies and calls can be predicted from what everyone can see."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from engine.cards import Rank, false_cards
from engine.moves import Play, Turn
from engine.protocol import View


@dataclass
class Observer:
    """Guesses a player's yes or no from what they did in like situations, and keeps score."""

    occasions: int = 0
    times_yes: int = 0
    right_guesses: int = 0
    _leaning: Counter[Hashable] = field(default_factory=Counter)

    def watch(self, situation: Hashable, answer: bool) -> None:
        self.occasions += 1
        self.times_yes += answer
        self.right_guesses += (self._leaning[situation] > 0) == answer
        self._leaning[situation] += 1 if answer else -1


@dataclass
class Tells:
    """How predictable one player's lies and calls are.

    Last plays are left out: they are forced, and everyone calls them.
    """

    lies: Observer = field(default_factory=Observer)
    calls: Observer = field(default_factory=Observer)

    def note_play(self, view: View, play: Turn) -> None:
        if isinstance(play, Play) and (left := len(view.hand) - len(play.cards)):
            situation = (len(play.cards), isinstance(play.claim, Rank), *_buckets(left, view.pile))
            self.lies.watch(situation, false_cards(play.cards, play.claim) > 0)

    def note_call(self, view: View, called: bool) -> None:
        play = view.window
        if play and play.left and play.seat != view.seat:
            self.calls.watch((play.count, *_buckets(play.left, view.pile, len(view.hand))), called)


def _buckets(*sizes: int) -> list[int]:
    """Put each size in a bucket: 0, 1, 2 to 3, 4 to 7, and so on."""
    return [size.bit_length() for size in sizes]
