"""A game in progress, and its clock."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from engine.bots import Memory
from engine.cards import Cards, Claim
from engine.events import Played
from engine.moves import Turn, turn_with
from engine.protocol import View
from service.model.journal import Pause


class Clock(Struct, frozen=True, omit_defaults=True):
    """The time allowed for the open window or the turn. It runs once the prompts are out."""

    length: int
    wake_at: int  # when it next wakes the group; 0 for never
    set_at: int
    ends_at: int | None = None
    forgiven: bool = False  # it has already been restarted once, after an outage of ours
    started_at: int = 0  # this and `waking_end` are only for a slow game: see `table.clocks`
    waking_end: int = 0  # the end by the players' waking time, before any time is given back

    def time_left(self, now: int) -> int:
        """All of its time is left on a clock that has not started."""
        return self.length if self.ends_at is None else max(0, self.ends_at - now)


class LastPlay(Struct, frozen=True, omit_defaults=True):
    play: Played
    was_lie: bool | None = None  # None unless it was turned over


class Held(Struct, frozen=True):
    """A turn that waits for the window before it to close. With no cards, it is a pass."""

    seat: int
    cards: Cards = ()
    claim: Claim | None = None

    @property
    def turn(self) -> Turn:
        return turn_with(self.seat, self.cards, self.claim)


class Table(Struct, omit_defaults=True, dict=True):
    """A game in progress."""

    state: Any  # the engine's; only `Group.view` and moves may look inside
    size: int  # how many seats were dealt in; any later ones wait for the next game
    memories: dict[int, Memory] = {}  # what each bot or stand-in remembers, by its seat's number
    held: Held | None = None
    held_is_receipted: bool = False  # a held play, even if undone, had a receipt in this window
    clock: Clock | None = None
    waiting_since: int = 0  # when this turn or window began, even if it has no clock
    paused: Pause | None = None
    reminded: bool = False  # the player whose turn it is has had their reminder
    unattended_moves: int = 0  # plays and calls since any player wrote
    bots_due_at: int | None = None  # when the bots move next, if that has been put off
    is_untimed: bool = False  # no clock runs until a first-timer who plays alone has answered
    last_play: LastPlay | None = None
    capped_until: int = 0  # if the monthly cap has paused the game, the end of that month

    @cached_property
    def views(self) -> dict[int | None, tuple[Any, View]]:
        """Each seat's latest view, with the state that it is of. This is not stored."""
        return {}

    @property
    def due_at(self) -> int | None:
        return self.clock.wake_at if self.clock else self.bots_due_at

    @property
    def was_just_challenged(self) -> bool:
        return self.last_play is not None and self.last_play.was_lie is not None

    def time_left(self, now: int) -> int | None:
        return self.clock.time_left(now) if self.clock else None
