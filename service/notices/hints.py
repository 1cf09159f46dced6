"""The answer to HINT: why, and then what to do."""

from engine.bots.hints import CallHint, CallReason, PlayHint, PlayReason
from service.games.nouns import claim_name
from service.languages import Message, Phrases, by_count, message
from service.notices.base import Is, notice, private
from service.notices.recipient import Recipient

_WHY_PLAY: dict[PlayReason, Message] = {
    PlayReason.GO_OUT: message("These are your last cards, and they are true."),
    PlayReason.LAST_BLUFF: message("You have nothing else to play, so you must bluff."),
    PlayReason.ALL_TRUE: message("You hold {claim}, so you can tell the truth."),
    PlayReason.TRUE_PLUS_SPARE: message("You need your {spare} least, so slip that in too."),
    PlayReason.FORCED_BLUFF: by_count(
        "You hold no {due}, so you must bluff. Your {cards} is the card that you need last.",
        "You hold no {due}, so you must bluff. The cards that you need last are {cards}.",
    ),
    PlayReason.KEEP_TRUE: message("Your true cards are worth more later, so bluff with {cards}."),
    PlayReason.SPARE_JOKER: message("A Joker is true as any rank, and you can spare one."),
    PlayReason.PASS: message("You hold no {due}, and a bluff would risk too much."),
    PlayReason.TRUE_MATCH: message("You hold two {due}, so you can tell the truth."),
    PlayReason.NO_MATCH: message("No two of your cards match, so you must bluff."),
}
_MAY_AS_WELL_BLUFF = message("You hold no {due}, but a bluff sheds cards and a pass does not.")
_WHY_CALL = {
    CallReason.PROVED: message("Your own cards prove that {name} is lying."),
    CallReason.LAST_PLAY: message("{name} has no cards left, so this is your last chance."),
    CallReason.LONG_SHOT: message(
        "{name} is nearly out, and claims every {rank} that you don't hold. Risk it."
    ),
    CallReason.FOR_THE_LEAD: message("The end is near, and a right call wins the lead. Risk it."),
    CallReason.ONE_CARD_LEFT: message(
        "{name} had only three cards to find a match in, so risk it."
    ),
    CallReason.MIGHT_BE_TRUE: message("Your cards don't show that {name} is lying."),
}
NOTHING_TO_DECIDE = private("You have nothing to decide yet.")


@notice(Is.PRIVATE)
def play_hinted(to: Recipient, hint: PlayHint) -> Phrases:
    cards, claim = hint.cards, hint.claim
    is_a_choice = hint.reason is PlayReason.FORCED_BLUFF and to.view.may_pass
    why = to.say(
        _MAY_AS_WELL_BLUFF if is_a_choice else _WHY_PLAY[hint.reason],
        count=len(cards),
        cards=to.cards(cards),
        spare=to.cards(tuple(card for card in cards if not card.fits(claim))),
        claim=to.claimed(len(cards), claim),
        due=to.plural(claim),
    )
    if not cards:
        return [why, to.say("Tap Pass.") if to.has_buttons else to.say("Text {PASS}.")]
    if to.has_buttons:
        return [why, to.say("Play {play}.", play=to.cards_as(cards, claim))]
    return [why, to.say('Text "{play}".', play=to.voice.as_typed(cards, claim, to.view))]


@notice(Is.PRIVATE)
def call_hinted(to: Recipient, hint: CallHint, is_last: bool) -> Phrases:
    """`is_last` means that no hint for a play follows, so this one must say what to do."""
    play = to.view.window
    assert play is not None
    why = to.say(
        _WHY_CALL[hint.reason], name=to.name(play.seat), rank=claim_name(play.claim, 1, to.language)
    )
    if not is_last:
        return [why]
    if to.has_buttons:
        return [why, to.say("Tap BS.") if hint.call else to.say("Tap OK to let it go.")]
    return [why, to.say("Text BS.") if hint.call else to.say("Text OK to let it go.")]
