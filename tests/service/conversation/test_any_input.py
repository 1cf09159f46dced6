"""Any command from any phone, and any passage of time, leaves a sound group."""

import re
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from service.games import VOICES
from service.model.inputs import Disband, Remove, Reset, Undelivered
from service.model.messages import Fault
from service.model.records.elsewhere import MOST_GROUPS
from service.model.segments import is_gsm7
from tests.support.examples import example_play
from tests.support.fake_conversation import FakeConversation

PEOPLE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
COMMANDS = [
    *("new", "new matching slow", "solo", "solo matching", "deal", "deal quick", "deal reveal"),
    *("start", "bot", "bot hard", "kick Bo", "kick Ann", "kick Robo", "kick", "set", "set fast"),
    *("set matching", "set cheat", "name Zoë", "name bo", "name", "bs", "bs Ann", "ok", "k"),
    *("undo", "hand", "status", "score", "rules", "commands", "pause", "resume", "leave", "back"),
    *("again", "forget me", "stop", "yes", "no", "help", "x", "z", "2 kings", "play 3 as aces"),
    *("1", "be as", "two hearts", "spades", "pass", "lol", "", "join", "join BBBBB", "hmmmm"),
    *("deal party", "deal slow", "deal matching quick", "watch", "recap", "quiet off", "3pm"),
    *("quiet Tokyo", "set no timer", "set window 20s", "set turn 10 min", "party"),
    *("nice try", "say 7", "brb", "mute", "unmute", "finish", "remove me", "Mary Jane", "I'm Al"),
    *("who won", "who is winning", "how long do I have", "last play", "whose turn?", "what now"),
    *("how many cards does Bo have", "what's the code", "bs, no way", "my 7 is bad", "Loved “x”"),
]
people = st.sampled_from(PEOPLE[:4]) | st.sampled_from(PEOPLE)


class AnyInput(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 999),
        late_ms=st.sampled_from([0, 8_000]),
        deal=st.sampled_from(
            [
                "status",
                "deal",
                "deal quick",
                "deal matching",
                "deal party",
                "deal party slow",
                "deal matching quick",
            ]
        ),
        seats=st.sampled_from([2, 3, 4, 8]),
        sms_talk=st.booleans(),
    )
    def gather(self, seed, late_ms, deal, seats, sms_talk):
        self.conversation = FakeConversation(
            seed, late_ms=late_ms, max_plays=12, monthly_cap=50_000_000, sms_talk=sms_talk
        )
        self.conversation.addresses |= {"Cy": "whatsapp:+12025550199", "Ed": "telegram:7"}
        self.conversation.gather(*PEOPLE[:seats]).text("Ann", deal)

    @rule(who=people, body=st.sampled_from(COMMANDS))
    def command(self, who, body):
        self.conversation.text(who, body)

    @rule(who=people, body=st.text(max_size=12))
    def anything(self, who, body):
        self.conversation.text(who, body)

    @rule(who=people, pick=st.integers(0, 9), verb=st.sampled_from(["join", "watch"]))
    def join(self, who, pick, verb):
        if codes := sorted(self.conversation.groups):
            self.conversation.text(who, f"{verb} {codes[pick % len(codes)]}")

    @rule(times=st.integers(1, 4))
    def play(self, times):
        names = {address: who for who, address in self.conversation.addresses.items()}
        for code in list(self.conversation.groups) * times:
            group = self.conversation.groups.get(code)
            if group and group.table and (awaited := group.awaited()):
                view = group.view(awaited[0])
                can_play = view.seat in (view.turn, view.on_deck)
                body = example_play(VOICES[group.game], view) if can_play else "ok"
                self.conversation.text(names[group.seats[view.seat].address], body)

    @rule(seconds=st.sampled_from([1, 9, 45, 130, 180, 1_000, 90_000]))
    def wait(self, seconds):
        self.conversation.wait(seconds)

    @rule(who=people)
    def phone_sticks_or_recovers(self, who):
        self.conversation.stuck ^= {who}
        self.conversation.deliver()

    @rule(who=people, event=st.sampled_from([Remove(), *map(Undelivered, Fault)]))
    def trouble_with_a_phone(self, who, event):
        self.conversation.apply(event, who=who)

    @rule(event=st.sampled_from([Reset(), Disband(), 0, 0, 0, 50_000_000]))
    def operator(self, event):
        if isinstance(event, int):
            self.conversation.spent = event
        elif self.conversation.groups:
            self.conversation.apply(event, code=min(self.conversation.groups))

    @invariant()
    def no_card_is_lost(self):
        for group in self.running():
            state = group.table.state
            if group.game == "cheat":
                elsewhere, deck = state.pile + state.aside, state.deck.size
            else:
                elsewhere, deck = state.stock + state.matches, 52
            cards = sum(state.hands, elsewhere)
            assert len(cards) == len(set(cards)) == deck

    @invariant()
    def a_running_game_has_a_deadline(self):
        for group in self.running():
            waits_for_lone_human = len(group.present) == 1 and group.view().turn in group.present
            excused = group.table.paused or not group.present or waits_for_lone_human
            length = group.times.window_ms if group.view().window else group.times.turn_ms
            is_untimed = group.table.is_untimed or (length == 0 and group.awaited())
            # Nobody is timed out while their texts fail: test_outages.py has those clocks.
            if all(group.route_of(number).is_reached for number in group.awaited()):
                assert bool(group.table.due_at) != bool(excused or is_untimed)

    @invariant()
    def groups_are_well_formed(self):
        seated = Counter(
            s.address for g in self.conversation.groups.values() for s in g.seats if s.address
        )
        assert all(count <= MOST_GROUPS for count in seated.values())
        for group in self.conversation.groups.values():
            addresses = [seat.address for seat in group.seats if seat.address]
            assert len(addresses) == len(set(addresses))
            names = [seat.name.plain.lower() for seat in group.seats]
            assert len(names) == len(set(names))
            here = [group.seats[number].address for number in group.present]
            assert len(here) <= 8
            assert not here or group.host in here

    @invariant()
    def texts_suit_their_phones(self):
        for text in self.conversation.change.texts:
            assert text.body
            assert is_gsm7(text.body) or not text.to.startswith("+")
            player = self.conversation.players.get(text.id[:20])
            assert not player.opted_out or "no more texts" in text.body

    @invariant()
    def a_watcher_is_never_dealt_in_or_shown_a_hand(self):
        for group in self.conversation.groups.values():
            assert not group.table or all(number >= group.table.size for number in group.watchers)
            watchers = [group.seats[number].address for number in group.watchers]
            assert group.host not in watchers or not group.present
            for text in self.conversation.change.texts:
                is_theirs = text.to in watchers and text.code == group.code
                assert not (is_theirs and re.search("Hand: |Your turn|Got it", text.body))

    def running(self):
        return [group for group in self.conversation.groups.values() if group.table]


TestAnyInput = AnyInput.TestCase
TestAnyInput.settings = settings(max_examples=50, stateful_step_count=60)
