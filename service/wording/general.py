"""Words for anyone, seated or not: the welcome, help, consent and limits."""

from service.games import voice_of
from service.games.nouns import OR, listed
from service.languages import NAMES, language_for, message
from service.model.notices import general
from service.model.segments import as_gsm7
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_FIXED: dict[type[general.GeneralNotice], str] = {
    general.CarrierTerms: message(
        "Bluffline: msg&data rates may apply. HELP for help, STOP to opt out."
    ),
    general.Welcome: message(
        "Welcome to Bluffline: bluffing card games by text! Text SOLO to try one against bots, NEW "
        "to host friends, or JOIN and their code. RULES explains."
        "|Bluffing card games by text! SOLO plays bots, NEW hosts friends, JOIN + code joins them."
        "|Text SOLO to play bots, NEW to host, or JOIN + code."
    ),
    general.TrySolo: message("Text SOLO to try it."),
    general.CommandsForStranger: message(
        "SOLO plays bots. NEW hosts Cheat, NEW MATCHING Matching Bluff. JOIN or WATCH + code "
        "joins friends. Also NAME Sam, RULES, LANGUAGE, FORGET ME (erases your data)."
    ),
    general.CommandsForWatcher: message(
        "STATUS shows how things stand. JOIN takes a seat for the next game. Also LINK, SCORE, "
        "RECAP, RULES, NAME, MUTE, QUIET, LANGUAGE, LEAVE. Anything else is chat."
    ),
    general.CommandsInLobby: message(
        "STATUS shows who is in. Also LINK, NAME, AGAIN, RECAP, SCORE, RULES, MUTE, QUIET, "
        "LANGUAGE, LEAVE, FORGET ME. The host has DEAL, BOT, KICK, SET. Or just chat."
    ),
    general.CommandsInGame: message(
        "Text cards to play them. BS calls a lie, OK lets it go, SAY chats. Also LINK, UNDO, HAND, "
        "STATUS, SCORE, RULES, PAUSE, RESUME, NAME, MUTE, LEAVE, BACK, FINISH."
    ),
    # Translators: name your own language.
    general.LanguageChosen: message("I'll write in English from now on."),
    general.NotUnderstood: message("I didn't get that."),
    general.PictureNotRead: message("I can't see pictures, only words."),
    general.MoreCommands: message("LEAVE leaves; COMMANDS lists the rest.|More: COMMANDS.|"),
    general.GoingQuiet: message("I'll skip any more like that."),
    general.LastWelcome: message(
        "I only know a few words, so I'll stay quiet until you text one: SOLO to play now, NEW to "
        "host friends, or JOIN and a code."
    ),
    general.OptedOut: message("You'll get no more texts from Bluffline. Text START to undo that."),
    general.OptedIn: message("You'll get texts from Bluffline again."),
    general.Forgotten: message(
        "Done: I've forgotten you and your name. Text again any time to start afresh."
    ),
    general.TooFast: message(
        "That's too many texts, so I skipped this one. Wait a minute, then send it again."
    ),
    general.AllowanceSpent: message(
        "That's all my answers for today. Plays, BS, OK and LEAVE still work."
    ),
    general.AllowanceForFriendsSpent: message(
        "That's all the paid texts that you can cause today. You can still play, talk and ask."
    ),
    general.TooManyCodes: message(
        "Too many wrong codes. Check with your host, and try again in an hour."
    ),
    general.NeedsPassphrase: message(
        "Starting a game here needs a passphrase. Text it to me, or JOIN a friend's game."
    ),
    general.TooManyPassphraseTries: message(
        "Too many tries at the passphrase. Try again in an hour, or JOIN a friend."
    ),
    general.PassphraseAccepted: message(
        "That's it! Text NEW to host friends, or SOLO to play bots."
    ),
    general.CapReached: message(
        "Bluffline has used this month's texting budget. Try again next month."
    ),
    general.PausedAtCap: message(
        "The game is paused: Bluffline has used this month's texting budget. Text RESUME next "
        "month, or once the operator raises it."
    ),
    general.GameTooDear: message(
        "That game would cost more than is left of Bluffline's texting budget this month."
    ),
    general.HalfOfGameBudgetUsed: message(
        "This game has used half its texting budget. When it's all gone there is one last round, "
        "and then the fewest cards will win."
    ),
    general.GameBudgetUsed: message(
        "Last round! This game has used its texting budget. After one more play each, the fewest "
        "cards will win."
    ),
    general.EnoughGamesAlone: message(
        "That's enough games against bots for today. Try tomorrow, or play with a friend."
    ),
}


def word(notice: general.GeneralNotice, to: Recipient) -> Phrases:
    match notice:
        case general.Rules(str(game)) if game != to.game:
            return [voice_of(game, to.language).rules(())]
        case general.Rules():
            return [to.voice.rules(to.house_rules)]
        case general.Languages():
            names = [(as_gsm7(name) if to.plain else name).upper() for name in NAMES.values()]
            choose = message("To change the language, text {names}.")
            return [to.say(choose, names=listed(names, to.language, OR))]
        case general.LanguageOffered(code):
            # Translators: name your own language, and the word that chooses it.
            return [language_for(code, to.plain).say("To play in English, text ENGLISH.")]
        case general.GameSummary():
            return [to.voice.idea]
        case general.TextTooLong(most):
            return [to.say("That's too long for me: {most:,} characters at most.", most=most)]
        case general.TryShorterGame(house_rules):
            rules = " ".join(to.keywords(house_rules)).upper()
            return [to.say("A shorter one fits: the host can text DEAL {rules}.", rules=rules)]
    return [to.say(_FIXED[type(notice)])]
