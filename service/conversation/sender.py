"""The phone that an input is about, while the input changes its record."""

from msgspec.structs import replace

from service.conversation.context import GroupContext, viewpoint
from service.model.addresses import phone_key
from service.model.command_table import Subject
from service.model.group_chats import InChat
from service.model.inputs import World
from service.model.languages import ENGLISH_CODE, UNDECIDED
from service.model.messages import Inbound
from service.model.records import Group, Player, RollCall, Seat
from service.notices import arrivals, general, lobby
from service.notices.base import Notice
from service.notices.recipient import Viewpoint
from service.planned_texts import ANSWER, Kind, PlannedText


class Sender:
    """Code that needs the phone's own record takes this. The rest takes a `GroupContext`.

    `address` is empty unless the input is a text or a tap, so only those can be replied to.
    """

    def __init__(
        self, world: World, inbound: Inbound | None, planned_texts: list[PlannedText]
    ) -> None:
        self.world = world
        self.inbound = inbound = inbound or Inbound(id="", address="", body="")
        self.address = inbound.address
        self.traits = world.policy.traits_of(inbound.surface)
        self.has_tapped = bool(inbound.page_link)
        self.has_pressed = inbound.press is not None
        self.names_its_play = bool(inbound.button_for)
        self.sent_at = inbound.sent_at or world.now
        self.chat = inbound.chat  # where it came from, if not in private
        self.planned_texts = planned_texts
        self.player = world.player.copy() if world.player else Player(language=UNDECIDED)
        self.can_pay = False  # the input was admitted, and their allowance can keep a game going
        self.has_moved = False  # by a play, a call or an OK that the game was waiting for
        self.is_last_answer = False  # the next text like this one will get none
        self.erase_texts = False  # those that wait for this phone, and the copies of sent ones
        # The phone's groups, and any other that the input touches. The one it is about comes last.
        self.contexts: list[GroupContext] = []
        for group in filter(None, (*world.other_groups, world.group)):
            self.turn_to(self.note_page_request(group))

    @property
    def context(self) -> GroupContext:
        return self.contexts[-1]

    @property
    def group(self) -> Group:
        return self.context.group

    @property
    def when_sent(self) -> World:
        """For judging whether their text crossed one of ours."""
        return replace(self.world, now=self.sent_at)

    @property
    def me(self) -> int:
        """The phone's seat, for the handler of a command that needs one."""
        seat = self.seat
        assert seat is not None, "the sender has no seat"
        return seat

    @property
    def contact(self) -> str:
        """Where they can write to us in private."""
        return self.world.policy.contact(self.address)

    @property
    def seat(self) -> int | None:
        """The number of the phone's seat, even if a stand-in has it."""
        return self.contexts[-1].group.seat_of(self.world.phone) if self.contexts else None

    @property
    def seats(self) -> list[tuple[GroupContext, Seat]]:
        """The phone's seat in each of its groups."""
        found = ((each, each.group.seat_for(self.world.phone)) for each in self.contexts)
        return [(context, seat) for context, seat in found if seat]

    @property
    def present_seat(self) -> int | None:
        """The number of the phone's seat, unless its player is away. A watcher has one too."""
        seat = self.seat
        return seat if seat is not None and self.group.seats[seat].is_here else None

    @property
    def is_present(self) -> bool:
        return self.present_seat is not None

    @property
    def is_in_game(self) -> bool:
        return self.is_present and self.group.table is not None and not self.only_watches

    @property
    def only_watches(self) -> bool:
        return self.seat is not None and self.group.seats[self.seat].only_watches

    @property
    def roll_call(self) -> RollCall | None:
        """That of the phone's group, if they may answer it. A watcher may not."""
        return None if self.seat is None or self.only_watches else self.group.roll_call

    @property
    def language(self) -> str:
        """Until their own is known, that of their seat, which took it from the host."""
        if self.player.language:
            return self.player.language
        seat = self.seat
        return ENGLISH_CODE if seat is None else self.group.seats[seat].language

    @property
    def has_kept_score(self) -> bool:
        """Whether the phone's group remembers it, although its seat has gone."""
        return bool(self.contexts) and self.group.has_kept_score(self.world.phone)

    @property
    def chat_context(self) -> GroupContext | None:
        """For the group of the group chat that the input came from, once it has been visited."""
        chat = phone_key(self.chat.address) if self.chat else ""
        return next((each for each in self.contexts if each.group.is_its_chat(chat)), None)

    @property
    def seat_in_chat(self) -> int | None:
        """Like `seat`, if it is in that group."""
        return self.seat if self.contexts and self.context is self.chat_context else None

    @property
    def is_anonymous(self) -> bool:
        return self.chat is not None and self.chat.address == self.address

    @property
    def in_chat(self) -> InChat:
        """What a seat of theirs in a group chat should say. We may write only where they have."""
        has_written = self.player.introduced or bool(self.address and not self.chat)
        return InChat.ALSO_PRIVATE if has_written and not self.player.opted_out else InChat.ONLY

    def turn_to(self, context: GroupContext) -> None:
        """Make the input about this group. Any other goes on as if nobody had written to it."""
        self.contexts = [*(each for each in self.contexts if each is not context), context]
        for each in self.contexts:
            each.writer = self.address if each is context else ""

    def turn_to_code(self, code: str | None) -> bool:
        """Returns False if that is none of the phone's groups."""
        for context in self.contexts:
            if context.group.code == code:
                self.turn_to(context)
                return True
        return False

    def move_to(self, group: Group) -> GroupContext:
        """For a group that the phone is entering."""
        self.turn_to(self.note_page_request(group))
        if group.code not in self.player.codes:
            self.player.acted_at[Subject.GAME] = self.sent_at
        return self.context

    def note_page_request(self, group: Group) -> GroupContext:
        """A group that the input is about, although the phone may belong to another."""
        if all(context.group.code != group.code for context in self.contexts):
            self.contexts.insert(0, GroupContext(self.world, group.copy(), self.planned_texts))
        return next(context for context in self.contexts if context.group.code == group.code)

    def reply(self, *notices: Notice, kind: Kind = ANSWER) -> None:
        is_about_group = self.contexts and (not self.chat or self.context is self.chat_context)
        seat, group = self.seat, self.group if is_about_group else None
        has_no_seat = Viewpoint(language=self.language)
        seen_from = viewpoint(group, seat) if group and seat is not None else has_no_seat
        code = group.code if group and not self.context.closed else ""
        number = group.last_number + 1 if group else 0
        self.planned_texts.append(PlannedText(self.address, notices, seen_from, kind, code, number))

    def explain(self, *reason: Notice) -> None:
        """Give a reason, and then what they can do now, so that nobody meets a dead end."""
        self.reply(*reason, *self.next_step())

    def next_step(self, example: bool = False) -> list[Notice]:
        if (seat := self.seat) is not None:
            return self.context.next_step(seat, example)
        if self.has_kept_score:
            return [lobby.SCORE_IS_KEPT]
        return [arrivals.CANNOT_OPEN_GROUP if self.world.group_is_damaged else general.WELCOME]
