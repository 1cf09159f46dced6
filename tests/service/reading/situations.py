"""Situations and readings in the shorthand of the tables."""

from msgspec.structs import replace

from engine.cards import RANKS, Deck, Suit
from engine.events import Played
from engine.games import CHEAT, MATCHING
from engine.house_rules import deck_for, rules_for
from engine.matching import CLAIMS
from engine.protocol import View
from service.model.commands import (
    Ask,
    Call,
    Choose,
    Confirm,
    Declare,
    PlayCards,
    Reaction,
    Refusal,
    Rename,
    Situation,
    Talk,
    Word,
)

NAMES = (("Ann",), ("Sam",), ("Jack",), ("Zoe", "Zoë"))
ANN, SAM, JACK, ZOE = range(4)
RANK = {rank.symbol: rank for rank in RANKS}
FULL_HAND = "A A 2 3 3 7 10 K K"
SUITED_HAND = "AS AD AH 2S 8D 10C"


def cards(written):
    """Like "K K 7" or "AS 8D". Cards without a suit take the first that is free."""
    hand = []
    for name in written.split():
        hand.append(
            next(
                card
                for card in Deck(decks=2, jokers=4).cards
                if card not in hand and name in (str(card), card.rank.symbol)
            )
        )
    return tuple(hand)


def situation(game, hand, due=None, turn=None, on_deck=None, window=None, rules=(), **known):
    """`due` is the ranks that may be claimed."""
    held, due = cards(hand), due and tuple(RANK[symbol] for symbol in due.split())
    view = View(
        seat=ANN,
        hand=held,
        counts=(len(held), 9, 9, 9),
        pile=11,
        playing=(ANN, SAM, JACK, ZOE),
        turn=turn,
        window=window,
        on_deck=on_deck,
        claims=due or CLAIMS,
        play_sizes=rules_for(rules).play_sizes if game == CHEAT else range(2, 3),
        deck=deck_for(rules, 4),
        house_rules=rules,
        may_pass=rules_for(rules).allows_passing,
        plays=due[0] - 1 if due else 7,
        max_plays=500,
        winners=(),
    )
    return Situation(game, view, NAMES, **known)


def turn(due="K", hand=FULL_HAND, **known):
    return situation(CHEAT, hand, due, turn=ANN, **known)


def matching(hand=SUITED_HAND, **known):
    return situation(MATCHING, hand, turn=ANN, **known)


def window(hand="A 2 7 K", by=SAM, claim=RANK["Q"], on_deck=JACK, due="K", **known):
    """Play 7 is open: two Queens from Sam, unless the test says otherwise."""
    return situation(CHEAT, hand, due, None, on_deck, Played(7, by, 2, claim, 9), **known)


def on_deck(hand=FULL_HAND, **known):
    return window(hand, on_deck=ANN, **known)


def brief(command, game=CHEAT):
    """A command as the tables write it."""
    match command:
        case PlayCards(played, claim):
            if game == CHEAT:
                return " ".join(card.rank.symbol for card in played)
            declared = claim.name.lower() if isinstance(claim, Suit) else claim.symbol
            return f"{' '.join(map(str, played))} as {declared}"
        case Choose(choices):
            return "ask " + " or ".join(brief(choice, game) for choice in choices)
        case Declare(played):
            return "declare " + " ".join(map(str, played))
        case Call(named, astray):
            return "call astray" if astray else "call named" if named else "call"
        case Refusal(problem):
            return problem.name
        case Ask(topic, seat, options):
            return " ".join(filter(None, [topic.name, seat and NAMES[seat][0], options.game]))
        case Talk(stock_phrase=stock_phrase):
            return f"talk {stock_phrase}" if stock_phrase else "talk"
        case Reaction(stock_phrase):
            return f"reaction {stock_phrase}"
        case Rename(name):
            return f"name {name}"
        case Confirm(plainly):
            return f"{plainly.lower()}?"
        case Word():
            return command.name
    return repr(command)


def rows(table):
    """(text, reading) for each text in lines of "reading: text | text"."""
    lines = (line.strip().split(": ", 1) for line in table.strip().splitlines())
    return [(text, reading) for reading, texts in lines for text in texts.split(" | ")]


def seated(known, **more):
    """The situation, with Ann seated in a group with friends."""
    return replace(known, seat=ANN, has_company=True, names=NAMES, **more)


def lobby(**more):
    return seated(Situation(CHEAT), **more)
