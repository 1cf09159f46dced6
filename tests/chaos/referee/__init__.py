"""Judges a game from what its phones sent and received. It shares no code with the product."""

from dataclasses import dataclass, field

from tests.chaos.referee.answers import check_answers
from tests.chaos.referee.cheat import Cheat
from tests.chaos.referee.evidence import Foul, Game, Kind, Line, Screen, Thread
from tests.chaos.referee.leaks import check_for_stray_cards
from tests.chaos.referee.matching import MatchingBluff
from tests.chaos.referee.pages import judge_with_pages
from tests.chaos.referee.talk import check_talk, game_without_talk
from tests.chaos.referee.watchers import check_watchers
from tests.support.player import ENDING

__all__ = ["Foul", "Game", "Kind", "Line", "Screen", "Thread", "Verdict", "judge"]


@dataclass
class Verdict:
    texts: int
    repeats: int
    plays: int = 0
    challenges: int = 0
    overtaken: int = 0  # announcements that later news made pointless
    fouls: list[Foul] = field(default_factory=list)


def judge(game):
    received = [line for thread in game.everyone.values() for line in thread.received]
    distinct = sum(len(thread.runs()) for thread in game.everyone.values())
    verdict = Verdict(texts=len(received), repeats=len(received) - distinct)
    if not any(ENDING.search(line.body) for line in received):
        verdict.fouls.append(Foul(Kind.STUCK_GAME, "nobody was told of a winner"))
        return verdict
    verdict.fouls += check_talk(game)
    game = game_without_talk(game)
    verdict.fouls += check_watchers(game)
    if game.pages:
        verdict.plays, verdict.challenges, fouls = judge_with_pages(game)
        verdict.fouls += fouls
    else:
        _replay(game, verdict)
    return verdict


def _replay(game, verdict):
    for name, thread in game.threads.items():
        verdict.fouls += check_answers(name, thread)
        verdict.fouls += check_for_stray_cards(name, thread)
    replay = (MatchingBluff if "matching" in game.options else Cheat)(game)
    try:
        replay.run()
    except Foul as foul:
        verdict.fouls.append(foul)
    verdict.plays, verdict.challenges = replay.number, replay.challenges
    verdict.overtaken = replay.overtaken
