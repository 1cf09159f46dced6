"""Notices for anyone, seated or not: the welcome, help, languages and consent."""

from service.games import voice_of
from service.games.house_rules import changed_by
from service.games.nouns import OR, listed
from service.languages import CODES, NAMES, Phrases, language_for, message
from service.model.commands import ChooseLanguage, Options, Word
from service.model.segments import as_gsm7
from service.notices.base import Is, about_commands, about_number, notice, private, public
from service.notices.recipient import Recipient

CARRIER_TERMS = public("Bluffline: msg&data rates may apply. HELP for help, STOP to opt out.")
WELCOME = public(
    "Welcome to Bluffline: bluffing card games by text! Text {SOLO} to try one against bots, {NEW} "
    "to host friends, or {JOIN} and their code. {RULES} explains."
    "|Bluffing card games by text! {SOLO} plays bots, {NEW} hosts friends, {JOIN} + code joins "
    "them."
    "|Text {SOLO} to play bots, {NEW} to host, or {JOIN} + code."
)
TRY_SOLO = public("Text {SOLO} to try it.")
# Translators: name your own language.
LANGUAGE_CHOSEN = public("I'll write in English from now on.")
NOT_UNDERSTOOD = public("I didn't get that.")
SORRY = public("Sorry, something went wrong at my end, so that did nothing. Try it in other words.")
MEDIA_NOT_READ = public("I can read only typed words, not voice notes or pictures.")
TEXT_CAME_LATE = private(
    "Sorry, a text of yours reached me too late, so it did nothing.|Your text came too late."
)
MORE_COMMANDS = public("{LEAVE} leaves; {COMMANDS} lists the rest.|More: {COMMANDS}.|")
OPTED_IN = public("You'll get texts from Bluffline again.")
FORGOTTEN = public("Done: I've forgotten you and your name. Text again any time to start afresh.")
OPTED_OUT = public(
    "You'll get no more texts from Bluffline. Text START to undo that.",
    Is.QUESTION,
    commands=[Word.START],
)
text_too_long = about_number("That's too long for me: {number:,} characters at most.")
commands_in_lobby = about_commands(
    "You can text {commands}. Anything else is chat.|{commands}. Or just chat."
)
commands_for_stranger = about_commands(
    "{SOLO} plays bots. {NEW} hosts Cheat, {NEW} MATCHING Matching Bluff. "
    "{JOIN} or {WATCH} + code joins friends. Also {commands}, {FORGET ME} (erases your data)."
)
commands_for_watcher = about_commands(
    "{JOIN} takes a seat for the next game. Also {commands}. Anything else is chat."
)
commands_in_game = about_commands(
    "Text cards to play them. BS calls a lie, OK lets it go, {SAY} chats. Also {commands}."
    "|Text cards to play them, BS to call, or OK. Also {commands}."
    "|Cards, BS, OK, {commands}."
)


@notice(Is.PUBLIC)
def rules(to: Recipient, named: Options | None = None) -> Phrases:
    """The rules of the game that was named, or else of the recipient's game."""
    game, words = (named.game or to.game, named.house_rules) if named else (to.game, ())
    house_rules = changed_by(words, to.house_rules if game == to.game else ())
    return [voice_of(game, to.language).rules(house_rules, to.has_buttons)]


@notice(Is.PUBLIC)
def game_summary(to: Recipient) -> Phrases:
    return rules().words(to) if to.has_buttons else [to.voice.idea(to.house_rules)]


@notice(Is.PUBLIC, commands=lambda: [ChooseLanguage(code) for code in CODES])
def languages(to: Recipient) -> Phrases:
    names = [(as_gsm7(name) if to.plain else name).upper() for name in NAMES.values()]
    choose = message("To change the language, text {names}.")
    return [to.say(choose, names=listed(list(map(to.language.as_typed, names)), to.language, OR))]


@notice(Is.PUBLIC, commands=lambda code: [ChooseLanguage(code)])
def language_offered(to: Recipient, code: str) -> Phrases:
    # Translators: name your own language, and the word that chooses it.
    return [language_for(code, to.plain).say("To play in English, text ENGLISH.")]


@notice(Is.PRIVATE)
def as_worded(to: Recipient, text: str) -> Phrases:
    return [text]
