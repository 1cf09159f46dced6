"""A player of both games who knows only the texts that reach them, and reads their fixed parts."""

import re
from collections import Counter
from itertools import combinations
from random import Random

RANK_WORDS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
SUIT_WORDS = {"S": "Spade", "H": "Heart", "D": "Diamond", "C": "Club"}
NUMBER_WORDS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
WORDS = RANK_WORDS | SUIT_WORDS | {str(n): word for n, word in enumerate(NUMBER_WORDS, 2)}
SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")

INVITATION = re.compile(r"JOIN ([A-Z]{5})\b")
ANNOUNCEMENT = re.compile(r"#(?P<number>\d+) (?P<name>\w+) played (?P<count>\d) (?P<claim>\w+)")
PROMPT = re.compile(r"Your turn(?:: (?P<due>\w+))?")
HAND = re.compile(r"Hand: ([^.]+)\.")
ENDING = re.compile(r"\w+ wins|You win")


def cards_in(listing):
    """`A 3(x3)` or `A♠ 10♥`, as a list like `A 3 3 3` or `AS 10H`."""
    runs = re.findall(r"(\w+)(?:\(x(\d)\))?", listing.translate(SUIT_LETTERS))
    return [card for card, times in runs for _ in range(int(times or 1))]


def hand_in(text):
    shown = HAND.search(text)
    return cards_in(shown[1]) if shown else None


def moves_in(text):
    """One text may tell of several moves. Each after the first starts a line with its number."""
    return re.split(r"\n(?=#\d)", text)


def open_play_in(text):
    latest = moves_in(text)[-1]
    return ANNOUNCEMENT.match(latest) if "Cards: " not in latest else None


def symbol_of(claim):
    """`Kings`, `7s`, `Sixes` or `Diamond`, as `K`, `7`, `6` or `D`."""
    spelled = (symbol for symbol, word in WORDS.items() if claim.startswith(word))
    return next(spelled, claim.removesuffix("s"))


def as_cheat_play(cards):
    return f"the {' '.join(cards)}"  # bare, `2 K` could be a count and `K` an OK


def as_matching_play(pair, claim):
    return f"{' '.join(pair)} as {(RANK_WORDS | SUIT_WORDS).get(claim, claim).lower()}s"


class Player:
    """Plays truly where it can. The rates say how often it bluffs anyway, calls and sends OK."""

    arrives_with = "JOIN"

    def __init__(self, name, seed=0, *, bluffs=0.0, calls=0.0, oks=1.0):
        self.name = name
        self.rng = Random(f"{seed} {name}")
        self.bluffs, self.calls, self.oks = bluffs, calls, oks
        self.hand = []
        self.has_finished = False
        self._previous = None

    def answer(self, text):
        """What to text back, if anything."""
        if text == self._previous:
            return None
        self._previous = text
        self.hand = hand_in(text) or self.hand
        if ENDING.search(text):
            self.has_finished = True
            return None
        play = open_play_in(text)
        if play and self.wants_to_call(play):
            return "BS"
        if prompt := PROMPT.search(text):
            if prompt["due"]:
                return as_cheat_play(self.choose_cards(symbol_of(prompt["due"])))
            return as_matching_play(*self.choose_pair())
        return "OK" if play and self.lets_go(play) else None

    def talk(self):
        """What to say to the table before answering, if anything."""

    def wants_to_call(self, play):
        return self.rng.random() < self.calls

    def lets_go(self, play):
        return self.rng.random() < self.oks

    def choose_cards(self, due):
        held = Counter(self.hand)
        if self.rng.random() < self.bluffs:
            return self.rng.sample(self.hand, min(len(self.hand), self.rng.randint(1, 4)))
        return [due] * held[due] or [min(held, key=held.get)]

    def choose_pair(self):
        if self.rng.random() >= self.bluffs:
            for first, second in combinations(self.hand, 2):
                if first[:-1] == second[:-1]:
                    return (first, second), first[:-1]
                if first[-1] == second[-1]:
                    return (first, second), first[-1]
        pair = self.rng.sample(self.hand, 2)
        return pair, pair[0][-1]


class Casual(Player):
    """The honest reference opponent, who also calls a tenth of all plays on a hunch."""

    def __init__(self, name, seed):
        super().__init__(name, seed, calls=0.1, oks=0)
        self._put_down, self._is_last_play = [], False

    def answer(self, text):
        self._is_last_play = "(0 left" in moves_in(text)[-1]
        if put_down := re.match(r"Got it: ([^.]+) as ", text):
            self._put_down = put_down[1].split()
        if re.search(r"is void|You take|Hand: ", text):
            self._put_down = []
        return super().answer(text)

    def wants_to_call(self, play):
        claim, hand = symbol_of(play["claim"]), list(self.hand)
        for card in self._put_down:
            hand.remove(card)
        self.hand, self._put_down = hand, []
        in_deck = 13 if claim in "SHDC" else 4
        held = sum(
            claim in (card, card.rstrip("SHDC"), card.lstrip("1023456789AJQK")) for card in hand
        )
        is_proven = held + int(play["count"]) > in_deck
        return self._is_last_play or is_proven or super().wants_to_call(play)
