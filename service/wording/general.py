"""Words for anyone, seated or not: the welcome, help, consent and limits."""

from service.games import VOICES
from service.games.base import Phrase
from service.model.notices import general
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_FIXED: dict[type[general.GeneralNotice], Phrase] = {
    general.CarrierTerms: "Bluffline: msg&data rates may apply. HELP for help, STOP to opt out.",
    general.Welcome: (
        "Welcome to Bluffline: bluffing card games by text! Text SOLO to try one against bots, "
        "NEW to host friends, or JOIN and their code. RULES explains.",
        "Bluffing card games by text! SOLO plays bots, NEW hosts friends, JOIN + code joins them.",
        "Text SOLO to play bots, NEW to host, or JOIN + code.",
    ),
    general.TrySolo: "Text SOLO to try it.",
    general.CommandsForStranger: (
        "SOLO plays bots. NEW hosts Cheat, NEW MATCHING hosts Matching Bluff. "
        "JOIN or WATCH + code joins friends. Also NAME Sam, RULES, FORGET ME (erases your data)."
    ),
    general.CommandsForWatcher: (
        "STATUS shows how things stand. JOIN takes a seat for the next game. "
        "Also LINK, SCORE, RECAP, RULES, NAME, MUTE, QUIET, LEAVE. Anything else is chat."
    ),
    general.CommandsInLobby: (
        "STATUS shows who is in. Also LINK, NAME, AGAIN, RECAP, SCORE, RULES, MUTE, QUIET, LEAVE, "
        "FORGET ME. The host has DEAL, BOT, KICK, SET. Anything else is chat."
    ),
    general.CommandsInGame: (
        "Text cards to play them. BS calls a lie, OK lets it go, SAY chats. Also LINK, UNDO, HAND, "
        "STATUS, SCORE, RULES, PAUSE, RESUME, NAME, MUTE, LEAVE, BACK, FINISH."
    ),
    general.NotUnderstood: "I didn't get that.",
    general.PictureNotRead: "I can't see pictures, only words.",
    general.PrivateOnly: (
        "Cards are secret, so I only play in private. Message me directly to start."
    ),
    general.MoreCommands: ("LEAVE leaves; COMMANDS lists the rest.", "More: COMMANDS.", ""),
    general.GoingQuiet: "I'll skip any more like that.",
    general.LastWelcome: (
        "I only know a few words, so I'll stay quiet until you text one: "
        "SOLO to play now, NEW to host friends, or JOIN and a code."
    ),
    general.OptedOut: "You'll get no more texts from Bluffline. Text START to undo that.",
    general.OptedIn: "You'll get texts from Bluffline again.",
    general.Forgotten: (
        "Done: I've forgotten you and your name. Text again any time to start afresh."
    ),
    general.TooFast: (
        "That's too many texts, so I skipped this one. Wait a minute, then send it again."
    ),
    general.AllowanceSpent: "That's all my answers for today. Plays, BS, OK and LEAVE still work.",
    general.AllowanceForFriendsSpent: (
        "That's all the paid texts that you can cause today. You can still play, talk and ask."
    ),
    general.TooManyCodes: "Too many wrong codes. Check with your host, and try again in an hour.",
    general.NeedsPassphrase: (
        "Starting a game here needs a passphrase. Text it to me, or JOIN a friend's game."
    ),
    general.TooManyPassphraseTries: (
        "Too many tries at the passphrase. Try again in an hour, or JOIN a friend."
    ),
    general.PassphraseAccepted: "That's it! Text NEW to host friends, or SOLO to play bots.",
    general.CapReached: "Bluffline has used this month's texting budget. Try again next month.",
    general.PausedAtCap: (
        "The game is paused: Bluffline has used this month's texting budget. "
        "Text RESUME next month, or once the operator raises it."
    ),
    general.GameTooDear: (
        "That game would cost more than is left of Bluffline's texting budget this month."
    ),
    general.HalfOfGameBudgetUsed: (
        "This game has used half its texting budget. "
        "When it's all gone there is one last round, and then the fewest cards will win."
    ),
    general.GameBudgetUsed: (
        "Last round! This game has used its texting budget. "
        "After one more play each, the fewest cards will win."
    ),
    general.EnoughGamesAlone: (
        "That's enough games against bots for today. Try tomorrow, or play with a friend."
    ),
}


def word(notice: general.GeneralNotice, to: Recipient) -> Phrases:
    match notice:
        case general.Rules(str(game)) if game != to.game:
            return [VOICES[game].rules(())]
        case general.Rules():
            return [to.voice.rules(to.house_rules)]
        case general.GameSummary():
            return [to.voice.idea]
        case general.TextTooLong(most):
            return [f"That's too long for me: {most:,} characters at most."]
        case general.TryShorterGame(house_rules):
            return [f"A shorter one fits: the host can text DEAL {' '.join(house_rules).upper()}."]
    return [_FIXED[type(notice)]]
