"""The gist of short talk, an emoji or a reaction."""

import re

from service.model.talk import Remark
from service.reading.english import sentence, unwrapped
from service.reading.tokens import visible, words_of, words_without_signs

LONGEST_REMARK = 12  # words
_PHRASES = {
    Remark.AWAY: r"""brb|bbl|afk|gtg|g2g|be (right )?back|back (in|soon|shortly)|(hold|hang) on
        |gotta (go|run)|(one|1|a|two|2|five|5) (sec|second|min|minute|moment|mo|tick)s?$
        |wait for me|(give me|gimme) (a|one|two|five|\d+)|i (have|need) to (go|run|step)""",
    Remark.LAUGH: """a?(h+[aei]+){2,}h*|ha+h?|heh|(ja){2,}|l+o+l+(ol)*z?|lmf?ao+|rofl|xd|hilarious
        |(so|too|very|thats) funny""",
    Remark.GOOD_GAME: """ggs?|ggwp|(good|great|fun|nice) game|(that|this) (was|is) (so |great )?fun
        |thanks for (the game|playing)""",
    Remark.TEASE: """(nice|good) try|you wish|as if|in your dreams|bring it|going down|too slow
        |sucker|loser|better luck""",
    Remark.GLOAT: """gotcha|got you|got em|busted|caught( you)?|knew it|told you|take that|called it
        |too easy|ez|i win|i won|im winning|boom|yay+|wo+ho+|woo+|enjoy (the|those|your)""",
    Remark.INNOCENCE: """i (would |d )?never|id never|trust me|who me|i swear|honest(ly)?|innocent
        |would i lie|(im|i am) not (lying|bluffing|cheating)|i dont (lie|cheat|bluff)|the truth""",
    Remark.PRAISE: r"""well (done|played)|^(so |very |oh )?nice(ly)?|wp|bravo|congrat\w*
        |brilliant|impressive|clever|(good|great) (one|job|call|play|move|bluff|catch|work)
        |amazing|awesome|genius|smooth""",
    Remark.SUSPICION: r"""sus+|suspicious|fishy|hm+|sneaky|liar|lying|cheater
        |(are|is) \w+ (bluffing|cheating|sure)|watching you|onto you|dont trust|yeah right""",
    Remark.NUDGE: """hurry|come on|cmon|wake up|tick tock|your (turn|go|move)|waiting (for|on)|z{3,}
        |(are )?you (still )?(there|asleep|awake)|any day|get on with it|lets go|go go|chop chop""",
    Remark.SURPRISE: "wo+w+|who+a+h?|woah|omg+|wtf|no way|oh my|what$|seriously|unbelievable",
    Remark.GROAN: """u+gh+|a+r+gh+|no{2,}|oh no|damn+|dammit|darn|dang|oof+|ouch|boo+|gr+|rats|smh
        |(not |un)fair|sigh|oops""",
    Remark.HELLO: "hi+|he+y+a?|hello+|hiya|howdy|yo|bye+|goodbye|good ?(morning|night)|cya",
    Remark.LOVE: "love you|miss you|xoxo|x{2,}|hugs",
    Remark.THANKS: "thanks|thank you|thx|cheers",
    Remark.SORRY: "so+rr?y+|my bad|apologies",
}
_EMOJI = {
    Remark.LAUGH: "😂🤣😆😄😁😃😀😅😹💀",
    Remark.PRAISE: "👏👍🙌🔥💯👌🏆",
    Remark.TEASE: "😜😛😝😉🤪",
    Remark.GLOAT: "😎😏😈🥳🎉💪",
    Remark.SUSPICION: "🤔🤨🧐👀🤥🧢❓",
    Remark.INNOCENCE: "😇🤷",
    Remark.SURPRISE: "😮😲😱🤯😳‼",
    Remark.GROAN: "😭😢😩😫😤😡😠🤬🤦🙄👎😞😬",
    Remark.NUDGE: "⏰⏳⌛😴🥱💤",
    Remark.GOOD_GAME: "🤝",
    Remark.HELLO: "👋",
    Remark.LOVE: "❤😍🥰😘💕💖💙💚💛💜🤗",
    Remark.THANKS: "🙏",
}
_TAPBACKS = {
    "laughed": Remark.LAUGH,
    "liked": Remark.PRAISE,
    "loved": Remark.LOVE,
    "disliked": Remark.GROAN,
    "emphasized": Remark.SURPRISE,
    "emphasised": Remark.SURPRISE,
    "questioned": Remark.SUSPICION,
}
_BY_EMOJI = {emoji: remark for remark, listed in _EMOJI.items() for emoji in listed}
_BY_PHRASE = re.compile(
    "|".join(rf"\b(?P<{remark}>{unwrapped(phrases)})\b" for remark, phrases in _PHRASES.items())
)
_DENIED = re.compile(r"\b(?:not|never|isnt|wasnt|aint|dont|no) (?:\w+ )?$")
_QUOTATION = re.compile("[\"“”„«»‘'].*", re.DOTALL)


def remark_in(text: str) -> Remark | None:
    """The first remark in its words, or else in its emoji. Long talk has none."""
    words = words_without_signs(visible(text))
    if len(words) > LONGEST_REMARK:
        return None
    said = sentence(words)
    if (found := _BY_PHRASE.search(said)) and not _DENIED.search(said[: found.start()]):
        return Remark(str(found.lastgroup))
    return _by_emoji(text)


def remark_in_reaction(text: str) -> Remark | None:
    """It looks only before the quotation, which is our own text."""
    reaction = _QUOTATION.sub("", text)
    verb = "".join(words_of(visible(reaction))[:1])
    return None if verb == "removed" else _TAPBACKS.get(verb) or _by_emoji(reaction)


def _by_emoji(text: str) -> Remark | None:
    return next((_BY_EMOJI[char] for char in text if char in _BY_EMOJI), None)
