"""How a notice is declared: as a fixed message, one about a single fact, or a function.

A notice's facts are the values that its words need. A player is given as their seat's number.
"""

from collections.abc import Callable, Sequence
from enum import Flag, auto
from inspect import signature
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from service.languages import Message, Phrases
from service.model.next_steps import AnyCommand
from service.notices.recipient import Recipient

Facts = ParamSpec("Facts")
Fact = TypeVar("Fact")


class Is(Flag):
    """The marks on a notice, which decide where it is shown."""

    PRIVATE = 0
    PUBLIC = auto()  # it depends on nobody's cards, so it may be an answer in a group chat
    ON_A_BUTTON = auto()  # it only says what to text next, so it is left out beside buttons
    DRAWN = auto()  # the table page already shows this, so it gets no line there
    RECEIPT = auto()  # it confirms a move, so it answers a press in a group chat
    QUESTION = auto()  # its own commands are the only buttons that its text has


class Notice(NamedTuple):
    kind: "NoticeKind[...]"
    facts: dict[str, Any]

    def words(self, to: Recipient) -> Phrases:
        return self.kind.wording(to, **self.facts)

    def commands(self) -> Sequence[AnyCommand]:
        """The commands that this notice adds to its recipient's buttons."""
        return self.kind.commands(**self.facts)

    def has(self, mark: Is) -> bool:
        return mark in self.kind.marks

    @property
    def is_a_prompt(self) -> bool:
        """Whether the notice only says how things stand, or what to text next."""
        return self.has(Is.DRAWN) or self.has(Is.ON_A_BUTTON)


class NoticeKind(Generic[Facts]):
    """A declared notice. Call it with its function's arguments, less `to`, to make a `Notice`."""

    def __init__(
        self,
        wording: Callable[Concatenate[Recipient, Facts], Phrases],
        marks: Is,
        commands: Callable[..., Sequence[AnyCommand]],
    ) -> None:
        self.wording, self.marks, self.commands = wording, marks, commands
        _, *self._names = signature(wording).parameters

    def __call__(self, *facts: Facts.args, **named: Facts.kwargs) -> Notice:
        return Notice(self, dict(zip(self._names, facts, strict=False), **named))


def notice(
    marks: Is, commands: Callable[..., Sequence[AnyCommand]] = lambda **_: ()
) -> Callable[[Callable[Concatenate[Recipient, Facts], Phrases]], NoticeKind[Facts]]:
    return lambda wording: NoticeKind(wording, marks, commands)


def private(
    text: str,
    marks: Is = Is.PRIVATE,
    *,
    on_page: str = "",
    commands: Sequence[AnyCommand] = (),
) -> Notice:
    """A notice with no facts. `on_page` replaces its words on the page, where nobody texts."""

    def wording(to: Recipient) -> Phrases:
        return [to.say(on_page if on_page and to.on_page else text)]

    return NoticeKind(wording, marks, lambda: commands)()


def public(
    text: str, marks: Is = Is.PUBLIC, *, on_page: str = "", commands: Sequence[AnyCommand] = ()
) -> Notice:
    return private(text, marks | Is.PUBLIC, on_page=on_page, commands=commands)


class About(Generic[Fact]):
    """Declares notices that are one message, with a placeholder for one fact and any `{title}`."""

    def __init__(self, placeholder: str, spell: Callable[[Recipient, Fact], object]) -> None:
        self._placeholder, self._spell = placeholder, spell

    def __call__(
        self, text: Message, marks: Is = Is.PUBLIC, *, yours: str = "", on_page: str = ""
    ) -> NoticeKind[[Fact]]:
        """`yours` replaces the words for the seat that the notice is about."""

        def wording(to: Recipient, fact: Fact) -> Phrases:
            other = yours if fact == to.seat else on_page if to.on_page else ""
            return [
                to.say(other or text, title=to.title, **{self._placeholder: self._spell(to, fact)})
            ]

        return NoticeKind(wording, marks, lambda **_: ())


about_seat = About("name", Recipient.name)
about_seats = About("names", Recipient.name_all)
about_time = About("time", Recipient.duration)
about_commands = About("commands", Recipient.commands)
about_name = About("name", Recipient.spell)
about_cards = About("cards", Recipient.cards)
about_number = About[int]("number", lambda _, number: number)
about_count = About[int]("count", lambda _, count: count)
