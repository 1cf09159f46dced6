"""One text, or one tap on a page: read it, check consent and the limits, and carry it out."""

from msgspec.structs import replace

from service.conversation import consent, languages, missed_texts, quiet
from service.conversation.dispatch import dispatch
from service.conversation.limits import machines, passphrase
from service.conversation.limits.admission import admit
from service.conversation.lobby import naming
from service.conversation.page import presence
from service.conversation.permissions import may_send
from service.conversation.sender import Sender
from service.conversation.table import late_answers, outages
from service.conversation.talk import listening
from service.drafts import ANSWER, TOAST
from service.model.commands import Command, Reaction, Situation, Word, word_of
from service.model.journal import Said
from service.model.languages import ENGLISH_CODE
from service.model.messages import LONGEST_TEXT, Consent, Inbound
from service.model.names import spellings
from service.notices import general, limits, play
from service.reading import read
from service.reading.parse import read_button


def handle_tap(sender: Sender, inbound: Inbound) -> None:
    seat = None if sender.seat is None else sender.group.seats[sender.seat]
    if seat and seat.page and seat.page.link == inbound.page_link:  # or it has just been revoked
        seat.page = replace(seat.page, tapped_at=sender.world.now)
        _handle(sender, inbound)


def handle_text(sender: Sender, inbound: Inbound) -> None:
    """Whoever writes from their phone is looking at it, so the answer goes there."""
    if sender.seat is not None:
        seat = sender.group.seats[sender.seat]
        seat.wrote_at = max(seat.wrote_at, sender.sent_at) if inbound.sent_at else sender.world.now
        presence.close(sender.context, sender.seat)
        outages.mend(sender.group.route_of(sender.seat), sender.world.now)
    _handle(sender, inbound)


def apologise(sender: Sender) -> None:
    """The reader may be what failed, so an opt-out is known here only by its plainest forms."""
    inbound = sender.inbound
    if inbound.chat_event or inbound.page_link:  # a page says so itself
        return
    if not inbound.chat and consent.is_carriers_opt_out(inbound):
        consent.opt_out(sender)
    elif admit(sender, Word.UNREADABLE) and machines.may_answer(sender, Word.UNREADABLE):
        sender.reply(general.SORRY, kind=TOAST if inbound.press else ANSWER)


def _handle(sender: Sender, inbound: Inbound) -> None:
    after_passphrase = passphrase.take(sender, inbound.body[:LONGEST_TEXT])
    me, body = sender.present_seat, inbound.body if after_passphrase is None else after_passphrase
    languages.note_first_words(sender, inbound, body)
    command = read_text(inbound, body, situation_of(sender, me))

    group = sender.group if sender.is_present else None
    if late_answers.is_old_button(inbound.button_for, command, group):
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
            if me is not None:
                listening.pass_on(sender.context, Said(me, "", "", command.remark, may_cost=False))
        else:
            dispatch(sender, command)
            languages.offer_once(sender, command, body)


def _say_too_late(sender: Sender, command: Command) -> None:
    """A late OK changes nothing for its sender, so it is not worth a paid text."""
    if not (command is Word.OK and sender.traits.price_out) and admit(sender, command):
        sender.reply(play.BUTTON_WAS_LATE, kind=TOAST)


def read_text(inbound: Inbound, body: str, situation: Situation) -> Command:
    if len(inbound.body) > LONGEST_TEXT:
        return Word.UNREADABLE
    is_a_button = inbound.press or inbound.button_for
    if (is_a_button or inbound.page_link) and (command := read_button(body, situation)):
        return command
    return read(body, replace(situation, language=ENGLISH_CODE) if is_a_button else situation)


def situation_of(sender: Sender, me: int | None) -> Situation:
    if me is None:
        return Situation(language=sender.language)
    group = sender.group
    seat, view = group.seats[me], group.view(me) if group.table else None
    return Situation(
        group.game,
        view if view and me in view.playing else None,
        spellings(tuple(group.names)),
        seat.habit,
        seat.question,
        seat=me,
        has_company=group.has_company,
        is_host=seat.address == group.host,
        may_deal=not view and may_send(Word.DEAL, group, me, sender.world),
        needs_zone=quiet.needs_zone(group, seat),
        naming=naming.progress(sender, me),
        picked=group.picked_by(me),
        language=sender.language,
    )


def _needs_no_answer(sender: Sender, inbound: Inbound, command: Command) -> bool:
    carrier_answers = sender.traits.carrier_rules and command is Word.HELP
    only_consent = inbound.consent is Consent.HELP or bool(inbound.consent and not inbound.body)
    return carrier_answers or only_consent or command is Word.AUTOMATIC
