"""The lines of a group's history, as the operator reads them: in English."""

from collections.abc import Iterator, Sequence

from engine.events import Event, Played, Playoff, TurnedOver, Won
from service.games import VOICES
from service.games.nouns import claimed
from service.model.history import (
    Action,
    Departure,
    Entry,
    GameStarted,
    Interruption,
    MoveMade,
    PlayerActed,
)
from service.model.names import Name
from service.model.records import HistoryLine
from service.notices.lobby import DEPARTURES

_AROUND_A_NAME = "\0"


def history_lines(entries: Sequence[Entry], now: int) -> list[HistoryLine]:
    return [HistoryLine(now, line.split(_AROUND_A_NAME)) for line in _lines(entries)]


def _lines(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        match entry:
            case MoveMade(names, events):
                yield from filter(None, (_event_line(event, names) for event in events))
            case PlayerActed(name, Departure() as departure):
                yield DEPARTURES[departure].format(name=_marked(name))
            case PlayerActed(name, Action() as action):
                yield action.value.format(name=_marked(name))
            case GameStarted(number, game, house_rules):
                yield f"Game {number} dealt: {VOICES[game].title(house_rules)}"
            case Interruption():
                yield entry.value


def _event_line(event: Event, names: Sequence[Name]) -> str | None:
    match event:
        case Played(number, seat, count, claim, left):
            return f"#{number} {_marked(names[seat])} played {claimed(count, claim)} ({left} left)"
        case TurnedOver(play, caller, _, lie, taker, taken):
            how = "turned over" if caller is None else f"called by {_marked(names[caller])}"
            cost = "" if taker is None else f", {_marked(names[taker])} took {taken}"
            return f"#{play.number} {how}: {'a lie' if lie else 'true'}{cost}"
        case Playoff(seats):
            return f"Playoff: {', '.join(_marked(names[seat]) for seat in seats)}"
        case Won(seats):
            return f"Won by {', '.join(_marked(names[seat]) for seat in seats)}"
    return None


def _marked(name: Name) -> str:
    return f"{_AROUND_A_NAME}{name.plain}{_AROUND_A_NAME}"
