"""The conversation with no Redis and no waiting: phones text, and time passes on request."""

from collections import defaultdict
from dataclasses import replace as replace_field
from datetime import UTC, datetime
from random import Random

from msgspec.structs import replace

from engine.cards import DECK, Deck
from service.conversation.respond import respond
from service.conversation.telling.closing import BLUFFING
from service.model.addresses import phone_key
from service.model.inputs import Policy, SendReport, Tick, Undelivered, World
from service.model.messages import Inbound, Traits
from service.model.text_ids import cursor_of, phone_of
from service.model.units import DAY, HOUR
from service.store import formats
from service.web.admin.groups import full_report

SMS = Traits(plain=True, lags=True, carrier_rules=True, price_in=8_300, price_out=11_800)
TRAITS = {
    "sms": SMS,
    "whatsapp": Traits(reply_ms=86_400_000, quick_replies=3),
    "telegram": Traits(has_keyboards=True, has_own_opt_out=True),
}
GAME_NUMBER = "+12025550100"
CARDS = {str(card): card for card in DECK}


def contact_for(address):
    return "@our_bot" if address.startswith("telegram:") else GAME_NUMBER


class FakeConversation:
    """Texts go out at once. Those to `stuck` phones wait, and those to `failing` ones are lost."""

    def __init__(self, seed=1, **policy):
        self.policy = Policy(TRAITS, contact_for, **{"late_ms": 0, "texts_per_minute": 0, **policy})
        self.rng = Random(seed)
        self.now = 1_800_000_000_000
        self.spent = 0
        self.listening = lambda now: None
        self.players, self.groups, self.page_requests = {}, {}, {}
        self.journals = defaultdict(list)
        self.addresses = {}
        self.inbox = defaultdict(list)
        self.sent = []
        self.cost = 0  # so far, as the month's cap counts it
        self.stuck = set()
        self.failing = {}  # the fault with which the provider reports each text to them
        self._stalled = set()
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

    def world(self, phone="", code="", send_reports=()):
        player = self.players.get(phone)
        group = self.groups.get(code or (player.code if player else ""))
        others = [self.groups.get(each) for each in player.codes] if player else []
        return World(
            self.now, self.rng, self.policy, self.groups.get, phone, player, group,
            other_groups=[each for each in others if each and each is not group],
            send_reports={code: send_reports}, spent=self.spent,
            listening=self.listening(self.now), page_requests=self.page_requests,
            find_by_chat=self._group_of_chat, read_journal=self.read_journal,
        )  # fmt: skip

    def apply(self, event, who=None, code="", send_reports=()):
        phone = phone_key(self.address(who)) if who else ""
        self.change = change = respond(self.world(phone, code, send_reports), event)
        if change.player:
            self.players[phone] = formats.decode_player(
                formats.encode(change.player).encode()
            ).record
        for changed, group in change.groups.items():
            self._store(changed, group, change.erased.get(changed, ()))
        self.cost += sum(text.cost for text in change.texts) + change.cost_in - change.excess
        self._drop(lambda text: change.silence_phone and phone_of(text.id) == phone)
        self._drop(
            lambda text: text.of_game and text.code == code and text.to in change.void_game_texts
        )
        self._waiting += change.texts
        self.deliver()

    def read_journal(self, group, after):
        entries = (*self.journals[group.code], *group.new_entries)
        return [
            entry
            for entry in entries
            if entry.number > after and not (entry.is_talk and self.now >= entry.at + DAY)
        ]

    def deliver(self):
        """Send what is due, and report on it as the outbox and the provider would."""
        send_reports, failures = defaultdict(list), []
        for text in self._take_due_texts():
            who = self._name_of(text.to)
            if who in self.failing and not text.press:
                failures.append((who, text, Undelivered(self.failing[who], cursor_of(text.id))))
            else:
                self.sent.append(text)
                self.show(who, text)
            if text.prompt_number or who in self._stalled:
                send_reports[text.code].append(
                    SendReport(phone_key(text.to), self.now, text.prompt_number)
                )
            self._stalled.discard(who)
        for code, heard in send_reports.items():
            self.apply(Tick(), code=code, send_reports=heard)
        for who, text, failed in failures:
            self.lines.append(f"(a text to {who} fails: {failed.fault})")
            self.apply(failed, who=who, code=text.code)

    def stall(self, who):
        """The outbox reports that it is having to retry their first waiting text."""
        for text in self.waiting_for(who)[:1]:
            self._stalled.add(who)
            self._report(text, stalled=True)

    def give_up(self, who):
        texts = self.waiting_for(who)
        self._waiting = [text for text in self._waiting if text not in texts]
        self._stalled.discard(who)
        for text in texts:
            self._report(text, stalled=True, given_up=True)
        return texts

    def waiting_for(self, who):
        return [text for text in self._waiting if phone_of(text.id) == phone_key(self.address(who))]

    def _report(self, text, **how):
        phone = phone_of(text.id)
        code = text.code or (self.players[phone].code if phone in self.players else "")
        self.apply(
            Tick(),
            code=code,
            send_reports=[SendReport(phone, self.now, told=cursor_of(text.id), **how)],
        )

    def _store(self, code, group, erased):
        """Everything takes the way through JSON, as it does to Redis."""
        self.groups.pop(code, None)
        if group is None:
            self.journals.pop(code, None)
            return
        stored = formats.encode(replace(group, new_entries=())).encode()
        self.groups[code] = formats.decode_group(stored).record
        entries = [formats.encode_entry(entry).encode() for entry in group.new_entries]
        self.journals[code] += formats.decode_entries(entries)
        if erased:
            self.journals[code] = [e for e in self.journals[code] if e.number not in erased]

    def _take_due_texts(self):
        """A text that waits for its time goes with any that is due, unless one replaces it."""
        due = {text.to for text in self._waiting if text.not_before <= self.now}
        due -= {self.address(who) for who in self.stuck}

        def is_replaced(text):
            later = self._waiting[self._waiting.index(text) + 1 :]
            later = [each for each in later if each.to == text.to and each.code in ("", text.code)]
            return any(text.topic in each.replaces for each in later)

        self._drop(lambda text: text.not_before and text.to in due and is_replaced(text))
        going = [text for text in self._waiting if text.to in due]
        self._waiting = [text for text in self._waiting if text.to not in due]
        return going

    def _drop(self, is_dropped):
        dropped = list(filter(is_dropped, self._waiting))
        self.cost -= sum(text.cost for text in dropped)
        self._waiting = [text for text in self._waiting if text not in dropped]

    def _name_of(self, address):
        return next(who for who, each in self.addresses.items() if each == address)

    def show(self, who, text):
        self.inbox[who].append(text.body)
        self.lines.append(f"{who:<3} < " + text.body.replace("\n", "\n      "))

    def _group_of_chat(self, address):
        return next((g for g in self.groups.values() if g.chat and g.chat.address == address), None)

    def wait(self, seconds):
        """Let time pass, firing each deadline as it falls due."""
        self.lines.append(
            f"({seconds:g}s pass)" if seconds < 1_800 else f"({seconds / 3_600:g}h pass)"
        )
        start, end = self.now, self.now + round(seconds * 1000)
        while (due_at := self.due_at) and due_at <= end:
            self.now, told = max(self.now, due_at), len(self.lines)
            group = next((g for g in self.groups.values() if g.due_at == due_at), None)
            self.apply(Tick(), code=group.code) if group else self.deliver()
            if (not group or group.pace == "slow") and self.now - start > HOUR:
                at = f"(at {datetime.fromtimestamp(self.now / 1000, UTC):%H:%M} UTC)"
                self.lines[told:told] = [at] if len(self.lines) > told else []
        self.now = end

    @property
    def due_at(self):
        times = [group.due_at for group in self.groups.values()]
        times += [text.not_before for text in self._waiting if text.not_before > self.now]
        return min(filter(None, times), default=None)

    @property
    def history(self):
        """As the operator reads it."""
        return full_report(self.group, self.now, self.read_journal(self.group, 0)).history

    def wait_for_deadline(self):
        self.wait((self.due_at - self.now) / 1000)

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
        unused = list(Deck(decks=2, jokers=4).cards)
        dealt = tuple(_take(unused, hand) for hand in hands.values())
        table = self.group.table
        table.state = replace_field(table.state, hands=dealt, turn=0)
        for seat in self.group.seats:
            seat.examples = 0
            seat.learn(BLUFFING)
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
