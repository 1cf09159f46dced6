"""What a deal or a move did."""

from engine.cards import Cards
from engine.events import Played, TurnedOver
from service.languages import Message, Phrase, Phrases, by_count, message
from service.model.journal import Chooser
from service.notices import house_rules
from service.notices.base import (
    Is,
    about_cards,
    about_count,
    about_number,
    about_seat,
    notice,
    private,
)
from service.notices.recipient import Recipient

_PLAYED = message("#{number} {name} played {claim}")
# A form is repeated to keep it for longer as a text is shortened. So the size of the pile, and the
# time to call, are dropped only to make room for a huge hand.
_STANDING = message("({standing}).|({standing}).|({standing}).|({left} left).")
_STANDING_ON_NO_PILE = message("({standing}).|({left} left).")
# Each pair has a wording for a window with no timer, and then one for a window with a timer.
_CALL_LAST_PLAY = (
    message("That's their LAST play! Text BS to call it, or OK."),
    message("That's their LAST play! Text BS within {time} to call it, or OK."),
)
_CALL_OR_PLAY = (
    message("Text BS to call it, or play.|Text BS to call it, or play.|BS, or play."),
    message(
        "Text BS within {time} to call it, or play.|BS within {time}, or play."
        "|BS within {time}, or play.|BS, or play."
    ),
)
_CALL_OR_LET_GO = (
    message("Text BS to call it, or OK to let it go."),
    message("Text BS within {time} to call it, or OK to let it go.|BS within {time}, or OK."),
)
_BS_OR_PLAY = message(
    "BS within {time}, or play.|BS within {time}, or play.|BS within {time}, or play.|BS, or play."
)
_BRIEFLY = (
    (message("BS, or play."), _BS_OR_PLAY),
    (message("BS or OK?"), message("BS or OK? ({time})")),
)
_YOU_CALLED = message(
    "#{number} You called BS on {name}'s {claim}.|#{number} You called BS on {name}."
)
_CALLED_YOU = message(
    "#{number} {caller} called BS on your {claim}.|#{number} {caller} called BS on you."
)
_CALLED = message(
    "#{number} {caller} called BS on {name}'s {claim}.|#{number} {caller} called BS on {name}."
)
_YOU_PASSED = {
    **dict.fromkeys((Chooser.PLAYER, Chooser.HELD), message("You passed.|You passed.|")),
    Chooser.CLOCK: message("Time ran out, so you passed.|Time ran out: you passed."),
    Chooser.MACHINE: message("Your stand-in passed.|Your stand-in passed.|"),
}
HELD_PLAY_VOIDED = private("Your own play is void: you keep those cards.|Your play is void.")
RAN_OUT_OF_TIME = private("Their time ran out, so I played for them.|They timed out.")
OTHERS_MAY_CALL = private("Now the others may call it.", Is.ON_A_BUTTON)
_called_it = about_seat("{name} called it.", yours=message("You called it."))
next_player = about_seat("{name} is next.|", Is.DRAWN)
you_drew = about_cards("You drew {cards}.", Is.PRIVATE)
turn_skipped = about_seat(
    "Too few cards: {name} must skip a turn.", yours=message("Too few cards: you must skip a turn.")
)
game_was_dealt = about_number("Game {number}: {title}.", Is.PRIVATE)  # for a game that has ended
# Introduces the result of a held play that the `reveal` rule has turned over.
your_last_play_shown = about_number(
    "#{number} Your last play is turned over.|#{number} Your last play.", Is.PRIVATE
)
pile_cleared = about_count(
    by_count(
        "That is everyone, so the pile's {count} card is out of the game.|The pile is out.|",
        "That is everyone, so the pile's {count} cards are out of the game.|The pile is out.|",
    )
)
plays_missed = about_count(by_count("You missed {count} play.|", "You missed {count} plays.|"))


@notice(Is.PRIVATE)
def game_dealt(to: Recipient, added_bots: list[int], with_friends: bool) -> Phrases:
    others = to.name_all(seat for seat in to.view.playing if seat != to.seat)
    added = by_count(
        "{names} is a bot that I added.|I added a bot.",
        "{names} are bots that I added.|I added {count} bots.",
    )
    return [
        to.say("{title} with {names}!|{title}!", title=to.title, names=others),
        to.say_of(added_bots, added) if added_bots else "",
        to.voice.terms(to.view),
        *house_rules.in_force().words(to),
        *house_rules.limit_is_likely().words(to),
    ]


@notice(Is.PRIVATE)
def play_announced(to: Recipient, play: Played, pile: int | None) -> Phrases:
    """`pile` is None for a last play that cannot be called."""
    claim = to.claimed(play.count, play.claim)
    said = {"number": play.number, "name": to.name(play.seat), "claim": claim}
    if pile is None:
        last = message(
            "#{number} {name} played {claim}, their last.|#{number} {name} played {claim}."
        )
        return [to.say(last, **said)]
    # After a challenge the pile is only this play, which goes without saying.
    standing = _STANDING_ON_NO_PILE if pile == play.count else _STANDING
    counts = to.say(standing, standing=to.voice.standing(play, pile), left=play.left)
    return [to.say(_PLAYED, **said), counts]


