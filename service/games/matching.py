"""The words that are particular to Matching Bluff."""

from engine.cards import Cards, Claim, false_cards
from engine.events import Played
from engine.house_rules import QUICK
from engine.matching import QUICK_ROUNDS
from engine.protocol import View
from service.games.matching_plays import readings, suggestions
from service.games.nouns import plural
from service.languages import Language, Phrase, by_count, message

PLAYS_PER_SEAT = 16  # as simulated

_TEXT_CARDS = message(
    "Each turn draw 1 (not on your first), then text 2 cards as one rank or suit, like 8S 4H as "
    "hearts. You may lie. Text BS to call a play, or OK."
)
_TAP_CARDS = message(
    "Each turn draw 1 (not on your first), then put down 2 cards as one rank or suit. "
    "You may lie, and BS calls a play."
)


class MatchingVoice:
    names = "matching, matching bluff, match, match bluff"
    readings, suggestions = staticmethod(readings), staticmethod(suggestions)
    suits_matter = True
    solo_rules: tuple[str, ...] = ()

    def __init__(self, language: Language) -> None:
        self._language = language
        self.finish = language.text("The round is over.")

    def idea(self, house_rules: tuple[str, ...]) -> str:
        return self._language.text(
            "Lose all your cards to win. On your turn text 2 cards and call them one rank or suit. "
            "You may lie! BS calls a lie (loser draws 5); OK lets it go."
        )

    def title(self, house_rules: tuple[str, ...]) -> str:
        text = self._language.text
        return text("Quick Matching Bluff") if QUICK in house_rules else text("Matching Bluff")

    def rules(self, house_rules: tuple[str, ...], by_tapping: bool = False) -> str:
        text = self._language.text
        basics = text(
            "{title}: end a round with no cards. {how_to_play} A liar takes the pair back and "
            "draws 5; a wrong caller draws 5.",
            title=self.title(house_rules),
            how_to_play=text(_TAP_CARDS if by_tapping else _TEXT_CARDS),
        )
        end = text("Players who go out together have a playoff.")
        if QUICK in house_rules:
            end = text("After {most} rounds, the fewest cards will win.", most=QUICK_ROUNDS)
        return f"{basics} {end}"

    def how_to_tap(self, house_rules: tuple[str, ...]) -> str:
        return self._language.text("Tapping a suit or a rank puts down two cards")

    def terms(self, view: View) -> Phrase:
        if QUICK not in view.house_rules:
            return ""
        return self._language.say(
            "{most} rounds at most, then the smallest hand takes it.|{most} rounds at most.",
            most=QUICK_ROUNDS,
        )

    def standing(self, play: Played, pile: int) -> str:
        return self._language.text(by_count("{count} left", "{count} left"), count=play.left)

    def claims(self, view: View) -> str:
        return ""

    def as_typed(self, cards: Cards, claim: Claim, view: View) -> str:
        pair, called = " ".join(map(str, cards)), plural(claim, self._language).lower()
        if false_cards(cards, claim):
            return self._language.text("{cards} as {claim}", cards=pair, claim=called)
        return pair

    def expected_plays(self, seats: int, house_rules: tuple[str, ...]) -> int:
        return seats * (QUICK_ROUNDS if QUICK in house_rules else PLAYS_PER_SEAT)
