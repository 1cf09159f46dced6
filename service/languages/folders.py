"""The languages that we have, and what their TOML files hold."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, toml

from service.model.languages import ENGLISH_CODE
from service.model.talk import StockPhrase

_FOLDERS = {
    folder.name: folder
    for folder in files(__package__).iterdir()
    if (folder / "sentences.toml").is_file()
}
OTHER_CODES = tuple(sorted(set(_FOLDERS) - {ENGLISH_CODE}))
CODES = (ENGLISH_CODE, *OTHER_CODES)


class Description(Struct, frozen=True, forbid_unknown_fields=True):
    """The comments in `es/language.toml` explain each field."""

    name: str
    has_24_hour_clock: bool = False
    list_respellings: dict[str, str] = {}
    spare_names: str = ""

    common: str = ""
    also_english: str = ""
    mistypable: str = ""
    rude: str = ""
    parts: dict[str, str] = {}
    for_everyone: dict[str, str] = {}
    texts: dict[str, str] = {}
    cards: dict[str, str] = {}
    words: dict[str, str] = {}


class SentenceWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The comments in `en/sentences.toml` explain each field."""

    courtesy: str
    lead_in: str
    asking: str
    denial: str
    doubt: str
    small: str
    opener: str
    joint: str
    introduces: str
    choosing: str
    parts: dict[str, str]
    spellings: dict[str, str]
    cues: dict[str, dict[str, str]]


class TalkWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The comments in `en/talk.toml` explain each field."""

    say: str
    measures: str
    in_this_language: str
    other_senses: str
    about_a_hand: str
    my_hand: str
    joker: str
    about_suits: str
    away: str
    parts: dict[str, str]
    stock_phrases: dict[StockPhrase, str]


class MomentWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The comments in `es/moments.toml` explain each field."""

    filler: str
    before_a_place: str
    parts: dict[str, str]
    rewrites: dict[str, str]


def supported(tag: str | None) -> str | None:
    """Our code for a tag like `es-419`, if we have that language."""
    code = (tag or "").lower().partition("-")[0]
    return code if code in CODES else None


@cache
def description(code: str) -> Description:
    if code == ENGLISH_CODE:
        return Description("English")
    return toml.decode((_FOLDERS[code] / "language.toml").read_bytes(), type=Description)


def sentence_words(code: str) -> SentenceWords:
    return toml.decode((_FOLDERS[code] / "sentences.toml").read_bytes(), type=SentenceWords)


def talk_words(code: str) -> TalkWords:
    return toml.decode((_FOLDERS[code] / "talk.toml").read_bytes(), type=TalkWords)


def moment_words(code: str) -> MomentWords:
    return toml.decode((_FOLDERS[code] / "moments.toml").read_bytes(), type=MomentWords)


def po_lines(code: str) -> list[str]:
    return (_FOLDERS[code] / "messages.po").read_text("utf-8").splitlines()


NAMES = {code: description(code).name for code in CODES}
