"""A game's best moments, kept secret until it is won."""

from dataclasses import astuple, dataclass, replace
from operator import add

from engine.cards import Cards, Claim, false_cards


@dataclass(frozen=True, slots=True)
class Bluff:
    seat: int
    false_cards: int
    claim: Claim


@dataclass(frozen=True, slots=True)
class Catch:
    caller: int
    liar: int
    taken: int


@dataclass(frozen=True, slots=True)
class Challenge:
    """A play that was turned over, and cost somebody cards."""

    number: int
    seat: int
    caller: int | None  # None under the `reveal` rule
    lie: bool
    taken: int


@dataclass(frozen=True, slots=True)
class Record:
    """How one seat has done at lying and at calling."""

    lies_got_by: int = 0
    lies_caught: int = 0
    right_calls: int = 0
    wrong_calls: int = 0

    @property
    def lies(self) -> int:
        return self.lies_got_by + self.lies_caught


@dataclass(frozen=True, slots=True)
class Highlights:
    boldest_bluff: Bluff | None = None
    best_call: Catch | None = None
    biggest_call: Challenge | None = None  # right or wrong
    records: tuple[Record, ...] = ()  # by seat; use `record_of`

    def record_of(self, seat: int) -> Record:
        return self.records[seat] if seat < len(self.records) else Record()

    def after_uncalled(self, seat: int, cards: Cards, claim: Claim) -> "Highlights":
        false, boldest = false_cards(cards, claim), self.boldest_bluff
        if not false:
            return self
        if boldest is None or false > boldest.false_cards:
            boldest = Bluff(seat, false, claim)
        records = _plus(self.records, seat, Record(lies_got_by=1))
        return replace(self, boldest_bluff=boldest, records=records)

    def after_challenge(self, challenge: Challenge) -> "Highlights":
        seat, caller, lie = challenge.seat, challenge.caller, challenge.lie
        records = _plus(self.records, seat, Record(lies_caught=int(lie)))
        if caller is None:
            return replace(self, records=records)
        records = _plus(records, caller, Record(right_calls=1) if lie else Record(wrong_calls=1))
        best, biggest = self.best_call, self.biggest_call
        if lie and (best is None or challenge.taken >= best.taken):
            best = Catch(caller, seat, challenge.taken)
        if biggest is None or challenge.taken >= biggest.taken:
            biggest = challenge
        return Highlights(self.boldest_bluff, best, biggest, records)


def _plus(records: tuple[Record, ...], seat: int, more: Record) -> tuple[Record, ...]:
    records += (Record(),) * (seat + 1 - len(records))
    total = Record(*map(add, astuple(records[seat]), astuple(more)))
    return (*records[:seat], total, *records[seat + 1 :])
