"""Opting out, opting in, and what carriers require of a first text."""

from service.conversation import seating
from service.conversation.limits import allowance
from service.conversation.sender import Sender
from service.drafts import GOODBYE
from service.model.addresses import phone_key
from service.model.commands import Command, Word
from service.model.history import Departure
from service.model.messages import Consent, Inbound
from service.notices import general

OPT_IN = (Word.START, Word.UNSTOP, Word.YES)
# A carrier confirms these itself, but only when one is the whole text.
CARRIERS_OPT_OUT = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")


def handle(sender: Sender, command: Command, inbound: Inbound) -> bool:
    """Act on what a text says about consent. Returns whether the text needs nothing more."""
    if command in (Word.STOP, Word.END) or inbound.consent is Consent.STOP:
        if _needs_confirming(sender, inbound) and allowance.covers(sender, command):
            sender.reply(general.OptedOut(), kind=GOODBYE)
        opt_out(sender)
        return True
    if not sender.player.opted_out or command is Word.FORGET_ME:
        return False
    # Nobody uses a chat app's menu of commands without wanting an answer.
    is_from_menu = inbound.body.startswith("/") and not sender.traits.carrier_rules
    if command in OPT_IN or inbound.consent is Consent.START or is_from_menu:
        sender.player.opted_out = False
        if command not in (*OPT_IN, Word.UNREADABLE):  # a join link or "/solo" is obeyed too
            return False
        if inbound.body and allowance.covers(sender, command):
            sender.explain(*([] if sender.seat is None else [general.OPTED_IN]))
    return True


def opt_out(sender: Sender) -> None:
    # A second opt-out must not erase the confirmation of the first, which may still be waiting.
    sender.erase_texts, sender.player.opted_out = not sender.player.opted_out, True
    # Whoever plays in a shared chat needs no private texts, and keeps their seat.
    seat = sender.seat
    if seat is not None and not sender.context.group.follows_chat(sender.context.group.seats[seat]):
        seating.step_away(sender.context, seat, Departure.LEFT)


def drop_drafts_if_opted_out(sender: Sender) -> None:
    if sender.player.opted_out:
        sender.drafts[:] = [
            draft
            for draft in sender.drafts
            if phone_key(draft.to) != sender.world.phone or general.OptedOut() in draft.notices
        ]


def add_carrier_terms(sender: Sender) -> None:
    """Carriers want our name, their rates, HELP and STOP in the first text that a phone gets."""
    if sender.player.introduced:
        return
    first = next((draft for draft in sender.drafts if draft.to == sender.address), None)
    if first is None:
        return
    # FORGET ME has just cleared the record of a phone that has already had the terms.
    was_introduced = sender.world.player is not None and sender.world.player.introduced
    if sender.traits.carrier_rules and not was_introduced:
        first.footer = general.CARRIER_TERMS
    sender.player.introduced = not first.kind.traceless


def _needs_confirming(sender: Sender, inbound: Inbound) -> bool:
    if sender.player.opted_out or not inbound.body:  # with no body, they have blocked us
        return False
    is_carriers = (
        inbound.consent is Consent.STOP or inbound.body.strip().upper() in CARRIERS_OPT_OUT
    )
    return not (sender.traits.carrier_rules and is_carriers)
