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

    `address` is empty unless somebody wrote or tapped, so no other input can be replied to.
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
        self.chat = inbound.chat  # the group chat that the input came from, if any
        self.planned_texts = planned_texts
        self.player = world.player.copy() if world.player else Player(language=UNDECIDED)
        self.can_pay = False  # the input passed the limits, with allowance left for a game
        self.has_moved = False  # they made a play, a call or an OK that the game was waiting for
        self.is_last_answer = False  # another text like this one will get no answer
        self.erase_texts = False  # delete the phone's waiting texts, and our copies of sent ones
        # The phone's groups, and any other that the input touches. The current one comes last.
        self.contexts: list[GroupContext] = []
        for group in filter(None, (*world.other_groups, world.group)):
            self.turn_to(self.context_for(group))

    @property
    def context(self) -> GroupContext:
        return self.contexts[-1]

    @property
    def group(self) -> Group:
        return self.context.group

    @property
    def when_sent(self) -> World:
        """The world with its clock put back to when the text was sent."""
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
        """The roll call that the sender may answer, if any. A watcher may answer none."""
        return None if self.seat is None or self.only_watches else self.group.roll_call

    @property
    def language(self) -> str:
        """A player whose language is not yet known has their seat's, which was the host's."""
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
        """The group that plays in the group chat that the input came from, if any."""
        chat = phone_key(self.chat.address) if self.chat else ""
        return next((each for each in self.contexts if each.group.is_its_chat(chat)), None)

    @property
    def seat_in_chat(self) -> int | None:
        """The number of the phone's seat, if the current group is that of the group chat."""
        return self.seat if self.contexts and self.context is self.chat_context else None

    @property
    def is_anonymous(self) -> bool:
        """Whether an admin wrote in the chat's own name, so that we cannot tell who."""
        return self.chat is not None and self.chat.address == self.address

    @property
    def in_chat(self) -> InChat:
        """Whether a chat's member can be texted privately, which needs them to write first."""
        has_written = self.player.introduced or bool(self.address and not self.chat)
        return InChat.ALSO_PRIVATE if has_written and not self.player.opted_out else InChat.ONLY

    def turn_to(self, context: GroupContext) -> None:
        """Make this the current group. The others go on as if nobody had written to them."""
        self.contexts = [*(each for each in self.contexts if each is not context), context]
        for each in self.contexts:
            each.writer = self.address if each is context else ""

    def turn_to_code(self, code: str | None) -> bool:
        """Make the group with this code current. Returns False if the phone has none."""
        for context in self.contexts:
            if context.group.code == code:
                self.turn_to(context)
                return True
        return False

    def move_to(self, group: Group) -> GroupContext:
        """Make current a group that the phone is entering."""
        self.turn_to(self.context_for(group))
        if group.code not in self.player.codes:
            self.player.acted_at[Subject.GAME] = self.sent_at
        return self.context

    def context_for(self, group: Group) -> GroupContext:
        """The context in which the input changes a group. The current group stays current."""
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
        self.reply(*reason, *self.prompt())

    def prompt(self, example: bool = False) -> list[Notice]:
        """What the sender can do now, with or without a seat."""
        if (seat := self.seat) is not None:
            return self.context.prompt(seat, example)
        if self.has_kept_score:
            return [lobby.SCORE_IS_KEPT]
        return [arrivals.CANNOT_OPEN_GROUP if self.world.group_is_damaged else general.WELCOME]
