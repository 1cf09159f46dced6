"""What the page suggests on each phone, from the choices that the phone's texts carried."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from service.conversation.prompts import FOR_A_STRANGER
from service.demo.typed_commands import as_typed
from service.languages import ENGLISH, Language, language_for, message
from service.model.commands import Situation, Word
from service.model.messages import Choice, Text
from service.model.next_steps import NextStep
from service.notices.recipient import Viewpoint
from service.planned_texts import NextSteps
from service.reading import read
from service.reading.joining import split_off_code
from service.wording.choices import choices_for

# A phone whose best choice is one of these has nothing to do but wait.
_IDLE = (Word.STATUS.name, Word.RULES.name, Word.UNDO.name, Word.HINT.name)
_TALK = (message("nice try"), message("haha"))


class Suggestion(Struct, frozen=True):
    text: str
    hint: str = ""
    play: str = ""  # if set, tapping the suggestion presses a button for this play


def _worded(next_steps: Sequence[NextStep], language: Language = ENGLISH) -> tuple[Choice, ...]:
    return choices_for(NextSteps(next_steps, Viewpoint(language=language.code)), plain=True)


@dataclass
class Choices:
    """The choices that one phone has now."""

    name: str
    current: tuple[Choice, ...] = _worded(FOR_A_STRANGER)
    code: str = ""
    is_a_chat: bool = False
    language: Language = ENGLISH

    def received(self, text: Text) -> None:
        if text.choices:
            self.current, self.code = text.choices, text.code
            self.language = language_for(text.language)

    def typed(self, command: str) -> str:
        return as_typed(command, self.language)

    def command_for(self, typed: str) -> str:
        """The command behind a suggestion, which is what a button would carry."""
        commands = (choice.command for choice in self.current)
        return next((each for each in commands if self.typed(each) == typed), typed)

    def sent(self, body: str, play: str = "") -> None:
        """Work out the choices after OK or STOP, which get no answer that would carry them.

        `play` is set if a button was pressed. An OK for an earlier play changes nothing.
        """
        command = read(body, Situation())
        if command is Word.STOP:
            self.current = _worded([NextStep(Word.START)], self.language)
        elif command is Word.OK and any(_is_ok(e) and play in ("", e.play) for e in self.current):
            rest = tuple(each for each in self.current if not _is_ok(each))
            status = _worded([NextStep(Word.STATUS)], self.language)
            self.current = rest if self.pick_cards else (*rest, *status)

    @property
    def is_waiting(self) -> bool:
        """BS is skipped here: a player who has let a play go can still call it, but need not."""
        return next((_bare(each) for each in self.current if each.command != "BS"), "") in _IDLE

    @property
    def pick_cards(self) -> Choice | None:
        return next((choice for choice in self.current if choice.cards), None)

    @property
    def invites(self) -> bool:
        """Whether this is a host, or a group chat, whose group is waiting for players."""
        return self.starts_with("JOIN" if self.is_a_chat else "DEAL")

    def starts_with(self, *commands: str) -> bool:
        """Whether the first choice is one of these commands."""
        return _bare(self.current[0]).partition(" ")[0] in commands


def suggest(phone: Choices, everyone: Sequence[Choices]) -> list[Suggestion]:
    """The phone's own choices, invitations that other phones would forward, and things to say."""
    suggested = [
        Suggestion(_with_name(choice.command, phone), _hint(choice, phone), choice.play)
        for choice in phone.current
        if not choice.cards
    ]
    if phone.starts_with("SOLO", "JOIN", "BACK", "AGAIN"):  # the phone is free to join a group
        invitations = dict.fromkeys(f"JOIN {other.code}" for other in everyone if other.invites)
        own_group = f"JOIN {phone.code}" if phone.starts_with("JOIN", "AGAIN") else None
        place = 0 if phone.starts_with("SOLO") else 1
        joins = (_with_name(join, phone) for join in invitations if join != own_group)
        suggested[place:place] = map(Suggestion, joins)
    has_company = any(other is not phone and other.code == phone.code for other in everyone)
    if phone.is_waiting and has_company:
        text = phone.language.text
        suggested += [Suggestion(text(talk), text("table talk")) for talk in _TALK]
    return suggested


def _bare(choice: Choice) -> str:
    """The choice's command, without the join code that precedes it on a phone in several groups."""
    return split_off_code(choice.command)[1]


def _is_ok(choice: Choice) -> bool:
    return choice.command == Word.OK.name


def _hint(choice: Choice, phone: Choices) -> str:
    first_words = {each.split()[0].upper() for each in (choice.label, phone.typed(choice.command))}
    return choice.note or (choice.label.lower() if len(first_words) > 1 else "")


def _with_name(command: str, phone: Choices) -> str:
    """An SMS does not carry its sender's name, so the page types it in."""
    typed = phone.typed(command)
    return f"{typed} {phone.name}" if command.split()[0] in ("NEW", "JOIN") else typed
