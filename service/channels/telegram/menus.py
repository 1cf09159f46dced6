"""The bot's menus of commands. Telegram shows the one for the language of the user's app."""

from collections.abc import Iterator
from typing import NamedTuple

from service.languages import CODES, ENGLISH, Language, language_for
from service.languages.catalogue import slash_command
from service.model.command_table import On, Word, words_on


class Menu(NamedTuple):
    title: str  # for the operator
    fields: dict[str, object]  # the scope and language by which the Bot API knows this menu
    commands: list[dict[str, str]]


def menus(has_links: bool) -> Iterator[Menu]:
    private = [word for word in words_on(On.APP_MENU) if word is not Word.LINK or has_links]
    for language in map(language_for, CODES):
        # A menu with no language code is Telegram's default, so English has none.
        in_language = {} if language is ENGLISH else {"language_code": language.code}
        suffix = f" ({language.code})" if in_language else ""
        for title, scope, words in (
            ("The bot's menu", "default", private),
            ("The bot's menu in groups", "all_group_chats", words_on(On.CHAT_MENU)),
        ):
            rows = [_row(word, language) for word in words]
            yield Menu(title + suffix, {"scope": {"type": scope}, **in_language}, rows)


def _row(word: Word, language: Language) -> dict[str, str]:
    command = slash_command(language.keyword(word.keyword))
    return {"command": command, "description": language.text(word.row.about)}
