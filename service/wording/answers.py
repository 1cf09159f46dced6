"""Words that answer questions about a game."""

from service.games.nouns import counted, duration, plural
from service.model.notices import answers
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_VERDICTS = {None: "", True: "It was a lie.", False: "It was true."}


def word(notice: answers.AnswerNotice, to: Recipient) -> Phrases:
    match notice:
        case answers.HandSize(seat):
            who = "You have" if seat == to.seat else f"{to.name(seat)} has"
            return [f"{who} {counted(to.view.counts[seat], 'card')}."]
        case answers.Leaders(seats):
            cards = counted(to.view.counts[seats[0]], "card")
            return [f"In the lead, with {cards}: {to.name_all(seats)}."]
        case answers.PlaysNext(seat):
            who = "You are" if seat == to.seat else f"{to.name(seat)} is"
            return [f"{who} next, with {plural(to.view.due)}." if to.view.due else f"{who} next."]
        case answers.LastPlayWas(play, was_lie):
            return [f"The last play was {to.whose(play)}.", _VERDICTS[was_lie]]
        case answers.NoPlayYet():
            return ["Nobody has played yet."]
        case answers.TimeLeft(left_ms):
            return ["No clock is running." if left_ms is None else f"{duration(left_ms)} left."]
        case answers.GameLength():
            plays = counted(to.view.max_plays - to.view.plays, "more play")
            return [f"The game ends when someone is out of cards, or after {plays} at most."]
    raise KeyError(type(notice))
