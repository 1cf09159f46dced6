"""The geometry of the console's bar charts. x is in percent, and y in pixels from the top."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from service.store.ledger import Day

DAYS = 30
HEIGHT = 140
_STEP = 100 / DAYS
_WIDTH = _STEP * 0.72


@dataclass(frozen=True)
class Bar:
    day: Day
    figure: str
    x: float
    y: float
    height: float
    width: float = round(_WIDTH, 2)


@dataclass(frozen=True)
class Chart:
    title: str
    total: str
    bars: list[Bar]
    levels: list[tuple[float, str]]  # each grid line's y and label
    dates: list[tuple[float, str]]  # each date label's x and text
    height: int = HEIGHT


def by_day(traffic: Sequence[Day], today: date) -> list[Chart]:
    dates = [today - timedelta(ago) for ago in reversed(range(DAYS))]
    columns = {day: [each for each in traffic if each.date == str(day)] for day in dates}
    return [
        _chart("Segments", columns, lambda d: d.segments_in + d.segments_out, "{:,.0f}", unit=1),
        _chart("Cost", columns, lambda d: d.dollars, "${:,.2f}", unit=0.01),
    ]


def _chart(
    title: str,
    columns: dict[date, list[Day]],
    measure: Callable[[Day], float],
    number_format: str,
    unit: float,
) -> Chart:
    totals = [sum(map(measure, column)) for column in columns.values()]
    top = _axis_maximum(max(totals), unit)
    bars = []
    for place, column in enumerate(columns.values()):
        x, y = round(place * _STEP + (_STEP - _WIDTH) / 2, 2), float(HEIGHT)
        for day in filter(measure, column):
            height = measure(day) / top * HEIGHT
            y -= height
            bars.append(
                Bar(day, number_format.format(measure(day)), x, round(y, 2), round(height, 2))
            )
    levels = [(HEIGHT * (1 - part), number_format.format(top * part)) for part in (0, 0.5, 1)]
    dates = [(round((n + 0.5) * _STEP, 2), f"{d:%b} {d.day}") for n, d in enumerate(columns)]
    return Chart(title, number_format.format(sum(totals)), bars, levels, dates[::-7])


def _axis_maximum(highest: float, unit: float) -> float:
    """The smallest round number at or above `highest` whose half is a whole number of units."""
    tops = (unit * step * 10.0**power for power in count() for step in (2, 4, 6, 8, 10))
    return next(top for top in tops if top >= highest)
