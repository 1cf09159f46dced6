"""The grammar of one part of a play: a card, like "the 7", or a group, like "two kings".

part  = ["all" | "both"] ["of"] ["the" | "my"] (card | group)
card  = ["a"] rank [["of"] suit] | rank "x" number
group = [count] (plural | suit) | count (rank | "cards" | "more")
claim = [count] (rank | plural | suit)
count = ["a" | "any"] number ["of" | "x"] ["my"]
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Claim, Rank
from service.games.requests import CardGroup, Doubt, StatedClaim
from service.reading.card_words import AND, ANY_CARDS, ARTICLES, AS, OWN, Token, Tokens
from service.reading.words import word_set

Match = tuple[CardGroup, int]  # a part, and the index after its last token

SMALL = 4  # a number up to this may count the card after it, as in "2 k"

_PADDING = (Token(""),) * 8  # so that a rule may look past either end
_ONE = ARTICLES | {"any"}
_WHICHEVER = word_set("random other more")
_NEVER_AFTER_AN_ACE = _WHICHEVER | word_set("card single pair couple double triple trip quad")
_PART_ENDS = AND | AS | {""}


class Circumstances(NamedTuple):
    """What the grammar knows of the game."""

    due: tuple[Claim, ...] = ()  # the ranks that may be claimed; none if hands show suits
    most: int = SMALL  # the most cards in a play, which bounds the search
    has_verb: bool = False


class PartRules:
    """Each rule gives every way in which it can match at a place."""

    def __init__(self, tokens: Tokens, circumstances: Circumstances) -> None:
        self.tokens = tokens + _PADDING
        self.end = len(tokens)
        self.due, self.most, self.has_verb = circumstances

    def parts(self, at: int) -> Iterable[Match]:
        token, after = self.tokens[at], self.tokens[at + 1]
        if token.rank and token.rank > SMALL and (after.rank or not after.word):
            return ((CardGroup(1, token.rank), at + 1),)  # no article, no count: the common case
        owner, owned = self.tokens[at + 2 : at + 4]
        if token.number and after.word == "of" and owner.word in OWN and owned.plural:
            return ((CardGroup(token.number, owned.plural), at + 4),)  # "one of my nines"
        if token.word in OWN or token.word == "all":
            return self._own(at)
        matches = (*self._cards(at), *self._groups(at))
        if self.due and token.word in ("as", "ah"):  # more likely English than Aces
            guesses = ((part, end) for part, end in matches if not self.tokens[end].plural)
            return ((replace(part, doubt=Doubt.GUESS), end) for part, end in guesses)
        return matches

    def claim(self, at: int = 0) -> StatedClaim | None:
        """The claim that runs from here to the end."""
        for count, start in ((None, at), *self.counts(at)):
            token = self.tokens[start]
            claim = token.rank or token.plural or token.suit
            if claim and start + 1 == self.end:
                return StatedClaim(claim, count)
        return None

    def counts(self, at: int) -> Iterator[tuple[int, int]]:
        """Each count that starts here, and where it ends."""
        word = self.tokens[at].word
        if word in _ONE:
            yield 1, at + 1
            at += word == "any" or not self.tokens[at + 1].rank  # "any 2", "a pair"
        count = self.tokens[at].number
        if count is not None:
            at += 1 + (self.tokens[at + 1].word in ("of", "x"))
            yield count, at + (self.tokens[at].word == "my")

    def _own(self, at: int) -> Iterator[Match]:
        """Cards like "my two kings" must be in the hand. Plain "two kings" may be a bluff."""
        first, start = self.tokens[at].word, at
        if first in ("all", "both"):
            start += 1 + (self.tokens[start + 1].word == "of")
        start += self.tokens[start].word in OWN
        for part, end in (*self._cards(start), *self._groups(start)):
            if first == "both":
                part = replace(part, count=2)
            elif first == "all" and not part.claimed:
                part = replace(part, count=None)
            if part.rank or part.suit:  # "my 3 cards" are not any three
                yield replace(part, claimed=False), end

    def _cards(self, at: int) -> Iterator[Match]:
        token, after = self.tokens[at], self.tokens[at + 1]
        if token.word in ARTICLES and after.word not in AS and after.word not in ARTICLES:
            yield from self._after_article(at)
            plainly_one = after.rank and (after.spelled or self.tokens[at - 1].word == "and")
            # A hand shows "A Joker" for an Ace and a Joker.
            if (plainly_one and after.rank is not Rank.JOKER) or after.word in _NEVER_AFTER_AN_ACE:
                return
        if token.card:
            yield CardGroup(1, *token.card), at + 1
        elif token.rank:
            yield from self._of_rank(token.rank, at)
        elif token.word == "1" or (token.word == "one" and after.word in _PART_ENDS):
            yield CardGroup(1, Rank.ACE, doubt=Doubt.GUESS), at + 1

    def _of_rank(self, rank: Rank, at: int) -> Iterator[Match]:
        token, after, third, fourth, fifth = self.tokens[at : at + 5]
        if after.suit:
            # "Two hearts" is a claim from the other game.
            misplaced = self.due and token.number == 2 and after.spelled
            doubt = Doubt.GUESS if misplaced else Doubt.NONE
            yield CardGroup(1, rank, after.suit, doubt=doubt), at + 2
        elif after.word == "of" and third.suit:
            yield CardGroup(1, rank, third.suit), at + 3
        elif after.word == "x" and third.number:
            yield CardGroup(third.number, rank), at + 3
        elif token.number and after.plural and after.spelled and (at == 0 or rank <= self.most):
            return  # the 2 of "2 kings" is a count, not a card
        else:
            yield CardGroup(1, rank), at + 1
        if after.word in AND and third.rank and fourth.word == "of" and fifth.suit:
            yield CardGroup(1, rank, fifth.suit), at + 1  # "ace and 8 of clubs"

    def _after_article(self, at: int) -> Iterator[Match]:
        """The "a" of "a king" is an article, that of "a 2 3" an Ace, that of "play a 7" either."""
        before, card = self.tokens[at - 1].word, self.tokens[at + 1]
        plain = card.spelled or self.tokens[at].word == "an" or before == "and"
        doubt = Doubt.NONE
        if not plain and self.end == 2 and not self.has_verb:  # bare cards are a list
            doubt = Doubt.SLIGHT if card.number else Doubt.GUESS
        for part, end in self._cards(at + 1):
            if plain or (before in _PART_ENDS and self.tokens[end].word in _PART_ENDS):
                claimed = card.spelled and part.rank in self.due
                yield replace(part, claimed=claimed, doubt=max(doubt, part.doubt)), end

    def _groups(self, at: int) -> Iterator[Match]:
        before, token = self.tokens[at - 1], self.tokens[at]
        if not (token.plural or (token.suit and token.spelled)):
            for count, start in self.counts(at):
                if match := self._counted(count, at, start):
                    yield match
        # "2 8s", "7 hearts" and "k kings" are not a card and then a group.
        elif before.number is None and not (before.rank and token.spelled):
            one = token.suit and not token.word.endswith("s")
            yield CardGroup(1 if one else None, token.plural, token.suit, claimed=True), at + 1

    def _counted(self, count: int, at: int, start: int) -> Match | None:
        """The group that follows a count, such as the kings of "2 kings". It begins at `start`."""
        first, token, end = self.tokens[at], self.tokens[start], start + 1
        if token.word in _WHICHEVER and (at > 0 or token.word == "random"):
            return CardGroup(count), end + (self.tokens[end].word in ANY_CARDS)
        if first.word in _ONE and start == at + 1:
            if token.word == "card" or (token.suit and token.spelled):
                return CardGroup(1, suit=token.suit, claimed=bool(token.suit)), end
        elif token.word in ANY_CARDS:
            return CardGroup(count), end
        elif token.suit:
            if not (first.rank and self.tokens[start - 1].word == "of"):  # "two of hearts"
                doubt = Doubt.NONE if token.spelled else Doubt.GUESS
                return CardGroup(count, suit=token.suit, claimed=True, doubt=doubt), end
        elif token.plural:
            if not (self.due and token.word == "as" and self.claim(end)):  # "2 as kings"
                return CardGroup(count, token.plural, claimed=True), end
        elif token.rank and (count_doubt := self._doubt_as_count(count, at, start)) is not None:
            return CardGroup(count, token.rank, claimed=True, doubt=count_doubt), end
        return None

    def _doubt_as_count(self, count: int, at: int, start: int) -> Doubt | None:
        """How doubtful it is that the 2 of "2 k" counts the King. None if it cannot."""
        before, number = self.tokens[at - 1].word, self.tokens[at]
        card, after = self.tokens[start], self.tokens[start + 1]
        if count == 1 and card.number and after.rank:  # "one two three"
            return Doubt.GUESS
        if start > at + 1 or not (number.rank or number.word == "1"):  # "2 x k", "one k"
            return Doubt.NONE
        if count > SMALL or not (at == 0 or before in AND or before in OWN):
            return None
        # With a choice of ranks, "2 k" is more likely two cards. But no card is called 1.
        is_due = (card.rank,) == self.due or (card.rank in self.due and count == 1)
        if at == 0 and (after.word in AS or (not after.word and is_due)):
            return Doubt.NONE
        two_sevens = number.spelled and not card.spelled  # "two 7"
        if two_sevens and before in OWN:
            return Doubt.NONE
        may_be_claimed = card.rank in self.due or not self.due
        return Doubt.GUESS if two_sevens or count == 1 or may_be_claimed else None
