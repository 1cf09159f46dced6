"""The conversation with no Redis and no waiting: phones text, and time passes on request."""

from collections import defaultdict
from dataclasses import replace as replace_field
from datetime import UTC, datetime
from random import Random

from engine.cards import DECK
from service.conversation.respond import respond
from service.model.addresses import phone_key
from service.model.inputs import Note, Policy, Tick, World
from service.model.messages import Inbound, Traits
from service.store import formats

SMS = Traits(plain=True, lags=True, carrier_rules=True, price_in=8_300, price_out=11_800)
TRAITS = {
    "sms": SMS,
    "whatsapp": Traits(reply_ms=86_400_000, quick_replies=3),
    "telegram": Traits(has_keyboards=True, has_own_opt_out=True),
}
GAME_NUMBER = "+12025550100"
CARDS = {str(card): card for card in DECK}


class FakeConversation:
    """Texts go out at once, except to the phones in `stuck`, whose texts wait."""

    def __init__(self, seed=1, **policy):
        self.policy = Policy(
            TRAITS, lambda _: GAME_NUMBER, **{"late_ms": 0, "texts_per_minute": 0, **policy}
        )
        self.rng = Random(seed)
        self.now = 1_800_000_000_000
        self.spent = 0
        self.listening = lambda now: None
        self.players, self.groups, self.visits = {}, {}, {}
        self.addresses = {}
        self.inbox = defaultdict(list)
        self.sent = []
        self.cost = 0  # so far, as the month's cap counts it
        self.stuck = set()
        self.lines = []
        self._waiting = []

    def address(self, who):
        return self.addresses.setdefault(who, f"+1202555{len(self.addresses) + 1001}")

    def text(self, who, body, **more):
        """Returns what the sender got back, joined."""
        self.lines.append(f"{who:<3} > {body}")
        already = len(self.inbox[who])
        address = self.address(who)
        self.apply(Inbound("id", address, body, **more), who=who)
        return "\n".join(self.inbox[who][already:])

    def apply(self, event, who=None, code="", notes=()):
        phone = phone_key(self.address(who)) if who else ""
        player = self.players.get(phone)
        group = self.groups.get(code or (player.code if player else ""))
        world = World(
            self.now, self.rng, self.policy, self.groups.get, phone, player, group,
            notes=notes, spent=self.spent, listening=self.listening(self.now), visits=self.visits,
            find_by_chat=self._group_of_chat,
        )  # fmt: skip
        self.change = change = respond(world, event)
        if change.player:
            self.players[phone] = formats.decode_player(
                formats.encode(change.player).encode()
            ).record
        for changed, group in change.groups.items():
            self.groups.pop(changed, None)
            if group:
                self.groups[changed] = formats.decode_group(formats.encode(group).encode()).record
        self.cost += sum(text.cost for text in change.texts) + change.cost_in - change.excess
        self._waiting += change.texts
        self.deliver()

    def deliver(self):
        names = {address: who for who, address in self.addresses.items()}
        going = [text for text in self._waiting if names[text.to] not in self.stuck]
        self._waiting = [text for text in self._waiting if names[text.to] in self.stuck]
        notes = defaultdict(list)
        for text in going:
            self.sent.append(text)
            self.show(names[text.to], text)
            if text.ticket:
                notes[text.code].append(Note(phone_key(text.to), self.now, text.ticket))
        for code, heard in notes.items():
            self.apply(Tick(), code=code, notes=heard)

    def show(self, who, text):
        self.inbox[who].append(text.body)
        self.lines.append(f"{who:<3} < " + text.body.replace("\n", "\n      "))

    def _group_of_chat(self, address):
        return next((g for g in self.groups.values() if g.chat and g.chat.address == address), None)

    def give_up_on_waiting_texts(self):
        texts, self._waiting = self._waiting, []
        return texts

    def wait(self, seconds):
        """Let time pass, firing each deadline as it falls due."""
        self.lines.append(
            f"({seconds:g}s pass)" if seconds < 1_800 else f"({seconds / 3_600:g}h pass)"
        )
        end = self.now + round(seconds * 1000)
        while due := [g for g in self.groups.values() if g.due_at and g.due_at <= end]:
            group = min(due, key=lambda group: group.due_at)
            self.now = max(self.now, group.due_at)
            told = len(self.lines)
            self.apply(Tick(), code=group.code)
            if group.pace == "slow" and len(self.lines) > told:
                self.lines.insert(
                    told, f"(at {datetime.fromtimestamp(self.now / 1000, UTC):%H:%M} UTC)"
                )
        self.now = end

    def wait_for_deadline(self):
        self.wait((self.group.due_at - self.now) / 1000)

    @property
    def group(self):
        (only,) = self.groups.values()
        return only

    def last(self, who):
        return self.inbox[who][-1]

    def gather(self, *names, new="new"):
        self.text(names[0], f"{new} {names[0]}")
        for who in names[1:]:
            self.text(who, f"join {self.group.code} {who}")
        return self

    def deal(self, deal="deal", **hands):
        """Start a game with these hands, the first named to play; the story starts after it."""
        self.gather(*hands)
        self.text(next(iter(hands)), deal)
        return self.give(hands)

    def give(self, hands):
        unused = list(DECK)
        dealt = tuple(_take(unused, hand) for hand in hands.values())
        table = self.group.table
        table.state = replace_field(table.state, hands=dealt, turn=0)
        for seat in self.group.seats:
            seat.examples = 0
        self.inbox.clear()
        self.lines = [f"({who} holds {hand})" for who, hand in hands.items()]
        return self

    @property
    def transcript(self):
        return "\n".join(self.lines) + "\n"


def _take(unused, ranks):
    hand = []
    for symbol in ranks.split():
        hand.append(next(card for card in unused if card.rank.symbol == symbol))
        unused.remove(hand[-1])
    return tuple(sorted(hand))
