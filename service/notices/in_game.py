"""Where a running game stands, and what it asks of a player."""

from engine.cards import false_cards
from engine.events import Played
from engine.games import GAMES
from engine.moves import Play, Turn
from service.games.nouns import capitalised, with_figures
from service.languages import Phrase, Phrases, by_count, message
from service.notices.base import Is, about_seat, about_time, notice, private, public
from service.notices.recipient import Recipient

GAME_IS_ON = public("A game is on.")
IN_NEXT_GAME = private(
    "You're in the next game, and I'll text you when this one ends.",
    on_page=message("You're in the next game."),
)
OUT_OF_PLAYOFF = private("The game has gone to a playoff, without you.", Is.DRAWN)
GAME_IS_PAUSED = public(
    "The game is paused. Text {RESUME} to carry on.",
    Is.DRAWN,
    on_page=message("The game is paused."),
)
waiting_for_play = about_seat("Waiting for {name} to play.", Is.DRAWN)
time_running_out = about_time("{time} left, then I play for you.")


@notice(Is.DRAWN)
def your_turn(to: Recipient) -> Phrases:
    if not to.due:
        return [to.say("Your turn to play {count} cards.", count=to.view.play_sizes[0])]
    return [
        to.say("Your turn: {due}.", due=to.due if to.on_page else to.due_briefly),
        to.say_if_typing("Or text {PASS}.|Or {PASS}.") if to.view.may_pass else "",
    ]


@notice(Is.DRAWN)
def your_hand(to: Recipient) -> Phrases:
    return [to.hand()]


@notice(Is.ON_A_BUTTON)
def example_play(to: Recipient) -> Phrases:
    play = GAMES[to.game].plainest_play(to.view)
    bluff = message(
        'You have nothing true, so you must bluff: text "{example}".'
        '|You must bluff: try "{example}".|Bluff: "{example}".'
    )
    if to.view.may_pass:
        bluff = message('You have nothing true. To bluff, text "{example}".|Bluff: "{example}".')
    true = message('To play, text cards, like "{example}".|Try "{example}".')
    example = to.voice.as_typed(*play, to.view)
    return [to.say(bluff if false_cards(*play) else true, example=example)]


@notice(Is.ON_A_BUTTON)
def may_call(to: Recipient, play: Played, left_ms: int | None, awaited: list[int]) -> Phrases:
    if to.on_page and to.seat not in awaited:  # they have let it go
        return (your_turn() if to.view.can_play else waiting_for_calls(awaited)).words(to)
    if to.on_page:
        or_play = message("Do you believe {name}? Or play {due}.")
        ask = or_play if to.view.can_play else message("Do you believe {name}?")
        return [to.say(ask, name=to.name(play.seat), due=to.due)]
    if not left_ms:
        return [to.say("Text BS to call {play}, or OK.|BS calls {play}.", play=to.whose(play))]
    may = message("Text BS within {time} to call {play}, or OK.|BS within {time} calls {play}.")
    return [to.say(may, time=to.duration(left_ms), play=to.whose(play))]


@notice(Is.DRAWN)
def waiting_for_calls(to: Recipient, awaited: list[int]) -> Phrases:
    if not to.on_page:
        return [to.say("Waiting to see if anyone calls your play.")]
    if len(awaited) > 2:  # more names would push the cards off a small screen
        return [to.say("Waiting for {count} players.", count=len(awaited))]
    if awaited:
        return [to.say_of(awaited, by_count("Waiting for {names}.", "Waiting for {names}."))]
    return [to.say("Will anyone call it?")]


@notice(Is.PRIVATE)
def still_holding(to: Recipient, play: Turn) -> Phrases:
    if not isinstance(play, Play):
        passing = message("You will pass next, unless you text {UNDO}.")
        return [to.say("You will pass next.") if to.on_page else to.say(passing)]
    in_a_text = message("Your {play} will go down next, unless you text {UNDO}.")
    holding = message("Going down next: {play}.") if to.on_page else in_a_text
    return [to.say(holding, play=to.cards_as(play.cards, play.claim))]


@notice(Is.PUBLIC)
def hand_sizes(to: Recipient) -> Phrases:
    counts = with_figures((to.in_list(seat), to.view.counts[seat]) for seat in to.view.playing)
    return [to.say("{counts}; pile {pile}.", counts=capitalised(counts), pile=to.view.pile)]


@notice(Is.PRIVATE)
def awaited(to: Recipient, seats: list[int], left_ms: int | None) -> Phrases:
    waiting = _waiting_for(seats, to)
    if left_ms is None:
        return [f"{waiting}."]
    return [to.say("{waiting} ({time} left).", waiting=waiting, time=to.duration(left_ms))]


def _waiting_for(seats: list[int], to: Recipient) -> Phrase:
    if window := to.view.window:
        to_answer = by_count(
            "Waiting for BS or OK on {play} from {names}",
            "Waiting for BS or OK on {play} from {names}",
        )
        yours = message("Waiting for your BS or OK on {play}")
        return to.say_of(seats, to_answer, yours, play=to.whose(window))
    if due := to.due_briefly:
        yours = message("Waiting for you to play {due}")
        to_play = message("Waiting for {names} to play {due}")
        return to.say_of(seats, to_play, yours, due=due)
    yours = message("Waiting for you to play")
    return to.say_of(seats, message("Waiting for {names} to play"), yours)
