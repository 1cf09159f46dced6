"""How likely each rival is to hold a rank, and from that, to be lying or to catch a lie."""

from functools import lru_cache

from engine.bots.cheat.card_tracking import GONE, PILE, SEATS, held_by_rank
from engine.bots.memory import Memory
from engine.events import Played
from engine.protocol import View

# The chance that a card is where its trace says.
TRUST_IN_SEEN = 0.98
TRUST_IN_CLAIMED = 0.85

USUAL_PADDING = 25  # percent, assumed of a seat until its plays have been seen
HUNCH_FLOOR = 0.05  # even at a calm table, some calls are guesses
HOLDS_BACK = 0.03  # the chance of playing fewer true cards than are held
ALMOST_SURE = 1 - 1e-9  # only a proof makes a lie certain


class Odds:
    """One seat's estimates, from its view and its memory. Ranks are counted from 0 here."""

    def __init__(self, view: View, memory: Memory) -> None:
        deck, held = view.deck, held_by_rank(view.hand, view.deck)
        traces, ranks = memory.traces or ("",) * len(held), len(deck.ranks)
        self._memory, self._most = memory, view.play_sizes[-1]
        # A Joker is true as any rank, so here it counts as a card of each.
        self._fitting = deck.fitting(deck.ranks[0])
        self._traces = [trace + "".join(traces[ranks:]) for trace in traces[:ranks]]
        self._held = [count + sum(held[ranks:]) for count in held[:ranks]]
        self._hunches = [min(0.95, heat / 1000) for heat in memory.heat]
        marks = "".join(traces).upper()
        untraced = max(1, deck.size - len(view.hand) - len(marks))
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
        could_be_true = any(weights[play.count :])
        return min(sum(weights[: play.count]) / sum(weights), ALMOST_SURE) if could_be_true else 1

    def of_going_uncalled(self, rank: int) -> tuple[float, ...]:
        """By the size of a lie about this rank, the chance that nobody calls it."""
        anyone = list(map(sum, zip(*(self._holdings(rank, s) for s in self._rivals), strict=True)))
        uncalled, proof = [1.0], 0.0
        for count in range(1, self._most + 1):
            proof += anyone[self._fitting + 1 - count]
            uncalled.append(max(0.01, 1 - proof) * (1 - self._hunches[count > 1]))
        return tuple(uncalled)

    def of_hunch(self, play: Played, caller: int) -> float:
        """The chance that whoever caught this lie had no proof of it."""
        proof = sum(self._holdings(int(play.claim) - 1, caller)[self._fitting + 1 - play.count :])
        hunch = (HUNCH_FLOOR + self._hunches[play.count > 1]) / len(self._rivals)
        return hunch / (hunch + proof)

    def _holdings(self, rank: int, seat: int) -> tuple[float, ...]:
        trace = self._traces[rank].ljust(self._fitting - self._held[rank])
        return _holdings(trace, self._fitting, *self._rivals[seat])


def _likelihood(play: Played, held: int, pads: float) -> float:
    """The chance of a play of this size, from someone who holds so many of the rank."""
    if held > play.count:
        return HOLDS_BACK + pads / 4
    extra = play.count - max(held, 1)
    return pads * 0.5 * (0.3 + 0.7 * pads) ** (extra - 1) if extra else 1 - pads * 0.75


@lru_cache(maxsize=4096)
def _holdings(trace: str, most: int, mark: str, share: float, size: int) -> tuple[float, ...]:
    """The chances that a seat holds each number of a rank, given its share of untraced cards."""
    holdings = [1.0] + [0.0] * most
    for place in trace:
        if place not in (PILE, GONE):
            trust = TRUST_IN_SEEN if place.isupper() else TRUST_IN_CLAIMED * place.islower()
            chance = trust * (place.upper() == mark) + (1 - trust) * share
            holdings = [
                same * (1 - chance) + fewer * chance
                for same, fewer in zip(holdings, [0.0, *holdings], strict=False)
            ]
    return tuple(chance * (held <= size) for held, chance in enumerate(holdings))
