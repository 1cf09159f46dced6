"""Prompts between games, while a group waits for a deal."""

from msgspec import Struct

from service.games.nouns import OR, listed, rough_duration
from service.languages import Phrase, Phrases, by_count, message
from service.notices.base import Is, about_seat, about_seats, notice, public
from service.notices.recipient import Recipient

ASK_FOR_REMATCH = public(
    "Text {AGAIN} for a rematch.", Is.ON_A_BUTTON, on_page=message("Another game?")
)
DEAL_OR_ASK_FOR_REMATCH = public(
    "Text {AGAIN} to sign up for a rematch, or {DEAL} to start it now.",
    Is.ON_A_BUTTON,
    on_page=message("Another game?"),
)
AGAIN_OR_SIT_OUT = public("Text {AGAIN} for a rematch, or {LEAVE} to sit it out.", Is.ON_A_BUTTON)
DEAL_NOW = public(
    "Text {DEAL} to start now.", Is.ON_A_BUTTON, on_page=message("You're in for the rematch.")
)
rematch_awaits = about_seats("The rematch is waiting for {names}.", Is.PUBLIC | Is.DRAWN)
waiting_for_host = about_seat(
    "Waiting for {name} to text {DEAL}.",
    Is.PUBLIC | Is.DRAWN,
    on_page=message("Waiting for {name} to deal."),
)
host_is_quiet = about_seat(
    "{name} has gone quiet, so you can text {DEAL}.",
    on_page=message("{name} has gone quiet, so you can deal."),
)


class GameLength(Struct, frozen=True):
    words: tuple[str, ...]  # the words that choose this length; none if the group has chosen
    expected_ms: int
    needs_a_bot: bool

    def how_long(self, to: Recipient) -> str:
        time = rough_duration(self.expected_ms, to.language)
        return to.text("{time}, with a bot", time=time) if self.needs_a_bot else time


@notice(Is.PUBLIC | Is.ON_A_BUTTON)
def how_to_deal(to: Recipient, lengths: tuple[GameLength, ...]) -> Phrases:
    if to.on_page:
        return [to.say("Deal when everyone is in.")]
    return [to.say("When all are in, text {DEAL}|Text {DEAL}"), with_times(lengths, to)]


@notice(Is.PUBLIC)
def game_will_take(to: Recipient, expected_ms: int) -> Phrases:
    will_take = message("It should take about {time}.|It takes about {time}.|")
    return [to.say(will_take, time=rough_duration(expected_ms, to.language))]


@notice(Is.PUBLIC | Is.DRAWN)
def signed_up(to: Recipient, awaited: list[int], host: int) -> Phrases:
    name, names = to.name(host), to.name_all(awaited)
    if awaited == [host]:
        return [to.say("You're in for the rematch. Waiting for {name}.", name=name)]
    you_deal = message(
        "Waiting for {names}, or text {DEAL} to start now."
        "|Waiting for {count} more, or text {DEAL} to start now."
    )
    host_deals = message(
        "Waiting for {names}, or {host} can text {DEAL} to start now."
        "|Waiting for {count} more, or {host} can text {DEAL} to start now."
    )
    who_deals = you_deal if host == to.seat else host_deals
    return [
        to.say("You're in for the rematch."),
        to.say_if_typing(who_deals, count=len(awaited), names=names, host=name),
    ]


@notice(Is.PUBLIC)
def others_are_waiting(to: Recipient, others: list[int]) -> Phrases:
    wait = by_count("{names} is waiting for you.", "{names} are waiting for you.")
    return [to.say_of(others, wait)]


def with_times(lengths: tuple[GameLength, ...], to: Recipient) -> Phrase:
    """Follows "Text DEAL" or "taps Deal". A couple is first offered the game that needs no bot."""
    if not lengths[0].words:
        return to.say("(about {time}).", time=lengths[0].how_long(to))
    ordered = sorted(lengths, key=lambda length: length.needs_a_bot)
    words = [" ".join(to.keywords(each.words)) for each in ordered]
    words = words if to.has_buttons else [word.upper() for word in words]
    in_full, short = [], []
    for word, length in zip(words, ordered, strict=True):
        time = rough_duration(length.expected_ms, to.language)
        brief = to.text("{time}, +bot", time=time) if length.needs_a_bot else time
        in_full.append(f"{word} ({length.how_long(to)})")
        short.append(f"{word} ({brief})")
    return tuple(listed(each, to.language, OR) + "." for each in (in_full, short, words))
