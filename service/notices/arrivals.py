"""Notices about opening, joining and watching a group, and about names."""

from engine.bots.levels import Level
from service.languages import Phrases, by_count, message
from service.model.commands import New, Solo, Watch
from service.model.names import LONGEST_NAME, Name, NameProblem
from service.notices.base import Is, about_name, about_seat, notice, public
from service.notices.hosts import BOTS
from service.notices.recipient import Recipient

FORWARD_THE_INVITATION = public("Forward the invitation to friends.|Forward the invitation.")
JOINED_DURING_GAME = public("A game is on, so you'll be in the next.")
CODE_MISSING = public(
    "Text {JOIN} (or {WATCH}) and your host's five letters. No code? Text {NEW} or {SOLO}."
)
WRONG_CODE = public(
    "No group has that code. Check the five letters with your host, or text {NEW} or {SOLO}."
)
LEAVE_FIRST = public("You're in a game. Text {LEAVE} first, and a stand-in will take your cards.")
CANNOT_OPEN_GROUP = public(
    "Sorry, I can't open your group. Text {NEW} to host a game, or {SOLO} to play bots."
)
HOW_TO_FOLLOW = public("Text {WATCH} to follow this one.")
MAY_TAKE_OVER = public(
    "A game is on. You're in the next, or text {TAKE OVER} to play a bot's cards now."
    "|You're in the next game, or {TAKE OVER} a bot.",
    on_page=message("You're in the next game."),
)
NO_BOT_TO_TAKE_OVER = public("There is no bot whose cards you could take.")
NO_SEAT_YET = public("Every seat is taken, so you're still watching.")
NO_ROOM_TO_WATCH = public(
    "That group has no room for another watcher. Text {NEW} to host a game, or {SOLO} to play bots."
)
TRY_ANOTHER_NAME = public(
    "Text {NAME} and another, like {NAME} Sam.", on_page=message("Try another.")
)
ASK_NAME = public("What's your name? Just text it.|What's your name?")
joined_for_next_game = about_seat("{name} joined, and will be in the next game.")
watcher_came = about_seat("{name} is watching, and sees nobody's cards.")
host_will_deal = about_seat("{name} will deal {title}.|{name} will deal.")
name_taken = about_name("{name} is taken here.")


@notice(Is.PUBLIC)
def invitation(
    to: Recipient, code: str, contact: str, link: str | None, host: Name | None
) -> Phrases:
    """The host forwards this text, so it keeps its link even if that costs a segment."""
    name = host and to.spell(host)  # the host may not have told us their name
    with_host = message("Come and play {title} with {name}!|{title} with {name}!")
    with_me = message("Come and play {title} with me!|{title} with me!")
    contact = contact or to.text("this bot")
    return [
        to.say(with_host if host else with_me, title=to.title, name=name),
        to.say("Text JOIN {code} to {contact}.", code=code, contact=contact),
        link or "",
    ]


@notice(Is.PUBLIC)
def solo_starts(to: Recipient, bots: int, level: Level | None) -> Phrases:
    you_are = "" if to.is_nameless else to.say("You are {name}.", name=to.own_name)
    if level:
        rivals = to.text(BOTS[level])
        return [to.text("{title} against {bots}!", title=to.title, bots=rivals), you_are]
    starts = by_count("{title} against {count} bot!", "{title} against {count} bots!")
    return [to.say(starts, title=to.title, count=bots), you_are]


@notice(Is.PRIVATE)
def you_joined(to: Recipient, code: str) -> Phrases:
    return [to.say("You're in group {code} as {name}.", code=code, name=to.own_name)]


@notice(Is.PUBLIC)
def that_makes(to: Recipient, members: list[int]) -> Phrases:
    makes = message("That makes {count}: {names}.|That makes {count}.")
    return [to.say_of(members, makes) if members[1:] else to.say("Nobody else is here yet.")]


@notice(Is.PUBLIC | Is.QUESTION, commands=lambda code: [Watch(code), Solo(), New()])
def group_is_full(to: Recipient, code: str) -> Phrases:
    return [
        to.say("That group is full. Text {WATCH} {code} to follow it.", code=code),
        to.say("Text {NEW} to host a game, or {SOLO} to play bots.|Or {NEW} or {SOLO}."),
    ]


@notice(Is.PUBLIC)
def you_are_watching(to: Recipient, code: str, gets_only_the_result: bool) -> Phrases:
    by_sms = message("By SMS you get only the result.")
    return [
        to.say("You're watching group {code} as {name}.", code=code, name=to.own_name),
        to.say(by_sms) if gets_only_the_result else to.say("Feel free to chat."),
    ]


@notice(Is.PUBLIC | Is.ON_A_BUTTON)
def join_to_play(to: Recipient, code: str) -> Phrases:
    how = message("You're watching. To play, text {JOIN} {code}.|{JOIN} {code} to play.")
    return [to.say("You're watching.") if to.on_page else to.say(how, code=code)]


@notice(Is.PUBLIC)
def you_are(to: Recipient, name: Name) -> Phrases:
    return [to.say("You are {name}.", name=to.spell_in_full(name))]


@notice(Is.PUBLIC)
def renamed(to: Recipient, old: Name, new: Name) -> Phrases:
    return [to.say("{old} is now {new}.", old=to.spell(old), new=to.spell(new))]


@notice(Is.PUBLIC)
def name_refused(to: Recipient, problem: NameProblem) -> Phrases:
    reasons = {
        NameProblem.EMPTY: message("A name needs a letter or two."),
        NameProblem.TOO_MANY_WORDS: message("A name is one or two words."),
        NameProblem.TOO_LONG: message("A name has {most} letters at most."),
        NameProblem.RESERVED: message("I can't use that word as a name."),
    }
    return [to.say(reasons[problem], most=LONGEST_NAME)]


@notice(Is.PUBLIC)
def took_over(to: Recipient, seat: int, bot: int) -> Phrases:
    yours, theirs = message("You have {bot}'s cards now."), message("{name} has {bot}'s cards now.")
    return [to.say(yours if seat == to.seat else theirs, name=to.name(seat), bot=to.name(bot))]
