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
# Translators: name your own language.
LANGUAGE_CHOSEN = public("I'll write in English from now on.")
NOT_UNDERSTOOD = public("I didn't get that.")
SORRY = public("Sorry, something went wrong at my end, so that did nothing. Try it in other words.")
PICTURE_NOT_READ = public("I can't see pictures, only words.")
MORE_COMMANDS = public("{LEAVE} leaves; {COMMANDS} lists the rest.|More: {COMMANDS}.|")
OPTED_IN = public("You'll get texts from Bluffline again.")
FORGOTTEN = public("Done: I've forgotten you and your name. Text again any time to start afresh.")


class OptedOut(Public):
    text = message("You'll get no more texts from Bluffline. Text START to undo that.")
    is_a_question = True

    def offers(self) -> Sequence[Offered]:
        return [Word.START]


class Commands(Public):
    """For a player. Its subclasses are for those who are not, or who are in a game."""

    allowed: list[Word]

    text = message("You can text {commands}. Anything else is chat.|{commands}. Or just chat.")

    def words(self, to: Recipient) -> Phrases:
        return [to.say(self.text, commands=to.commands(self.allowed))]


class CommandsForStranger(Commands):
    text = message(
        "{SOLO} plays bots. {NEW} hosts Cheat, {NEW} MATCHING Matching Bluff. "
        "{JOIN} or {WATCH} + code joins friends. Also {commands}."
    )


class CommandsForWatcher(Commands):
    text = message("{JOIN} takes a seat for the next game. Also {commands}. Anything else is chat.")


class CommandsInGame(Commands):
    text = message(
        "Text cards to play them. BS calls a lie, OK lets it go, {SAY} chats. Also {commands}."
        "|Text cards to play them, BS to call, or OK. Also {commands}."
        "|Cards, BS, OK, {commands}."
    )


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
