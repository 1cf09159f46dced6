"""Questions about the game, in a player's own words.

A topic's pattern must be found, and the rest of the text must be words that change nothing. So
"who won dear?" is for us, and "who won the football?" is for the table.
"""

from service.model.commands import Ask, Situation, Topic
from service.reading.english import ADDRESS_WORDS, GRAMMAR_WORDS, sentence, spelled_out, whole_words
from service.reading.options import read_options
from service.reading.phrases import FILLER_AFTER, FILLER_BEFORE
from service.reading.spelling import seats_named
from service.reading.tokens import Words, trimmed, word_set, words_of, words_without_signs

_LONGEST_QUESTION = 16  # words
_NAME = "NAME"  # stands for any player's name
# The first that is found counts.
_TOPICS = {
    Topic.COMMANDS: r"""how (do|can) i (leave|quit|stop|exit|pause|mute|talk|chat|change my name)
        |what (can i (say|text|type)|are the commands)""",
    Topic.INVITING: r"""(whats|what is|what was|wheres|send( me)?) (the|our)
        [ ](\w+ )?(code|link|invit\w+)
        |how (do|can) (i|we) (invite|add)( \w+){0,2}|how (does|do|can)( \w+){1,2} join""",
    Topic.RULES: r"""(can|may|must|do|should) (i|we) (have to |need to |just )?
        (lie|bluff|cheat|pass|skip|match|tell the truth|(play|put|use) (more|any|multiple|several))
        |(am i|are we|are you) allowed( \w+){0,4}|what (happens|if)( \w+){0,9}
        |how (do|does|can) (i|you|we|one|someone) win|how (do (i|you|we)|to) play( this( game)?)?$
        |how does (it|this|(the|this) game) work|(whats|what is) the (point|goal|aim|object)
        |do suits matter|what comes after \w+|are aces high|what does \w+ (mean|do)
        |(whats|what is) bs
        |how many (cards )?(can|may|should) (i|we|you)|(what are|whats|explain) the rules""",
    Topic.HAND: r"""(what|which|how many) (cards )?(do|have) i (have|got|hold)
        |(whats|what is|what are|wheres|where are) (in )?my (hand|cards)|what am i holding""",
    Topic.WHAT_NOW: r"""(what|which)( cards?| one)? (do|should|can|shall|must) (i|we)
        [ ](have to |need to )?(do|play|put|send|text|type|pick|press|choose|reply)
        |what (am i|are we) (supposed|meant) to \w+|what to (do|play)|what (now|next)|now what
        |how (do|can) i (play|put|lay|call|bluff|lie|start|begin|deal|answer|reply|send|do)
        |i (dont|do not) (understand|get (it|this)|know (what to \w+|how( to \w+)?))
        |(im|i am) (so |totally |a bit )?(confused|lost|stuck)|(who|what) is this|wh(at|o)s this""",
    Topic.LAST_PLAY: r"""(last|previous|latest) (play|move|cards?|claim)|what did i miss
        |what (did|has|have) (NAME|he|she|they|i) (just )?(play|played|put|claim|claimed|say|lay)
        |what (was|got|just got) (just |last )?(played|claimed|put)|what (just )?happened
        |who (just (played|went)|(played|went) (last|that))""",
    Topic.LEADER: r"""(whos|who is|am i|is NAME) (winning|ahead|leading|losing|behind|closest
        |in (the lead|front|first|last)( place)?)
        |who( has|s got| has got) (the )?(fewest|least|most)|how am i doing""",
    Topic.WINNER: r"""who (won|lost)|did (i|NAME) win|(whos|who is|who was) the winner
        |is (it|the game) (over|finished|done)""",
    Topic.LENGTH: r"""how many (more )?(turns|plays|rounds)|how (much longer|long) (is|does|will)
        [ ](the |this |a )(game|take|last)|when (does|will) (it|this|the game) (end|finish)""",
    Topic.TIME: r"""how (long|much (time|longer)|many (seconds|minutes))|time (left|limit|remaining)
        |is there a timer|when (does|is) (my )?time (up|run out)""",
    Topic.COUNTS: r"""how many ((cards )?(do|does|have|has) (\w+ ){1,2}(have|got)|cards|left
        |((does|has|for) )?NAME|(are |is )?in the pile)|how big is (the pile|NAME hand)|pile size
        |(whats|what is) (in )?the pile|card counts?""",
    Topic.TURN: r"""(whose|whos|who is|who) (turn|go|move)|(whos|who is) (next|up|on|first|it)
        |who (goes|plays|starts)|is it (me|(my|NAME) (turn|go|move))|am i (up|next|first)
        |my (turn|go)|(who|what) (are we|am i) waiting|(whats|what is) (due|going on|happening)
        |(what|which) (rank|number|card)|what are we (on|up to)|where are we
        |(is|are|has|have) (everyone|everybody|NAME|we all|we) (in|here|joined)
        |(whos|who is|who else is|who has) (in|here|playing|joined|missing|(the )?host)
        |when (do|does|are|will|can) (we|it|the game) (start|starting|begin)
        |(has|have) (it|we|the game) started|are we starting|how many (people|players|of us)""",
}
_PATTERNS = {topic: whole_words(pattern) for topic, pattern in _TOPICS.items()}
_PUZZLED = word_set("what huh eh pardon")
_OPENERS = word_set(
    """what whats who whos whose when whens where wheres why how hows which is are am was were do
    does did can could may should shall has have must"""
)
_LEAD_IN = FILLER_BEFORE | ADDRESS_WORDS | word_set("wait but remind tell me NAME")
_HARMLESS = (GRAMMAR_WORDS | _LEAD_IN | FILLER_AFTER) | word_set(
    """game card cards hand pile turn play playing played call answer left due next first last
    right currently moment far exactly anyway anyone know need go put supposed meant time size
    remaining holding win winning round number rank take decide respond make move bs ok"""
)
_SIGN_OFF = FILLER_AFTER | ADDRESS_WORDS
_ASKS_FOR_RULES = whole_words("rules?|instructions|how|what is|whats|explain")
_ABOUT_RULES = _HARMLESS | word_set("rule instructions explain show send work works")
_BEFORE_A_NOUN = word_set("the a an my your our that this to for about with of in at on is")


