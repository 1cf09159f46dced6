"""Answering a press, so that only the presser sees the answer."""

from contextlib import suppress

from service.channels.telegram.api import BotApi
from service.channels.telegram.bot_name import link_to_bot
from service.channels.telegram.ids import PressedMessage, id_of
from service.channels.telegram.messages import Fields, fields_of, in_topic, keyboard
from service.channels.telegram.updates import START_WITH_HAND
from service.model.messages import Fault, Form, Press, SendError, Text

LONGEST_ALERT = 200


def answer(api: BotApi, text: Text, press: Press, bot_name: str) -> None:
    pressed = PressedMessage.decode(press.message)
    is_long = len(text.body) > LONGEST_ALERT
    reply: Fields = {
        "text": text.body[: LONGEST_ALERT - 1] + "…" if is_long else text.body,
        "show_alert": text.form in (Form.ALERT, Form.EPHEMERAL),
    }
    if text.form is Form.REDRAW:
        _redraw(api, text, pressed)
    elif text.form is Form.EPHEMERAL or is_long:
        if _send_ephemeral(api, text, press, pressed):
            reply = {}
        elif text.buttons and bot_name:  # the cards can be picked in the private chat instead
            reply = {"url": link_to_bot(bot_name, START_WITH_HAND)}
    try:
        api.call("answerCallbackQuery", callback_query_id=press.id, **reply)
    except SendError as error:
        if error.fault in (Fault.BUSY, Fault.UNKNOWN):
            raise  # any other fault means that the press is too old or already answered
    if pressed.ephemeral_id and text.form is Form.ALERT:  # the cards in that message were played
        with suppress(SendError):
            api.call("deleteEphemeralMessage", **_ephemeral_fields(pressed, text))


def _redraw(api: BotApi, text: Text, pressed: PressedMessage) -> None:
    method, where = "editEphemeralMessageReplyMarkup", _ephemeral_fields(pressed, text)
    if not pressed.ephemeral_id:
        if pressed.chat_id != id_of(text.to):
            return  # the whole group chat would see the presser's cards
        method = "editMessageReplyMarkup"
        where = {"chat_id": pressed.chat_id, "message_id": pressed.message_id}
    with suppress(SendError):  # the next press redraws all the buttons anyway
        api.call(method, **where, reply_markup=keyboard(text.buttons))


def _send_ephemeral(api: BotApi, text: Text, press: Press, pressed: PressedMessage) -> bool:
    """Send a message that only the presser sees. Returns whether that worked.

    An older Bot API server would show it to everybody. So it is sent empty, and gets its cards
    only once Telegram has confirmed that it is private.
    """
    only_for = {"receiver_user_id": id_of(text.to), "callback_query_id": press.id}
    where = {"chat_id": pressed.chat_id, **in_topic(pressed.topic)}
    with suppress(SendError):
        sent = api.call("sendMessage", **where, text="…", ephemeral_message_parameters=only_for)
        if ephemeral_id := sent.get("ephemeral_message_id"):
            where = _ephemeral_fields(pressed._replace(ephemeral_id=ephemeral_id), text)
            api.call("editEphemeralMessageText", **where, **fields_of(text))
            return True
        api.call("deleteMessage", chat_id=pressed.chat_id, message_id=sent["message_id"])
    return False


def _ephemeral_fields(pressed: PressedMessage, text: Text) -> Fields:
    return {
        "chat_id": pressed.chat_id,
        "receiver_user_id": id_of(text.to),
        "ephemeral_message_id": pressed.ephemeral_id,
    }
