"""Notices about the host's commands."""

from collections.abc import Sequence

from engine.games import GAMES
from service.games.nouns import (
    exact_duration,
    listed,
)
from service.languages import Phrases, message
from service.model.commands import (
    Allow,
    Pace,
    Times,
    Word,
)
from service.model.names import Name
from service.model.offers import Offered
from service.model.paces import LONGEST, SHORTEST
from service.notices.base import Public, public
from service.notices.recipient import Recipient

BETWEEN_GAMES_ONLY = public("That has to wait until this game ends.|That has to wait.")
NO_ROOM_FOR_BOT = public("The group is full. Text {KICK} and a name to free a seat, or {DEAL}.")
CANNOT_KICK_YOURSELF = public("To leave the group yourself, text {LEAVE}.")


class HostOnly(Public):
    host: int
    quiet_ms: int | None = None  # after which others may, too

    def words(self, to: Recipient) -> Phrases:
        name = to.name(self.host)
        if not self.quiet_ms:
            return [to.say("Only the host, {name}, can do that.", name=name)]
        only = message(
            "Only the host, {name}, can do that, until they've been quiet for {time}."
            "|Only the host, {name}, can do that."
        )
        return [to.say(only, name=name, time=to.duration(self.quiet_ms))]


class ActedForYou(Public):
    by: Name
    word: Word

    def words(self, to: Recipient) -> Phrases:
        acted = message("You've been quiet, so {name} used {command} in your place.")
        return [to.say(acted, name=to.spell(self.by), command=to.commands([self.word]))]


class HowToFinish(Public):
    host: int

    def words(self, to: Recipient) -> Phrases:
        if self.host == to.seat:
            return [
                to.say("Text {FINISH} to end it after one more round.|Text {FINISH} to end it.")
            ]
        how = message(
            "{name} can text {FINISH} to end it after one more round."
            "|{name} can text {FINISH} to end it."
        )
        return [to.say(how, name=to.name(self.host))]


class WhomToKick(Public):
    seats: list[int]

    def words(self, to: Recipient) -> Phrases:
        if not self.seats:
            return [to.say("There is nobody else here to remove.")]
        names = ", ".join(map(to.name, self.seats))
        return [to.say("Text {KICK} and one of these: {names}.", names=names)]


class AsksToComeBack(Public):
    name: Name

    def words(self, to: Recipient) -> Phrases:
        asks = message("{name} was removed, and asks to come back. The host can text {ALLOW}.")
        return [to.say(asks, name=to.spell(self.name))]

    def offers(self) -> Sequence[Offered]:
        return [Allow(self.name.plain)]  # a longer spelling may not fit in a button's data


class WhomToAllow(Public):
    names: tuple[Name, ...]

    def words(self, to: Recipient) -> Phrases:
        if not self.names:
            return [to.say("Nobody is being kept out.")]
        names = ", ".join(map(to.spell_in_full, self.names))
        return [to.say("Text {ALLOW} and one of these: {names}.", names=names)]


class MayComeBack(Public):
    name: Name
    code: str

    def words(self, to: Recipient) -> Phrases:
        may = message("{name} may come back. Tell them to text {JOIN} {code}.")
        return [to.say(may, name=to.spell(self.name), code=self.code)]


class BotWillGo(Public):
    seat: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} will go when this game ends.", name=to.name(self.seat))]


class CurrentOptions(Public):
    pace: Pace
    times: Times

    def words(self, to: Recipient) -> Phrases:
        at_pace = to.text("{pace} pace", pace=to.language.keyword(self.pace))
        return [", ".join([to.title, at_pace, *_own_times(self.times, to)]) + "."]


class TimesChanged(Public):
    host: int
    times: Times

    def words(self, to: Recipient) -> Phrases:
        yours = message("You changed the clock, starting now: {times}.")
        theirs = message("{name} changed the clock, starting now: {times}.")
        name, times = to.name(self.host), ", ".join(_own_times(self.times, to))
        return [to.say(yours if self.host == to.seat else theirs, name=name, times=times)]


class TimesOutOfRange(Public):
    def words(self, to: Recipient) -> Phrases:
        window, turn, most = (exact_duration(ms, to.language) for ms in (*SHORTEST, LONGEST))
        limits = message(
            "A window can be {window} to {most}, and a turn {turn} to {most}. Or {SET} no timer."
        )
        return [to.say(limits, window=window, turn=turn, most=most)]


class HowToSet(Public):
    def words(self, to: Recipient) -> Phrases:
        rules = GAMES[to.game].house_rules
        kinds: list[list[str]] = [list(GAMES), [*rules, "full"] if rules else [], list(Pace)]
        how = message(
            "Text {SET} and any of: {options}; window 20s, turn 10 min, no timer."
            "|{SET} takes: {options}; window 20s, turn 10 min, no timer."
        )
        return [to.say(how, options="; ".join(", ".join(to.keywords(k)) for k in kinds if k))]


class NoSuchRule(Public):
    game: str
    house_rules: list[str]

    def words(self, to: Recipient) -> Phrases:
        lacks = message("{title} has no {rules} rule. Send that again without it.")
        names = listed(to.keywords(self.house_rules), to.language)
        return [to.say(lacks, title=to.title_of(self.game), rules=names)]


class TooManyForGame(Public):
    game: str
    most: int
    members: int

    def words(self, to: Recipient) -> Phrases:
        too_many = message(
            "{title} seats {most} at most, and this group has {members}. "
            "The host can {KICK} someone, or {SET} another game."
        )
        return [
            to.say(too_many, title=to.title_of(self.game), most=self.most, members=self.members)
        ]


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
