"""The buttons of a table page, apart from those that make a move."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.permissions import listed_for
from service.conversation.prompts.seats import Prompt, steps_of
from service.languages import CODES
from service.model.command_table import On
from service.model.commands import Allow, ChooseLanguage, Deal, HandOver, Word
from service.model.inputs import World
from service.model.next_steps import AnyCommand, NextStep, word_of_any
from service.model.page_view import Button
from service.model.records import Group
from service.notices.recipient import Recipient
from service.wording import page_view as words


def main_buttons(prompt: Prompt, group: Group, me: int, to: Recipient) -> list[Button]:
    """The first is marked as best, unless the player is playing or is waiting for friends."""
    buttons = [_button(step, group, me, to) for step in _main_steps(prompt, group)]
    seat, call = group.seats[me], group.roll_call
    is_waiting = seat.signed_up and not (call and call.is_due)
    is_playing = group.has_cards(me) and seat.present and not group.running.paused
    if buttons and not (is_waiting or is_playing):
        buttons[0] = replace(buttons[0], is_best=True)
    return buttons


def menu(group: Group, me: int, world: World, to: Recipient) -> list[Button]:
    each_of: dict[Word, Sequence[AnyCommand]] = {
        Word.LANGUAGE: [ChooseLanguage(code) for code in CODES if code != group.seats[me].language],
        Word.ALLOW: [Allow(kicked.name.shown) for kicked in group.kicked],
        Word.HOST: [HandOver(group.seats[n].name.shown) for n in group.present if n != me],
    }
    listed = listed_for(On.PAGE_MENU, group, me, world)
    commands = [each for word in listed for each in each_of.get(word, [word])]
    return [_button(step, group, me, to) for step in steps_of(commands, group)]


def lobby_button(command: AnyCommand, group: Group, to: Recipient) -> Button:
    return words.button(steps_of([command], group)[0], to)


def _main_steps(prompt: Prompt, group: Group) -> Sequence[NextStep]:
    """The page has its own controls for moves and for the game's length, so one Deal will do."""
    next_steps = dict.fromkeys(
        NextStep(Deal(), step.play) if isinstance(step.command, Deal) else step
        for step in prompt.next_steps
        if On.PAGE_BUTTONS in word_of_any(step.command).row.on
    )
    if len(group.present) == 1 and any(step.command is Word.AGAIN for step in next_steps):
        return [step for step in next_steps if step.command != Deal()]  # alone, Again deals at once
    return prompt.answers or list(next_steps)


def _button(step: NextStep, group: Group, me: int, to: Recipient) -> Button:
    button = words.button(step, to)
    if step.command is Word.FINISH and group.seats[me].has_sent_finish:
        return replace(button, asks_first=to.text("End the game at once, with no winner?"))
    if step.command is Word.AGAIN and len(group.present) == 1:
        return replace(button, note="")  # there is nobody to wait for
    is_rematch = step.command == Deal() and group.games and not group.roll_call
    return replace(button, note=to.text("without waiting")) if is_rematch else button
