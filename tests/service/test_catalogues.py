"""Each language's folder is complete, and what it tells players to text can be read."""

import re
from string import Formatter

import pytest

from service.languages import language_for
from service.languages.catalogue import COMMAND
from service.languages.fitting import BRIEFEST
from service.languages.folders import OTHER_CODES, description
from service.model.commands import Situation, Talk, Word
from service.model.names import Name
from service.model.segments import is_gsm7
from service.reading import read
from service.reading.names import read_name
from tests.support.catalogues import messages_in_source, stored

pytestmark = pytest.mark.parametrize("code", OTHER_CODES)


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def placeholders(form):
    return {name for _, name, _, _ in Formatter().parse(form) if name}


def entries(code):
    return [entry for entry in stored(code) if entry.id]


def test_a_catalogue_has_every_message_in_the_source_and_no_other(code):
    """If this fails, run `make catalogues` and translate what it adds."""
    wanted = {(entry.id, entry.context) for entry in messages_in_source() if entry.id}
    assert {(entry.id, entry.context) for entry in entries(code)} == wanted
    assert len(wanted) > 700
    assert [e.id for e in entries(code) if e.fuzzy or not all(forms(e.string))] == []


def test_a_translation_has_the_placeholders_and_tags_of_its_english(code):
    for entry in entries(code):
        english = forms(entry.id)[-1].split("|")
        for translation in forms(entry.string):
            longest, *shorter = translation.split("|")
            assert placeholders(longest) == placeholders(english[0]), translation
            assert placeholders("".join(shorter)) <= placeholders("".join(english)), translation
            assert len(shorter) <= BRIEFEST, translation
            assert set(re.findall("<[^>]*>", longest)) == set(re.findall("<[^>]*>", english[0]))


def test_the_sms_spelling_is_gsm7(code):
    sms = language_for(code, plain=True)
    for entry in entries(code):
        assert is_gsm7(sms.template(entry.id, 2)) or entry.context, entry.id


def test_every_command_that_a_catalogue_names_is_understood(code):
    named, language = set(), language_for(code)
    for entry in entries(code):
        for translation in forms(entry.string):
            translation = COMMAND.sub(lambda name: language.keyword(name[1]), translation)
            named |= set(re.findall(r"<kbd>([A-Z][^<]*)</kbd>|$", translation))
            named |= set(re.findall(r"(?<![\w<])/[a-z]+", translation))
            if "<kbd>" not in translation:
                words = re.findall(r"\b[^\W\d]{3,}(?: [^\W\da-z]{2,})*\b", translation)
                named |= {word for word in words if word.isupper()}
    not_commands = {"", "SMS", "ÚLTIMA", "K K 7"}
    seated = Situation("cheat", seat=0, is_host=True, language=code)
    meanings = {text: read(text, seated) for text in named - not_commands}
    assert len(meanings) > 40
    assert [
        text
        for text, meant in meanings.items()
        if isinstance(meant, Talk) or meant is Word.UNREADABLE
    ] == []


def test_its_folder_has_a_name_that_telegram_and_browsers_use(code):
    assert re.fullmatch("[a-z]{2}", code)


def test_spare_names_are_names(code):
    for name in description(code).spare_names.split():
        assert read_name(name) == Name(name, name)
