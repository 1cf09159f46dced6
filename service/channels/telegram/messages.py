"""The fields of a message, as the Bot API takes them."""

import re
from collections.abc import Iterator

from service.channels.buttons import data_of
from service.channels.telegram.ids import id_of
from service.model.messages import Buttons, Text

Fields = dict[str, object]


def keyboard(buttons: Buttons) -> Fields:
    rows = [[{"text": key.label, "callback_data": data_of(key)} for key in row] for row in buttons]
    return {"inline_keyboard": rows}


def in_topic(topic: int) -> Fields:
    return {"message_thread_id": topic} if topic else {}


def fields_of(text: Text) -> Fields:
    """No parse mode is set, so that Telegram never reads a player's name as markup."""
    buttons = text.buttons
    optional = {"reply_markup": buttons and keyboard(buttons), "entities": list(_mentions(text))}
    fields: Fields = {"text": text.body, "link_preview_options": {"is_disabled": True}}
    return fields | {name: value for name, value in optional.items() if value}


def _mentions(text: Text) -> Iterator[Fields]:
    """Mention each player at the last occurrence of their name, where the text addresses them."""
    for mention in text.mentions:
        places = re.finditer(rf"(?<!\w){re.escape(mention.name)}(?!\w)", text.body)
        for found in list(places)[-1:]:
            yield {
                "type": "text_mention",
                "offset": _utf16_length(text.body[: found.start()]),
                "length": _utf16_length(mention.name),
                "user": {"id": id_of(mention.address), "is_bot": False, "first_name": mention.name},
            }


def _utf16_length(words: str) -> int:
    return len(words.encode("utf-16-le")) // 2
