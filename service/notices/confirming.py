"""Asking whether a sentence meant a command. The player confirms by texting the command."""

from service.games.house_rules import changed_by
from service.languages import Phrases, message
from service.model.commands import Command, Deal, Kick, WhosIn, Word
from service.model.next_steps import AnyCommand
from service.model.segments import as_gsm7
from service.notices.base import Is, notice
from service.notices.recipient import Recipient


def _answers(command: Command, has_cards: bool) -> list[AnyCommand]:
    return [Word.NO, WhosIn() if isinstance(command, WhosIn) else command]


@notice(Is.QUESTION, commands=_answers)
def did_you_mean(to: Recipient, command: Command, has_cards: bool) -> Phrases:
    match command:
        case Deal(options):
            rules = changed_by(options.house_rules, to.house_rules)
            title = to.title_of(options.game or to.game, rules)
            return [to.say("Deal {title} now? Text {DEAL} if so.", title=title)]
        case Kick(name):
            return [to.say("Remove {name}? Text {KICK} if so.", name=_as_typed(name, to))]
        case WhosIn(""):
            return [to.say("Shall I ask who can play now? Text {WHOS IN} if so.")]
        case WhosIn(when):
            ask = message('Shall I ask who can play "{when}"? Text {WHOS IN} if so.')
            return [to.say(ask, when=_as_typed(when, to))]
        case Word.PASS:
            return [to.say("Pass this turn? Text {PASS} if so.")]
        case Word.FINISH:
            return [to.say("Start the last round? Text {FINISH} if so.")]
        case Word.STOP:
            return [to.say("No more texts from me? Text STOP if so.")]
    in_a_game = message("Leave this game? Text {LEAVE} if so, and a stand-in will take your cards.")
    return [to.say(in_a_game if has_cards else message("Leave this group? Text {LEAVE} if so."))]


def _as_typed(words: str, to: Recipient) -> str:
    return as_gsm7(words) if to.plain else words
