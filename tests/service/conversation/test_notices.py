"""Every kind of notice has a wording."""

import dataclasses
import typing
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import CallHint, CallReason, Level, PlayHint, PlayReason
from engine.cards import DECK, Cards, Rank
from engine.events import Played, TurnedOver, Won
from engine.games import GAMES
from engine.highlights import Challenge, Highlights
from engine.moves import Pass, Play, Turn
from engine.protocol import Setup
from service import notices
from service.languages import CODES
from service.languages.fitting import fit
from service.model.commands import (
    Call,
    Command,
    Deal,
    Kick,
    Options,
    Pace,
    PlayCards,
    Problem,
    Times,
    WhosIn,
    Word,
)
from service.model.journal import Chooser, Departure
from service.model.moments import Moment, Unclear
from service.model.names import Name, NameProblem
from service.model.results import Result
from service.model.segments import is_gsm7
from service.model.talk import StockPhrase, TalkLine
from service.notices.base import Notice, NoticeKind
from service.notices.between_games import GameLength
from service.notices.bot_manners import Occasion
from service.notices.hints import call_hinted
from service.notices.house_rules import in_force, limit_is_likely
from service.notices.lobby import NO_GAME_YET
from service.notices.recipient import Recipient, Viewpoint
from service.notices.roll_call import Answers
from service.notices.several_groups import YOUR_MOVE, Summary

PLAYED = Played(7, 1, 2, Rank.KING, 3)
PLAY = PlayCards(DECK[:2], Rank.KING)
NAMES = [Name("Ann", "Ann"), Name("Zoe", "Zoë"), Name("Cy", "Cy")]
HIGHLIGHTS = (
    Highlights().after_uncalled(0, DECK[:2], Rank.KING).after_challenge(Challenge(7, 1, 2, True, 5))
)
RESULT = Result(
    1,
    "cheat",
    (),
    9,
    Won((0, 1), True, Highlights()),
    tuple(NAMES),
    ((NAMES[0], 1), (NAMES[1], 1)),
    {0: 2, 1: 2, 2: 3},
)
LAST_WORDS = (Word.FINISH, Word.STOP, Word.LEAVE, Word.LEAVE)
LENGTHS = (GameLength(("quick",), 600_000, True), GameLength((), 9_000_000, False))
EXAMPLES = {
    int: [0, 1],
    int | None: [None, 45_000],
    bool: [False, True],
    str: ["cheat"],
    ("who_deals", "host"): [None, 1],
    str | None: [None, "matching"],
    list[int]: [[0, 1]],
    list[str]: [["quick"]],
    tuple[int, ...]: [(0, 1), (1, 2)],
    tuple[str, ...]: [("quick",)],
    Cards: [DECK[:2]],
    Name: NAMES,
    Times: [Times(), Times(0, 0), Times(20_000, 600_000), Times(turn_ms=0)],
    Result: [RESULT, replace(RESULT, won=Won((2,), False, HIGHLIGHTS))],
    tuple[GameLength, ...]: [LENGTHS, LENGTHS[:1]],
    Name | None: [None, *NAMES],
    tuple[Name, ...]: [tuple(NAMES)],
    bool | None: [None, False, True],
    TalkLine: [
        TalkLine(NAMES[1], "nice try"),
        TalkLine(NAMES[1]),
        *(TalkLine(NAMES[1], "", stock_phrase) for stock_phrase in StockPhrase),
    ],
    Turn: [Play(0, DECK[:2], Rank.KING), Pass(0)],
    ("menu", "rules"): [("jokers",)],
    ("which_rule", "rivals"): [("updown", "higher")],
    Played: [PLAYED],
    TurnedOver: [TurnedOver(PLAYED, 2, DECK[:2], True, 1, 5)],
    tuple[PlayCards | Call, ...]: [(Call(),), (PLAY,), (PLAY, PLAY)],
    **{kind: list(kind) for kind in (Pace, Problem, NameProblem, Departure, Chooser, Occasion)},
    Viewpoint: [Viewpoint(0, NAMES)],
    list[Notice]: [[NO_GAME_YET]],
    list[Summary]: [[Summary("BXTMR", "cheat", friends, YOUR_MOVE) for friends in (NAMES, [])]],
    Moment | None: [None, Moment(1_800_100_000_000, "America/Sao_Paulo"), Moment(0, "UTC+330")],
    Answers: [Answers([0], [], [1, 2]), Answers([], [0, 1], [])],
    Unclear: list(Unclear),
    Word: [Word.KICK],
    Command: [Word.FINISH],
    ("did_you_mean", "command"): [Deal(), Kick("Zoë"), WhosIn(), WhosIn("sábado"), *LAST_WORDS],
    Options | None: [None, Options("matching"), Options(None, ("quick",))],
    Level | None: [None, *Level],
    PlayHint: [PlayHint(DECK[:2], Rank.KING, reason) for reason in PlayReason],
    CallHint: [CallHint(reason is CallReason.PROVED, reason) for reason in CallReason],
    list[Word]: [[Word.HAND, Word.FORGET_ME]],
}

DECLARED = {
    name: value
    for module in iter_modules(notices.__path__)
    for name, value in vars(import_module(f"{notices.__name__}.{module.name}")).items()
    if isinstance(value, Notice | NoticeKind)
}


ONE_FACT = [[0, 1], [[0, 1]], [[Word.HAND, Word.FORGET_ME]], NAMES, [DECK[:2]]]


def suits(kind, fact):
    with suppress(TypeError, AttributeError):
        return kind(fact).words(Recipient(Viewpoint(0, NAMES), plain=True))
    return False


def examples_of(kind):
    """Enough of them that each field takes each of its example values."""
    if isinstance(kind, Notice):
        return [kind]
    if kind.wording.__qualname__.startswith("About"):
        return [kind(fact) for fact in next(facts for facts in ONE_FACT if suits(kind, facts[0]))]
    hints = typing.get_type_hints(kind.wording)
    del hints["to"], hints["return"]
    values = [
        EXAMPLES.get((kind.wording.__name__, name)) or EXAMPLES[hint]
        for name, hint in hints.items()
    ]
    count = max(map(len, values), default=1)
    return [kind(*(each[n % len(each)] for each in values)) for n in range(count)]


@pytest.mark.parametrize("kind", DECLARED.values(), ids=list(DECLARED))
@pytest.mark.parametrize("language", CODES)
def test_every_kind_of_notice_is_worded_in_gsm7_for_sms(kind, language):
    for game, rules in GAMES.items():
        state, _ = rules.deal(Setup(3), Random(1))
        view = rules.view(state, 0)
        view = dataclasses.replace(view, window=PLAYED) if kind is call_hinted else view
        house_rules = ("quick", "passing") if kind in (in_force, limit_is_likely) else ()
        viewpoint = Viewpoint(0, NAMES, game, house_rules, view, language)
        for notice in examples_of(kind):
            sms, _ = fit(notice.words(Recipient(viewpoint, plain=True)), plain=True)
            chat, _ = fit(notice.words(Recipient(viewpoint, plain=False)), plain=False)
            page, _ = fit(notice.words(Recipient(viewpoint, False, on_page=True)), plain=False)
            assert sms and chat and page
            assert is_gsm7(sms)
