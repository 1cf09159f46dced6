"""How likely each rival is to hold a rank, and from that, to be lying or to catch a lie."""

from functools import lru_cache

from engine.bots.cheat.card_tracking import COPIES, PILE, SEATS, held_by_rank
from engine.bots.memory import Memory
from engine.events import Played
from engine.protocol import View

# The chance that a card is where its trace says.
TRUST_IN_SEEN = 0.98
TRUST_IN_CLAIMED = 0.85

USUAL_PADDING = 25  # percent, assumed of a seat until its plays have been seen
HUNCH_FLOOR = 0.05  # even at a calm table, some calls are guesses
HOLDS_BACK = 0.03  # the chance of playing fewer true cards than are held


class Odds:
    """One seat's estimates, from its view and its memory. Ranks are counted from 0 here."""

    def __init__(self, view: View, memory: Memory) -> None:
        self._memory = memory
        self._traces = memory.traces or ("",) * view.ranks
        self._hunches = [min(0.95, heat / 1000) for heat in memory.heat]
        self._held = held_by_rank(view.hand, view.ranks)
        marks = "".join(self._traces).upper()
        untraced = max(1, view.ranks * COPIES - len(view.hand) - len(marks))
        self._rivals = {}  # by seat: its mark, its share of the untraced cards, its hand's size
        for seat, size in enumerate(view.counts):
            if seat != view.seat:
                size += view.window.count if view.window and view.window.seat == seat else 0
                traced = marks.count(SEATS[seat])
                share = min(0.97, max(0.02, round((size - traced) / untraced, 2)))
                self._rivals[seat] = (SEATS[seat], share, size)

    def padding(self, seat: int) -> float:
        """How often the seat lies with more cards than it must."""
        return max(5, self._memory.padding[seat] if self._memory.padding else USUAL_PADDING) / 100

    def of_lie(self, play: Played) -> float:
        """The chance that a play is a lie, by Bayes' rule over how many of the rank were held."""
        pads = self.padding(play.seat)
        weights = [
            chance * _likelihood(play, held, pads)
            for held, chance in enumerate(self._holdings(int(play.claim) - 1, play.seat))
        ]
        return sum(weights[: play.count]) / sum(weights)

    def of_passing(self, rank: int) -> tuple[float, ...]:
        """By the size of a lie about this rank, the chance that nobody calls it."""
        anyone = list(map(sum, zip(*(self._holdings(rank, s) for s in self._rivals), strict=True)))
        passing, proof = [1.0], 0.0
        for count in range(1, COPIES + 1):
            proof += anyone[COPIES + 1 - count]
            passing.append(max(0.01, 1 - proof) * (1 - self._hunches[count > 1]))
        return tuple(passing)

    def of_hunch(self, play: Played, caller: int) -> float:
        """The chance that whoever caught this lie had no proof of it."""
        proof = sum(self._holdings(int(play.claim) - 1, caller)[COPIES + 1 - play.count :])
        hunch = (HUNCH_FLOOR + self._hunches[play.count > 1]) / len(self._rivals)
        return hunch / (hunch + proof)

    def _holdings(self, rank: int, seat: int) -> tuple[float, ...]:
        return _holdings(self._traces[rank], COPIES - self._held[rank], *self._rivals[seat])


def _likelihood(play: Played, held: int, pads: float) -> float:
    """The chance of a play of this size, from someone who holds so many of the rank."""
    if held > play.count:
        return HOLDS_BACK + pads / 4
    extra = play.count - max(held, 1)
    return pads * 0.5 * (0.3 + 0.7 * pads) ** (extra - 1) if extra else 1 - pads * 0.75


@lru_cache(maxsize=4096)
def _holdings(trace: str, copies: int, mark: str, share: float, size: int) -> tuple[float, ...]:
    """The chances that a seat holds 0 to 4 of a rank, given its share of the untraced cards."""
    holdings = [1.0] + [0.0] * COPIES
    for place in trace.ljust(copies):
        if place != PILE:
            trust = TRUST_IN_SEEN if place.isupper() else TRUST_IN_CLAIMED * place.islower()
            chance = trust * (place.upper() == mark) + (1 - trust) * share
            holdings = [
                same * (1 - chance) + fewer * chance
                for same, fewer in zip(holdings, [0.0, *holdings], strict=False)
            ]
    return tuple(chance * (held <= size) for held, chance in enumerate(holdings))
