"""The language of a public page: the one in its address, or else the browser's."""

from flask import request
from markupsafe import Markup

from service.languages import CODES, Language, Message, language_for, supported
from service.model.languages import ENGLISH_CODE


def page_language() -> Language:
    wanted = (request.args.get("lang"), *request.accept_languages.values())
    return language_for(next(filter(None, map(supported, wanted)), ENGLISH_CODE))


def keep_chosen_language(_endpoint: str, values: dict[str, object]) -> None:
    """Keep a language chosen in the footer in the links between pages."""
    if (chosen := request.args.get("lang")) in CODES:
        values.setdefault("lang", chosen)


def say(message: Message, /, **values: object) -> str:
    return page_language().text(message, **values)


def say_html(message: Message, /, **values: object) -> Markup:
    """Like `say`, for a message that holds HTML tags. The values are still escaped."""
    return Markup(page_language().template(message, values.get("count"))).format(**values)
