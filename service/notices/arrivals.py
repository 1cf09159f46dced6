"""Notices about opening, joining and watching a group, and about names."""

from collections.abc import Sequence

from service.languages import (
    Phrases,
    message,
)
from service.model.commands import (
    New,
    Solo,
    Watch,
)
from service.model.names import LONGEST_NAME, Name, NameProblem
from service.model.offers import Offered
from service.notices.base import Public, public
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
NO_SEAT_YET = public("Every seat is taken, so you're still watching.")
NO_ROOM_TO_WATCH = public(
    "That group has no room for another watcher. Text {NEW} to host a game, or {SOLO} to play bots."
)
TRY_ANOTHER_NAME = public("Text {NAME} and another, like {NAME} Sam.")
ASK_NAME = public("What's your name? Just text it.|What's your name?")


class Invitation(Public):
    """It is written to be forwarded, so it keeps its link whatever that costs."""

    code: str
    contact: str  # where friends send JOIN; empty if it is not known
    link: str | None
    host: Name | None  # None until they have told us their name

    def words(self, to: Recipient) -> Phrases:
        host = self.host and to.spell(self.host)
        with_host = message("Come and play {title} with {name}!|{title} with {name}!")
        with_me = message("Come and play {title} with me!|{title} with me!")
        contact = self.contact or to.text("this bot")
        return [
            to.say(with_host if host else with_me, title=to.title, name=host),
            to.say("Text JOIN {code} to {contact}.", code=self.code, contact=contact),
            self.link or "",
        ]


class SoloStarts(Public):
    bots: int

    def words(self, to: Recipient) -> Phrases:
        starts = message("{title} against {bots} bots! You are {name}.|You are {name}.")
        return [to.say(starts, title=to.title, bots=self.bots, name=to.own_name)]


class YouJoined(Public):
    code: str

    def words(self, to: Recipient) -> Phrases:
        return [to.say("You're in group {code} as {name}.", code=self.code, name=to.own_name)]


class HostWillDeal(Public):
    host: int

    def words(self, to: Recipient) -> Phrases:
        deals = message("{name} will deal {title}.|{name} will deal.")
        return [to.say(deals, name=to.name(self.host), title=to.title)]


class SeatFilled(Public):
    seat: int
    members: list[int]

    def words(self, to: Recipient) -> Phrases:
        makes = message("That makes {count}: {names}.|That makes {count}.")
        return [
            to.say("{name} joined.", name=to.name(self.seat)),
            to.say(makes, count=len(self.members), names=to.name_all(self.members)),
        ]


class JoinedForNextGame(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} joined, and will be in the next game.", name=to.name(self.seat))]


class GroupIsFull(Public):
    code: str

    is_a_question = True

    def words(self, to: Recipient) -> Phrases:
        return [
            to.say("That group is full. Text WATCH {code} to follow it.", code=self.code),
            to.say("Text {NEW} to host a game, or {SOLO} to play bots.|Or {NEW} or {SOLO}."),
        ]

    def offers(self) -> Sequence[Offered]:
        return [Watch(self.code), Solo(), New()]


class YouAreWatching(Public):
    code: str
    gets_only_the_result: bool

    def words(self, to: Recipient) -> Phrases:
        by_sms = message("By SMS you get only the result.")
        return [
            to.say("You're watching group {code} as {name}.", code=self.code, name=to.own_name),
            to.say(by_sms) if self.gets_only_the_result else to.say("Feel free to chat."),
        ]


class WatcherCame(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} is watching, and sees nobody's cards.", name=to.name(self.seat))]


class JoinToPlay(Public):
    code: str

    page_text = message("You're watching.")
    has_a_button = True

    def words(self, to: Recipient) -> Phrases:
        how = message("You're watching. To play, text {JOIN} {code}.|JOIN {code} to play.")
        return [to.say(how, code=self.code)]


class YouAre(Public):
    name: Name

    def words(self, to: Recipient) -> Phrases:
        return [to.say("You are {name}.", name=to.spell_in_full(self.name))]


class Renamed(Public):
    old: Name
    new: Name

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{old} is now {new}.", old=to.spell(self.old), new=to.spell(self.new))]


class NameRefused(Public):
    problem: NameProblem

    def words(self, to: Recipient) -> Phrases:
        reasons = {
            NameProblem.EMPTY: message("A name needs a letter or two."),
            NameProblem.TOO_MANY_WORDS: message("A name is one or two words."),
            NameProblem.TOO_LONG: message("A name has {most} letters at most."),
            NameProblem.RESERVED: message("I can't use that word as a name."),
        }
        return [to.say(reasons[self.problem], most=LONGEST_NAME)]


class NameTaken(Public):
    name: Name

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} is taken here.", name=to.spell(self.name))]
