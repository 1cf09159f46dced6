"""Words about the host's commands, and about waiting for a deal."""

from engine.games import GAMES
from service.games import VOICES
from service.games.base import Phrase
from service.games.nouns import duration, exact_duration, listed, rough_duration
from service.model.commands import Pace, Times
from service.model.notices import hosts
from service.model.paces import LONGEST, SHORTEST
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_FIXED: dict[type[hosts.HostNotice], Phrase] = {
    hosts.BetweenGamesOnly: ("That has to wait until this game ends.", "That has to wait."),
    hosts.NoRoomForBot: "The group is full. Text KICK and a name to free a seat, or DEAL.",
    hosts.CannotKickYourself: "To leave the group yourself, text LEAVE.",
    hosts.TimesOutOfRange: (
        f"A window can be {exact_duration(SHORTEST.window)} to {exact_duration(LONGEST)}, and a "
        f"turn {exact_duration(SHORTEST.turn)} to {exact_duration(LONGEST)}. Or SET no timer."
    ),
    hosts.AskForRematch: "Text AGAIN for a rematch.",
    hosts.DealOrAskForRematch: "Text AGAIN to sign up for a rematch, or DEAL to start it now.",
    hosts.DealNow: "Text DEAL to start now.",
}


def word(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    return _of_commands(notice, to) or _of_dealing(notice, to) or [_FIXED[type(notice)]]


def _of_commands(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    match notice:
        case hosts.HostOnly(host, quiet_ms):
            until = f", until they've been quiet for {duration(quiet_ms)}" if quiet_ms else ""
            only = f"Only the host, {to.name(host)}, can do that"
            return [(f"{only}{until}.", f"{only}.")]
        case hosts.ActedForYou(by, power):
            return [f"You've been quiet, so {to.spell(by)} used {power.name} in your place."]
        case hosts.HowToFinish(host):
            who = "Text FINISH" if host == to.seat else f"{to.name(host)} can text FINISH"
            return [(f"{who} to end it after one more round.", f"{who} to end it.")]
        case hosts.WhomToKick([]):
            return ["There is nobody else here to remove."]
        case hosts.WhomToKick(seats):
            return [f"Text KICK and one of these: {', '.join(map(to.name, seats))}."]
        case hosts.BotWillGo(seat):
            return [f"{to.name(seat)} will go when this game ends."]
        case hosts.CurrentOptions(pace, times):
            return [", ".join([to.title, f"{pace} pace", *_own_times(times)]) + "."]
        case hosts.TimesChanged(host, times):
            who = to.name_or_you(host, "You")
            return [f"{who} changed the clock, starting now: {', '.join(_own_times(times))}."]
        case hosts.HowToSet():
            rules = GAMES[to.game].house_rules
            kinds: list[list[str]] = [list(GAMES), [*rules, "full"] if rules else [], list(Pace)]
            kinds.append(["window 20s", "turn 10 min", "no timer"])
            choices = "; ".join(", ".join(kind) for kind in kinds if kind)
            return [(f"Text SET and any of: {choices}.", f"SET takes: {choices}.")]
        case hosts.NoSuchRule(game, house_rules):
            title = VOICES[game].title(())
            return [f"{title} has no {listed(house_rules)} rule. Send that again without it."]
        case hosts.TooManyForGame(game, most, members):
            return [
                f"{VOICES[game].title(())} seats {most} at most, and this group has {members}.",
                "The host can KICK someone, or SET another game.",
            ]
    return []


def _of_dealing(notice: hosts.HostNotice, to: Recipient) -> Phrases:
    match notice:
        case hosts.HowToDeal(lengths):
            return [to.voice.how_to_deal(to.house_rules), *_lengths(lengths)]
        case hosts.WaitingForHost(host):
            return [f"Waiting for {to.name(host)} to text DEAL."]
        case hosts.HostIsQuiet(host):
            return [f"{to.name(host)} has gone quiet, so you can text DEAL."]
        case hosts.SignedUp([awaited], host) if awaited == host:
            return [f"You're in for the rematch. Waiting for {to.name(host)}."]
        case hosts.SignedUp(awaited, host):
            deal = "text DEAL" if host == to.seat else f"{to.name(host)} can text DEAL"
            waiting = (f"Waiting for {to.name_all(awaited)},", f"Waiting for {len(awaited)} more,")
            return ["You're in for the rematch.", waiting, f"or {deal} to start now."]
        case hosts.OthersAreWaiting(others):
            who = f"{to.name_all(others)} {'is' if len(others) == 1 else 'are'}"
            return [f"{who} waiting for you.", "Text AGAIN for a rematch, or LEAVE to sit it out."]
    return []


def _lengths(lengths: tuple[hosts.GameLength, ...]) -> Phrases:
    """Follows "Text DEAL". A couple is first offered the game that needs no bot."""
    if len(lengths) == 1:
        bot = ", with a bot" if lengths[0].needs_a_bot else ""
        return [f"(about {rough_duration(lengths[0].expected_ms)}{bot})."]
    ordered = sorted(lengths, key=lambda length: length.needs_a_bot)
    words = [" ".join(length.house_rules).upper() or "FULL" for length in ordered]
    timed = [
        f"{word} ({rough_duration(length.expected_ms)}{', +bot' if length.needs_a_bot else ''})"
        for word, length in zip(words, ordered, strict=True)
    ]
    in_full = listed(timed, "or") + "."
    return [(in_full.replace("+bot", "with a bot"), in_full, listed(words, "or") + ".")]


def _own_times(times: Times) -> list[str]:
    if times == Times(0, 0):
        return ["no timer"]
    chosen = {"to call": times.window_ms, "for a turn": times.turn_ms}
    return [
        f"{exact_duration(length) if length else 'no timer'} {what}"
        for what, length in chosen.items()
        if length is not None
    ]
