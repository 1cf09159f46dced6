"""A watcher on a chat channel is told every move, and so is a witness to what others are told."""

import re
from typing import NamedTuple

from tests.chaos.referee.evidence import SHOWN, Foul, Kind
from tests.chaos.referee.leaks import check_for_stray_cards
from tests.support.player import ENDING, HAND, cards_in, moves_in

MOVE = re.compile(r"#(?P<number>\d+) (?P<name>\w+) (?:played (?P<count>\d)|called BS)")


class Move(NamedTuple):
    """A play, or the challenge to it, in terms that are the same for every reader."""

    number: int
    is_challenge: bool
    name: str
    count: int  # of the cards played


def moves_told(reader, texts):
    """Each move, with the words that told of it."""
    for text in texts:
        for words in moves_in(text):
            if told := MOVE.match(words):
                name = reader if told["name"] == "You" else told["name"]
                count = int(told["count"] or 0)
                yield Move(int(told["number"]), count == 0, name, count), words


def record_of(game):
    """The words for each move, as the first watcher who follows the game got them."""
    name = next(name for name, thread in game.watchers.items() if thread.channel != "sms")
    return dict(moves_told(name, game.texts(name)))


def check_watchers(game):
    for name, thread in game.watchers.items():
        texts = game.texts(name)
        told = list(moves_told(name, texts))
        yield from check_for_stray_cards(name, thread)
        if any(HAND.search(text) for text in texts):
            yield Foul(Kind.LEAKED_CARD, f"{name} only watches, and was shown a hand")
        if not any(ENDING.search(text) for text in texts):
            yield Foul(Kind.MISSING_TEXT, f"{name} was never told the result")
        if thread.channel != "sms":
            yield from check_told_once(name, [move for move, _ in told])
            yield from _check_against_players(game, name, dict(told))
        elif told:
            yield Foul(Kind.WRONG_NEWS, f"{name} watches by SMS, and was told of {told[0][0]}")


def check_told_once(name, moves):
    places = [(move.number, move.is_challenge) for move in moves]
    if places != sorted(set(places)):
        yield Foul(Kind.DOUBLED_MOVE, f"{name} was told of these in turn: {places}")


def _check_against_players(game, watcher, record):
    plays = {move.number for move in record if not move.is_challenge}
    if gaps := set(range(1, max(plays, default=1) + 1)) - plays:
        yield Foul(Kind.MISSING_TEXT, f"{watcher} was never told of plays {sorted(gaps)}")
    for name in game.threads:
        for move, words in moves_told(name, game.texts(name) + game.page_lines(name)):
            if move not in record:
                yield Foul(Kind.MISSING_TEXT, f"{name} was told {words!r}, and {watcher} was not")
                continue
            is_brief = move.is_challenge and not SHOWN.search(words)
            if not is_brief and _turned_over(words) != _turned_over(record[move]):
                yield Foul(Kind.LEAKED_CARD, f"{name} saw {words!r}, {watcher} {record[move]!r}")


def _turned_over(words):
    return sorted(card for listing in SHOWN.findall(words) for card in cards_in(listing))
