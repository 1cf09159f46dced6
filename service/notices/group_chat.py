"""Notices for a group chat, and for one of its members about it."""

from service.games.nouns import listed
from service.languages import Phrases, by_count, message
from service.languages.fitting import NEW_LINE
from service.model.command_table import On, Where, Who, words_on
from service.model.commands import Command
from service.model.names import Name
from service.notices.base import About, Is, about_seat, notice, public
from service.notices.between_games import GameLength, with_times
from service.notices.recipient import Recipient


def _write_to_us(to: Recipient, contact: str) -> str:
    """For a message that sends a member to our private chat."""
    how = message("message me at {contact}") if contact else message("message me directly")
    return to.text(how, contact=contact)


about_contact = About("write", _write_to_us)

HELLO = public(
    "Hi! I deal Cheat and Matching Bluff, two card games of barefaced lies, right here. "
    "Everyone plays by tapping, and only you see your cards. Send {NEW} to start."
)
HOW_TO_RENAME = public("I had to make that name up. To change it, send {NAME} and your own.")
NEW_LOBBY_WITHOUT_YOU = public("Your group is starting a new game. Text {BACK} to be dealt in.")
CARDS_NOT_PLAYED = public("Not played: everyone can read this chat. The buttons keep cards secret.")
TAP_TO_CALL = public("If that's a call, tap BS.")
TAP_A_BUTTON = public("If that is your move, tap its button.")
CANNOT_PASS = public("You can't pass now.")
TAP_TO_COME_BACK = public("A stand-in has your cards. Tap Take my seat back.")
HINT_IS_SECRET = public("Tap Hint, and only you will see it.")
HAND_IS_SECRET = public("Tap Hand, and only you will see your cards.")
NO_SEAT_LEFT = public("Every seat is taken, but you can follow the game here.")
YOU_ARE_ANONYMOUS = public("I can't tell who sent that. Send it as yourself, or to me in private.")
MOVED_TO_PRIVATE = public("I can't write in your group chat, so we carry on here.")
CARRYING_ON = public("We can carry on.")
BUTTON_FROM_BEFORE_MOVE = public(
    "That button is from before this group was upgraded. Send {STATUS} for new ones."
)
NOT_IN_YET = public("You're not in yet. Tap Join first.")
NOT_IN_THIS_GAME = public("You're not in this game. Send {JOIN} to be dealt into the next.")
waiting_play_voided = about_seat("The play that {name} had ready is void.")
in_too_many_groups = about_contact(
    "You're in too many groups to take a seat. To see them, {write} and send {GAMES}."
)
message_me = about_contact("That works only in private: {write}.")
passphrase_in_private = about_contact(
    "A first game here needs the passphrase. To give it, {write}."
)
cannot_write_here = about_contact(
    "I can't write in this chat now. To play on, {write}. "
    "Once I can, {STATUS} brings the game back."
)


@notice(Is.PUBLIC, commands=lambda command: [command])
def tap_to_confirm(to: Recipient, command: Command) -> Phrases:
    return [to.say("I can't tell who sent that. If it was you, tap its button below.")]


@notice(Is.PUBLIC)
def lobby_is_open(to: Recipient, members: list[int]) -> Phrases:
    return [
        to.say("Who's in for {title}? Tap Join.", title=to.title),
        to.say("In so far: {names}.", names=to.name_all(members)) if members else "",
    ]


@notice(Is.PUBLIC)
def who_deals(to: Recipient, host: int | None, lengths: tuple[GameLength, ...]) -> Phrases:
    """`host` is None until somebody has joined."""
    who = to.text("whoever joins first") if host is None else to.name(host)
    return [
        to.say_on_new_line("When all are in, {name} taps Deal", name=who),
        with_times(lengths, to),
    ]


