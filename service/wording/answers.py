"""Words that answer questions about a game."""

from service.games.nouns import cards_counted
from service.languages import by_count, message
from service.model.notices import answers
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_VERDICTS = {None: "", True: message("It was a lie."), False: message("It was true.")}
_PLAYS_AT_MOST = by_count(
    "The game ends when someone is out of cards, or after {count} more play at most.",
    "The game ends when someone is out of cards, or after {count} more plays at most.",
)


def word(notice: answers.AnswerNotice, to: Recipient) -> Phrases:
    match notice:
        case answers.HandSize(to.seat):
            return [to.say("You have {cards}.", cards=_held_by(notice.seat, to))]
        case answers.HandSize(seat):
            return [to.say("{name} has {cards}.", name=to.name(seat), cards=_held_by(seat, to))]
        case answers.Leaders(seats):
            cards, names = _held_by(seats[0], to), to.name_all(seats)
            return [to.say("In the lead, with {cards}: {names}.", cards=cards, names=names)]
        case answers.PlaysNext(seat):
            return _plays_next(seat, to)
        case answers.LastPlayWas(play, was_lie):
            last = to.say("The last play was {play}.", play=to.whose(play))
            return [last, to.say(_VERDICTS[was_lie])]
        case answers.NoPlayYet():
            return [to.say("Nobody has played yet.")]
        case answers.TimeLeft(int(left_ms)):
            return [to.say("{time} left.", time=to.duration(left_ms))]
        case answers.TimeLeft():
            return [to.say("No clock is running.")]
        case answers.PlaysAtMost():
            return [to.say(_PLAYS_AT_MOST, count=to.view.max_plays - to.view.plays)]
    raise KeyError(type(notice))


def _held_by(seat: int, to: Recipient) -> str:
    return cards_counted(to.view.counts[seat], to.language)


def _plays_next(seat: int, to: Recipient) -> Phrases:
    name, due = to.name(seat), to.view.due and to.plural(to.view.due)
    if seat == to.seat:
        return [to.say("You are next, with {due}.", due=due) if due else to.say("You are next.")]
    if due:
        return [to.say("{name} is next, with {due}.", name=name, due=due)]
    return [to.say("{name} is next.", name=name)]
