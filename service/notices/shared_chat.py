"""Notices for a shared chat, and for one of its members about it."""

from engine.games import GAMES
from service.games.nouns import (
    listed,
)
from service.languages import Phrases, message
from service.languages.fitting import NEW_LINE
from service.model.command_table import On, Where, Who, words_on
from service.model.names import Name
from service.notices.base import Public, public
from service.notices.recipient import Recipient
from service.notices.waiting import GameLength

HELLO = public(
    "Hi! I deal Cheat and Matching Bluff, two card games of barefaced lies, right here. "
    "Everyone plays by tapping, and only you see your cards. Send {NEW} to start."
)
HOW_TO_RENAME = public("I had to make that name up: {NAME} and your own changes it.")
NEW_LOBBY_WITHOUT_YOU = public("Your group is starting a new game. Text {BACK} to be dealt in.")
RAN_OUT_OF_TIME = public("Their time ran out, so I played for them.")
CARDS_NOT_PLAYED = public("Not played: everyone can read this chat. The buttons keep cards secret.")
TAP_TO_CALL = public("If that's a call, tap BS.")
TAP_TO_COME_BACK = public("A stand-in has your cards. Tap Take my seat back.")
HAND_IS_SECRET = public("Tap Hand, and only you will see your cards.")
NO_SEAT_LEFT = public("Every seat is taken, but you can follow the game here.")
YOU_ARE_ANONYMOUS = public("I can't tell who sent that. The buttons work for you all the same.")
MOVED_TO_PRIVATE = public("I can't write in your group chat, so we carry on here.")
CARRYING_ON = public("We can carry on.")
NOT_IN_YET = public("You're not in yet. Tap Join first.")
NOT_IN_THIS_GAME = public("You're not in this game. Send {JOIN} to be dealt into the next.")


class LobbyIsOpen(Public):
    members: list[int]

    def words(self, to: Recipient) -> Phrases:
        return [
            to.say("Who's in for {title}? Tap Join.", title=to.title),
            to.say("In so far: {names}.", names=to.name_all(self.members)) if self.members else "",
        ]


class WhoDeals(Public):
    host: int | None  # None until somebody has joined
    lengths: tuple[GameLength, ...]

    def words(self, to: Recipient) -> Phrases:
        *shorter, longest = self.lengths
        times = [to.text("it takes about {time}", time=longest.how_long(to))]
        for each in shorter:
            rules = " ".join(to.keywords(each.house_rules))
            times.append(to.text("{rules} is about {time}", rules=rules, time=each.how_long(to)))
        who = to.text("The first to join") if self.host is None else to.name(self.host)
        deals = message("{name} taps Deal when all are in: {lengths}.")
        return [to.say_on_new_line(deals, name=who, lengths="; ".join(times))]


class JoinFromElsewhere(Public):
    code: str
    contact: str  # empty if it is not known
    link: str | None

    def words(self, to: Recipient) -> Phrases:
        how = message("Friends outside this chat can text JOIN {code} to {contact}.")
        contact = self.contact or to.text("this bot")
        return [to.say_on_new_line(how, code=self.code, contact=contact), self.link or ""]


class InForRematch(Public):
    seat: int
    awaited: list[int]

    def words(self, to: Recipient) -> Phrases:
        is_in = message(
            "{name} is in for a rematch. Waiting for {names}; {NEW} asks afresh who is in."
        )
        return [to.say(is_in, name=to.name(self.seat), names=to.name_all(self.awaited))]


class HowToWin(Public):
    def words(self, to: Recipient) -> Phrases:
        return [to.say_on_new_line("Lose all your cards to win, and lie if you must.")]


class HowToTap(Public):
    def words(self, to: Recipient) -> Phrases:
        sizes = GAMES[to.game].play_sizes
        by_number = message("Play {fewest} to Play {most} put down that many as the rank due")
        by_claim = message("A suit or a rank puts down {fewest} cards as that")
        how = to.text(by_number if len(sizes) > 1 else by_claim, fewest=sizes[0], most=sizes[-1])
        buttons = message(
            "Hand shows your cards, to you alone. {how_to_play}, true ones first; or use "
            "Pick cards. BS calls a lie, and OK lets it go."
        )
        return [to.say_on_new_line(buttons, how_to_play=how)]


class AnyCalls(Public):
    left_ms: int | None
    is_last_play: bool

    def words(self, to: Recipient) -> Phrases:
        return [
            to.say("That's their LAST play!") if self.is_last_play else "",
            to.say("BS or OK?"),
            to.say("You have {time}.", time=to.duration(self.left_ms)) if self.left_ms else "",
        ]


class MayPlay(Public):
    seat: int
    is_early: bool  # a window is still open

    def words(self, to: Recipient) -> Phrases:
        early, now = message("{name}, you're next: {due}."), message("{name}, your turn: {due}.")
        name, due = to.name(self.seat), to.due or to.text("tap a suit or rank")
        return [to.say_on_new_line(early if self.is_early else now, name=name, due=due)]


class TimeIsShort(Public):
    seat: int
    left_ms: int

    def words(self, to: Recipient) -> Phrases:
        short = message("{name}, you have {time} left, then I play for you.")
        return [to.say(short, name=to.name(self.seat), time=to.duration(self.left_ms))]


class WaitingPlayVoided(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("The play that {name} had ready is void.", name=to.name(self.seat))]


class PausedWithoutChat(Public):
    unreachable: tuple[Name, ...]
    contact: str

    page_text = message("Paused: the bot cannot write in the group chat.")

    def words(self, to: Recipient) -> Phrases:
        names = listed([to.spell(name) for name in self.unreachable], to.language)
        ways_on = message(
            "They can message me at {contact}, or text {RESUME} to play on with a stand-in."
            "|They can message {contact}, or text {RESUME} to play on."
        )
        return [
            to.say("Paused: I can't write in the group chat, or to {names}.", names=names),
            to.say(ways_on, contact=self.contact or to.text("this bot")),
        ]


class _InPrivate(Public):
    """Its `text` sends a member to our private chat."""

    contact: str

    def words(self, to: Recipient) -> Phrases:
        how = message("message me at {contact}") if self.contact else message("message me directly")
        return [to.say(self.text, write=to.text(how, contact=self.contact))]


class InAnotherGame(_InPrivate):
    text = message("You're in another game. To give it up, {write} and send {LEAVE}.")


class MessageMe(_InPrivate):
    text = message("That works only in private: {write}.")


class PassphraseInPrivate(_InPrivate):
    text = message("A first game here needs the passphrase. To give it, {write}.")


class CannotWriteHere(_InPrivate):
    text = message(
        "I can't write in this chat now. To play on, {write}. "
        "Once I can, {STATUS} brings the game back."
    )


class CommandsInChat(_InPrivate):
    text = message("To play alone or to type your cards, {write}.")

    def words(self, to: Recipient) -> Phrases:
        typed = [word for word in words_on(On.HELP) if word.row.where is Where.ANYWHERE]
        hosts = [word for word in typed if word.row.who in (Who.HOST, Who.ACTING_HOST)]
        anyones = to.commands(word for word in typed if word not in hosts)
        also = message("Also {JOIN}, {commands}. The host has {hosts}.")
        say = message("{SAY} and your words reaches friends who play from outside this chat.")
        return [
            to.say("{NEW} opens a lobby, and the buttons do the rest."),
            to.say_on_new_line(also, commands=anyones, hosts=to.commands(hosts)),
            to.say_on_new_line(say),
            NEW_LINE,
            *super().words(to),
        ]
