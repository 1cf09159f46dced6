"""The words that are particular to Cheat."""

from engine.cards import RANKS, Rank, Suit
from engine.cheat import (
    CLOCKWISE,
    PARTY,
    PARTY_PLAYS_PER_SEAT,
    QUICK,
    QUICK_PLAYS_PER_SEAT,
    REVEAL,
    Cheat,
)
from engine.events import Played
from engine.protocol import View
from service.games.base import Phrase
from service.games.nouns import plural

# A guess at people, who tire of calling. Simulated players, who never do, take three times as long.
PLAYS_PER_SEAT = 38
CLOCKWISE_PLAYS_PER_SEAT = 18  # as simulated
USUAL_PARTY_PLAYS_PER_SEAT = 7  # likewise


class CheatVoice:
    idea = (
        "Lose all your cards to win. On your turn text 1-4 cards to pass off as the rank due. "
        "You may lie! BS calls a lie (loser takes the pile); OK lets it go."
    )
    finish = ""
    suits_matter = False
    solo_rules = (QUICK,)

    def title(self, house_rules: tuple[str, ...]) -> str:
        if QUICK in house_rules:
            return "Quick Cheat"
        if PARTY in house_rules:
            return "Party Cheat"
        return f"Cheat ({', '.join(house_rules)})" if house_rules else "Cheat"

    def rules(self, house_rules: tuple[str, ...]) -> str:
        if QUICK in house_rules or PARTY in house_rules:
            is_party = PARTY in house_rules
            deck = "some cards left out unseen" if is_party else "a short deck"
            most = PARTY_PLAYS_PER_SEAT if is_party else QUICK_PLAYS_PER_SEAT
            return (
                f"{self.title(house_rules)}, with {deck}: lose your cards first, or hold fewest "
                f"after {most} turns each. Text 1-4 cards as the rank due (Aces, 2s...). "
                "Lie, but never pass. BS calls a play: a liar or wrong caller takes the pile. "
                "Turns always go clockwise. A last play is turned over at once."
            )
        turns = (
            "Turns always go clockwise." if CLOCKWISE in house_rules else "The taker plays next."
        )
        last = "is turned over at once" if REVEAL in house_rules else "can be called too"
        return (
            f"{self.title(house_rules)}: be first to lose your cards. Text 1-4 cards, which count "
            "as the rank due: Aces, 2s and so on. Lie, but never pass. BS calls a play: a liar or "
            f"wrong caller takes the pile. {turns} A last play {last}."
        )

    def how_to_deal(self, house_rules: tuple[str, ...]) -> Phrase:
        return ("When all are in, text DEAL", "Text DEAL")

    def terms(self, view: View) -> Phrase:
        deck = f"Aces to {plural(RANKS[view.ranks - 1])} only"
        if PARTY in view.house_rules:
            unseen = view.ranks * len(Suit) - sum(view.counts) - view.pile
            limit = f"{view.max_plays} plays at most."
            return (
                f"{deck}, and {unseen} cards are left out unseen. {limit}",
                f"{deck}, {unseen} cards unseen. {limit}",
                f"{deck}, {unseen} unseen.",
            )
        if QUICK not in view.house_rules:
            return ""
        terms = f"{deck}, {view.max_plays} plays at most"
        return (f"{terms}, then the smallest hand takes it.", f"{terms}.")

    def standing(self, play: Played, view: View) -> str:
        return f"{play.left} left, pile {view.pile}"

    def prompt(self, view: View) -> str:
        assert view.due
        return f"Your turn: {plural(view.due)}."

    def example(self, view: View) -> tuple[str, bool]:
        assert view.due
        true_cards = sum(card.fits(view.due) for card in view.hand)
        cards = Cheat().pick(view, true_cards or 1, view.due)
        rank = cards[0].rank
        # Bare, a small number could be a count and a lone K could be OK.
        if true_cards and Rank.TWO <= rank <= Rank.FOUR:
            return f"all my {plural(rank)}", False
        if len(cards) == 1 and rank is Rank.KING:
            return "a king", not true_cards
        return " ".join(card.rank.symbol for card in cards), not true_cards

    def expected_plays(self, seats: int, house_rules: tuple[str, ...]) -> int:
        if QUICK in house_rules:
            return QUICK_PLAYS_PER_SEAT * seats
        if PARTY in house_rules:
            return USUAL_PARTY_PLAYS_PER_SEAT * seats
        return seats * (CLOCKWISE_PLAYS_PER_SEAT if CLOCKWISE in house_rules else PLAYS_PER_SEAT)
