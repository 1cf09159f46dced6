"""Notices about the host's commands."""

from engine.bots.levels import Level
from engine.games import GAMES
from service.games import variants_on_offer
from service.games.house_rules import FULL
from service.games.nouns import exact_duration
from service.languages import Phrases, message
from service.model.commands import Allow, HandOver, Pace, Times, Word
from service.model.names import Name
from service.model.paces import LONGEST, SHORTEST
from service.notices.base import Is, about_name, about_seat, about_seats, about_time, notice, public
from service.notices.recipient import Recipient

BOTS = {
    Level.EASY: message("easy bots"),
    Level.NORMAL: message("normal bots"),
    Level.HARD: message("hard bots"),
}
BETWEEN_GAMES_ONLY = public("That has to wait until this game ends.|That has to wait.")
NO_ROOM_FOR_BOT = public("The group is full. Text {KICK} and a name to free a seat, or {DEAL}.")
CANNOT_KICK_YOURSELF = public("To leave the group yourself, text {LEAVE}.")
NOBODY_TO_SKIP = public("I can skip only another player whom the game is waiting for.")
too_soon_to_skip = about_time(
    "Too soon: they get a third of a turn first. Try {SKIP} in {time}.",
    on_page=message("Too soon: they get a third of a turn first. Try again in {time}."),
)
not_yet_asked = about_seats("My texts have yet to reach {names}, so their time has not started.")
game_changed = about_seat("{name} changed the next game:")
bot_will_go = about_seat("{name} will go when this game ends.")
kept_out = about_name("{name} had left, and now cannot come back until you text {ALLOW}.")
how_to_finish = about_seat(
    "{name} can text {FINISH} to end it after one more round.|{name} can text {FINISH} to end it.",
    yours=message("Text {FINISH} to end it after one more round.|Text {FINISH} to end it."),
)


@notice(Is.PUBLIC)
def host_only(to: Recipient, host: int, quiet_ms: int | None = None) -> Phrases:
    """With `quiet_ms`, others may do it too once the host has been silent for so long."""
    name = to.name(host)
    if not quiet_ms:
        return [to.say("Only the host, {name}, can do that.", name=name)]
    only = message(
        "Only the host, {name}, can do that, until they've been quiet for {time}."
        "|Only the host, {name}, can do that."
    )
    return [to.say(only, name=name, time=to.duration(quiet_ms))]


@notice(Is.PUBLIC)
def acted_for_you(to: Recipient, by: Name, word: Word) -> Phrases:
    acted = message("{name} used {command} for you while you were away.")
    return [to.say(acted, name=to.spell(by), command=to.commands([word]))]


@notice(Is.PUBLIC)
def whom_to_kick(to: Recipient, seats: list[int]) -> Phrases:
    if not seats:
        return [to.say("There is nobody else here to remove.")]
    names = ", ".join(map(to.name, seats))
    return [to.say("Text {KICK} and one of these: {names}.", names=names)]


@notice(Is.PUBLIC, commands=lambda names: [HandOver(name.plain) for name in names])
def whom_to_make_host(to: Recipient, names: tuple[Name, ...]) -> Phrases:
    if not names:
        return [to.say("There is nobody else here to be host.")]
    listing = ", ".join(map(to.spell_in_full, names))
    return [to.say("To hand over, text {HOST} and one of these: {names}.", names=listing)]


@notice(Is.PUBLIC, commands=lambda name: [Allow(name.plain)])
def asks_to_come_back(to: Recipient, name: Name) -> Phrases:
    asks = to.say("{name} was removed, and asks to come back.", name=to.spell(name))
    if to.seat is None:
        return [asks, to.say("The host can text {ALLOW}.")]
    return [asks, to.say_if_typing("Text {ALLOW} to agree.")]


@notice(Is.PUBLIC)
def whom_to_allow(to: Recipient, names: tuple[Name, ...]) -> Phrases:
    if not names:
        return [to.say("Nobody is being kept out.")]
    listing = ", ".join(map(to.spell_in_full, names))
    return [to.say("Text {ALLOW} and one of these: {names}.", names=listing)]


@notice(Is.PUBLIC)
def may_come_back(to: Recipient, name: Name, code: str) -> Phrases:
    may = message("{name} may come back. Tell them to text {JOIN} {code}.")
    return [to.language_of_texts.say(may, name=to.spell(name), code=code)]


@notice(Is.PUBLIC)
def current_options(to: Recipient, pace: Pace, times: Times, level: Level | None) -> Phrases:
    bots = [to.text(BOTS[level])] if level else []
    at_pace = to.text("{pace} pace", pace=to.language.keyword(pace))
    return [", ".join([to.title, at_pace, *_own_times(times, to), *bots]) + "."]


@notice(Is.PUBLIC)
def times_changed(to: Recipient, host: int, times: Times) -> Phrases:
    yours = message("You changed the clock, starting now: {times}.")
    theirs = message("{name} changed the clock, starting now: {times}.")
    name, own = to.name(host), ", ".join(_own_times(times, to))
    return [to.say(yours if host == to.seat else theirs, name=name, times=own)]


@notice(Is.PUBLIC)
def times_out_of_range(to: Recipient) -> Phrases:
    window, turn, most = (exact_duration(ms, to.language) for ms in (*SHORTEST, LONGEST))
    limits = message(
        "A window can be {window} to {most}, and a turn {turn} to {most}. Or {SET} no timer."
    )
    return [to.say(limits, window=window, turn=turn, most=most)]


@notice(Is.PUBLIC)
def how_to_set(to: Recipient) -> Phrases:
    variants = variants_on_offer(to.game)
    lengths = [rule for rule in GAMES[to.game].house_rules if rule not in variants]
    kinds: list[list[str]] = [list(GAMES), [*lengths, FULL], variants, list(Pace)]
    how = message(
        "Text {SET} and any of: {options}; window 20s, turn 10 min, no timer."
        "|{SET} takes: {options}; window 20s, turn 10 min, no timer."
    )
    return [to.say(how, options="; ".join(", ".join(to.keywords(k)) for k in kinds if k))]


@notice(Is.PUBLIC)
def too_many_for_game(to: Recipient, game: str, most: int, members: int) -> Phrases:
    too_many = message(
        "{title} seats {most} at most, and this group has {members}. "
        "The host can {KICK} someone, or {SET} another game."
    )
    return [to.say(too_many, title=to.title_of(game), most=most, members=members)]


def _own_times(times: Times, to: Recipient) -> list[str]:
    if times == Times(0, 0):
        return [to.text("no timer")]
    chosen = {
        message("{time} to call"): times.window_ms,
        message("{time} for a turn"): times.turn_ms,
    }
    return [
        to.text(what, time=exact_duration(length, to.language) if length else to.text("no timer"))
        for what, length in chosen.items()
        if length is not None
    ]
