"""Commands in a player's own words: opting out, leaving, finishing and playing again."""

from service.model.commands import Command, ConfirmLeave, Situation, Word
from service.reading.english import ADDRESS_WORDS, phrases, sentence
from service.reading.phrases import AFTER, BEFORE
from service.reading.tokens import Words, trimmed, word_set

_LONGEST_WISH = 14  # words
_LEAD_IN = BEFORE | word_set(
    "can could will would you u i id we lets let us want wanna like to need yes yeah yep sure"
)
_SIGN_OFF = AFTER | ADDRESS_WORDS | word_set("anymore immediately ever you")
_TEXTS = "(texts?|texting|messages?|messaging|sms|notifications|spam)"
_LIST = r"((this|your|the) )?(\w+ )?(list|service|texts|messages)"
# Each must be the whole text, apart from the words that lead in and sign off.
_WISHES: dict[Command, str] = {
    Word.STOP: rf"""(take|remove|get|delete) (me|my number|this number)
        [ ](off|from|out of)( of)? {_LIST}|(remove|delete|lose) (my|this) number
        |no more {_TEXTS}|wrong number
        |(stop|quit) (sending |all |the |these |those |your |me |with )*{_TEXTS}( me| this number)?
        |(stop|quit) (contacting|spamming|bothering) me
        |(unsubscribe|opt out|unsub)( me)?( from {_LIST})?
        |(dont|do not|never) (text|message|contact) (me|this number)( again| any more)?
        |(dont|do not) (want|send( me)?)( any| more| these| your| to get| to receive)* {_TEXTS}""",
    ConfirmLeave(): r"""(remove|kick|drop) me( out)?( (from|of) (the|this) (game|group))?
        |(take|count|deal|let|get|leave) me out( of (here|this|(the|this) (game|group)))?
        |(im|i am) (out|done playing)|(dont|do not) (want to|wanna) play( any more)?
        |(stop|quit) playing|drop out|give up|resign|forfeit|leave me alone""",
    Word.FINISH: r"""finish( up| it)?|(end|finish|stop|cancel|abort) (the |this |our )?game
        |wrap (it |this )?up|last round|call it a (night|day|game)""",
    Word.AGAIN: r"""((im|i am) (in|up|down|game) for |do |have |play |go )?
        ((it |that )?again|(a )?rematch|(another|one more)( one| game| round| go)?)|run it back""",
}
_PATTERNS = {command: phrases(pattern) for command, pattern in _WISHES.items()}


def read_wish(words: Words, situation: Situation) -> Command | None:
    if len(words) > _LONGEST_WISH:
        return None
    said = sentence(trimmed(words, _LEAD_IN, _SIGN_OFF))
    wish = next((wish for wish, pattern in _PATTERNS.items() if pattern.fullmatch(said)), None)
    # During a game, "one more" and "do it again" are about the cards.
    return None if wish is Word.AGAIN and situation.view else wish
