"""One text, or one tap on a page: read it, check consent and the limits, and carry it out."""

from msgspec.structs import replace

from service.conversation import consent, languages, quiet
from service.conversation.dispatch import dispatch
from service.conversation.limits import allowance, budget, machines, passphrase, rates, unreadable
from service.conversation.lobby import naming
from service.conversation.next_step import acts_as_host
from service.conversation.page import presence
from service.conversation.sender import Sender
from service.conversation.table import idle, late_answers, notify, turns
from service.conversation.talk import speaking
from service.drafts import STATE, TOAST
from service.model.commands import Command, Reaction, Situation, Talk, Word
from service.model.languages import ENGLISH_CODE
from service.model.messages import Consent, Inbound
from service.model.names import spellings
from service.notices import in_game, limits, play
from service.reading import read
from service.reading.picks import read_pick

WAYS_OUT = (Word.LEAVE, Word.FORGET_ME)


def handle_tap(sender: Sender, inbound: Inbound) -> None:
    seat = None if sender.seat is None else sender.context.group.seats[sender.seat]
    if seat and seat.page and seat.page.link == inbound.page_link:  # or it has just been revoked
        seat.page = replace(seat.page, tapped_at=sender.world.now)
        _handle(sender, inbound)


def handle_text(sender: Sender, inbound: Inbound) -> None:
    """Whoever writes from their phone is looking at it, so the answer goes there."""
    missed_texts, closed_page = False, None
    if sender.seat is not None:
        seat, now = sender.context.group.seats[sender.seat], sender.world.now
        # WhatsApp lets us write to them again now.
        missed_texts, seat.asleep, seat.wrote_at = seat.asleep, False, now
        closed_page = presence.close(sender.context, sender.seat)
    _handle(sender, inbound)
    if (me := sender.seat) is None or not (missed_texts or closed_page):
        return
    answers = [draft for draft in sender.drafts if draft.to == sender.address]
    if missed_texts and (sender.is_in_game or not answers):
        notify.catch_up(sender.context, me, in_game.CATCHING_UP)
    elif closed_page and not any(draft.ticket for draft in answers):
        has_prompt = sender.context.group.seats[me].heard_at is not None
        presence.catch_up(sender.context, me, closed_page, has_prompt)


def _handle(sender: Sender, inbound: Inbound) -> None:
    after_passphrase = passphrase.take(sender, inbound.body[: unreadable.LONGEST_TEXT])
    me, body = sender.present_seat, inbound.body if after_passphrase is None else after_passphrase
    languages.note_first_words(sender, inbound, body)
    command = read_text(inbound, body, situation_of(sender, me))
    group = sender.context.group if sender.is_present else None
    if late_answers.is_old_button(inbound.button_for, command, group):
        _say_too_late(sender, command)
        return
    # Consent comes before every limit, so that STOP always works.
    is_settled = consent.handle(sender, command, inbound)
    if not (is_settled or _needs_no_answer(sender, inbound, command)) and admit(sender, command):
        if after_passphrase is not None and (
            command is Word.UNREADABLE or isinstance(command, Talk)
        ):
            sender.reply(limits.PASSPHRASE_ACCEPTED)
        elif isinstance(command, Reaction):
            if me is not None:
                speaking.react(sender, me, command)
        else:
            carry_out(sender, command, inbound)
            languages.offer_once(sender, command, body)


def _say_too_late(sender: Sender, command: Command) -> None:
    """A late OK changes nothing for its sender, so it is not worth a paid text."""
    if not (command is Word.OK and sender.traits.price_out) and admit(sender, command):
        sender.reply(play.BUTTON_WAS_LATE, kind=TOAST)


def carry_out(sender: Sender, command: Command, inbound: Inbound) -> None:
    """Any text from a player also resumes a game that paused because nobody was playing."""
    is_playing = sender.is_in_game or (command is Word.BACK and sender.seat is not None)
    is_playing = is_playing and not sender.only_watches
    table = sender.context.group.table if is_playing and command not in WAYS_OUT else None
    if table and command is not Word.LINK:
        table.is_untimed = False
    resumes = table is not None and idle.resume(table)
    only_resumes = resumes and command in (Word.RESUME, Word.UNREADABLE)
    if not only_resumes and unreadable.let_through(sender, command, inbound):
        dispatch(sender, command, inbound)
    naming.note_if_asked(sender)
    if sender.made_move or sender.let_play_go:
        machines.note_move(sender)
    if table:
        table.unattended_moves = 0
    if resumes:
        _tell_resumed(sender)


def _tell_resumed(sender: Sender) -> None:
    """News of a move shows everyone that the game is on again, and needs nothing added."""
    context, me = sender.context, sender.present_seat
    if me is None or context.moves or context.group.running.paused:
        return
    knows = sender.made_move or any(
        draft.kind is STATE or (draft.to == sender.address and in_game.YourTurn() in draft.notices)
        for draft in sender.drafts
    )
    turns.tell_resumed(context, me, [n for n in context.group.present if n != me or not knows])


def read_text(inbound: Inbound, body: str, situation: Situation) -> Command:
    if len(inbound.body) > unreadable.LONGEST_TEXT:
        return Word.UNREADABLE
    if inbound.press and (pick := read_pick(body)):
        return pick
    is_a_button = inbound.press or inbound.button_for  # whose command is in English
    return read(body, replace(situation, language=ENGLISH_CODE) if is_a_button else situation)


def situation_of(sender: Sender, me: int | None) -> Situation:
    if me is None:
        return Situation(language=sender.language)
    group = sender.context.group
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
        may_deal=not (view or seat.only_watches) and acts_as_host(group, me, sender.world.now),
        needs_zone=quiet.needs_zone(group, seat),
        naming=naming.progress(sender, me),
        language=sender.language,
    )


def _needs_no_answer(sender: Sender, inbound: Inbound, command: Command) -> bool:
    carrier_answers = sender.traits.carrier_rules and command is Word.HELP
    only_consent = inbound.consent is Consent.HELP or bool(inbound.consent and not inbound.body)
    return carrier_answers or only_consent or command is Word.AUTOMATIC


def admit(sender: Sender, command: Command) -> bool:
    """Whether the limits for a minute, a day and a month leave room. At the cap, says so once."""
    if not rates.admit_this_minute(sender, command):
        return False
    if command in WAYS_OUT:
        return True
    if sender.traits.price_out and budget.is_spent(sender.world):
        budget.tell_of_cap(sender)
        return False
    return allowance.covers(sender, command)
