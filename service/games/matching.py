"""The words that are particular to Matching Bluff."""

from engine.cards import false_cards
from engine.cheat import QUICK
from engine.events import Played
from engine.matching import QUICK_ROUNDS, plainest_play
from engine.protocol import View
from service.games.base import Phrase
from service.games.nouns import plural

PLAYS_PER_SEAT = 16  # as simulated


class MatchingVoice:
    idea = (
        "Lose all your cards to win. On your turn text 2 cards and call them one rank or suit. "
        "You may lie! BS calls a lie (loser draws 5); OK lets it go."
    )
    finish = "The round is over."
    suits_matter = True
    solo_rules = ()

    def title(self, house_rules: tuple[str, ...]) -> str:
        return "Quick Matching Bluff" if QUICK in house_rules else "Matching Bluff"

    def rules(self, house_rules: tuple[str, ...]) -> str:
        tie = "Players who go out together have a playoff."
        if QUICK in house_rules:
            tie = f"After {QUICK_ROUNDS} rounds, the fewest cards will win."
        return (
            f"{self.title(house_rules)}: end a round with no cards. Each turn draw 1 (not on your "
            "first), then text 2 cards as one rank or suit, like 8S 4H as hearts. You may lie. "
            "Text BS to call a play, or OK. A liar takes the pair back and draws 5; "
            f"a wrong caller draws 5. {tie}"
        )

    def how_to_deal(self, house_rules: tuple[str, ...]) -> Phrase:
        return ("When all are in, text DEAL", "Text DEAL")

    def terms(self, view: View) -> Phrase:
        if QUICK not in view.house_rules:
            return ""
        terms = f"{QUICK_ROUNDS} rounds at most"
        return (f"{terms}, then the smallest hand takes it.", f"{terms}.")

    def standing(self, play: Played, view: View) -> str:
        return f"{play.left} left"

    def prompt(self, view: View) -> str:
        return "Your turn to play 2 cards."

    def example(self, view: View) -> tuple[str, bool]:
        cards, claim = plainest_play(view.hand)
        pair = " ".join(map(str, cards))
        if false_cards(cards, claim):
            return f"{pair} as {plural(claim).lower()}", True
        return pair, False

    def expected_plays(self, seats: int, house_rules: tuple[str, ...]) -> int:
        return seats * (QUICK_ROUNDS if QUICK in house_rules else PLAYS_PER_SEAT)
