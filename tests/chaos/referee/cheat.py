"""The rules of Cheat, as the referee knows them."""

from collections import Counter

from tests.chaos.referee.evidence import RECEIPT, Foul, Kind
from tests.chaos.referee.replay import Replay
from tests.support.player import HAND, PROMPT, hand_in, symbol_of

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
HELD = "UNDO"  # only a play that is waiting to go down can be taken back


class Cheat(Replay):
    def __init__(self, game):
        super().__init__(game)
        quick, seats = "quick" in game.options, len(self.names)
        self.ranks = RANKS[: seats + 1] if quick else RANKS
        self.limit = min(game.max_plays, 4 * seats) if quick else game.max_plays
        self.clockwise = quick or "clockwise" in game.options
        self.reveal = quick or "reveal" in game.options
        self.pile = Counter()
        self.turn = None

    @property
    def due(self):
        return self.ranks[self.number % len(self.ranks)]

    @property
    def is_over(self):
        return self.number >= self.limit or not all(self.hands.values())

    def play_to_the_end(self):
        self._deal()
        held = None
        while not self.is_over:
            held = self._play(held)
        return self.fewest_cards(self.names)

    def _deal(self):
        deals = {name: self.take(name, HAND, "the deal").body for name in self.names}
        self.hands = {name: Counter(hand_in(text)) for name, text in deals.items()}
        openers = [name for name, text in deals.items() if PROMPT.search(text)]
        if sum(self.hands.values(), Counter()) != Counter(self.ranks * 4) or not openers:
            raise Foul(Kind.MISSING_TEXT, f"these are not one whole deal: {deals}")
        self.turn = openers[0]
        for name, text in deals.items():
            self.look(name, text, prompted=name == self.turn)

    def _play(self, held):
        """One play and its window. Returns the next play, if it was held and still stands."""
        player, claim = self.turn, self.due
        receipt, sent_at = held or self.take_receipt(player)
        self.expect(symbol_of(receipt["claim"]) == claim, player, receipt.string, f"{claim}s")
        cards = self.put_down(player, receipt)
        self.pile += cards
        self.number += 1
        self.turn = self.names[(self.names.index(player) + 1) % len(self.names)]
        liar = player if set(cards) != {claim} else None
        others = [name for name in self.names if name != player]

        if self.reveal and not self.hands[player]:
            texts = {} if held else {player: receipt.string}
            for name in self.names if held else others:
                texts[name] = self.take(name, f"^#{self.number} .*Cards: ", "the last play").body
            return self._turn_over(texts, cards, liar)

        self.look(player, receipt.string)
        for name in others:
            if text := self.take_announcement(name, player, cards, claim, sent_at):
                self.look(name, text, prompted=name == self.turn and not self.is_over)
        held = self._take_held_play()
        if caller := self.caller():
            return self._turn_over(self.take_results(self.names, caller), cards, liar or caller)
        return held

    def _take_held_play(self):
        held = None
        while receipt := RECEIPT.match(self.peek(self.turn)):
            if HELD not in receipt.string or symbol_of(receipt["claim"]) != self.due:
                break
            self.look(self.turn, receipt.string)
            held = self.take_receipt(self.turn)
        return held

    def _turn_over(self, texts, cards, taker):
        taken = self.pile.total()
        if taker:
            self.hands[taker] += self.pile
            self.pile = Counter()
            self.turn = self.turn if self.clockwise else taker
        for name, text in texts.items():
            self.look(name, text, prompted=name == self.turn and not self.is_over, shown=cards)
            self.check_turned_over(name, text, cards, taker, taken)
