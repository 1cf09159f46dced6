"""Opting out, opting in, and what carriers require of a first text."""

from service.conversation import seating
from service.conversation.limits import allowance
from service.conversation.sender import Sender
from service.model.addresses import phone_key
from service.model.commands import Command, Join, Word
from service.model.messages import Consent, Inbound
from service.model.notices import general, lobby

OPT_IN = (Word.START, Word.UNSTOP, Word.YES)


def handle(sender: Sender, command: Command, inbound: Inbound) -> bool:
    """Act on what a text says about consent. Returns whether the text needs nothing more."""
    if command is Word.STOP or inbound.consent is Consent.STOP:
        opt_out(sender)
        return True
    if not sender.player.opted_out or command is Word.FORGET_ME:
        return False
    if command in OPT_IN or inbound.consent is Consent.START:
        sender.player.opted_out = False
        if isinstance(command, Join):  # a chat app's join link opts in and joins
            return False
        if inbound.body and allowance.covers(sender, command):
            sender.explain(*([] if sender.seat is None else [general.OptedIn()]))
    return True


def opt_out(sender: Sender) -> None:
    """The carrier confirms this itself, so we send that phone nothing."""
    sender.player.opted_out = sender.erase_texts = True
    if (seat := sender.seat) is not None:
        seating.step_away(sender.context, seat, lobby.Departure.LEFT)


def drop_drafts_if_opted_out(sender: Sender) -> None:
    if sender.player.opted_out:
        sender.drafts[:] = [d for d in sender.drafts if phone_key(d.to) != sender.world.phone]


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
        first.footer = general.CarrierTerms()
    sender.player.introduced = not first.kind.traceless
