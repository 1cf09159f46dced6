"""One text, or one tap on a page: read it, check consent and the limits, and carry it out."""

from msgspec.structs import replace

from service.conversation import which_group
from service.conversation.dispatch import dispatch
from service.conversation.inputs import missed_texts
from service.conversation.limits import auto_responders, passphrase
from service.conversation.limits.admission import admit
from service.conversation.page import presence
from service.conversation.player import consent, languages
from service.conversation.sender import Sender
from service.conversation.situations import read_text, situation_of
from service.conversation.table import late_answers, outages
from service.conversation.talk import listening
from service.conversation.which_group import Placed
from service.model.commands import Command, Reaction, WhichGroup, Word, word_of
from service.model.journal import Said
from service.model.messages import LONGEST_TEXT, Consent, Inbound
from service.notices import general, limits, play
from service.planned_texts import ANSWER, TOAST


def handle_tap(sender: Sender, inbound: Inbound) -> None:
    seat = None if sender.seat is None else sender.group.seats[sender.seat]
    # The link may just have been revoked.
    if seat and seat.page and seat.page.link == inbound.page_link:
        seat.page = replace(seat.page, tapped_at=sender.world.now)
        handle_text(sender, inbound)


def handle_text(sender: Sender, inbound: Inbound) -> None:
    after_passphrase = passphrase.take(sender, inbound.body[:LONGEST_TEXT])
    body = inbound.body if after_passphrase is None else after_passphrase
    languages.note_first_words(sender, inbound, body)
    command, play_meant = _read(sender, inbound, body)

    may_answer = sender.is_present or (sender.contexts and command in (Word.IN, Word.OUT))
    group = sender.group if may_answer else None
    if late_answers.is_old_button(play_meant, command, group):
        _say_too_late(sender, command)
        return
    word = word_of(command)
    if not consent.is_an_opt_out(sender, command) and missed_texts.has_lapsed(sender, word):
        missed_texts.explain(sender, word)
        return
    # Consent comes before every limit, so that STOP always works.
    is_settled = consent.handle(sender, command, inbound)
    if not (is_settled or _needs_no_answer(sender, inbound, command)) and admit(sender, command):
        if after_passphrase is not None and word in (Word.UNREADABLE, Word.SAY):
            sender.reply(limits.PASSPHRASE_ACCEPTED)
        elif isinstance(command, Reaction):  # nobody expects an answer to a tapback
            if (me := sender.present_seat) is not None:
                said = Said(me, "", "", command.stock_phrase, may_cost=False)
                listening.pass_on(sender.context, said)
        else:
            dispatch(sender, command)
            languages.offer_once(sender, command, body)


def apologise(sender: Sender) -> None:
    """Answer a text that we failed on. Reading may be at fault, so only a plain STOP is read."""
    inbound = sender.inbound
    if inbound.chat_event or inbound.page_link:  # a page shows its own error
        return
    if not inbound.chat and consent.is_carriers_opt_out(inbound):
        consent.opt_out(sender)
    elif admit(sender, Word.UNREADABLE) and auto_responders.may_answer(sender, Word.UNREADABLE):
        sender.reply(general.SORRY, kind=TOAST if inbound.press else ANSWER)


def _read(sender: Sender, inbound: Inbound, body: str) -> Placed:
    """A player who writes from their phone is looking at it, so their page is closed."""
    if sender.has_tapped:
        command = read_text(inbound, body, situation_of(sender, sender.present_seat))
        return Placed(command, inbound.button_for)
    placed = which_group.place(sender, inbound, body)
    now = sender.world.now
    for _, seat in sender.seats:
        outages.mend(seat.route, now)
    if (me := sender.seat) is not None:
        seat = sender.group.seats[me]
        if not isinstance(placed.command, WhichGroup):
            seat.wrote_at = max(seat.wrote_at, sender.sent_at) if inbound.sent_at else now
        presence.close(sender.context, me)
        outages.mend(sender.group.route_of(me), now)
    return placed


def _say_too_late(sender: Sender, command: Command) -> None:
    """A late OK changes nothing for its sender, so it is not worth a paid text."""
    if not (command is Word.OK and sender.traits.price_out) and admit(sender, command):
        sender.reply(play.BUTTON_WAS_LATE, kind=TOAST)


def _needs_no_answer(sender: Sender, inbound: Inbound, command: Command) -> bool:
    carrier_answers = sender.traits.carrier_rules and command is Word.HELP
    only_consent = inbound.consent is Consent.HELP or bool(inbound.consent and not inbound.body)
    return carrier_answers or only_consent or command is Word.AUTOMATIC
