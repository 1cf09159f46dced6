"""The next steps that go with each phone's last text from an input, and become its buttons."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from service.conversation.context import GroupContext, viewpoint
from service.conversation.prompts.chats import prompt_for_chat
from service.conversation.prompts.seats import FOR_A_STRANGER, prompt_for
from service.model.commands import New
from service.model.inputs import World
from service.model.next_steps import NextStep
from service.model.records import Group
from service.notices.base import Is
from service.notices.recipient import Viewpoint
from service.planned_texts import REDRAW, Destination, NextSteps, PlannedText


def next_steps_for(
    planned_texts: Sequence[PlannedText], groups: Sequence[Group], world: World
) -> dict[Destination, NextSteps]:
    """The next steps for each destination that can show them, as the groups now stand."""
    needs_them = world.policy.needs_next_steps
    latest = {each.destination: each for each in planned_texts if needs_them(each.to)}
    next_steps = {}
    for destination, planned in latest.items():
        prompted, seen_from, code = astuple(_of_prompt(planned, groups, world))
        own = [NextStep(each) for notice in planned.notices for each in notice.commands()]
        is_asked = any(notice.has(Is.QUESTION) for notice in planned.notices) and not planned.chat
        seen_from = replace(seen_from, language=planned.viewpoint.language)
        more = [step for step in own if all(step.command != each.command for each in prompted)]
        steps = own if is_asked else [*prompted, *more]
        next_steps[destination] = NextSteps(steps, seen_from, code)
    return next_steps


def next_steps_of_seat(group: Group, number: int, world: World) -> NextSteps:
    prompt = prompt_for(group, number, world)
    code = group.code if group.seats[number].elsewhere.codes else ""
    return NextSteps(prompt.answers or prompt.next_steps, viewpoint(group, number), code)


def redraw_chat(context: GroupContext) -> None:
    """If the chat's buttons have changed and no message brings the new ones, edit the old."""
    group, world = context.group, context.world
    has_message = any(
        each.chat == group.chat and not each.kind.talk for each in context.planned_texts
    )
    if not group.open_chat or has_message or group.chat_route.is_owed:
        return
    if (before := context.before) and _steps_in_chat(before, world) != _steps_in_chat(group, world):
        context.tell_chat(kind=REDRAW)


def _steps_in_chat(group: Group, world: World) -> list[NextStep]:
    return prompt_for_chat(group, world).next_steps


def _of_prompt(planned: PlannedText, groups: Sequence[Group], world: World) -> NextSteps:
    its_own = [group for group in groups if group.code == planned.code]
    for group in (*its_own, *reversed(groups)):
        if group.chat and group.chat.address == planned.to:
            # An answer in another forum topic gets no buttons, or the game would lose its own.
            next_steps = _steps_in_chat(group, world) if group.chat == planned.chat else []
            return NextSteps(next_steps, viewpoint(group, None))
        for number, seat in enumerate(group.seats):
            if seat.address == planned.to:
                return next_steps_of_seat(group, number, world)
    is_to_a_chat = planned.chat is not None and planned.chat.address == planned.to
    return NextSteps([NextStep(New())] if is_to_a_chat else FOR_A_STRANGER, Viewpoint())
