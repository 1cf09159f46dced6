"""One text from a phone: read it, check consent and the limits, and carry it out."""

from service.conversation import consent
from service.conversation.dispatch import dispatch
from service.conversation.limits import allowance, budget, passphrase, rates, unreadable
from service.conversation.sender import Sender
from service.conversation.table import late_answers, notify
from service.model.commands import Command, Situation, Word
from service.model.messages import Consent, Inbound
from service.model.notices import general, play
from service.reading import read

WAYS_OUT = (Word.LEAVE, Word.FORGET_ME)


def handle_text(sender: Sender, inbound: Inbound) -> None:
    after_passphrase = passphrase.take(sender, inbound.body[: unreadable.LONGEST_TEXT])
    command = _read(sender, inbound, inbound.body if after_passphrase is None else after_passphrase)
    missed_texts = _note_that_they_wrote(sender)
    # Consent comes before every limit, so that STOP always works.
    if consent.handle(sender, command, inbound) or _needs_no_answer(sender, inbound, command):
        return
    if not rates.admit_this_minute(sender):
        return
    if command in WAYS_OUT or _is_affordable(sender, command):
        if after_passphrase is not None and command is Word.UNREADABLE:
            sender.reply(general.PassphraseAccepted())
        elif unreadable.let_through(sender, command, inbound):
            dispatch(sender, command, inbound.profile_name)
    if missed_texts and (seat := sender.present_seat) is not None and sender.context.group.table:
        notify.catch_up(sender.context, seat, play.CatchingUp())


def _read(sender: Sender, inbound: Inbound, body: str) -> Command:
    if len(inbound.body) > unreadable.LONGEST_TEXT:
        return Word.UNREADABLE
    number = sender.present_seat
    group = sender.context.group if number is not None else None
    if late_answers.is_old_button(inbound.button_for, group):
        return Word.AUTOMATIC
    if number is None or not (group and group.table):
        return read(body, Situation())
    view, seat = group.view(number), group.seats[number]
    names = tuple((other.name.plain, other.name.shown) for other in group.seats)
    dealt_in = view if number in view.playing else None
    return read(body, Situation(group.game, dealt_in, names, seat.habit, seat.question))


def _note_that_they_wrote(sender: Sender) -> bool:
    """WhatsApp lets us write to them again now. Returns whether they have missed any texts."""
    if (number := sender.seat) is None:
        return False
    seat = sender.context.group.seats[number]
    was_asleep, seat.asleep = seat.asleep, False
    if sender.traits.reply_ms:
        seat.wrote_at = sender.world.now
    return was_asleep


def _needs_no_answer(sender: Sender, inbound: Inbound, command: Command) -> bool:
    carrier_answers = sender.traits.carrier_rules and command is Word.HELP
    only_consent = inbound.consent is Consent.HELP or bool(inbound.consent and not inbound.body)
    return carrier_answers or only_consent or command is Word.AUTOMATIC


def _is_affordable(sender: Sender, command: Command) -> bool:
    """Whether the month's cap and the day's allowance leave room. At the cap, says so once."""
    if sender.traits.price_out and budget.is_spent(sender.world):
        budget.tell_of_cap(sender)
        return False
    return allowance.covers(sender, command)
