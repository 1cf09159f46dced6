"""Words for what a deal or a move did."""

from engine.events import Played, TurnedOver
from service.languages import Message, Phrase, by_count, message
from service.model.notices import news
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_PLAYED = message("#{number} {name} played {claim} ({standing}).")
_PLAYED_ON_NO_PILE = message(
    "#{number} {name} played {claim} ({standing}).|#{number} {name} played {claim} ({left} left)."
)
# Each has a wording for a window with no timer, and one with.
_CALL_LAST_PLAY = (
    message("That's their LAST play! Text BS to call it, or OK."),
    message("That's their LAST play! Text BS within {time} to call it, or OK."),
)
_CALL_OR_PLAY = (
    message("Text BS to call it, or play.|Text BS to call it, or play.|BS, or play."),
    message("Text BS within {time} to call it, or play.|BS within {time}, or play."),
)
_CALL_OR_LET_GO = (
    message("Text BS to call it, or OK to let it go."),
    message("Text BS within {time} to call it, or OK to let it go.|BS within {time}, or OK."),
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


def word(notice: news.NewsNotice, to: Recipient) -> Phrases:
    match notice:
        case news.PlayAnnounced(play, window_ms):
            return _announcement(play, window_ms, to)
        case news.CardsShown(result):
            return _result(result, to)
        case news.PlayReceived(play, cards):
            receipt = to.say("Got it: {play}.", play=to.cards_as(cards, play.claim))
            left = _you_have_left(play, to) if play.left else to.say("That's your last!")
            return [receipt, left if to.view.window else ""]
        case news.OthersMayCall():
            return [to.say("Now the others may call it.")]
        case news.NextPlayer(seat):
            return [(to.text("{name} is next.", name=to.name(seat)), "")]
        case news.PlayedForYou(play, cards):
            played = message("Time ran out, so I put down {play} for you.")
            return [to.say(played, play=to.cards_as(cards, play.claim)), _you_have_left(play, to)]
        case news.YourLastPlayShown(play):
            shown = message("#{number} Your last play is turned over.|#{number} Your last play.")
            return [to.say(shown, number=play.number)]
        case news.HeldPlayVoided():
            return [to.say("Your own play is void: you keep those cards.|Your play is void.")]
        case news.YouDrew(cards):
            return [to.say("You drew {cards}.", cards=to.cards(cards))]
        case news.TurnSkipped(to.seat):
            return [to.say("Too few cards: you must skip a turn.")]
        case news.TurnSkipped(seat):
            return [to.say("Too few cards: {name} must skip a turn.", name=to.name(seat))]
        case news.PlaysLeft(0):
            return [to.say("That's the final play.")]
        case news.PlaysLeft(count):
            return [to.say(by_count("{count} play to go.", "{count} plays to go."), count=count)]
        case news.PlayoffStarts(seats):
            return [
                to.say("A tie, so a playoff: a fresh game for {names}.", names=to.name_all(seats)),
                "" if to.seat in seats else to.say("I'll send the result."),
            ]
        case news.GameDealt(added_bots):
            return _deal(added_bots, to)
    raise KeyError(type(notice))


def _deal(added_bots: list[int], to: Recipient) -> Phrases:
    others = to.name_all(seat for seat in to.view.playing if seat != to.seat)
    added = by_count(
        "I added {count} bot ({names}).|I added {count} bot.",
        "I added {count} bots ({names}).|I added {count} bots.",
    )
    return [
        to.say("{title} with {names}!|{title}!", title=to.title, names=others),
        to.say(added, count=len(added_bots), names=to.name_all(added_bots)) if added_bots else "",
        to.voice.terms(to.view),
    ]


def _you_have_left(play: Played, to: Recipient) -> Phrase:
    return to.say(by_count("You have {count} left.|", "You have {count} left.|"), count=play.left)


def _announcement(play: Played, window_ms: int | None, to: Recipient) -> Phrases:
    view, claim = to.view, to.claimed(play.count, play.claim)
    said = {"number": play.number, "name": to.name(play.seat), "claim": claim}
    if not view.window:
        last = message(
            "#{number} {name} played {claim}, their last.|#{number} {name} played {claim}."
        )
        return [to.say(last, **said)]
    standing = to.voice.standing(play, view)
    only_this_in_pile = view.pile == play.count  # as after a challenge, so it goes without saying
    played = to.say(
        _PLAYED_ON_NO_PILE if only_this_in_pile else _PLAYED,
        **said,
        standing=standing,
        left=play.left,
    )
    if not view.can_call:  # a watcher
        return [played]
    ask = _CALL_OR_PLAY if view.on_deck == to.seat else _CALL_OR_LET_GO
    untimed, timed = ask if play.left else _CALL_LAST_PLAY
    return [played, to.say(timed, time=to.duration(window_ms)) if window_ms else to.say(untimed)]


def _result(result: TurnedOver, to: Recipient) -> Phrases:
    play, is_yours = result.play, result.play.seat == to.seat
    called: Phrase = ""
    if result.caller is not None:
        called = to.say(
            _YOU_CALLED if result.caller == to.seat else _CALLED_YOU if is_yours else _CALLED,
            number=play.number,
            caller=to.name(result.caller),
            name=to.name(play.seat),
            claim=to.claimed(play.count, play.claim),
        )
    lie = to.say("Caught!") if is_yours else to.say("A lie!")
    shown = to.say("Cards: {cards}.", cards=to.cards(result.cards))
    return [called, shown, lie if result.lie else to.say("True!"), _who_takes(result, to)]


def _who_takes(result: TurnedOver, to: Recipient) -> Phrase:
    if (taker := result.taker) is None:
        return ""
    if taker == to.seat:
        takes: Message = by_count(
            "You take {count} card.|You take {count}.", "You take {count} cards.|You take {count}."
        )
    elif taker == to.view.turn:
        takes = message("{name} takes {count} and plays next.|{name} takes {count}.")
    else:
        takes = message("{name} takes {count}.")
    return to.say(takes, name=to.name(taker), count=result.taken)