@notice(Is.PUBLIC)
def join_from_elsewhere(to: Recipient, code: str, contact: str, link: str | None) -> Phrases:
    how = message("Friends outside this chat can text JOIN {code} to {contact}.")
    contact = contact or to.text("this bot")
    return [to.say_on_new_line(how, code=code, contact=contact), link or ""]


@notice(Is.PUBLIC)
def in_for_rematch(to: Recipient, seat: int, awaited: list[int]) -> Phrases:
    is_in = message(
        "{name} is in for a rematch. Waiting for {names}. To ask who is in, send {NEW}."
    )
    return [to.say(is_in, name=to.name(seat), names=to.name_all(awaited))]


@notice(Is.PUBLIC)
def how_to_win(to: Recipient) -> Phrases:
    return [to.say_on_new_line("Lose all your cards to win, and lie if you must.")]


@notice(Is.PUBLIC)
def how_to_tap(to: Recipient) -> Phrases:
    buttons = message(
        "Hand shows your cards, to you alone. {how_to_play}, true ones first. "
        "Pick cards lets you choose them. BS calls a lie, and OK lets it go."
    )
    return [to.say_on_new_line(buttons, how_to_play=to.voice.how_to_tap(to.house_rules))]


@notice(Is.PUBLIC)
def any_calls(to: Recipient, left_ms: int | None, is_last_play: bool) -> Phrases:
    return [
        to.say("That's their LAST play!") if is_last_play else "",
        to.say("BS or OK?"),
        to.say("You have {time}.", time=to.duration(left_ms)) if left_ms else "",
    ]


@notice(Is.PUBLIC)
def may_play(to: Recipient, seat: int, is_early: bool) -> Phrases:
    """`is_early` means that the previous play's window is still open."""
    early, now = message("{name}, you're next: {due}."), message("{name}, your turn: {due}.")
    name, due = to.name(seat), to.due or to.text("tap a suit or rank")
    return [to.say_on_new_line(early if is_early else now, name=name, due=due)]


@notice(Is.PUBLIC)
def time_is_short(to: Recipient, seat: int, left_ms: int) -> Phrases:
    short = message("{name}, you have {time} left, then I play for you.")
    return [to.say(short, name=to.name(seat), time=to.duration(left_ms))]


@notice(Is.PUBLIC)
def paused_without_chat(to: Recipient, unreachable: tuple[Name, ...], contact: str) -> Phrases:
    if to.on_page:
        return [to.say("Paused: the bot cannot write in the group chat.")]
    names = listed([to.spell(name) for name in unreachable], to.language)
    ways_on = by_count(
        "They can message me at {contact}, or text {RESUME} to play on with a stand-in."
        "|They can message {contact}, or text {RESUME} to play on.",
        "They can message me at {contact}, or text {RESUME} to play on with stand-ins."
        "|They can message {contact}, or text {RESUME} to play on.",
    )
    return [
        to.say("Paused: I can't write in the group chat, or to {names}.", names=names),
        to.say(ways_on, count=len(unreachable), contact=contact or to.text("this bot")),
    ]


@notice(Is.PUBLIC)
def commands_in_chat(to: Recipient, contact: str) -> Phrases:
    typed = [word for word in words_on(On.HELP) if word.row.where is Where.ANYWHERE]
    hosts = [word for word in typed if word.row.who in (Who.HOST, Who.ACTING_HOST)]
    anyones = to.commands(word for word in typed if word not in hosts)
    also = message("Also {JOIN}, {commands}. The host has {hosts}.")
    say = message("To reach friends who play from outside this chat, start with {SAY}.")
    return [
        to.say("{NEW} opens a lobby, and the buttons do the rest."),
        to.say_on_new_line(also, commands=anyones, hosts=to.commands(hosts)),
        to.say("If I miss one, put my name on it: {STATUS}.") if contact else "",
        to.say_on_new_line(say),
        NEW_LINE,
        to.say("To play alone or to type your cards, {write}.", write=_write_to_us(to, contact)),
    ]
