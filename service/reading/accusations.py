"""Sentences that call BS and give a reason, and sentences that might be a call."""

import re

from service.model.commands import Call, Choose, Situation
from service.reading.calls import is_doubtful_call, read_call
from service.reading.card_mentions import may_name_cards
from service.reading.english import sentence, whole_words
from service.reading.phrases import without_filler
from service.reading.spelling import seats_named
from service.reading.tokens import Words, word_set, words_without_signs

_LONGEST_REASON = 30  # words
_LONGEST_POSSIBLE_CALL = 14
_CLAUSE_END = re.compile(r"(?<=[,.!?:;\n])(?![,.!?])|\s-+\s")
# A call that runs into its reason with no punctuation, like "bs you dont have them".
_CALL_THEN_REASON = whole_words(
    r"""^(i call |im calling |thats |total )*(bs|bullshit|liar|cheater)( liar)*( on \w+)?
    [ ](you|youve|youre|i|ive|im|he|she|they|no|there|theres|nobody|because|cause|coz|bc|NAME)"""
)
_SECOND_THOUGHTS = whole_words(
    r"""kidding|jk|joking|joke|never mind|nvm|wait|actually|not really|maybe|if|unless|or|not$|nah$
    |no$|ok$|okay$|fine$|let it|knew|earlier|should have|almost|(last|next) (time|round|turn|game)
    |(i|ill) (do )?(believe|trust)|(not|wont) (gonna |going to )?call\w*"""
)
# Other call words need a reason about the play: "Doubt it, I'm working tomorrow" is no call.
_ONLY_EVER_A_CALL = word_set("bs liar")
_ABOUT_THE_PLAY = whole_words(
    r"you|your|youre|youve|he|hes|she|shes|they|NAME|nobody|them|those|no (way|chance)|cards?"
)
# Uses of call words that accuse nobody, like "good call" and "I never cheat".
_NOT_ACCUSING = whole_words(
    r"""^(are|is|were|was|did|do|does|would) (you|he|she|they|NAME|that|this|it|i|\w+one) .*
    |^(why|who|whos|how|what(?! a)) .*
    |(i|im|ive|id|we)( (am|was|would|never|dont|always|not|do|a|such|bad|good|at|love|terrible))*
    [ ](cheat|lie|lying|lied|liar|bluff)\w*
    |(never|not|dont|didnt|isnt|wont|no)( a| even| gonna)?
    [ ](lie|lying|cheat\w*|bluff\w*|call\w*)( bs)?
    |call(ing)? me a \w+|call(ing)? (me|you|us|him|her|them|back|later|mom|mum|dad|home|it a|the|my)
    |(good|nice|great|bad) (call|bluff)|(close|phone|a|the|your|my|on) call
    |cheat sheet|lie down|challenge accepted|had to (lie|bluff)"""
)
_ACCUSING = whole_words(
    r"""bs|bullsh\w*|liars?|lier|lying|lies?|lied|cheat(er|ers|ing|ed)?|bluff(ing|er)?|cap|capping
    |doubt|challenge|fib\w*|call|calling|dont (believe|buy)|not (true|buying)|no (way|chance)
    |impossible|(you|he|she|NAME) (dont|doesnt|cant|do not|does not|cannot)( \w+)? have"""
)


def read_call_with_reason(typed: str, situation: Situation) -> Call | None:
    """Like "BS! you don't have 2 aces", and "no way you have those, liar"."""
    view, words = situation.view, words_without_signs(typed)
    # With no play open, "liar, I saw that" is about the last result.
    if view is None or len(words) > _LONGEST_REASON or not (view.can_call or "bs" in words):
        return None
    core_words = without_filler(words)
    said = _with_names_replaced(core_words, situation)
    if _SECOND_THOUGHTS.search(said):
        return None
    if _ONLY_EVER_A_CALL.isdisjoint(words) and not (
        _ABOUT_THE_PLAY.search(said) or may_name_cards(typed, situation)
    ):
        return None
    clauses = [clause for clause in _CLAUSE_END.split(typed) if _core_words(clause)]
    for clause in (clauses[0], clauses[-1]) if len(clauses) > 1 else ():
        call = read_call(_core_words(clause), situation)
        if call and "?" not in clause and not _is_doubtful(clause):
            return call
    if "?" not in typed and (found := _CALL_THEN_REASON.match(said)):
        opening = core_words[: len(found[0].split())]
        named = [word for word in opening if seats_named(word, situation)]
        return read_call(("bs", *named[:1]), situation)
    return None


def read_possible_call(typed: str, situation: Situation) -> Choose | None:
    """Like "bro is lying lol". We ask the player whether they meant to call."""
    words = words_without_signs(typed)
    if not (situation.view and situation.view.can_call) or len(words) > _LONGEST_POSSIBLE_CALL:
        return None
    said = _NOT_ACCUSING.sub("", _with_names_replaced(without_filler(words), situation))
    return Choose((Call(),)) if _ACCUSING.search(said) else None


def _core_words(clause: str) -> Words:
    return without_filler(words_without_signs(clause))


def _is_doubtful(clause: str) -> bool:
    """In a longer text, "call" alone is as likely to be about the telephone."""
    words = words_without_signs(clause)
    return is_doubtful_call(clause, words) or without_filler(words) in (("call",), ("calling",))


def _with_names_replaced(words: Words, situation: Situation) -> str:
    return sentence(tuple("NAME" if seats_named(word, situation) else word for word in words))
