"""A player's talk: whether it is passed on, and the little that we say back."""

from msgspec.structs import replace

from service.conversation.handlers import handles
from service.conversation.limits import allowance, auto_responders
from service.conversation.limits.guards import is_first
from service.conversation.sender import Sender
from service.conversation.talk import listening
from service.model.command_table import Need
from service.model.commands import Confirm, Talk, Word
from service.model.journal import Said
from service.model.records import Seat
from service.model.talk import LONGEST_TALK, TalkLine
from service.notices import general
from service.notices import talk as notices
from service.notices.base import Notice
from service.planned_texts import TAIL, TALK

PROMPTS_A_PLAY = 3


@handles(Word.SAY)
def say(sender: Sender, talk: Talk) -> None:
    group, me = sender.group, sender.me
    if isinstance(group.seats[me].question, Confirm):  # their next "yes" is likely for a friend
        group.seats[me].question = None
    answer = pass_on(sender, me, talk)
    is_playing = sender.is_in_game and not group.running.paused
    if talk.is_away and is_playing:
        answer += [notices.OFFER_PAUSE] if _take_prompt(sender) else []
    elif group.seats[me].open_page:  # the page shows their words, and what to do next
        answer = [notice for notice in answer if notice != notices.TABLE_HEARD_YOU]
    elif _is_owed_a_prompt(sender, me, talk) or (answer and not group.has_company):
        answer += sender.prompt(example=True)
    if answer:
        sender.reply(*answer)


def say_beside(sender: Sender, talk: Talk) -> None:
    """Talk that came with a command, such as the reason for a call."""
    if answer := pass_on(sender, sender.me, talk):
        sender.reply(*answer, kind=TAIL)


@handles(Word.TALK_TOO_LONG, Word.SAY_NOTHING)
def cannot_pass_on(sender: Sender, word: Word) -> None:
    is_empty = word is Word.SAY_NOTHING
    sender.reply(notices.HOW_TO_SAY if is_empty else general.text_too_long(LONGEST_TALK))


@handles(Word.NAMES_CARDS)
def keep_private(sender: Sender, _: Word) -> None:
    group = sender.group
    can_play = group.table is not None and group.view(sender.me).can_play
    kept = notices.WAS_THAT_A_PLAY if can_play else notices.KEPT_PRIVATE
    reason = [kept, notices.HOW_TO_SAY] if group.has_company else [general.NOT_UNDERSTOOD]
    sender.reply(*reason, *sender.prompt(example=True))


@handles(Word.MUTE, Word.UNMUTE)
def mute(sender: Sender, word: Word) -> None:
    sender.player.muted = is_muted = word is Word.MUTE
    for _, seat in sender.seats:
        seat.talk = replace(seat.talk, muted=is_muted)
    sender.reply(notices.MUTED if is_muted else notices.UNMUTED)


def remind_of_turn(sender: Sender) -> None:
    """Somebody who asks a question while they could play may not know that they could."""
    if sender.is_in_game and sender.group.view(sender.me).can_play and _take_prompt(sender):
        sender.reply(*sender.prompt(), kind=TAIL)


def _take_prompt(sender: Sender, most: int = PROMPTS_A_PLAY) -> bool:
    """Count a prompt sent in answer to talk or a question. False if they have had their share."""
    play, seat = sender.group.latest_play, sender.group.seats[sender.me]
    prompts = seat.talk.prompts if seat.talk.prompted_for == play else 0
    if prompts < most:
        seat.talk = replace(seat.talk, prompted_for=play, prompts=prompts + 1)
    return prompts < most


def pass_on(sender: Sender, me: int, talk: Talk) -> list[Notice]:
    """Pass talk on. Returns what to tell its sender, which after their first is usually nothing."""
    context, policy = sender.context, sender.world.policy
    speaker, seats = context.group.seats[me], listening.listeners(context, me)
    if (held_back := auto_responders.hold_back(sender, speaker, talk)) is not None:
        return held_back
    said = notices.said(TalkLine(speaker.name, talk.words, talk.stock_phrase))
    is_for_chat = not sender.chat and bool(talk.words or talk.stock_phrase)
    chat_hears = is_for_chat and context.tell_chat(said, kind=TALK) is not None
    paid = [seat for seat in seats if policy.traits_of(seat.surface).price_out]
    with_words = [seat for seat in paid if listening.may_have_words(seat, policy)]
    may_cost = allowance.covers(sender, Need.TALK)
    is_cut_short = with_words and not may_cost and is_first(sender, "talk_notices")
    answer = [notices.TALK_ALLOWANCE_SPENT] if is_cut_short else []
    fact = Said(me, talk.words, talk.sms_words, talk.stock_phrase, may_cost)
    heard = listening.pass_on(context, fact)
    auto_responders.note_talk(sender)
    deaf = [
        seat for seat in seats if not (talk.stock_phrase or listening.may_have_words(seat, policy))
    ]
    return [*_who_heard(sender, talk, heard or chat_hears, deaf), *answer]


def _who_heard(sender: Sender, talk: Talk, was_heard: bool, deaf: list[Seat]) -> list[Notice]:
    """Tell the speaker, once, who hears their talk. Every SAY is told who could not hear it."""
    seats, answer = sender.group.seats, list[Notice]()
    speaker = seats[sender.me]
    told = speaker.talk
    if not (was_heard or deaf):
        speaker.talk = replace(told, told_nobody_hears=True)
        return [] if told.told_nobody_hears or told.told_who_hears else [notices.NOBODY_TO_HEAR]
    if was_heard and not (deaf or told.told_who_hears):
        answer.append(notices.TABLE_HEARD_YOU)
    if deaf and (talk.by_say or not told.told_of_remarks):
        has_a_page = bool(sender.world.policy.public_url)
        answer.append(notices.could_not_hear(list(map(seats.index, deaf)), has_a_page))
    speaker.talk = replace(
        told, told_who_hears=True, told_of_remarks=told.told_of_remarks or bool(deaf)
    )
    return answer


def _is_owed_a_prompt(sender: Sender, me: int, talk: Talk) -> bool:
    """Somebody who chats while the game waits for them may not know that it does."""
    group = sender.group
    view = group.view(me) if group.table else None
    if call := sender.roll_call:
        seat = group.seats[me]
        has_answered = seat.signed_up or seat.id in call.out
        return (talk.is_question or not has_answered) and _take_prompt(sender)
    if talk.is_question and (not group.has_company or (view and view.can_play)):
        return _take_prompt(sender)
    return view is not None and view.turn == me and _take_prompt(sender, most=1)
