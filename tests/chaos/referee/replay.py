"""What replaying either game needs: each phone's news in order, and every card that is known."""

import re
from collections import Counter, deque
from dataclasses import replace

from tests.chaos.referee.evidence import RECEIPT, REFUSAL, SHOWN, Foul, Kind, cards_played
from tests.support.player import (
    ANNOUNCEMENT,
    ENDING,
    HAND,
    PROMPT,
    cards_in,
    hand_in,
    moves_in,
    symbol_of,
)

# An announcement may be dropped once it has waited 3 s, if later news is waiting behind it.
OVERTAKEN_AFTER = 2.99
UNSEEN = "?"  # a card that has been drawn and not yet shown to its holder


class Replay:
    """A subclass follows its game's rules, and takes the texts that each move must have caused."""

    def __init__(self, game):
        self.game = game
        self.names = list(game.threads)
        self.news = {name: deque(_news(thread)) for name, thread in game.threads.items()}
        self.hands = {}
        self.number = self.challenges = self.overtaken = 0
        self._unplayed = {name: iter(thread.sent) for name, thread in game.threads.items()}
        self._hands_held = {name: [] for name in self.names}

    def run(self):
        winners = self.play_to_the_end()
        for name in self.names:
            ending = self.take(name, ENDING, "the ending").body
            told = set(re.findall(r"(\w+) wins", ending.replace("You win", f"{name} wins")))
            self.expect(told == set(winners), name, ending, f"a win for {winners}")
            if self.news[name]:
                raise Foul(Kind.DOUBLED_MOVE, f"{name} was also told {self.peek(name)!r}")
            self._check_hands_in_refusals(name)

    def play_to_the_end(self):
        """Returns the winners."""
        raise NotImplementedError

    def peek(self, name):
        return self.news[name][0].body if self.news[name] else ""

    def take(self, name, pattern, what):
        text = self.peek(name)
        if re.search(pattern, text):
            return self.news[name].popleft()
        about = re.match(r"#(\d+)", text)
        is_old_news = about and int(about[1]) < self.number
        kind = Kind.DOUBLED_MOVE if is_old_news else Kind.MISSING_TEXT
        raise Foul(kind, f"{name} was due {what} at play {self.number}, and got {text!r}")

    def expect(self, holds, name, text, what):
        if not holds:
            raise Foul(Kind.WRONG_NEWS, f"{name} was due {what}, and got {text!r}")

    def take_receipt(self, name):
        """The receipt, and when the text that it answers was sent."""
        receipt = RECEIPT.match(self.take(name, RECEIPT, "a receipt").body)
        cards = sorted(cards_in(receipt["cards"]))
        for sent in self._unplayed[name]:
            if cards_played(sent.body) == cards:
                return receipt, sent.at
        raise Foul(Kind.DOUBLED_MOVE, f"{name} sent nothing for {receipt.string!r}")

    def put_down(self, name, receipt):
        cards = Counter(cards_in(receipt["cards"]))
        if not cards <= self.hands[name]:
            raise Foul(Kind.DOUBLED_MOVE, f"{name} did not hold the cards of {receipt.string!r}")
        self.hands[name] -= cards
        self._hands_held[name].append(self.hands[name].copy())
        return cards

    def take_announcement(self, name, player, cards, claim, sent_at):
        """None if later news overtook it."""
        said = ANNOUNCEMENT.match(self.peek(name))
        is_next = said and int(said["number"]) <= self.number
        if not is_next and self.news[name] and self.news[name][0].at > sent_at + OVERTAKEN_AFTER:
            self.overtaken += 1
            return None
        text = self.take(name, rf"^#{self.number} \w+ played", "the announcement").body
        left = re.search(r"\((\d+) left", text)
        told = (
            said["name"],
            int(said["count"]),
            symbol_of(said["claim"]),
            int(left[1] if left else 0),
        )
        truth = player, cards.total(), claim, self.hands[player].total()
        self.expect(told == truth, name, text, f"the play {truth}")
        return text

    def caller(self):
        """Who called the open play, by anyone's account."""
        for name, news in self.news.items():
            for line in news:
                if called := re.match(rf"#{self.number} (\w+) called BS", line.body):
                    return name if called[1] == "You" else called[1]
        return None

    def take_results(self, names, caller):
        self.challenges += 1
        result = "^#{} {} called BS"
        return {
            name: self.take(
                name, result.format(self.number, "You" if name == caller else caller), "the result"
            ).body
            for name in names
        }

    def check_turned_over(self, name, text, cards, taker, taken):
        cost = f"You take {taken}" if name == taker else f"{taker} takes {taken}"
        is_right = re.search(rf"{cost}\b" if taker else "True!", text) and SHOWN.search(text)
        self.expect(is_right, name, text, f"the cards, and that {taker} takes {taken}")

    def look(self, name, text, prompted=False, shown=None):
        """A text shows its reader's hand and the cards just turned over, and no others."""
        turned_over = SHOWN.search(text)
        if turned_over and Counter(cards_in(turned_over[1])) != shown:
            raise Foul(Kind.LEAKED_CARD, f"{name} was shown cards that lie face down: {text!r}")
        if hand := hand_in(text):
            self._check_hand(name, Counter(hand), text)
        is_right = PROMPT.search(text) and hand if prompted else not PROMPT.search(text)
        self.expect(is_right, name, text, "a prompt" if prompted else "no prompt")

    def fewest_cards(self, names):
        fewest = min(self.hands[name].total() for name in names)
        return [name for name in names if self.hands[name].total() == fewest]

    def _check_hand(self, name, seen, text):
        held = self.hands[name]
        new = seen - held
        others = [self.hands[other] for other in self.names if other != name]
        if new.total() > held[UNSEEN] or any(new & hand for hand in others):
            raise Foul(Kind.LEAKED_CARD, f"{name} was shown cards of others: {text!r}")
        if seen.total() != held.total():
            raise Foul(Kind.DOUBLED_MOVE, f"cards have left {name}'s hand unplayed: {text!r}")
        self.hands[name] = seen
        self._hands_held[name].append(seen.copy())

    def _check_hands_in_refusals(self, name):
        for line in self.game.threads[name].received:
            seen = Counter(hand_in(line.body))
            if REFUSAL.match(line.body) and not any(seen <= h for h in self._hands_held[name]):
                raise Foul(Kind.LEAKED_CARD, f"{name} never held the hand in {line.body!r}")


def _news(thread):
    """From the deal on, without repeats and refusals, and with each move and the ending apart."""
    is_dealt = False
    for line, _ in thread.runs():
        is_dealt = is_dealt or HAND.search(line.body)
        if not is_dealt or REFUSAL.match(line.body):
            continue
        for move in moves_in(line.body):
            ending = ENDING.search(move)
            if ending and move.startswith(("#", "Got it")):
                yield replace(line, body=move[: ending.start()])
                yield replace(line, body=move[ending.start() :])
            else:
                yield replace(line, body=move)
