"""Prompts between games, while a group waits for a deal."""

from msgspec import Struct

from service.games.nouns import OR, listed, rough_duration
from service.languages import Phrase, Phrases, by_count, message
from service.notices.base import Public
from service.notices.recipient import Recipient


class GameLength(Struct, frozen=True):
    house_rules: tuple[str, ...]
    expected_ms: int
    needs_a_bot: bool

    def how_long(self, to: Recipient) -> str:
        time = rough_duration(self.expected_ms, to.language)
        return to.text("{time}, with a bot", time=time) if self.needs_a_bot else time


class HowToDeal(Public):
    lengths: tuple[GameLength, ...]  # only one, if the host has already chosen

    page_text = message("Deal when everyone is in.")
    has_a_button = True

    def words(self, to: Recipient) -> Phrases:
        return [to.say("When all are in, text {DEAL}|Text {DEAL}"), _lengths(self.lengths, to)]


class WaitingForHost(Public):
    host: int

    is_drawn = True

    def words(self, to: Recipient) -> Phrases:
        return [to.say("Waiting for {name} to text {DEAL}.", name=to.name(self.host))]

    def heading(self, to: Recipient) -> str:
        return to.text("Waiting for {name} to deal.", name=to.name(self.host))


class HostIsQuiet(Public):
    host: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{name} has gone quiet, so you can text {DEAL}.", name=to.name(self.host))]

    def heading(self, to: Recipient) -> str:
        return to.text("{name} has gone quiet, so you can deal.", name=to.name(self.host))


class AskForRematch(Public):
    text = message("Text {AGAIN} for a rematch.")
    page_text = message("Another game?")
    has_a_button = True


class DealOrAskForRematch(AskForRematch):
    text = message("Text {AGAIN} to sign up for a rematch, or {DEAL} to start it now.")


class DealNow(Public):
    text = message("Text {DEAL} to start now.")
    page_text = message("You're in for the rematch.")
    has_a_button = True


class SignedUp(Public):
    awaited: list[int]
    host: int

    def words(self, to: Recipient) -> Phrases:
        host, names = to.name(self.host), to.name_all(self.awaited)
        if self.awaited == [self.host]:
            return [to.say("You're in for the rematch. Waiting for {name}.", name=host)]
        you_deal = message(
            "Waiting for {names}, or text {DEAL} to start now."
            "|Waiting for {count} more, or text {DEAL} to start now."
        )
        host_deals = message(
            "Waiting for {names}, or {host} can text {DEAL} to start now."
            "|Waiting for {count} more, or {host} can text {DEAL} to start now."
        )
        who_deals = you_deal if self.host == to.seat else host_deals
        return [
            to.say("You're in for the rematch."),
            to.say_if_typing(who_deals, count=len(self.awaited), names=names, host=host),
        ]


class OthersAreWaiting(Public):
    others: list[int]

    def words(self, to: Recipient) -> Phrases:
        wait = by_count("{names} is waiting for you.", "{names} are waiting for you.")
        return [
            to.say(wait, count=len(self.others), names=to.name_all(self.others)),
            to.say_if_typing("Text {AGAIN} for a rematch, or {LEAVE} to sit it out."),
        ]


def _lengths(lengths: tuple[GameLength, ...], to: Recipient) -> Phrase:
    """Follows "Text DEAL". A couple is first offered the game that needs no bot."""
    if len(lengths) == 1:
        return to.say("(about {time}).", time=lengths[0].how_long(to))
    ordered = sorted(lengths, key=lambda length: length.needs_a_bot)
    words = [" ".join(to.keywords(each.house_rules or ["full"])).upper() for each in ordered]
    in_full, short = [], []
    for word, length in zip(words, ordered, strict=True):
        time = rough_duration(length.expected_ms, to.language)
        brief = to.text("{time}, +bot", time=time) if length.needs_a_bot else time
        in_full.append(f"{word} ({length.how_long(to)})")
        short.append(f"{word} ({brief})")
    return tuple(listed(each, to.language, OR) + "." for each in (in_full, short, words))
