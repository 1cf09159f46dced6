"""Answers to a play or a call."""

from engine.cards import Cards
from engine.events import Played
from engine.moves import Play, Turn
from engine.protocol import View
from service.games.nouns import cards_counted, claim_name
from service.languages import Phrases, message
from service.model.commands import Call, PlayCards, Problem, Word
from service.notices.base import Is, notice, private, public
from service.notices.recipient import Recipient

ANSWER_LETTERS = ("X", "Z")
_REFUSALS = {
    Problem.OUT_OF_TURN: message("You can't play yet."),
    Problem.NOT_HELD: message("You don't hold all of those."),
    Problem.WRONG_COUNT: message("A play is {size} cards."),
    Problem.NOT_AS_TICKED: message("That isn't as many cards as you have ticked."),
    Problem.TOO_FEW_HELD: message("You hold only {cards}."),
    Problem.COUNT_MISMATCH: message("The count must be true, even in a bluff."),
    Problem.NOT_DUE: message("{due} are due, so any cards you text count as {due}."),
    Problem.NO_PASSING: message("There is no passing in this game."),
    Problem.NO_CARDS: message("Which cards?"),
    Problem.WHICH_CARD: message("That could be more than one play, so name each card."),
    Problem.NO_QUESTION: message("That answers no open question: any earlier one has lapsed."),
    Problem.NOT_ALLOWED: message("The rules don't allow that now."),
}
PLAY_UNDONE = public("Taken back.")
NOTHING_TO_UNDO = public("Only a play that is waiting to go down can be undone.|Nothing to undo.")
NO_OPEN_PLAY = public("Too late to call: no play is open. It cost you nothing.")
CANNOT_CALL_OWN_PLAY = public("You can't call your own play!")
CALLED_ANOTHER_PLAY = public("That isn't the open play, so no call and no cost.|Not open.")
WHAT_DO_YOU_CALL_THEM = private("Now tap what to call them, true or not.")
BUTTON_WAS_LATE = private("Too late: the game had moved on. It cost you nothing.")
PASS_WAS_LATE = private("That may have been for the play before, so it is still your turn next.")
QUESTION_DROPPED = private("No problem.")
PLAY_CROSSED_CHALLENGE = private("That play crossed with a challenge, so it's void.")
END_WHAT = private(
    "End what? The host's {FINISH} ends the game, {LEAVE} gives up your seat, "
    "and STOP stops all my texts.",
    Is.QUESTION,
    commands=[Word.NO, Word.FINISH, Word.LEAVE, Word.STOP],
)
END_WHAT_IN_LOBBY = private(
    "End what? {LEAVE} gives up your seat, and STOP stops all my texts.",
    Is.QUESTION,
    commands=[Word.LEAVE, Word.STOP],
)


@notice(Is.RECEIPT)
def turn_held(to: Recipient, play: Turn, behind: int) -> Phrases:
    """`behind` is the seat whose play is still open."""
    if not isinstance(play, Play):
        return [to.say("Got it: you will pass instead.")]
    unless = message("It goes down next, unless someone calls {name}'s play.")
    return [
        to.say("Got it: {play}.", play=to.cards_as(play.cards, play.claim)),
        to.say(unless, name=to.name(behind)),
        to.say_if_typing("{UNDO} takes it back."),
    ]


@notice(Is.PRIVATE)
def play_refused(to: Recipient, problem: Problem) -> Phrases:
    cards, top = cards_counted(len(to.view.hand), to.language), to.plural(to.view.deck.ranks[-1])
    reason = _reason(problem, to.view)
    return [to.say(reason, size=play_sizes(to), due=to.due_briefly, cards=cards, top=top)]


def _reason(problem: Problem, view: View) -> str:
    match problem:
        case Problem.WRONG_COUNT if len(view.play_sizes) == 1:
            return message("A play is exactly {size} cards.")
        case Problem.NOT_DUE if view.claims[-len(view.deck.ranks) :] == view.deck.ranks:
            return message("You may claim only Aces to {top}.")
        case Problem.NOT_DUE if not view.only_claim:
            return message("You may claim only {due}.|You can't claim that.")
        case Problem.NO_PASSING if view.has_passing:
            everyone_has = message("No more passes are allowed: you must play.")
            return everyone_has if view.pile else message("You can't pass on an empty pile.")
    return _REFUSALS[problem]


@notice(Is.PUBLIC)
def call_was_late(to: Recipient, play: Played) -> Phrases:
    return [
        to.say("Which play? It's too late for the one before, and that BS cost you nothing."),
        to.say("To call {play}, text {BS} again.", play=to.whose(play)),
    ]


@notice(Is.PRIVATE)
def ask_to_declare(to: Recipient, cards: Cards) -> Phrases:
    if to.due:
        ask = message("What do you call {cards}? You may claim {due}. Text the rank, like {rank}.")
        rank = claim_name(to.view.claims[0], 2, to.language).lower()
        return [to.say(ask, cards=to.cards(cards), due=to.due, rank=rank)]
    ask = message("{cards} don't match. What do you call them? Text any rank or suit, like {suit}.")
    return [to.say(ask, cards=to.cards(cards), suit=to.plural(cards[0].suit).lower())]


@notice(Is.PRIVATE)
def ask_to_choose(to: Recipient, choices: tuple[PlayCards | Call, ...]) -> Phrases:
    x, z = ANSWER_LETTERS
    first, *others = (describe_answer(choice, to) for choice in choices)
    if others:
        which = message("Which? Text {x} to {first}, or {z} to {second}.")
        return [to.say(which, x=x, first=first, z=z, second=others[0])]
    check = to.say("Just checking: text {x} to {act}.", x=x, act=first)
    if isinstance(choices[0], Call):
        return [check]
    return [check, to.say("Or text other cards."), to.hand()]


def describe_answer(answer: PlayCards | Call, to: Recipient) -> str:
    if isinstance(answer, PlayCards):
        return to.text("play {play}", play=to.cards_as(answer.cards, answer.claim))
    window = to.view.window
    return to.text("call BS on {play}", play=to.whose(window)) if window else to.text("call BS")


def play_sizes(to: Recipient) -> str:
    sizes = to.view.play_sizes
    if len(sizes) == 1:
        return str(sizes[0])
    return to.text("{fewest} to {most}", fewest=sizes[0], most=sizes[-1])
