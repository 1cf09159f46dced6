"""Opting out, opting in, and what carriers require of a first text."""

import re

from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.model.commands import Command, Word
from service.model.journal import Departure
from service.model.messages import Consent, Inbound
from service.notices import general, in_game, play
from service.planned_texts import OPT_OUT

OPT_IN = (Word.START, Word.UNSTOP, Word.YES)
# A carrier confirms these words itself, but only when one is the whole text.
CARRIERS_OPT_OUT = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")
_ONE_WORD = re.compile(r"[\s/¡]*\w+[\s.!]*")


def handle(sender: Sender, command: Command, inbound: Inbound) -> bool:
    """Act on what a text says about consent. Returns whether the text needs nothing more."""
    opts_out = is_an_opt_out(sender, command) or inbound.consent is Consent.STOP
    # A text that we find late gives way to any later opt-out or opt-in.
    if 0 < inbound.sent_at < sender.player.consent_at:
        return opts_out or sender.player.opted_out
    if opts_out or command in OPT_IN:
        sender.player.consent_at = sender.sent_at
    if opts_out:
        if _needs_confirming(sender, inbound):
            sender.reply(general.OPTED_OUT, kind=OPT_OUT)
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
        if inbound.body:
            has_a_group = sender.seat is not None or sender.has_kept_score
            sender.explain(*([general.OPTED_IN] if has_a_group else []))
    return True


@handles(Word.END)
def ask_what_to_end(sender: Sender, _: Word) -> None:
    sender.reply(play.END_WHAT if sender.is_in_game else play.END_WHAT_IN_LOBBY)


@handles(Word.START, Word.UNSTOP)
def already_opted_in(sender: Sender, word: Word) -> None:
    if word is Word.START:
        is_playing = sender.is_in_game and not sender.group.running.paused
        sender.explain(*([in_game.GAME_IS_ON] if is_playing else []))


def opt_out(sender: Sender) -> None:
    # A second opt-out must not erase the confirmation of the first, which may still be waiting.
    sender.erase_texts, sender.player.opted_out = not sender.player.opted_out, True
    for context, seat in sender.seats:
        seat.page = None
        if context.group.follows_chat(seat):  # they play on in the chat, with no private texts
            context.writer = ""
        else:
            seating.step_away(context, context.group.seats.index(seat), Departure.LEFT)


def add_carrier_terms(sender: Sender) -> None:
    """Carriers want our name, their rates, HELP and STOP in the first text that a phone gets."""
    if sender.player.introduced:
        return
    first = next((each for each in sender.planned_texts if each.to == sender.address), None)
    if first is None:
        return
    # FORGET ME has just cleared the record of a phone that has already had the terms.
    was_introduced = sender.world.player is not None and sender.world.player.introduced
    if sender.traits.carrier_rules and not was_introduced:
        first.footer = general.CARRIER_TERMS
    sender.player.introduced = not first.kind.traceless


def is_carriers_opt_out(inbound: Inbound) -> bool:
    return inbound.consent is Consent.STOP or inbound.body.strip().upper() in CARRIERS_OPT_OUT


def is_an_opt_out(sender: Sender, command: Command) -> bool:
    """END, QUIT and CANCEL opt out, unless the player may well mean only to end a game."""
    if command is not Word.END:
        return command is Word.STOP
    if sender.traits.has_own_opt_out or sender.has_tapped:
        return not sender.is_present
    body = sender.inbound.body
    if not sender.is_present or _ONE_WORD.fullmatch(body):
        return True
    return not (sender.group.table or "?" in body)


def _needs_confirming(sender: Sender, inbound: Inbound) -> bool:
    if sender.player.opted_out or not inbound.body:  # with no body, they have blocked us
        return False
    return not (sender.traits.carrier_rules and is_carriers_opt_out(inbound))
