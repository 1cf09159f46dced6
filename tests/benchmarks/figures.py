"""What a benchmark reports, as a row of a plain table."""

from dataclasses import dataclass
from statistics import median, quantiles

COLUMNS = "{:<62}{:>9}  {:<22}{}"


@dataclass
class Figure:
    name: str
    samples: list[float]
    form: str = "{:.2f}"
    at_most: float | None = None
    at_least: float | None = None

    def row(self):
        value = median(self.samples)
        cells = f"  {self.name}", self.form.format(value), self._spread(), self._aim(value)
        return COLUMNS.format(*cells).rstrip()

    def _spread(self):
        if len(self.samples) == 1:
            return ""
        low, _, high = map(self.form.format, quantiles(self.samples, method="inclusive"))
        return f"{low} to {high}"

    def _aim(self, value):
        if self.at_most is not None:
            aim, is_met = f"at most {self.form.format(self.at_most)}", value <= self.at_most
        elif self.at_least is not None:
            aim, is_met = f"at least {self.form.format(self.at_least)}", value >= self.at_least
        else:
            return ""
        return f"{aim}: {'met' if is_met else 'missed'}"


def heading(name):
    return COLUMNS.format(name, "median", "middle half", "aim")


def p99(samples):
    return quantiles(samples, n=100, method="inclusive")[-1]


def ratios(these, those):
    return [this / that for this, that in zip(these, those, strict=True)]
