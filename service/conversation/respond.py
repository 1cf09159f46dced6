"""The one function behind every input."""

from functools import partial

from msgspec.structs import replace

from service.conversation import awaiting, seating, which_group
from service.conversation.context import GroupContext
from service.conversation.group_chat import answers, reach
from service.conversation.inputs import operator_actions, send_failures
from service.conversation.inputs.chat_texts import handle_in_chat
from service.conversation.inputs.private_texts import apologise, handle_tap, handle_text
from service.conversation.limits import allowance, budget, game_budget
from service.conversation.limits.guards import is_first
from service.conversation.lobby import dealing, roll_call
from service.conversation.page import presence
from service.conversation.player import consent, forgetting, memberships
from service.conversation.sender import Sender
from service.conversation.table import flow, outages, timeouts
from service.conversation.talk import listening
from service.conversation.telling import headings, routing
from service.conversation.telling.next_steps import next_steps_for, next_steps_of_seat, redraw_chat
from service.model.group_chats import ChatEvent, GroupChat
from service.model.inputs import (
    Change,
    Disband,
    Failed,
    Input,
    Remove,
    Reset,
    Tick,
    Undelivered,
    World,
    inbound_of,
)
from service.model.messages import Buttons, Inbound
from service.model.records import Group, Seat
from service.planned_texts import PlannedText
from service.wording.buttons import buttons_for
from service.wording.journal import word_message
from service.wording.texts import word_answer, word_texts


def respond(world: World, event: Input) -> Change:
    """Work out everything that an input changes. Nothing in `world` is modified."""
    planned_texts: list[PlannedText] = []
    inbound = inbound_of(event)
    sender = Sender(world, inbound, planned_texts)

    # 1. Bring the group up to date first. Whether a call is late depends on which texts have gone
    # out, and no move may be made once the money for it is spent.
    for context in sender.contexts:
        outages.apply_send_reports(context)
        presence.apply_page_requests(context)
        allowance.settle(sender, context)
        if isinstance(event, Inbound | Tick):
            budget.pause_if_spent(context)
            allowance.pause_if_spent(sender, context)

    # 2. Apply the input itself.
    _note_sender(sender)
    _apply(event, sender)
    _note_sender(sender)
    if inbound:
        memberships.keep_track(sender)

    # 3. Make the moves that wait for nobody, even in a group that the sender has just left.
    open_groups = [context for context in sender.contexts if not context.closed]
    for context in open_groups:
        budget.pause_if_spent(context)
        roll_call.advance(context)
        dealing.deal_if_all_signed_up(context)
        reach.pause_or_resume(context)
        game_budget.enforce(context)
        flow.advance(context)
        seating.free_leavers_seats(context)
        awaiting.note_lapses(context)

    # 4. Give each seat what its route can take now. The rest waits in the journal.
    for context in sender.contexts:
        routing.route_texts(context, partial(word_message, policy=world.policy))

    # 5. What was asked in a group chat or by a press is not answered by a private text.
    press = sender.inbound.press
    for_press = answers.take_for_press(sender) if press else []
    if sender.chat:
        answers.move_to_chat(sender, sender.chat)
    for context in open_groups:
        redraw_chat(context)

    # 6. Every text is now planned, so the limits can be applied. The carrier's terms come last, so
    # that they land on a text that is really sent.
    planned_texts[:] = [
        t for t in planned_texts if t.kind.over_cap or not budget.is_spent_for(t.to, world)
    ]
    allowance.drop_answers_if_spent(sender)
    consent.add_carrier_terms(sender)

    # 7. Word the texts last, when it is known what each recipient can do next.
    for planned in (*planned_texts, *for_press):
        planned.bot = world.policy.contact(planned.to) if planned.chat else ""
    for context in sender.contexts:
        headings.add(sender, context)
    groups = [context.group for context in open_groups]
    texts, unsaid = word_texts(planned_texts, next_steps_for(planned_texts, groups, world), world)
    if press:
        next_steps = next(iter(next_steps_for(for_press, groups, world).values()), None)
        texts.append(word_answer(press, sender.address, for_press, next_steps, world))
    for context in open_groups:
        listening.keep_unsaid(context, unsaid)
        headings.note_sent(sender, context, texts)

    # 8. Only a worded text has a price, so what the input cost is counted after that.
    traits = sender.traits
    cost_in = traits.size_of(inbound.body) * traits.price_in if inbound else 0
    excess = allowance.excess(sender, cost_in)
    starts_a_flood = excess > 0 and is_first(sender, "floods")
    allowance.charge(sender, texts, cost_in - excess)
    game_budget.record(sender, texts, cost_in - excess)
    return Change(
        player=sender.player if world.phone else None,
        groups={context.group.code: _to_store(context) for context in sender.contexts},
        texts=texts,
        moves=sum(context.moves for context in sender.contexts),
        void_game_texts=operator_actions.addresses_to_void(event, world),
        silence_phone=sender.erase_texts,
        cost_in=cost_in,
        excess=excess,
        starts_a_flood=starts_a_flood,
        erased={context.group.code: context.erased for context in sender.contexts},
        keeps_expiry=[
            each.group.code for each in sender.contexts[:-1] if not each.group.new_entries
        ],
    )


def _note_sender(sender: Sender) -> None:
    """This runs before and after an input, which may change their name or opt them out."""
    forgetting.note_appearance(sender)
    reach.note_private_chat(sender)


def _apply(event: Input, sender: Sender) -> None:
    match event:
        case Inbound() if sender.has_tapped:
            handle_tap(sender, event)
        case Inbound(chat=GroupChat() as chat, chat_event=ChatEvent() as happened):
            reach.apply_event(sender, chat, happened, event)
        case Inbound(chat=GroupChat() as chat):
            handle_in_chat(sender, event, chat)
        case Inbound():
            handle_text(sender, _as_pressed(sender, event))
            which_group.note_chosen(sender)
        case Failed():
            apologise(sender)
        case Undelivered():
            send_failures.handle(sender, event)
        case Remove():
            operator_actions.remove(sender)
        case Tick() if sender.contexts:
            timeouts.tick(sender.context)
        case Reset() if sender.contexts:
            operator_actions.reset(sender.context)
        case Disband() if sender.contexts:
            operator_actions.disband(sender.context)


def _as_pressed(sender: Sender, inbound: Inbound) -> Inbound:
    """Turn a missed press's label into its command, or "Bluff 2 Kings" would read as a call."""
    if not inbound.sent_at:
        return inbound
    buttons = [
        button
        for context, seat in sender.seats
        for row in _buttons_of(context, seat, sender)
        for button in row
        if button.label == inbound.body
    ]
    if not buttons:
        return inbound
    return replace(
        inbound, body=buttons[0].command, button_for=None if buttons[1:] else buttons[0].play
    )


def _buttons_of(context: GroupContext, seat: Seat, sender: Sender) -> Buttons:
    next_steps = next_steps_of_seat(context.group, context.group.seats.index(seat), sender.world)
    return buttons_for(next_steps, sender.traits) if seat.is_here else ()


def _to_store(context: GroupContext) -> Group | None:
    seating.replace_departed_host(context.group)
    return None if context.closed else context.group
