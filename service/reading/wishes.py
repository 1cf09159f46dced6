"""Commands in a player's own words: opting out, leaving, finishing and playing again."""

from service.model.commands import Command, ConfirmLeave, Situation, Word
from service.reading.english import ADDRESS_WORDS, sentence, whole_words
from service.reading.phrases import FILLER_AFTER, FILLER_BEFORE
from service.reading.tokens import Words, trimmed, word_set

_LONGEST_WISH = 14  # words
_LEAD_IN = FILLER_BEFORE | word_set(
    "can could will would shall you u i id we lets let us want wanna like to need yes yeah yep sure"
)
_SIGN_OFF = FILLER_AFTER | ADDRESS_WORDS | word_set("anymore immediately ever you")
_TEXTS = "(texts?|texting|messages?|messaging|sms|notifications|spam)"
_LIST = r"((this|your|the) )?(\w+ )?(list|service|texts|messages)"
# Each must be the whole text, apart from the words that lead in and sign off.
_OPT_OUT = whole_words(
    rf"""(take|remove|get|delete) (me|my number|this number) (off|from|out of)( of)? {_LIST}
    |(remove|delete|lose) (my|this) number|no more {_TEXTS}|(unsubscribe|opt out|unsub)( me)?
    ( from {_LIST})?|(stop|quit|cease) (contacting|spamming|bothering) me
    |(stop|quit|cease)( sending| all| the| these| those| your| me| with)*
    [ ]({_TEXTS}( me| this number)?|(?<=me )(these|this|those))
    |wrong number( please)?( stop)?|(who is this|too many {_TEXTS})( please| make it)* stop
    |(dont|do not|never) (text|message|contact) (me|this number)( again| any more)?
    |(dont|do not) (want|send( me)?)( any| more| these| your| to get| to receive)* {_TEXTS}"""
)
_LEAVE = whole_words(
    r"""(remove|kick|drop) me( out)?( (from|of) (the|this) (game|group))?
    |(take|count|deal|let|get|leave) me out( of (here|this|(the|this) (game|group)))?
    |(dont|do not) (want to|wanna) play( any more)?|stop watching|unwatch"""
)
# These are vague, so they count only during a game.
_MAYBE_LEAVE = whole_words(
    r"""(im|i am) (out|done( playing)?)|(stop|quit) playing|drop out|give up|resign|forfeit
    |(leave|quit|exit)( (the |this )?game)?|leave me alone"""
)
_FINISH = whole_words(
    r"""finish( up)?|(end|finish|stop|cancel|abort) (the |this |our )?game|end (it|this)|stop here
    |call it a (night|day|game)"""
)
_AGAIN = whole_words(
    r"""((im |i am )?(in|up|down|game) for |do |have |play |go |start )?
    ((it |that )?again|(a )?rematch|(another|(one|1) more)( one| game| round| go)?|(a )?new game)
    |run it back"""
)


def read_wish(words: Words, is_a_question: bool, situation: Situation) -> Command | None:
    if len(words) > _LONGEST_WISH or words[:1] in (("you",), ("u",)):  # "you give up?"
        return None
    said, in_game = sentence(trimmed(words, _LEAD_IN, _SIGN_OFF)), situation.view is not None
    if _OPT_OUT.fullmatch(said) or (said == "leave me alone" and not situation.has_company):
        return Word.STOP
    if _LEAVE.fullmatch(said) or (in_game and _MAYBE_LEAVE.fullmatch(said)):
        return ConfirmLeave()
    if _FINISH.fullmatch(said) and not (is_a_question and situation.has_company):
        return Word.FINISH
    # During a game, "one more" and "do it again" are about the cards.
    return Word.AGAIN if not in_game and _AGAIN.fullmatch(said) else None
