"""The journal as the operator reads it: in English, with nobody's cards or talk."""

from collections.abc import Sequence

from service.games import VOICES
from service.games.nouns import claimed
from service.model.journal import (
    Acted,
    Action,
    CardsShown,
    Chooser,
    Departed,
    Entry,
    GameDealt,
    GameWon,
    HistoryLine,
    Interrupted,
    Interruption,
    PlayMade,
    PlayoffBegan,
)
from service.notices.lobby import DEPARTURES

_ACTIONS = {
    Action.JOINED: "{name} joined",
    Action.WATCHED: "{name} is watching",
    Action.CAME_BACK: "{name} is back",
    Action.PAUSED: "Paused by {name}",
    Action.RESUMED: "Resumed by {name}",
    Action.FINISHED: "FINISH from {name}",
    Action.ABANDONED: "Ended by {name}",
    Action.SKIPPED: "{name} skipped a turn",
}
_INTERRUPTIONS = {
    Interruption.CAP_REACHED: "Paused at the monthly cap",
    Interruption.NOBODY_PLAYING: "Paused: nobody is playing",
    Interruption.NO_CHAT: "Paused: the bot cannot write in the group chat",
    Interruption.ALLOWANCE_SPENT: "Paused: one phone has used its day's allowance",
    Interruption.ALLOWANCE_FOR_BOTS_SPENT: "Paused: one phone has used its day's allowance",
    Interruption.GAME_BUDGET_USED: "Last round: the game has cost GAME_DOLLARS",
    Interruption.RESET: "Reset by the operator",
}


def history_lines(entry: Entry, names: Sequence[str]) -> list[str]:
    match entry.fact:
        case GameDealt(number, house_rules):
            return [f"Game {number} dealt: {VOICES[entry.game].title(house_rules)}"]
        case PlayMade(play, _, _, chooser):
            name, claim = names[play.seat], claimed(play.count, play.claim)
            timed_out = [f"{name} ran out of time"] if chooser is Chooser.CLOCK else []
            return [*timed_out, f"#{play.number} {name} played {claim} ({play.left} left)"]
        case CardsShown(result):
            how = "turned over" if result.caller is None else f"called by {names[result.caller]}"
            cost = "" if result.taker is None else f", {names[result.taker]} took {result.taken}"
            return [f"#{result.play.number} {how}: {'a lie' if result.lie else 'true'}{cost}"]
        case PlayoffBegan(seats):
            return [f"Playoff: {', '.join(names[seat] for seat in seats)}"]
        case GameWon(_, seats):
            return [f"Won by {', '.join(names[seat] for seat in seats)}"]
        case Acted(seat, action):
            return [_ACTIONS[action].format(name=names[seat])]
        case Departed(seat, why):
            return [DEPARTURES[why].format(name=names[seat])]
        case Interrupted(why):
            return [_INTERRUPTIONS[why]]
        case HistoryLine(text):
            return [text]
    return []
