"""The words that are particular to Cheat."""

from engine.cards import RANKS, Cards, Claim, Rank, Suit, false_cards
from engine.cheat import (
    CLOCKWISE,
    PARTY,
    PARTY_PLAYS_PER_SEAT,
    QUICK,
    QUICK_PLAYS_PER_SEAT,
    REVEAL,
)
from engine.events import Played
from engine.protocol import View
from service.games.base import Suggestion
from service.games.cheat_plays import readings, suggestions
from service.games.nouns import plural
from service.languages import Language, Phrase, by_count, message

# A guess, since people tire of calling BS. Simulated players never do, and take 3 times as long.
PLAYS_PER_SEAT = 38
CLOCKWISE_PLAYS_PER_SEAT = 18  # as simulated
USUAL_PARTY_PLAYS_PER_SEAT = 7  # as simulated

_TEXT_CARDS = message("Text 1-4 cards as the rank due (Aces, 2s...).")
_TAP_CARDS = message("Put down 1-4 cards as the rank due: Aces, then 2s and so on.")
_CALLS = message("Lie, but never pass. BS calls a play: a liar or wrong caller takes the pile.")
_CLOCKWISE, _TAKER_PLAYS = message("Turns always go clockwise."), message("The taker plays next.")
_REVEAL = message("A last play is turned over at once.")
_NO_REVEAL = message("A last play can be called too.")


class CheatVoice:
    names = "cheat, bs, bullshit, bluff, i doubt it"
    readings, suggestions = staticmethod(readings), staticmethod(suggestions)
    finish = ""
    suits_matter = False
    solo_rules: tuple[str, ...] = (QUICK,)

    def __init__(self, language: Language) -> None:
        self._language = language
        self.idea = language.text(
            "Lose all your cards to win. On your turn text 1-4 cards to pass off as the rank due. "
            "You may lie! BS calls a lie (loser takes the pile); OK lets it go."
        )

    def title(self, house_rules: tuple[str, ...]) -> str:
        text = self._language.text
        if QUICK in house_rules:
            return text("Quick Cheat")
        if PARTY in house_rules:
            return text("Party Cheat")
        rules = ", ".join(self._language.keyword(rule) for rule in house_rules)
        return text("Cheat ({rules})", rules=rules) if rules else text("Cheat")

    def rules(self, house_rules: tuple[str, ...], by_tapping: bool = False) -> str:
        is_short = QUICK in house_rules or PARTY in house_rules
        sentences = (
            _TAP_CARDS if by_tapping else _TEXT_CARDS,
            _CALLS,
            _CLOCKWISE if is_short or CLOCKWISE in house_rules else _TAKER_PLAYS,
            _REVEAL if is_short or REVEAL in house_rules else _NO_REVEAL,
        )
        return " ".join([self._goal(house_rules), *map(self._language.text, sentences)])

    def _goal(self, house_rules: tuple[str, ...]) -> str:
        text, title, is_party = self._language.text, self.title(house_rules), PARTY in house_rules
        if not (is_party or QUICK in house_rules):
            return text("{title}: be first to lose your cards.", title=title)
        return text(
            "{title}, with {deck}: lose your cards first, or hold fewest after {most} turns each.",
            title=title,
            deck=text("some cards left out unseen") if is_party else text("a short deck"),
            most=PARTY_PLAYS_PER_SEAT if is_party else QUICK_PLAYS_PER_SEAT,
        )

    def terms(self, view: View) -> Phrase:
        top = plural(RANKS[view.ranks - 1], self._language)
        if PARTY in view.house_rules:
            return self._language.say(
                "Aces to {top} only, and {unseen} cards are left out unseen. {most} plays at most."
                "|Aces to {top} only, {unseen} cards unseen. {most} plays at most."
                "|Aces to {top} only, {unseen} unseen.",
                top=top,
                unseen=view.ranks * len(Suit) - sum(view.counts) - view.pile,
                most=view.max_plays,
            )
        if QUICK not in view.house_rules:
            return ""
        return self._language.say(
            "Aces to {top} only, {most} plays at most, then the smallest hand takes it."
            "|Aces to {top} only, {most} plays at most.",
            top=top,
            most=view.max_plays,
        )

    def standing(self, play: Played, pile: int) -> str:
        standing = by_count("{count} left, pile {pile}", "{count} left, pile {pile}")
        return self._language.text(standing, count=play.left, pile=pile)

    def prompt(self, view: View) -> str:
        assert view.due
        return self._language.text("Your turn: {due}.", due=plural(view.due, self._language))

    def plainest_play(self, view: View) -> Suggestion:
        return next(suggestions(view))

    def as_typed(self, cards: Cards, claim: Claim) -> str:
        rank, text = cards[0].rank, self._language.text
        symbols = [card.rank.symbol for card in cards]
        # On its own, a small number could be a count, and K could be OK.
        if symbols == ["K"]:
            return text("a king")
        if len(cards) > 1 and Rank.TWO <= rank <= Rank.FOUR and not false_cards(cards, claim):
            return text("all my {ranks}", ranks=plural(rank, self._language))
        return (" + " if rank <= Rank.FOUR and false_cards(cards, claim) else " ").join(symbols)

    def expected_plays(self, seats: int, house_rules: tuple[str, ...]) -> int:
        if QUICK in house_rules:
            return QUICK_PLAYS_PER_SEAT * seats
        if PARTY in house_rules:
            return USUAL_PARTY_PLAYS_PER_SEAT * seats
        return seats * (CLOCKWISE_PLAYS_PER_SEAT if CLOCKWISE in house_rules else PLAYS_PER_SEAT)
