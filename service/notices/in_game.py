"""Where a running game stands, and what it asks of a player."""

from engine.events import Played
from engine.moves import Play
from service.languages import Phrases, message
from service.notices.base import Notice, Public, private, public
from service.notices.recipient import Recipient

CATCHING_UP = private("Where we are:")
GAME_IS_ON = public("A game is on.")


class YourTurn(Notice):
    is_drawn = True

    def words(self, to: Recipient) -> Phrases:
        return [to.voice.prompt(to.view)]

    def heading(self, to: Recipient) -> str:
        return to.text("Your turn: {due}.", due=to.due) if to.due else to.voice.prompt(to.view)


class YourHand(Notice):
    is_drawn = True

    def words(self, to: Recipient) -> Phrases:
        return [to.hand()]


class ExamplePlay(Notice):
    has_a_button = True

    def words(self, to: Recipient) -> Phrases:
        example, is_bluff = to.voice.example(to.view)
        bluff = message('To bluff, text cards, like "{example}".|Try "{example}".')
        true = message('To play, text cards, like "{example}".|Try "{example}".')
        return [to.say(bluff if is_bluff else true, example=example)]


class MayCall(Notice):
    play: Played
    left_ms: int | None
    awaited: list[int]

    has_a_button = True

    def words(self, to: Recipient) -> Phrases:
        play = to.whose(self.play)
        if not self.left_ms:
            return [to.say("Text BS to call {play}, or OK.|BS calls {play}.", play=play)]
        may = message("Text BS within {time} to call {play}, or OK.|BS within {time} calls {play}.")
        return [to.say(may, time=to.duration(self.left_ms), play=play)]

    def heading(self, to: Recipient) -> str:
        if to.seat not in self.awaited:  # they have let it go
            return (YourTurn() if to.view.can_play else WaitingForCalls(self.awaited)).heading(to)
        or_play = message("Do you believe {name}? Or play {due}.")
        ask = or_play if to.view.can_play else message("Do you believe {name}?")
        return to.text(ask, name=to.name(self.play.seat), due=to.due)


class WaitingForPlay(Notice):
    seat: int

    is_drawn = True

    def words(self, to: Recipient) -> Phrases:
        return [self.heading(to)]

    def heading(self, to: Recipient) -> str:
        return to.text("Waiting for {name} to play.", name=to.name(self.seat))


class WaitingForCalls(Notice):
    awaited: list[int]

    text = message("Waiting to see if anyone calls your play.")
    is_drawn = True

    def heading(self, to: Recipient) -> str:
        if len(self.awaited) > 2:  # more names would push the cards off a small screen
            return to.text("Waiting for {count} players.", count=len(self.awaited))
        if self.awaited:
            return to.text("Waiting for {names}.", names=to.name_all(self.awaited))
        return to.text("Will anyone call it?")


class InNextGame(Notice):
    text = message("You're in the next game, and I'll text you when this one ends.")
    page_text = message("You're in the next game.")


class GameIsPaused(Public):
    text = message("The game is paused. Text {RESUME} to carry on.")
    page_text = message("The game is paused.")
    is_drawn = True


class StillHolding(Notice):
    play: Play

    def words(self, to: Recipient) -> Phrases:
        holding = message("Your {play} will go down next, unless you text {UNDO}.")
        return [to.say(holding, play=to.cards_as(self.play.cards, self.play.claim))]

    def heading(self, to: Recipient) -> str:
        play = to.cards_as(self.play.cards, self.play.claim)
        return to.text("Going down next: {play}.", play=play)


class TimeRunningOut(Notice):
    left_ms: int

    def words(self, to: Recipient) -> Phrases:
        return [to.say("{time} left, then I play for you.", time=to.duration(self.left_ms))]


class HandSizes(Public):
    def words(self, to: Recipient) -> Phrases:
        counts = ", ".join(f"{to.heading(n)} {to.view.counts[n]}" for n in to.view.playing)
        return [to.say("{counts}; pile {pile}.", counts=counts, pile=to.view.pile)]


class Awaited(Notice):
    seats: list[int]
    left_ms: int | None

    def words(self, to: Recipient) -> Phrases:
        waiting = _waiting_for(to.name_all(self.seats), to)
        if self.left_ms is None:
            return [f"{waiting}."]
        return [to.say("{waiting} ({time} left).", waiting=waiting, time=to.duration(self.left_ms))]


def _waiting_for(names: str, to: Recipient) -> str:
    if window := to.view.window:
        return to.text(
            "Waiting for BS or OK on {play} from {names}", play=to.whose(window), names=names
        )
    if due := to.view.due:
        return to.text("Waiting for {names} to play {due}", names=names, due=to.plural(due))
    return to.text("Waiting for {names} to play", names=names)
