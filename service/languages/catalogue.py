"""Putting a message into one language, by its gettext catalogue.

A message is its English, with `{placeholders}`. It may have up to four forms with `|` between
them, longest first, for an SMS that is short of room. Only the last two may lose a fact. A
translation has as many forms as it needs.

A placeholder in capitals, like `{DEAL}`, is a command. It is spelt as its reader must type it.
"""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from anyascii import anyascii
from babel.messages.pofile import read_po

from service.languages.folders import OTHER_CODES, description, po_lines
from service.model.languages import ENGLISH_CODE
from service.model.segments import as_gsm7

Message = str | tuple[str, str]  # the pair is a singular and a plural
Phrase = str | tuple[str, ...]  # a message in words; a tuple holds its forms
Phrases = Sequence[Phrase]

_AFTER_CONTEXT = "\x04"  # as in gettext
COMMAND = re.compile(r"\{([A-Z ]+)\}")


def message(english: str) -> str:
    """Marks a message that is not passed straight to `say` or `text`, so that it is extracted."""
    return english


def by_count(one: str, many: str) -> tuple[str, str]:
    """A message whose wording depends on its `count`."""
    return one, many


def in_context(context: str, english: str) -> str:
    """A message that may need another translation than the same English has elsewhere."""
    return context + _AFTER_CONTEXT + english


class Language:
    def __init__(
        self,
        code: str,
        translations: Mapping[str, Sequence[str]],
        plural_form: Callable[[int], int],
        bot: str | None = None,
    ) -> None:
        self.code = code
        self.description = description(code)
        self._translations = translations
        self._plural_form = plural_form
        self._bot = bot
        self._with_commands = cache(self._spell_commands)

    def say(self, message: Message, /, **values: object) -> Phrase:
        """The message in this language, in all its forms."""
        template = self.template(message, values.get("count"))
        if "|" not in template:
            return template.format_map(values)
        return tuple(form.format_map(values) for form in template.split("|"))

    def text(self, message: Message, /, **values: object) -> str:
        """The message in this language, in its longest form."""
        return self.template(message, values.get("count")).partition("|")[0].format_map(values)

    def keyword(self, english: str) -> str:
        """This language's word for a command or an option."""
        return self._translated(in_context("keyword", english))

    def as_typed(self, keyword: str, is_listed: bool = False) -> str:
        """In a group chat a command needs a slash, and may go to another bot without our @name."""
        if self._bot is None:
            return keyword
        return f"/{slash_command(keyword)}{'' if is_listed else self._bot}"

    def template(self, message: Message, count: object = None) -> str:
        return self._with_commands(self._translated(message, count))

    def _translated(self, message: Message, count: object = None) -> str:
        """A message with no translation stays in English."""
        if isinstance(message, str):
            found = self._translations.get(message)
            return found[0] if found else message.rpartition(_AFTER_CONTEXT)[2]
        assert isinstance(count, int), "a plural needs its count"
        found = self._translations.get(message[0])
        return found[self._plural_form(count)] if found else message[count != 1]

    def _spell_commands(self, template: str) -> str:
        return COMMAND.sub(lambda found: self.as_typed(self.keyword(found[1])), template)


@cache
def _english(bot: str | None) -> Language:
    return Language(ENGLISH_CODE, {}, lambda count: count != 1, bot)


ENGLISH = _english(None)


def slash_command(keyword: str) -> str:
    """What follows the slash. Telegram allows only plain lower-case letters."""
    return anyascii(keyword).lower().replace(" ", "")


def language_for(code: str, plain: bool = False, bot: str | None = None) -> Language:
    """The language with this code, or English if we have none.

    With `plain`, it is respelt for SMS. In a group chat, `bot` is our bot's @name, if known.
    """
    return _load(code, plain, bot) if code in OTHER_CODES else _english(bot)


@cache
def _load(code: str, plain: bool, bot: str | None) -> Language:
    catalogue, translations = read_po(po_lines(code)), {}
    for entry in catalogue:
        english = entry.id if isinstance(entry.id, str) else entry.id[0]
        strings = [entry.string] if isinstance(entry.string, str) else list(entry.string or ())
        if english and all(strings) and not entry.fuzzy:
            key = in_context(entry.context, english) if entry.context else english
            translations[key] = [as_gsm7(each) if plain else each for each in strings]
    return Language(code, translations, gettext.c2py(catalogue.plural_expr), bot)
