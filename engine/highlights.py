"""A game's best moments, kept secret until it is won."""

from dataclasses import dataclass, field, replace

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


@dataclass(frozen=True, slots=True)
class Highlights:
    boldest_bluff: Bluff | None = None
    best_call: Catch | None = None
    # Release 1's callers compare highlights by the two fields above.
    biggest_call: Challenge | None = field(default=None, compare=False)  # right or wrong
    records: tuple[Record, ...] = field(default=(), compare=False)  # by seat; use `record_of`

    def record_of(self, seat: int) -> Record:
        return self.records[seat] if seat < len(self.records) else Record()

    def after_uncalled(self, seat: int, cards: Cards, claim: Claim) -> "Highlights":
        false = false_cards(cards, claim)
        if not false:
            return self
        counted = self._with_one_more(seat, "lies_got_by")
        if false > (self.boldest_bluff.false_cards if self.boldest_bluff else 0):
            return replace(counted, boldest_bluff=Bluff(seat, false, claim))
        return counted

    def after_challenge(self, challenge: Challenge) -> "Highlights":
        seat, caller = challenge.seat, challenge.caller
        after = self._with_one_more(seat, "lies_caught") if challenge.lie else self
        if caller is None:
            return after
        after = after._with_one_more(caller, "right_calls" if challenge.lie else "wrong_calls")
        if self.biggest_call is None or challenge.taken >= self.biggest_call.taken:
            after = replace(after, biggest_call=challenge)
        return after.after_catch(Catch(caller, seat, challenge.taken)) if challenge.lie else after

    def after_catch(self, catch: Catch) -> "Highlights":
        if self.best_call is None or catch.taken >= self.best_call.taken:
            return replace(self, best_call=catch)
        return self

    def _with_one_more(self, seat: int, count: str) -> "Highlights":
        records = [self.record_of(each) for each in range(max(len(self.records), seat + 1))]
        records[seat] = replace(records[seat], **{count: getattr(records[seat], count) + 1})
        return replace(self, records=tuple(records))