@notice(Is.ON_A_BUTTON)
def how_to_call(to: Recipient, play: Played, window_ms: int | None, is_brief: bool) -> Phrases:
    """`window_ms` is None if the window has no clock."""
    call_or_play, call_or_let_go = _BRIEFLY if is_brief else (_CALL_OR_PLAY, _CALL_OR_LET_GO)
    ask = call_or_play if to.view.on_deck == to.seat else call_or_let_go
    untimed, timed = ask if play.left else _CALL_LAST_PLAY
    return [to.say(timed, time=to.duration(window_ms)) if window_ms else to.say(untimed)]


@notice(Is.RECEIPT)
def play_received(to: Recipient, play: Played, cards: Cards, is_open: bool) -> Phrases:
    receipt = to.say("Got it: {play}.", play=to.cards_as(cards, play.claim))
    if to.has_buttons or not is_open:
        return [receipt]
    left = _you_have_left(play, to) if play.left else to.say("That's your last!")
    return [receipt, left]


@notice(Is.PRIVATE)
def played_by_stand_in(to: Recipient, play: Played, cards: Cards) -> Phrases:
    played = message("#{number} Your stand-in put down {play}.")
    return [to.say(played, number=play.number, play=to.cards_as(cards, play.claim))]


@notice(Is.PRIVATE)
def played_for_you(to: Recipient, play: Played, cards: Cards) -> Phrases:
    played = message("Time ran out, so I put down {play} for you.")
    return [to.say(played, play=to.cards_as(cards, play.claim)), _you_have_left(play, to)]


@notice(Is.PRIVATE)
def turn_passed(to: Recipient, seat: int, chooser: Chooser) -> Phrases:
    """A pass is left out of a text where it would cost a segment."""
    if seat == to.seat:
        return [to.say(_YOU_PASSED[chooser])]
    timed_out = message("{name} passed, as their time ran out.|{name} passed.|")
    passed = timed_out if chooser is Chooser.CLOCK else message("{name} passed.|{name} passed.|")
    return [to.say(passed, name=to.name(seat))]


@notice(Is.PRIVATE)
def cards_shown(
    to: Recipient, result: TurnedOver, chooser: Chooser, taker_is_next: bool
) -> Phrases:
    lie = to.say("Caught!") if result.play.seat == to.seat else to.say("A lie!")
    shown = to.say("Cards: {cards}.", cards=to.cards(result.cards))
    verdict = lie if result.lie else to.say("True!")
    return [_who_called(result, chooser, to), shown, verdict, _who_takes(result, taker_is_next, to)]


@notice(Is.PRIVATE)
def challenge_caption(to: Recipient, result: TurnedOver) -> Phrases:
    """For the table page, which shows the cards and the verdict above it."""
    play, caller = result.play, result.caller
    yours, theirs = message("You claimed {claim}."), message("{name} claimed {claim}.")
    name, claim = to.name(play.seat), to.claimed(play.count, play.claim)
    return [
        to.say(yours if play.seat == to.seat else theirs, name=name, claim=claim),
        *([] if caller is None else _called_it(caller).words(to)),
        _who_takes(result, False, to),
    ]


@notice(Is.PRIVATE)
def challenge_lost(to: Recipient, result: TurnedOver) -> Phrases:
    """A challenge in brief, for a player who has missed many."""
    assert result.taker is not None
    yours = message("#{number} You lost a challenge and took {count}.|#{number} You took {count}.")
    theirs = message("#{number} {name} lost a challenge and took {count}.")
    number, name = result.play.number, to.name(result.taker)
    lost = yours if result.taker == to.seat else theirs
    return [to.say(lost, number=number, name=name, count=result.taken)]


@notice(Is.PRIVATE)
def plays_left(to: Recipient, count: int) -> Phrases:
    if not count:
        return [to.say("That's the final play.")]
    return [to.say(by_count("{count} play to go.", "{count} plays to go."), count=count)]


@notice(Is.PRIVATE)
def playoff_starts(to: Recipient, seats: tuple[int, ...]) -> Phrases:
    return [
        to.say("A tie, so {names} have a playoff, with fresh hands.", names=to.name_all(seats)),
        "" if to.seat in seats or to.on_page else to.say("I'll send the result."),
    ]


def _you_have_left(play: Played, to: Recipient) -> Phrase:
    return to.say(by_count("You have {count} left.|", "You have {count} left.|"), count=play.left)


def _who_called(result: TurnedOver, chooser: Chooser, to: Recipient) -> Phrase:
    play, caller = result.play, result.caller
    if caller is None:
        return ""
    you_called = caller == to.seat and chooser is not Chooser.MACHINE
    return to.say(
        _YOU_CALLED if you_called else _CALLED_YOU if play.seat == to.seat else _CALLED,
        number=play.number,
        caller=to.text("Your stand-in") if caller == to.seat else to.name(caller),
        name=to.name(play.seat),
        claim=to.claimed(play.count, play.claim),
    )


def _who_takes(result: TurnedOver, is_next: bool, to: Recipient) -> Phrase:
    if (taker := result.taker) is None:
        return ""
    if taker == to.seat:
        takes: Message = by_count(
            "You take {count} card.|You take {count}.", "You take {count} cards.|You take {count}."
        )
    elif is_next:
        takes = message("{name} takes {count} and plays next.|{name} takes {count}.")
    else:
        takes = message("{name} takes {count}.")
    return to.say(takes, name=to.name(taker), count=result.taken)
