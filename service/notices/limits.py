"""Notices of the limits on a phone, a game and a month."""

from service.languages import Phrases
from service.notices.base import Is, notice, public
from service.notices.recipient import Recipient

GOING_QUIET = public("I'll skip any more like that.")
LAST_WELCOME = public(
    "I only know a few words, so I'll stay quiet until you text one: {SOLO} to play now, {NEW} to "
    "host friends, or {JOIN} and a code."
)
TOO_FAST = public(
    "That's too many texts, so I skipped this one. Wait a minute, then send it again."
)
ALLOWANCE_SPENT = public("That's all my answers for today. Plays, BS, OK and {LEAVE} still work.")
ALLOWANCE_FOR_FRIENDS_SPENT = public(
    "That's all the paid texts that you can cause today. You can still play, talk and ask."
)
ALLOWANCE_FOR_BOTS_SPENT = public(
    "That's all your games against bots for today. You can still {JOIN} friends, or text {NEW}."
)
TOO_MANY_CODES = public("Too many wrong codes. Check with your host, and try again in an hour.")
NEEDS_PASSPHRASE = public(
    "Starting a game here needs a passphrase. Text it to me, or {JOIN} a friend's game."
)
TOO_MANY_PASSPHRASE_TRIES = public(
    "Too many tries at the passphrase. Try again in an hour, or {JOIN} a friend."
)
PASSPHRASE_ACCEPTED = public("That's it! Text {NEW} to host friends, or {SOLO} to play bots.")
CAP_REACHED = public("Bluffline has used this month's texting budget. Try again next month.")
PAUSED_AT_CAP = public(
    "The game is paused: Bluffline has used this month's texting budget. Text {RESUME} next "
    "month, or once the operator raises it."
)
GAME_TOO_DEAR = public(
    "That game would cost more than is left of Bluffline's texting budget this month."
)
HALF_OF_GAME_BUDGET_USED = public(
    "This game has used half its texting budget. When it's all gone there is one last round, "
    "and then the fewest cards will win."
)
GAME_BUDGET_USED = public(
    "Last round! This game has used its texting budget. After one more play each, the fewest "
    "cards will win."
)
PAUSED_FOR_TODAY = public(
    "Paused: that's all your texts against bots for today. Text {RESUME} tomorrow, or {LEAVE} "
    "to play with friends."
)
PAUSED_FOR_A_FRIEND = public(
    "Paused to save texts, since only one player has written lately. Anyone else can text {RESUME}."
)


@notice(Is.PUBLIC)
def try_shorter_game(to: Recipient, length: str) -> Phrases:
    rules = to.language.keyword(length).upper()
    return [to.say("A shorter one fits: the host can text {DEAL} {rules}.", rules=rules)]