def is_question(typed: str) -> bool:
    return "?" in typed or _opens_a_question(spelled_out(words_of(typed)))


def read_question(typed: str, situation: Situation) -> Ask | None:
    words, seat = _with_names_replaced(words_without_signs(typed), situation)
    if not 0 < len(words) <= _LONGEST_QUESTION:
        return None
    bare = trimmed(words, _LEAD_IN, _SIGN_OFF)
    if "?" in typed and len(bare) == 1 and bare[0] in _PUZZLED:
        return Ask(Topic.WHAT_NOW)
    said, is_asked = " ".join(words), "?" in typed or _opens_a_question(words)
    for topic, pattern in _PATTERNS.items():
        if found := pattern.search(said):
            before, after = said[: found.start()].split(), said[found.end() :].split()
            is_whole = _LEAD_IN.issuperset(before) and _SIGN_OFF.issuperset(after)
            if (is_asked or is_whole) and _changes_nothing(before, after):
                return Ask(topic, seat if _NAME in found[0] + "".join(after) else None)
    return None


def read_rules_of(words: Words) -> Ask | None:
    """Like "rules matching" and "how do you play matching bluff"."""
    if len(words) > _LONGEST_QUESTION or not _ASKS_FOR_RULES.search(sentence(words)):
        return None
    options, others = read_options(words)
    if not (options and options.game) or not _ABOUT_RULES.issuperset(words[at] for at in others):
        return None
    return Ask(Topic.RULES, game=options.game)


def _opens_a_question(words: Words) -> bool:
    return not _OPENERS.isdisjoint(trimmed(words, _LEAD_IN)[:1])


def _with_names_replaced(words: Words, situation: Situation) -> tuple[Words, int | None]:
    """The words with `_NAME` for each player's name, and the seat of the last one named."""
    replaced: list[str] = []
    named = None
    for word in spelled_out(words[: _LONGEST_QUESTION + 1]):
        # With a player called May, "may I lie" is still about the rules.
        if word not in _OPENERS and (seats := seats_named(word, situation)):
            word, named = _NAME, seats[0]
        replaced.append(word)
    return tuple(replaced), named


def _changes_nothing(before: list[str], after: list[str]) -> bool:
    """Whether the words around a topic are harmless. The last may be any pet name."""
    ends_in_a_noun = len(after) > 1 and after[-2] in _BEFORE_A_NOUN
    has_pet_name = not ends_in_a_noun and after[-1:] != ["stop"]
    return _HARMLESS.issuperset(before + (after[:-1] if has_pet_name else after))
