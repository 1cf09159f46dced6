"""The results of `doctor`'s checks, and the changes that `connect` makes at a provider."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from service.model.messages import Fault, SendError

CHECK_SECONDS = 5
RUN_CONNECT = "Run `bluffline connect`."


class Verdict(Enum):
    """Each value is the mark to print, and its colour."""

    OK = "ok", "green"
    UNCHECKED = "note", "blue"
    WARNING = "warn", "yellow"
    FAILED = "FAIL", "red"


class Finding(NamedTuple):
    verdict: Verdict
    fact: str
    remedy: str = ""


class Adjustment(NamedTuple):
    """One of our settings at a provider: what it is, what it should be, and how to change it."""

    what: str
    now: str
    wanted: str
    apply: Callable[[], object]  # if it returns a `Finding`, that is what the operator is told
    displaces: bool = False  # the change takes the provider's texts away from another service

    def as_finding(self) -> Finding:
        return failed(f"{self.what} is {self.now}, not {self.wanted}", RUN_CONNECT)

    def make(self) -> Finding:
        try:
            result = self.apply()
        except Obstacle as obstacle:
            return obstacle.finding
        return result if isinstance(result, Finding) else ok(f"{self.what} is set.")


SetupStep = (
    Adjustment | Finding
)  # a `Finding` stands for a step that the operator must take by hand


class Obstacle(Exception):
    """A failure that stops all further checks and changes at a provider."""

    def __init__(self, fact: str, remedy: str) -> None:
        super().__init__(f"{fact} {remedy}")
        self.finding = failed(fact, remedy)


ok = partial(Finding, Verdict.OK)
unchecked = partial(Finding, Verdict.UNCHECKED)
warning = partial(Finding, Verdict.WARNING)
failed = partial(Finding, Verdict.FAILED)


def obstacle(error: SendError, if_credentials: str, if_refused: str) -> Obstacle:
    remedies = {Fault.ACCOUNT: if_credentials, Fault.REJECTED: if_refused}
    try_again = "Check this machine's network and the provider's status page, then try again."
    return Obstacle(f"{error.reason} ({error.code}).", remedies.get(error.fault, try_again))
