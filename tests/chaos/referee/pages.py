"""Judges a game with table pages, by its watcher's record. Their lines are too few for a replay."""

import json
import re
from collections import Counter

from tests.chaos.referee.answers import OWN_CALL, check_answers
from tests.chaos.referee.evidence import RECEIPT, REFUSAL, Foul, Kind, cards_played
from tests.chaos.referee.leaks import stray_card
from tests.chaos.referee.watchers import check_told_once, moves_told, record_of
from tests.support.player import ENDING, cards_in, hand_in, moves_in

HELD = "It goes down next"
TOO_LATE = "Too late: the game had moved on"
READY = re.compile(r"Going down next: (.+?) as ")
TAKER = re.compile(r"(\w+) takes \d")
TAKEN = re.compile(r"You take (\d+)")
DRAWN = re.compile(r"You drew ([^.]+)\.")
# The parts of a view that may name cards. Those of the game are checked on their own.
WITH_CARDS = {"hand", "faces", "held", "lines", "picking", "rules", "claims"}


def judge_with_pages(game):
    """Returns the plays, the challenges and the fouls."""
    record = record_of(game)
    fouls = list(_check_the_deal(game))
    for name, thread in game.threads.items():
        fouls += _check_was_told(game, name, record)
        fouls += _check_plays_were_sent(game, name, record)
        fouls += _check_for_stray_cards(game, name)
        if name in game.pages:
            fouls += _check_taps(name, game.pages[name])
            fouls += _check_numbers(game, name, record)
            fouls += _check_hands(name, game.pages[name])
        else:
            fouls += check_answers(name, thread)
    challenges = sum(move.is_challenge for move in record)
    return len(record) - challenges, challenges, fouls


def _check_was_told(game, name, record):
    all_news = "\n".join(game.page_lines(name) + game.texts(name))
    for move, words in record.items():
        has_taken = move.is_challenge and name in TAKER.findall(words)
        # A brief list of challenges has little but their numbers.
        if has_taken and not re.search(rf"#{move.number}\b(?! \w+ played)", all_news):
            yield Foul(Kind.MISSING_TEXT, f"{name} was never told {words!r}")
    if not ENDING.search(all_news):
        yield Foul(Kind.MISSING_TEXT, f"{name} was never told the ending")


def _check_plays_were_sent(game, name, record):
    """Each play needs its own text or tap. Some of those are rightly refused or voided."""
    taps = [screen.tap for screen in game.pages.get(name, [])]
    texts = [line.body for line in game.threads[name].sent]
    sizes = (len(cards) for move in taps + texts if (cards := cards_played(move)))
    for move in record:
        if move.name == name and not move.is_challenge and move.count not in sizes:
            yield Foul(Kind.DOUBLED_MOVE, f"{name} sent nothing for play {move.number}")
            return


def _check_taps(name, screens):
    for screen in screens:
        if screen.tap != "BS" and not cards_played(screen.tap):
            continue
        answers = [line for line in screen.lines if _answers(line, screen.tap)]
        # A held play may have a second receipt as it goes down.
        if len(answers) > 1 and HELD in answers[0] and _has_gone_down(answers[1]):
            del answers[1]
        if len(answers) != 1:
            kind = Kind.DOUBLED_MOVE if answers else Kind.LOST_MOVE
            yield Foul(kind, f"{name}'s tap {screen.tap!r} had the answers {answers}")


def _answers(line, tap):
    if receipt := RECEIPT.match(line):
        return sorted(cards_in(receipt["cards"])) == cards_played(tap)
    if OWN_CALL.match(line):
        return tap == "BS"
    return line.startswith(TOO_LATE) or REFUSAL.match(line)


def _has_gone_down(line):
    return RECEIPT.match(line) and HELD not in line


def _check_numbers(game, name, record):
    """From a page's first move to its last, only one's own plays come without a number."""
    seen = [move for move, _ in moves_told(name, game.page_lines(name))]
    yield from check_told_once(name, seen)
    # A page that cannot get through for long counts as closed, and texts take over.
    texted = [move for move, _ in moves_told(name, game.texts(name))]
    for move in record:
        is_own_play = move.name == name and not move.is_challenge
        if seen and seen[0] < move < seen[-1] and not is_own_play and move not in seen + texted:
            yield Foul(Kind.MISSING_TEXT, f"{name}'s page passed over {record[move]!r}")


def _check_the_deal(game):
    """A page that showed another seat's hand from the start would put its cards here twice."""
    dealt = Counter()
    for name in game.threads:
        hands = [screen.view["hand"] for screen in game.pages.get(name, [])]
        hands += [hand_in(text) for text in game.texts(name)]
        dealt.update(next(filter(None, hands), []))
    copies = 1 if "matching" in game.options else 4
    if extra := [card for card, count in dealt.items() if count > copies]:
        yield Foul(Kind.LEAKED_CARD, f"the first hands hold too many of {extra}")


def _check_hands(name, screens):
    """A hand gains only as many cards as its page says were taken or drawn."""
    before = None
    for screen in screens:
        hand, news = Counter(screen.view["hand"]), " ".join(screen.lines)
        faces = screen.view["faces"]
        if len(faces) != hand.total() or not all(map(str.startswith, faces, screen.view["hand"])):
            yield Foul(Kind.LEAKED_CARD, f"{name}'s page drew {faces} for {hand}")
        named = _cards_after(READY, screen.view["status"])
        for ready, among in ((screen.view["held"], faces), (named, hand)):
            if Counter(ready) - Counter(among):
                yield Foul(Kind.LEAKED_CARD, f"{name}'s page had {ready} ready, from {hand}")
        if before is not None and "playoff" not in news:
            gained = hand - before - Counter(_cards_after(DRAWN, news))
            if gained.total() > sum(map(int, TAKEN.findall(news))):
                yield Foul(Kind.LEAKED_CARD, f"{name}'s page gained {gained} with {news!r}")
        before = hand


def _cards_after(pattern, text):
    return cards_in(" ".join(pattern.findall(text)))


def _check_for_stray_cards(game, name):
    parts = [part for text in game.page_lines(name) + game.texts(name) for part in moves_in(text)]
    for screen in game.pages.get(name, []):
        rest = {key: value for key, value in screen.view.items() if key not in WITH_CARDS}
        parts.append(READY.sub("", json.dumps(rest, ensure_ascii=False)))
    for part in parts:
        # A draw may be told apart from its hand, and a play's number is no rank.
        if card := stray_card(re.sub(r"#\d+", "#", DRAWN.sub("", part))):
            yield Foul(Kind.LEAKED_CARD, f"{name} was shown {card} in {part!r}")
