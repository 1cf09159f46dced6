"""Scoring the reader on labelled sentences: `python -m tests.service.reading.scoring FILE...`.

A file's lines are a situation, a language, the right reading and the text, with tabs between.
The reading `safe` is anything that is not costly, and `hidden` must not be passed on either.
With `-v` it lists what was missed.
"""

import sys
from pathlib import Path

from anyascii import anyascii
from msgspec.structs import replace

from engine.games import CHEAT
from service.model import commands as kinds
from service.model.commands import RollCallState, Situation, Topic, Word
from service.reading import read
from tests.service.reading.situations import brief, turn, window

NAMES = (("Rose",), ("Maria",), ("Sam",), ("Pablo",))
SEATED = {"seat": 0, "has_company": True, "names": NAMES}
SITUATIONS = {
    "stranger": Situation(),
    "host": Situation(CHEAT, is_host=True, may_deal=True, **SEATED),
    "after": Situation(CHEAT, **SEATED),
    "called": Situation(CHEAT, roll_call=RollCallState.ASKED, **SEATED),
    "turn": replace(turn("4", "3 4 4 7 9 9 J K"), is_host=True, **SEATED),
    "window": replace(window(), **SEATED),  # Maria has played two Queens
}
COSTLY = ("play", "call", "deal", "leave", "finish", "kick", "stop")
MAY_BE_ASKED_ABOUT = {"leave", "finish", "whosin"}
TOPICS = {
    Topic.WHAT_NOW: ["hint", "status"],
    Topic.HAND: ["hand"],
    Topic.RULES: ["rules"],
    Topic.LEADER: ["status", "score"],
    Topic.WINNER: ["status", "score"],
}


def labels(command):
    """Every label that this reading satisfies."""
    match command:
        case kinds.PlayCards(cards):
            return ["play:" + brief(replace(command, cards=tuple(sorted(cards))))]
        case kinds.Call(astray=False):
            return ["call"]
        case kinds.Join("BXTMR", name):
            return [f"join:{name}" if name else "join"]
        case kinds.Join(None):
            return ["in"]  # which is what it comes to in a roll call
        case kinds.New(options) | kinds.Solo(options) | kinds.Deal(options):
            chosen = [*(options.house_rules or ()), options.pace, options.level]
            return [":".join(filter(None, [command.word.name.lower(), *chosen]))]
        case kinds.Kick(name):
            return [f"kick:{name}"]
        case kinds.Ask(topic):
            return TOPICS.get(topic, ["status"])
        case kinds.Refusal(kinds.Problem.NO_PASSING):
            return ["pass"]
        case kinds.WhosIn():
            return ["whosin"]
        case Word.UNREADABLE | Word.COMMANDS:
            return ["none"]
        case kinds.Confirm(plainly):
            return [labels(read(plainly, SITUATIONS["host"]))[0] + "?"]
    return [{"SAY": "talk"}.get(name := kinds.word_of(command).name, name.lower())]


def judge(situation, language, expected, text):
    """What it was read as, whether that is right, and whether it was a costly mistake."""
    command = read(text, replace(SITUATIONS[situation], language=language))
    found = [anyascii(label).lower() for label in labels(command)]
    right = set(anyascii(expected).lower().split("|"))
    right |= {f"{each}?" for each in right & MAY_BE_ASKED_ABOUT}
    is_costly = found[0].partition(":")[0] in COSTLY and not found[0].endswith("?")
    beside = getattr(command, "talk", None) or getattr(command, "reason", None)
    is_passed_on = found == ["talk"] or beside
    may_be_anything = "safe" in right or ("hidden" in right and not is_passed_on)
    is_right = bool(right.intersection(found)) or (may_be_anything and not is_costly)
    return found, is_right, is_costly and not is_right


def rows_of(path):
    return [line.split("\t") for line in Path(path).read_text("utf-8").splitlines()]


if __name__ == "__main__":
    for path in (each for each in sys.argv[1:] if each != "-v"):
        results = [(row, *judge(*row)) for row in rows_of(path)]
        for row, found, is_right, is_costly in results if "-v" in sys.argv else ():
            if not is_right:
                print(
                    "COSTLY" if is_costly else "missed", row[0], row[2], found[0], row[3], sep="\t"
                )
        right, costly = (sum(each[at] for each in results) for at in (2, 3))
        print(
            f"{path}: {right} of {len(results)} right ({right / len(results):.1%}), {costly} costly"
        )
