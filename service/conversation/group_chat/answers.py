"""Where the answer to a press, or to a command typed in a group chat, may be shown."""

from msgspec.structs import replace

from service.conversation.context import viewpoint
from service.conversation.sender import Sender
from service.model.group_chats import GroupChat
from service.notices import in_game
from service.notices.base import Is, Notice
from service.notices.recipient import Viewpoint
from service.planned_texts import (
    ANSWER,
    CARDS_TO_PICK,
    CHAT_ANSWER,
    HAND,
    REDRAW,
    TOAST,
    Kind,
    PlannedText,
)


def reply(sender: Sender, *notices: Notice, kind: Kind = ANSWER) -> None:
    """Answer from what the chat can see. The sender's own seat may be in another group."""
    planned = PlannedText(sender.address, notices, seen_by_chat(sender), kind, "")
    sender.planned_texts.append(planned)


def take_for_press(sender: Sender) -> list[PlannedText]:
    """Remove and return the texts that answer the press. Only the presser will see them."""
    if not (_answers(sender) or _has_told_the_chat(sender)) and sender.is_in_game:
        # An OK gets no text, so a toast or redrawn buttons show that it has counted.
        awaited, kind = sender.group.awaited(), TOAST if sender.chat else REDRAW
        sender.reply(*([in_game.awaited(awaited, None)] if awaited else []), kind=kind)
    if sender.chat is None:  # in private, the other answers go as ordinary messages
        return _take(sender, [planned for planned in _answers(sender) if planned.kind.form])
    answers = _take(sender, _answers(sender))
    for planned in answers:
        planned.chat = sender.chat
        planned.viewpoint = replace(planned.viewpoint, language=sender.language)
    if _has_told_the_chat(sender):
        return [kept for planned in answers if (kept := _without_news(planned)).notices]
    return answers


def move_to_chat(sender: Sender, chat: GroupChat) -> None:
    """Answer a typed command in the chat, leaving out any notice that is not public."""
    answers, context = _take(sender, _answers(sender)), sender.chat_context
    if _has_told_the_chat(sender):  # the chat's news says all that the seat's answer would
        answers = [planned for planned in answers if not planned.code]
    if said := [notice for each in answers for notice in each.notices if notice.has(Is.PUBLIC)]:
        # A text to another forum topic has no code, so its failure is not held against the game's.
        code = context.group.code if context and context.group.chat == chat else ""
        seen_from = seen_by_chat(sender) if answers[0].code else answers[0].viewpoint
        planned = PlannedText(chat.address, said, seen_from, CHAT_ANSWER, code, chat=chat)
        sender.planned_texts.append(planned)


def seen_by_chat(sender: Sender) -> Viewpoint:
    context = sender.chat_context
    return viewpoint(context.group, None) if context else Viewpoint(language=sender.language)


def _answers(sender: Sender) -> list[PlannedText]:
    own = [each for each in sender.planned_texts if each.to == sender.address and not each.chat]
    if sender.chat is None:
        return own
    # They may be in private games as well, whose news must still reach them there.
    codes = ("", sender.chat_context.group.code if sender.chat_context else "")
    return [planned for planned in own if planned.code in codes]


def _take(sender: Sender, taken: list[PlannedText]) -> list[PlannedText]:
    ids = set(map(id, taken))
    sender.planned_texts[:] = [each for each in sender.planned_texts if id(each) not in ids]
    return taken


def _has_told_the_chat(sender: Sender) -> bool:
    return any(sender.chat and each.to == sender.chat.address for each in sender.planned_texts)


def _without_news(planned: PlannedText) -> PlannedText:
    if planned.kind in (HAND, CARDS_TO_PICK):
        return planned
    return replace(planned, notices=[each for each in planned.notices if each.has(Is.RECEIPT)])
