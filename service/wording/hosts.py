"""Words about the host's commands, and about waiting for a deal."""

from engine.games import GAMES
from service.games.nouns import OR, exact_duration, listed, rough_duration
from service.languages import Phrase, by_count, message
from service.languages.keywords import keyword
from service.model.commands import Pace, Times
from service.model.notices import hosts
from service.model.paces import LONGEST, SHORTEST
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_FIXED: dict[type[hosts.HostNotice], str] = {
    hosts.BetweenGamesOnly: message("That has to wait until this game ends.|That has to wait."),
    hosts.NoRoomForBot: message("The group is full. Text KICK and a name to free a seat, or DEAL."),
    hosts.CannotKickYourself: message("To leave the group yourself, text LEAVE."),
    hosts.AskForRematch: message("Text AGAIN for a rematch."),
    hosts.DealOrAskForRematch: message(
        "Text AGAIN to sign up for a rematch, or DEAL to start it now."
    ),
    hosts.DealNow: message("Text DEAL to start now."),
}
_WAITING_OR_DEAL = message(
    "Waiting for {names}, or text DEAL to start now."
    "|Waiting for {count} more, or text DEAL to start now."
)
_WAITING_OR_HOST_DEALS = message(
    "Waiting for {names}, or {host} can text DEAL to start now."
    "|Waiting for {count} more, or {host} can text DEAL to start now."
)


def word(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    worded = _of_commands(notice, to) or _of_options(notice, to) or _of_dealing(notice, to)
    return worded or [to.say(_FIXED[type(notice)])]


def how_long(length: hosts.GameLength, to: Recipient) -> str:
    time = rough_duration(length.expected_ms, to.language)
    return to.text("{time}, with a bot", time=time) if length.needs_a_bot else time


def _of_commands(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    match notice:
        case hosts.HostOnly(host, quiet_ms) if quiet_ms:
            only = message(
                "Only the host, {name}, can do that, until they've been quiet for {time}."
                "|Only the host, {name}, can do that."
            )
            return [to.say(only, name=to.name(host), time=to.duration(quiet_ms))]
        case hosts.HostOnly(host):
            return [to.say("Only the host, {name}, can do that.", name=to.name(host))]
        case hosts.ActedForYou(by, power):
            acted = message("You've been quiet, so {name} used {command} in your place.")
            return [to.say(acted, name=to.spell(by), command=keyword(power.name, to.language))]
        case hosts.HowToFinish(to.seat):
            return [to.say("Text FINISH to end it after one more round.|Text FINISH to end it.")]
        case hosts.HowToFinish(host):
            how = message(
                "{name} can text FINISH to end it after one more round."
                "|{name} can text FINISH to end it."
            )
            return [to.say(how, name=to.name(host))]
        case hosts.WhomToKick([]):
            return [to.say("There is nobody else here to remove.")]
        case hosts.WhomToKick(seats):
            names = ", ".join(map(to.name, seats))
            return [to.say("Text KICK and one of these: {names}.", names=names)]
        case hosts.BotWillGo(seat):
            return [to.say("{name} will go when this game ends.", name=to.name(seat))]
    return []


def _of_options(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    match notice:
        case hosts.CurrentOptions(pace, times):
            at_pace = to.text("{pace} pace", pace=keyword(pace, to.language))
            return [", ".join([to.title, at_pace, *_own_times(times, to)]) + "."]
        case hosts.TimesChanged(host, times):
            yours = message("You changed the clock, starting now: {times}.")
            theirs = message("{name} changed the clock, starting now: {times}.")
            own = ", ".join(_own_times(times, to))
            return [to.say(yours if host == to.seat else theirs, name=to.name(host), times=own)]
        case hosts.TimesOutOfRange():
            window, turn, most = (exact_duration(ms, to.language) for ms in (*SHORTEST, LONGEST))
            limits = message(
                "A window can be {window} to {most}, and a turn {turn} to {most}. Or SET no timer."
            )
            return [to.say(limits, window=window, turn=turn, most=most)]
        case hosts.HowToSet():
            rules = GAMES[to.game].house_rules
            kinds: list[list[str]] = [list(GAMES), [*rules, "full"] if rules else [], list(Pace)]
            how = message(
                "Text SET and any of: {options}; window 20s, turn 10 min, no timer."
                "|SET takes: {options}; window 20s, turn 10 min, no timer."
            )
            return [to.say(how, options="; ".join(", ".join(to.keywords(k)) for k in kinds if k))]
        case hosts.NoSuchRule(game, house_rules):
            lacks = message("{title} has no {rules} rule. Send that again without it.")
            names = listed(to.keywords(house_rules), to.language)
            return [to.say(lacks, title=to.title_of(game), rules=names)]
        case hosts.TooManyForGame(game, most, members):
            too_many = message(
                "{title} seats {most} at most, and this group has {members}. "
                "The host can KICK someone, or SET another game."
            )
            return [to.say(too_many, title=to.title_of(game), most=most, members=members)]
    return []


def _of_dealing(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    match notice:
        case hosts.HowToDeal(lengths):
            return [to.say("When all are in, text DEAL|Text DEAL"), _lengths(lengths, to)]
        case hosts.WaitingForHost(host):
            return [to.say("Waiting for {name} to text DEAL.", name=to.name(host))]
        case hosts.HostIsQuiet(host):
            return [to.say("{name} has gone quiet, so you can text DEAL.", name=to.name(host))]
        case hosts.SignedUp([awaited], host) if awaited == host:
            return [to.say("You're in for the rematch. Waiting for {name}.", name=to.name(host))]
        case hosts.SignedUp(awaited, host):
            waiting = _WAITING_OR_DEAL if host == to.seat else _WAITING_OR_HOST_DEALS
            return [
                to.say("You're in for the rematch."),
                to.say(waiting, count=len(awaited), names=to.name_all(awaited), host=to.name(host)),
            ]
        case hosts.OthersAreWaiting(others):
            wait = by_count("{names} is waiting for you.", "{names} are waiting for you.")
            return [
                to.say(wait, count=len(others), names=to.name_all(others)),
                to.say("Text AGAIN for a rematch, or LEAVE to sit it out."),
            ]
    return []


def _lengths(lengths: tuple[hosts.GameLength, ...], to: Recipient) -> Phrase:
    """Follows "Text DEAL". A couple is first offered the game that needs no bot."""
    if len(lengths) == 1:
        return to.say("(about {time}).", time=how_long(lengths[0], to))
    ordered = sorted(lengths, key=lambda length: length.needs_a_bot)
    words = [" ".join(to.keywords(each.house_rules or ["full"])).upper() for each in ordered]
    in_full, short = [], []
    for word, length in zip(words, ordered, strict=True):
        time = rough_duration(length.expected_ms, to.language)
        brief = to.text("{time}, +bot", time=time) if length.needs_a_bot else time
        in_full.append(f"{word} ({how_long(length, to)})")
        short.append(f"{word} ({brief})")
    return tuple(listed(each, to.language, OR) + "." for each in (in_full, short, words))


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
