"""Notices for anyone, seated or not: the welcome, help, consent and limits."""

from service.model.notices import Notice


class GeneralNotice(Notice, frozen=True):
    pass


class Welcome(GeneralNotice, frozen=True):
    """How to start, for a phone with no seat."""


class CarrierTerms(GeneralNotice, frozen=True):
    """Our name, the rates, HELP and STOP, which carriers require in a phone's first text."""


class Rules(GeneralNotice, frozen=True):
    game: str | None = None  # or else the recipient's game, or the default one


class GameSummary(GeneralNotice, frozen=True):
    """The recipient's game in one text, for a first-timer."""


class TrySolo(GeneralNotice, frozen=True):
    """Follows the rules, for a phone with no seat."""


class LanguageChosen(GeneralNotice, frozen=True):
    """Written in the new language."""


class Languages(GeneralNotice, frozen=True):
    """The ones to choose from."""


class LanguageOffered(GeneralNotice, frozen=True):
    """Written in the language that it offers."""

    code: str


class CommandsForStranger(GeneralNotice, frozen=True):
    """The answer to COMMANDS from a phone with no seat."""


class CommandsForWatcher(GeneralNotice, frozen=True):
    """The answer to COMMANDS from somebody who only watches."""


class CommandsInLobby(GeneralNotice, frozen=True):
    """The answer to COMMANDS between games."""


class CommandsInGame(GeneralNotice, frozen=True):
    """The answer to COMMANDS during a game."""


class NotUnderstood(GeneralNotice, frozen=True):
    """A player's text could not be read."""


class PictureNotRead(GeneralNotice, frozen=True):
    """The text had a picture and no words."""


class TextTooLong(GeneralNotice, frozen=True):
    most_characters: int


class MoreCommands(GeneralNotice, frozen=True):
    """Points to COMMANDS, after an unreadable text."""


class GoingQuiet(GeneralNotice, frozen=True):
    """A player's further unreadable texts will get no answer."""


class LastWelcome(GeneralNotice, frozen=True):
    """A stranger's further unreadable texts will get no answer."""


class OptedOut(GeneralNotice, frozen=True):
    """Confirms an opt-out that no carrier has confirmed."""


class OptedIn(GeneralNotice, frozen=True):
    """A player with a seat has undone their opt-out."""


class Forgotten(GeneralNotice, frozen=True):
    """The answer to FORGET ME."""


class TooFast(GeneralNotice, frozen=True):
    """The phone has sent too many texts this minute."""


class AllowanceSpent(GeneralNotice, frozen=True):
    """The phone has had all its paid answers for today."""


class AllowanceForFriendsSpent(GeneralNotice, frozen=True):
    """The same for a phone on a free channel, whose commands have sent paid texts to others."""


class TooManyCodes(GeneralNotice, frozen=True):
    """The phone has tried too many wrong join codes this hour."""


class NeedsPassphrase(GeneralNotice, frozen=True):
    """The phone must give the passphrase before it starts a game."""


class TooManyPassphraseTries(GeneralNotice, frozen=True):
    """No more passphrases will be checked this hour."""


class PassphraseAccepted(GeneralNotice, frozen=True):
    """The phone may now start games."""


class CapReached(GeneralNotice, frozen=True):
    """The month's budget is spent."""


class PausedAtCap(GeneralNotice, frozen=True):
    """The month's budget is spent, so the recipient's game is paused."""


class GameTooDear(GeneralNotice, frozen=True):
    """The game would cost more than is left this month."""


class TryShorterGame(GeneralNotice, frozen=True):
    house_rules: tuple[str, ...]


class EnoughGamesAlone(GeneralNotice, frozen=True):
    """The phone has spent today's share of the budget on games against bots."""


class HalfOfGameBudgetUsed(GeneralNotice, frozen=True):
    """For the host: the game has cost half of what one may."""


class GameBudgetUsed(GeneralNotice, frozen=True):
    """The game has cost all that one may, so its last round has begun."""
