"""Notices for anyone, seated or not: the welcome, help, languages and consent."""

from collections.abc import Sequence

from service.games import voice_of
from service.games.nouns import OR, listed
from service.languages import CODES, NAMES, Phrases, language_for, message
from service.model.commands import (
    ChooseLanguage,
    Word,
)
from service.model.offers import Offered
from service.model.segments import as_gsm7
from service.notices.base import Public, public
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
COMMANDS_FOR_STRANGER = public(
    "{SOLO} plays bots. {NEW} hosts Cheat, {NEW} MATCHING Matching Bluff. {JOIN} or {WATCH} + code "
    "joins friends. Also {NAME} Sam, {RULES}, {LANGUAGE}, FORGET ME (erases your data)."
)
COMMANDS_FOR_WATCHER = public(
    "{STATUS} shows how things stand. {JOIN} takes a seat for the next game. Also {LINK}, {SCORE}, "
    "{RECAP}, {RULES}, {NAME}, {MUTE}, {QUIET}, {LANGUAGE}, {LEAVE}. Anything else is chat."
)
COMMANDS_IN_LOBBY = public(
    "{STATUS} shows who is in. Also {LINK}, {NAME}, {AGAIN}, {RECAP}, {SCORE}, {RULES}, {MUTE}, "
    "{QUIET}, "
    "{LANGUAGE}, {LEAVE}, FORGET ME. The host has {DEAL}, {BOT}, {KICK}, {SET}. Or just chat."
)
COMMANDS_IN_GAME = public(
    "Text cards to play them. BS calls a lie, OK lets it go, {SAY} chats. "
    "Also {LINK}, {UNDO}, {HAND}, "
    "{STATUS}, {SCORE}, {RULES}, {PAUSE}, {RESUME}, {NAME}, {MUTE}, {LEAVE}, {BACK}, {FINISH}."
)
# Translators: name your own language.
LANGUAGE_CHOSEN = public("I'll write in English from now on.")
NOT_UNDERSTOOD = public("I didn't get that.")
PICTURE_NOT_READ = public("I can't see pictures, only words.")
MORE_COMMANDS = public("{LEAVE} leaves; {COMMANDS} lists the rest.|More: {COMMANDS}.|")
OPTED_IN = public("You'll get texts from Bluffline again.")
FORGOTTEN = public("Done: I've forgotten you and your name. Text again any time to start afresh.")


class OptedOut(Public):
    text = message("You'll get no more texts from Bluffline. Text START to undo that.")
    is_a_question = True

    def offers(self) -> Sequence[Offered]:
        return [Word.START]


class Rules(Public):
    game: str | None = None  # or else the recipient's game, or the default one

    def words(self, to: Recipient) -> Phrases:
        if self.game and self.game != to.game:
            return [voice_of(self.game, to.language).rules(())]
        return [to.voice.rules(to.house_rules)]


class GameSummary(Public):
    def words(self, to: Recipient) -> Phrases:
        return [to.voice.idea]


class Languages(Public):
    def words(self, to: Recipient) -> Phrases:
        names = [(as_gsm7(name) if to.plain else name).upper() for name in NAMES.values()]
        choose = message("To change the language, text {names}.")
        return [
            to.say(choose, names=listed(list(map(to.language.as_typed, names)), to.language, OR))
        ]

    def offers(self) -> Sequence[Offered]:
        return [ChooseLanguage(code) for code in CODES]


class LanguageOffered(Public):
    code: str

    def words(self, to: Recipient) -> Phrases:
        # Translators: name your own language, and the word that chooses it.
        return [language_for(self.code, to.plain).say("To play in English, text ENGLISH.")]

    def offers(self) -> Sequence[Offered]:
        return [ChooseLanguage(self.code)]


class TextTooLong(Public):
    most: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("That's too long for me: {most:,} characters at most.", most=self.most)]
