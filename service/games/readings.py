"""The plays that a parsed text could mean, given the hand, and how one is chosen."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from service.games.requests import Doubt
from service.model.commands import Choose, Declare, Habit, PlayCards, Problem, Question, Refusal

MOST_CHOICES = 2

# Most texts can be misread as a wrong number of cards, so that problem helps least.
_VAGUENESS = {Problem.TOO_FEW_HELD: -1, Problem.WRONG_COUNT: 1}


class Reading(Struct, frozen=True):
    outcome: PlayCards | Declare | Problem
    doubt: Doubt = Doubt.NONE


def decide(
    readings: Sequence[Reading], habit: Habit | None, unsure: bool
) -> PlayCards | Question | Refusal:
    """Play the only possible reading. Ask if there are two, or it is a guess. Refuse if none."""
    possible = [reading for reading in readings if not isinstance(reading.outcome, Problem)]
    if not possible:
        return Refusal(_most_helpful_problem(readings))
    doubt = min(reading.doubt for reading in possible)
    outcomes = [reading.outcome for reading in possible if reading.doubt == doubt]
    plays = [outcome for outcome in outcomes if isinstance(outcome, PlayCards)]
    if len(plays) < len(outcomes):
        first, *others = set(outcomes)
        return first if isinstance(first, Declare) and not others else Refusal(Problem.WHICH_CARD)
    plays = _distinct([play for play in plays if habit and play.habit == habit] or plays)
    if len(plays) > 1:
        return Choose(tuple(plays)) if len(plays) <= MOST_CHOICES else Refusal(Problem.WHICH_CARD)
    play = replace(plays[0], habit=None)
    return Choose((play,)) if unsure or doubt is Doubt.GUESS else play


def _distinct(plays: list[PlayCards]) -> list[PlayCards]:
    by_effect: dict[object, PlayCards] = {}
    for play in plays:
        by_effect.setdefault((frozenset(play.cards), play.claim), play)
    return list(by_effect.values())


def _most_helpful_problem(readings: Sequence[Reading]) -> Problem:
    misses = [
        (reading.doubt is Doubt.GUESS, _VAGUENESS.get(reading.outcome, 0), at, reading.outcome)
        for at, reading in enumerate(readings)
        if isinstance(reading.outcome, Problem)
    ]
    return min(misses)[-1]
