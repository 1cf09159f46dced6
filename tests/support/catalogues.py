"""The messages in the source, and `make catalogues`, which brings each `messages.po` up to date."""

import re
import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from engine.games import GAMES
from service.languages.catalogue import COMMAND
from service.model.commands import Pace, Word
from service.model.segments import as_gsm7

SERVICE = Path(__file__).parents[2] / "service"
LANGUAGES = SERVICE / "languages"
SOURCES = [
    ("sandbox/**", "ignore"),
    ("languages/catalogue.py", "ignore"),
    ("**.py", "python"),
    ("web/templates/**.html", "jinja2.ext:babel_extract"),
]
MARKERS = {
    **dict.fromkeys(("say", "say_html", "say_on_new_line", "say_if_typing", "text")),
    **dict.fromkeys(("message", "public", "private")),
    **dict.fromkeys(("about_seat", "about_seats", "about_name", "about_cards", "about_time")),
    **dict.fromkeys(("about_commands", "about_contact", "about_number")),
    "by_count": (1, 2),
    "in_context": ((1, "c"), 2),
}


@cache
def messages_in_source():
    found = Catalog()
    for path, _, message, comments, context in extract_from_dir(
        SERVICE, SOURCES, keywords=MARKERS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        found.add(message, None, [(path, None)], auto_comments=comments, context=context)
    for word in Word:
        row = word.row
        for message in filter(None, (row.label, row.note, row.asks_first, row.about)):
            found.add(message, None, [("model/command_table.py", None)])
    keywords = {name for entry in found for name in COMMAND.findall(str(entry.id))}
    keywords |= {word.keyword for word in Word if word.row.on}
    keywords |= {rule for game in GAMES.values() for rule in game.house_rules}
    for keyword in sorted({*keywords, *GAMES, *map(str, Pace), "full"}):
        found.add(keyword, context="keyword")
    return found


def stored(code):
    with (LANGUAGES / code / "messages.po").open("rb") as file:
        return read_po(file, locale=code)


@cache
def english_words(code):
    """The words of our English that this language's catalogue never uses."""

    def words_in(messages):
        flat = (form for each in messages for form in ([each] if isinstance(each, str) else each))
        return set(re.findall(r"[^\W\d]{2,}", re.sub(r"{.*?}|<.*?>", " ", " ".join(flat)).lower()))

    entries = [entry for entry in stored(code) if entry.id]
    translated = words_in(entry.string for entry in entries)
    return words_in(entry.id for entry in entries) - translated - set(map(as_gsm7, translated))


def update(code):
    """A reworded message keeps its old translation, marked fuzzy, which the service ignores."""
    path = LANGUAGES / code / "messages.po"
    catalogue = stored(code) if path.exists() else Catalog(code, project="Bluffline", fuzzy=False)
    catalogue.update(messages_in_source(), update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for code in sys.argv[1:] or [path.parent.name for path in LANGUAGES.glob("*/messages.po")]:
        update(code)
