"""Reading a text: as a plain command, then as a sentence with one in it, and otherwise as talk.

A player's own language is tried first. English commands work for everyone, and another language's
work for an English player who writes in it.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from service import button_data
from service.games.house_rules import rivals_in
from service.model.commands import (
    FAILED_TALK,
    Choose,
    Command,
    Confirm,
    Deal,
    Kick,
    Naming,
    Options,
    PlayCards,
    Problem,
    Quiet,
    Reaction,
    Refusal,
    Rename,
    RollCallState,
    Set,
    Situation,
    Talk,
    WhichRule,
    WhosIn,
    WithOptions,
    Word,
    word_of,
)
from service.model.languages import ENGLISH_CODE
from service.model.talk import LONGEST_TALK
from service.reading import automatic
from service.reading.answers import read_ok
from service.reading.courtesy import read_amid_courtesy
from service.reading.introductions import read_introduction
from service.reading.joining import read_invitation, read_link
from service.reading.lexicon import LEXICONS, language_of
from service.reading.name_matching import seats_named
from service.reading.phrasebook import phrasebook
from service.reading.plain_commands import read_command, read_confirmed
from service.reading.roll_call import read_when
from service.reading.sentences import guess_play, read_sentence
from service.reading.stock_phrases import stock_phrase_in_reaction
from service.reading.talk import read_say, read_talk
from service.reading.words import visible

_CARRIER_HELP = ("help", "info")
_BOT_MENTION = re.compile(r"^(\s*/\w+)@\w+")  # a group chat's command may be "/hand@OurBot"
_THUMBS_UP = re.compile(r"[\s.!\u200b-\u200d\ufe0f]*(?:👍[\s.!\u200b-\u200d\ufe0f🏻-🏿]*)+")


def read(text: str, situation: Situation) -> Command:
    """What a text means, from a sender in this situation. It never raises."""
    command = _read_whole(text, situation) or _in_full(_read_words(text, situation), situation)
    command = _without_rivals(command, situation)
    is_talk = isinstance(command, Talk) and not command.by_say
    is_no_command = is_talk or command is Word.UNREADABLE or command in FAILED_TALK
    may_be_a_time = is_no_command or isinstance(command, Refusal | Quiet)
    return (may_be_a_time and read_when(text, situation)) or command


def read_button(data: str, situation: Situation) -> Command | None:
    """The command in a button's data, or in the page's box for talk. Nothing is guessed at."""
    if data.startswith("SAY "):
        return read_say(data, situation.language)
    command = button_data.read(data, situation)
    return command and _without_rivals(_in_full(command, situation), situation)


def _in_full(command: Command, situation: Situation) -> Command:
    """A bare keyword that answers our question gets the rest of the command we asked about."""
    if isinstance(situation.question, WhosIn) and command == WhosIn():
        return WhosIn(situation.question.when) if situation.question.needs_place else command
    if isinstance(situation.question, Confirm) and command in (Deal(), Kick(""), WhosIn()):
        meant = read_confirmed(situation.question)
        return meant if meant and word_of(meant) is word_of(command) else command
    return command


def _without_rivals(command: Command, situation: Situation) -> Command:
    """Ask about house rules that contradict each other, or apply the answer to that question."""
    if situation.undecided:
        command = _as_settled(situation.undecided, command) or command
    if isinstance(command, WithOptions) and rivals_in(command.options.house_rules):
        return WhichRule(command)
    return command


def _as_settled(asked: WithOptions, answer: Command) -> WithOptions | None:
    """The command that we asked about, with only the rule that the answer chooses, if any."""
    words = asked.options.house_rules
    rivals = rivals_in(words)
    for rule in rivals:
        if answer == Set(Options(house_rules=(rule,))):
            kept = tuple(word for word in words if word == rule or word not in rivals)
            return replace(asked, options=replace(asked.options, house_rules=kept))
    return None


def _read_whole(text: str, situation: Situation) -> Command | None:
    """The texts that are recognised whole: HELP, a reaction, a thumbs up and a link."""
    if text.strip().lower() in _CARRIER_HELP:
        return Word.HELP
    if automatic.is_reaction(text):
        stock_phrase = stock_phrase_in_reaction(text) if situation.seat is not None else None
        return Reaction(stock_phrase) if stock_phrase else Word.AUTOMATIC
    if _THUMBS_UP.fullmatch(text):
        return Word.IN if situation.roll_call is RollCallState.ASKED else read_ok(situation)
    return read_link(visible(text)) if len(text.split()) == 1 else None


def _read_words(text: str, situation: Situation) -> Command:
    own_names = _own_names(situation)
    typed = automatic.without_signature(_BOT_MENTION.sub(r"\1", visible(text)), own_names)
    as_written = automatic.without_signature(text, own_names)
    if command := _read_plain(typed, situation) or read_say(as_written, situation.language):
        return command
    if automatic.is_automatic(text):
        return Word.AUTOMATIC
    if invitation := read_invitation(visible(text)):
        return invitation
    if len(typed) > LONGEST_TALK:
        return Word.UNREADABLE if situation.seat is None else Word.TALK_TOO_LONG
    typed = automatic.without_trailing_name(typed) or typed
    for code in _languages_to_try(typed, situation):
        if command := read_amid_courtesy(typed, phrasebook(code), situation):
            return _as_written_in(code, command, situation)
    for code in _languages_of_sentence(typed, situation):
        if command := read_sentence(typed, as_written, phrasebook(code), situation):
            return _as_written_in(code, command, situation)
    if situation.seat is None:
        return Word.UNREADABLE
    command = read_introduction(typed, situation) or read_talk(as_written, situation)
    if command is Word.NAMES_CARDS:
        return guess_play(typed, phrasebook(situation.language), situation) or command
    return command


def _read_plain(typed: str, situation: Situation) -> Command | None:
    """A command with no other words."""
    is_english = situation.language == ENGLISH_CODE
    command = read_command(typed, situation) if is_english else None
    if command is None or isinstance(command, Rename):
        command = _for_everyone(typed) or command
    # "Jack" is a card too, and "Vale" an OK, but not from somebody whom we have asked for a name.
    is_in_doubt = command in (None, Refusal(Problem.OUT_OF_TURN)) or isinstance(command, Quiet)
    if is_in_doubt and situation.naming is Naming.ASKED and len(typed.split()) == 1:
        return read_introduction(typed, situation) or command
    return command


def _for_everyone(typed: str) -> Command | None:
    """Opting out and choosing a language must work whichever language we think is theirs."""
    for lexicon in LEXICONS.values():
        if english := lexicon.translate_for_everyone(typed):
            return read_command(english, Situation())
    return None


def _languages_to_try(typed: str, situation: Situation) -> Iterator[str]:
    yield situation.language
    if own := LEXICONS.get(situation.language):
        if not own.has_no_english(typed):
            yield ENGLISH_CODE
    elif not seats_named(typed, situation) and (written := language_of(typed)) in LEXICONS:
        yield str(written)


def _languages_of_sentence(typed: str, situation: Situation) -> list[str]:
    """The language that the text is written in comes first, since it knows the words of doubt."""
    is_an_unknown_command = typed.lstrip().startswith("/")
    if is_an_unknown_command or seats_named(typed, situation) or automatic.quotes_us(typed):
        return []
    return list(dict.fromkeys([language_of(typed) or situation.language, situation.language]))


def _as_written_in(code: str, command: Command, situation: Situation) -> Command:
    """Ask before playing cards that were read in a language which we only guessed at."""
    is_a_guess = code not in (situation.language, ENGLISH_CODE)
    return Choose((command,)) if is_a_guess and isinstance(command, PlayCards) else command


def _own_names(situation: Situation) -> tuple[str, ...]:
    seat = situation.view.seat if situation.view else situation.seat
    return situation.names[seat] if seat is not None and seat < len(situation.names) else ()
