"""The words that are particular to Cheat."""

from engine.cards import Cards, Claim, Rank, false_cards
from engine.cheat import of_rank
from engine.events import Played
from engine.house_rules import QUICK, Rules, rules_for
from engine.protocol import View
from service.games.cheat_plays import readings, suggestions
from service.games.house_rules import FULL, VARIANTS, length_of, variants_in
from service.games.nouns import OR, claim_name, claimed, listed, plural
from service.languages import Language, Phrase, by_count, message

# This is a guess for people, who tire of calling BS. Simulated players take 3 times as long.
PLAYS_PER_SEAT = 38
CLOCKWISE_PLAYS_PER_SEAT = 18  # as simulated
USUAL_PARTY_PLAYS_PER_SEAT = 7  # as simulated

# By whether the ranks come in sequence, and whether the reader taps.
_HOW_TO_PLAY = {
    (True, False): message("Text 1-{most} cards as the rank due (Aces, 2s...)."),
    (True, True): message("Put down 1-{most} cards as the rank due: Aces, then 2s and so on."),
    (False, False): message("Text 1-{most} cards as one rank, like K 4 as sevens."),
    (False, True): message("Put down 1-{most} cards as one rank."),
}
_LIE, _NEVER_PASS = message("You may lie."), message("Lie, but never pass.")
_CALLS = message("BS calls a play: a liar or wrong caller takes the pile.")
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

    def idea(self, house_rules: tuple[str, ...]) -> str:
        rules, text = rules_for(house_rules), self._language.text
        return text(
            "Lose all your cards to win. On your turn text 1-{most} cards to pass off as {rank}. "
            "You may lie! BS calls a lie (loser takes the pile); OK lets it go.",
            most=rules.play_sizes[-1],
            rank=text("the rank due") if rules.in_sequence else text("one rank"),
        )

    def title(self, house_rules: tuple[str, ...]) -> str:
        rules, text = rules_for(house_rules), self._language.text
        title, named = text("Cheat"), house_rules
        if length_of(house_rules) != FULL:
            title = text("Party Cheat") if rules.leaves_cards_out else text("Quick Cheat")
            named = variants_in(house_rules)
        return f"{title} ({', '.join(map(self._language.keyword, named))})" if named else title

    def rules(self, house_rules: tuple[str, ...], by_tapping: bool = False) -> str:
        rules, text = rules_for(house_rules), self._language.text
        sentences = (
            _HOW_TO_PLAY[rules.in_sequence, by_tapping],
            *(VARIANTS[name].sentence for name in variants_in(house_rules)),
            _LIE if rules.allows_passing else _NEVER_PASS,
            _CALLS,
            _after_a_call(rules),
            _REVEAL if rules.shows_last_play else _NO_REVEAL,
        )
        most = rules.play_sizes[-1]
        return " ".join([self._goal(house_rules), *(text(each, most=most) for each in sentences)])

    def _goal(self, house_rules: tuple[str, ...]) -> str:
        rules, text, title = rules_for(house_rules), self._language.text, self.title(house_rules)
        if not rules.turns_per_seat:
            return text("{title}: be first to lose your cards.", title=title)
        unseen, short = message("some cards left out unseen"), message("a short deck")
        return text(
            "{title}, with {deck}: lose your cards first, or hold fewest after {most} turns each.",
            title=title,
            deck=text(unseen if rules.leaves_cards_out else short),
            most=rules.turns_per_seat,
        )

    def how_to_tap(self, house_rules: tuple[str, ...]) -> str:
        rules, text = rules_for(house_rules), self._language.text
        if not rules.in_sequence:
            return text("Tapping a claim puts down the cards for it")
        return text("Play 1 to Play {most} put down that many cards", most=rules.play_sizes[-1])

    def terms(self, view: View) -> Phrase:
        top = plural(view.deck.ranks[-1], self._language)
        if view.deck.unseen:
            return self._language.say(
                "Aces to {top} only, and {unseen} cards are left out unseen. {most} plays at most."
                "|Aces to {top} only, {unseen} cards unseen. {most} plays at most."
                "|Aces to {top} only, {unseen} unseen.",
                top=top,
                unseen=view.deck.unseen,
                most=view.max_plays,
            )
        if not rules_for(view.house_rules).has_few_ranks:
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

    def claims(self, view: View) -> str:
        claims, ranks, language = view.claims, view.deck.ranks, self._language
        if claims == ranks:
            return language.text("any rank")
        if claims[0] == view.last_claim and claims[-1] == ranks[-1] and not view.only_claim:
            return language.text("{rank} or higher", rank=claim_name(claims[0], 2, language))
        return listed([claim_name(claim, 2, language) for claim in claims], language, OR)

    def as_typed(self, cards: Cards, claim: Claim, view: View) -> str:
        text, rank, true = self._language.text, cards[0].rank, of_rank(view.hand, claim)
        symbols = [card.rank.symbol for card in cards]
        # Beside other cards, a small number could be a count, and an A could be a word.
        is_in_doubt = cards != true and (rank <= Rank.FOUR or Rank.ACE.symbol in symbols)
        listing = (" + " if is_in_doubt else " ").join(symbols)
        if not view.only_claim:
            if not false_cards(cards, claim):
                return claimed(len(cards), claim, self._language).lower()
            if listing.isdigit():  # a lone number could be read as a count
                listing = " ".join([text("play the"), listing])
            called = claim_name(claim, 2, self._language).lower()
            return text("{cards} as {claim}", cards=listing, claim=called)
        if symbols == ["K"]:  # a lone K could be read as OK
            return text("a king")
        if len(cards) > 1 and Rank.TWO <= rank <= Rank.FOUR and cards == true:
            return text("all my {ranks}", ranks=plural(rank, self._language))
        return listing

    def expected_plays(self, seats: int, house_rules: tuple[str, ...]) -> int:
        rules = rules_for(house_rules)
        if rules.has_few_ranks and rules.turns_per_seat:
            return seats * rules.turns_per_seat
        usual = CLOCKWISE_PLAYS_PER_SEAT if rules.keeps_order else PLAYS_PER_SEAT
        usual = USUAL_PARTY_PLAYS_PER_SEAT if rules.leaves_cards_out else usual
        with_variants = (VARIANTS[name].plays_per_seat for name in variants_in(house_rules))
        return seats * min([usual, *with_variants])


def _after_a_call(rules: Rules) -> str:
    if rules.keeps_order:
        return message("Turns always go clockwise.")
    if rules.has_rounds:
        return message("Whoever was right leads.")
    return message("The taker plays next.")
