"""The bot's menus of commands. Telegram shows the one for the language of the user's app."""

from collections.abc import Iterator
from typing import NamedTuple

from service.languages import CODES, ENGLISH, language_for, message
from service.languages.catalogue import slash_command

MENU = {
    "SOLO": message("Play now, against bots"),
    "NEW": message("Open a group for your friends"),
    "DEAL": message("Start your group's game"),
    "HAND": message("Your cards"),
    "STATUS": message("Whose turn it is"),
    "LINK": message("Open your seat at the live table"),
    "SCORE": message("Wins and lies caught"),
    "RULES": message("How to play"),
    "AGAIN": message("Sign up for a rematch"),
    "LEAVE": message("Give up your seat"),
    "LANGUAGE": message("Change the language"),
    "COMMANDS": message("Everything you can send"),
}
GROUP_MENU = {
    "NEW": message("Open a lobby in this chat"),
    "JOIN": message("Take a seat"),
    **{each: MENU[each] for each in ("STATUS", "SCORE", "RULES", "LEAVE", "LANGUAGE", "COMMANDS")},
}


class Menu(NamedTuple):
    title: str  # for the operator
    fields: dict[str, object]  # that tell the Bot API which menu it is
    commands: list[dict[str, str]]


def menus(has_links: bool) -> Iterator[Menu]:
    private = {name: what for name, what in MENU.items() if name != "LINK" or has_links}
    for language in map(language_for, CODES):
        # A menu with no language code is Telegram's default, so English has none.
        in_language = {} if language is ENGLISH else {"language_code": language.code}
        suffix = f" ({language.code})" if in_language else ""
        for title, scope, commands in (
            ("The bot's menu", "default", private),
            ("The bot's menu in groups", "all_group_chats", GROUP_MENU),
        ):
            rows = [
                {
                    "command": slash_command(language.keyword(name)),
                    "description": language.text(what),
                }
                for name, what in commands.items()
            ]
            yield Menu(title + suffix, {"scope": {"type": scope}, **in_language}, rows)
