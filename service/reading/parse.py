"""Reading one text: remove what the phone added, then try each kind of command in turn."""

import re

from service.model.commands import Command, Declare, Situation, Word
from service.reading import automatic
from service.reading.answers import king_or_yes, read_declaration, read_ok, read_reply
from service.reading.calls import guess_call, read_call, read_stray_call
from service.reading.card_words import suits_in_place
from service.reading.lobby import read_code, read_invitation, read_link, read_lobby
from service.reading.phrases import Reply, core, find_phrase, guess_phrase, polite
from service.reading.plays import JUST_K, read_k, read_play
from service.reading.tokens import Words, visible, without_signs, words_of

_CARRIER_HELP = ("help", "info")
_BOT_MENTION = re.compile(r"^(\s*/\w+)@\w+")
_THUMBS_UP = re.compile(r"[\s.!\u200b-\u200d\ufe0f]*(?:👍[\s.!\u200b-\u200d\ufe0f🏻-🏿]*)+")
_INTERRUPTED = re.compile(r"\W*\w+[,.!]")  # "No, BS!" is not "no BS"
_PLAIN = re.compile(r"[A-Za-z0-9 ,.!]{1,20}")


def read(text: str, situation: Situation) -> Command:
    """What a text means, from a sender in this situation. It never raises."""
    if text.strip().lower() in _CARRIER_HELP:
        return Word.HELP
    if _PLAIN.fullmatch(text) and (command := _read(text, situation)):
        return command  # most texts are too short and plain to hold anything automatic
    if automatic.is_reaction(text):
        return Word.AUTOMATIC
    if _THUMBS_UP.fullmatch(text):
        return read_ok(situation)
    typed = _BOT_MENTION.sub(r"\1", visible(text))
    if len(typed.split()) == 1 and (link := read_link(typed)):
        return link
    typed = automatic.unsigned(typed, _own_names(situation))
    if command := _read(typed, situation):
        return command
    if automatic.is_automatic(text):
        return Word.AUTOMATIC
    if situation.view is None and (invitation := read_invitation(visible(text))):
        return invitation
    unsigned = automatic.without_last_name(typed)
    if unsigned and (command := _read(unsigned, situation)):
        return command
    return read_stray_call(core(words_of(typed)), situation) or Word.UNREADABLE


def _read(typed: str, situation: Situation) -> Command | None:
    all_words = words_of(typed)
    # A suit's sign means something only in a play. Anywhere else it is decoration.
    words = all_words if typed.isascii() else without_signs(all_words)
    if words == ("start",):
        return Word.START
    if words == ("yes",) and situation.question is None:
        return Word.YES
    if words == ("no", "bs") and _INTERRUPTED.match(typed):
        return read_reply(Reply.MAYBE_BS, situation)
    core_words = core(words)
    if phrase := find_phrase(words, core_words):
        return _meaning(phrase, situation)
    if command := read_call(core_words, situation) or _cards(
        all_words, core_words, typed, situation
    ):
        return command
    if not words:
        return Word.COMMANDS if set(typed.strip()) == {"?"} else None
    if command := read_lobby(typed, words) or guess_call(core_words):
        return command
    if phrase := guess_phrase(core_words):
        return _meaning(phrase, situation)
    return read_code(typed, words)


def _cards(signed: Words, core_words: Words, typed: str, situation: Situation) -> Command | None:
    """A play, or the declaration that completes one."""
    question = situation.question
    cards = core_words if typed.isascii() else core(suits_in_place(signed))
    if isinstance(question, Declare) and (
        answer := read_declaration(cards or signed, question, situation)
    ):
        return answer
    # "Kings?" and "oh k" may be plays, but are not worth a card on the chance.
    unsure = "?" in typed
    if cards in JUST_K:
        unsure = unsure or cards != polite(without_signs(signed))
        return king_or_yes(read_k(cards, situation, unsure), situation)
    return read_play(cards, situation, unsure)


def _meaning(phrase: Word | Reply, situation: Situation) -> Command:
    if isinstance(phrase, Reply):
        return read_reply(phrase, situation)
    return read_ok(situation) if phrase is Word.OK else phrase


def _own_names(situation: Situation) -> tuple[str, ...]:
    seat = situation.view.seat if situation.view else None
    return situation.names[seat] if seat is not None and seat < len(situation.names) else ()
