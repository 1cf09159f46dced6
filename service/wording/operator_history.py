"""The journal as the operator reads it: in English, with nobody's cards or talk."""

from collections.abc import Sequence

from service.games import VOICES
from service.games.nouns import claimed
from service.model import journal
from service.model.journal import Action, Chooser, Entry, Pause
from service.notices.lobby import DEPARTURES

_ACTIONS = {
    Action.JOINED: "{name} joined",
    Action.JOINED_LATE: "{name} joined",
    Action.WATCHED: "{name} is watching",
    Action.CAME_BACK: "{name} is back",
    Action.RESUMED: "Resumed by {name}",
    Action.FINISHED: "FINISH from {name}",
    Action.ABANDONED: "Ended by {name}",
    Action.SKIPPED: "{name} skipped a turn",
    Action.BECAME_HOST: "{name} became host",
}
_PAUSES = {
    Pause.ASKED: "Paused by {name}",
    Pause.BUDGET: "Paused at the monthly cap",
    Pause.IDLE: "Paused: nobody is playing",
    Pause.NO_CHAT: "Paused: the bot cannot write in the group chat",
    Pause.ALLOWANCE: "Paused: one phone has used its day's allowance",
}


def history_lines(entry: Entry, names: Sequence[str]) -> list[str]:
    match entry.fact:
        case journal.GameDealt(number, house_rules):
            return [f"Game {number} dealt: {VOICES[entry.game].title(house_rules)}"]
        case journal.PlayMade(play, _, _, chooser):
            name, claim = names[play.seat], claimed(play.count, play.claim)
            timed_out = [f"{name} ran out of time"] if chooser is Chooser.CLOCK else []
            return [*timed_out, f"#{play.number} {name} played {claim} ({play.left} left)"]
        case journal.TurnPassed(seat, cleared):
            of_the_pile = [f"The pile of {cleared} left the game"] if cleared else []
            return [f"{names[seat]} passed", *of_the_pile]
        case journal.CardsShown(result):
            how = "turned over" if result.caller is None else f"called by {names[result.caller]}"
            cost = "" if result.taker is None else f", {names[result.taker]} took {result.taken}"
            return [f"#{result.play.number} {how}: {'a lie' if result.lie else 'true'}{cost}"]
        case journal.PlayoffBegan(seats):
            return [f"Playoff: {', '.join(names[seat] for seat in seats)}"]
        case journal.GameWon(_, seats):
            return [f"Won by {', '.join(names[seat] for seat in seats)}"]
        case journal.Acted(seat, action):
            return [_ACTIONS[action].format(name=names[seat])]
        case journal.TookOver(seat, bot):
            return [f"{names[seat]} took over from {names[bot]}"]
        case journal.Departed(seat, why):
            return [DEPARTURES[why].format(name=names[seat])]
        case journal.Paused(why, by):
            return [_PAUSES[why].format(name="" if by is None else names[by])]
        case journal.GameReset():
            return ["Reset by the operator"]
        case journal.BudgetUsed():
            return ["Last round: the game has cost GAME_DOLLARS"]
        case journal.HistoryLine(text):
            return [text]
    return []
