"""What phones add or send by themselves: signatures, reactions and automatic replies."""

import re
from collections.abc import Sequence

from service.languages import CODES, language_for
from service.model.commands import Word
from service.reading.card_words import card_tokens
from service.reading.name_matching import name_key
from service.reading.vocabulary import KNOWN_WORDS
from service.reading.words import WORD, word_set, words_of

_QUOTES = '"“”„«»「」『』'
_QUOTE = re.compile(f"[{_QUOTES}]")
_REACTION = re.compile(
    r"\W{0,12}(?:(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted"
    rf"|removed)\b[^{_QUOTES}]{{0,40}}?(?:[{_QUOTES}‘']|\b(?:image|photo|message|attachment)\b)"
    rf"|to\W{{1,4}}(?<=[{_QUOTES}]))",
    re.IGNORECASE,
)
_SHORTEST_QUOTE, _LONGEST_REACTION = 3, 8  # words inside the quotation marks, and outside
_AUTOMATIC = re.compile(
    r"""\b(?:(?:i'?m|i\ am|is|currently|while)\ driving|driving\ (?:right\ now|now|with|mode|focus)
    |^driving|behind\ the\ wheel|do\ not\ disturb|focus\ (?:turned|mode)|notifications\ silenced
    |not\ receiving\ notifications|auto(?:matic|mated)?[\ -]?(?:reply|response|message|text)
    |out\ of\ (?:the\ )?office|can'?t\ (?:talk|text|reply|respond)|in\ a\ meeting
    |(?:i'?ll|will)\ (?:get\ back\ to\ you|call\ you\ (?:back|later))|sent\ from\ my\ car
    |message\ blocking|unable\ to\ (?:receive|send|deliver)|not\ (?:be\ )?delivered|undeliverable
    |no\ longer\ in\ service|landline|not\ monitored
    |conduciendo|manejando|respuesta\ automática|je\ conduis|au\ volant|réponse\ automatique
    |ich\ fahre|automatische\ antwort|estou\ (?:dirigindo|a\ conduzir)|resposta\ automática
    |sto\ guidando|alla\ guida|risposta\ automatica|за\ рулем|за\ рулём|автоответ)\b
    |運転中|自動返信|正在驾驶|正在开车|自动回复|운전\ 중""",
    re.IGNORECASE | re.VERBOSE,
)

_KEYWORDS = {language_for(code).keyword(word.keyword) for code in CODES for word in Word}

_FOOTER = re.compile(
    r"\b(?:sent (?:from|via|with|using)|get outlook for|enviado (?:desde|do)|envoyé (?:de|depuis)"
    r"|von meinem|inviato da)\b.{0,80}\Z",
    re.IGNORECASE | re.DOTALL,
)
_SIGN_OFF = re.compile(r"\n[ \t]{0,8}(?:[-~_*=]|(?i:thanks|regards|cheers|best|love),)")
_DASH = re.compile(r"[-~\n](?<![^\W_]-)")  # but not the hyphen of "Mary-Jo"
_SECOND_THOUGHTS = word_set(
    """wait no not dont maybe or and also plus instead kidding joking oops actually but if unless
    later ignore"""
)
_LONGEST_SIGNATURE = 120  # characters


def is_reaction(text: str) -> bool:
    """Whether the text is a phone's reaction in English, like `Liked “...”`."""
    return _REACTION.match(text) is not None


def is_automatic(text: str) -> bool:
    """Whether the text is an automatic reply, or a reaction: a few words around a quotation."""
    first, *quoted = _QUOTE.split(text)
    if quoted:
        last = quoted.pop() if len(quoted) > 1 else ""
        inside, outside = " ".join(quoted).split(), f"{first} {last}".split()
        if len(inside) >= _SHORTEST_QUOTE and 0 < len(outside) <= _LONGEST_REACTION:
            return True
    return _AUTOMATIC.search(text.replace("’", "'")) is not None


def quotes_us(typed: str) -> bool:
    """Whether the text echoes one of ours, which name several commands in capitals."""
    return not typed.isupper() and len(_KEYWORDS.intersection(WORD.findall(typed))) > 1


def without_signature(typed: str, own_names: Sequence[str]) -> str:
    """The text without a footer, a line of signature, or the sender's name after a dash."""
    if footer := _FOOTER.search(typed):
        typed = typed[: footer.start()]
    if (sign_off := _SIGN_OFF.search(typed)) and _is_signature(typed[sign_off.start() :]):
        return typed[: sign_off.start()]
    text, name = _split_at_dash(typed)
    if not name or not text.strip() or name_key(name) not in map(name_key, own_names):
        return typed
    # "7 -Jack" from Jack may be two cards. Adding a question mark makes us ask first.
    return f"{text}?" if _is_card(name_key(name)) else text


def without_trailing_name(typed: str) -> str | None:
    """The text before what looks like anybody's name after a dash, as in "k k 7 -Ann"."""
    text, name = _split_at_dash(typed)
    looks_like_name = name.istitle() and len(name.split()) <= 2 and _is_signature(name)
    return text if looks_like_name else None


def _split_at_dash(typed: str) -> tuple[str, str]:
    typed = typed.rstrip(" \t\r\n-~")
    dashes = list(_DASH.finditer(typed))
    return (typed[: dashes[-1].start()], typed[dashes[-1].end() :]) if dashes else (typed, "")


def _is_signature(tail: str) -> bool:
    """An ending with a card, a command or a second thought in it is part of the message."""
    if len(tail) > _LONGEST_SIGNATURE:
        return False
    words = words_of(tail)
    if len(words) <= 2:
        matters = any(word in KNOWN_WORDS or card_tokens((word,)) for word in words)
    else:
        matters = any(map(_is_card, words))
    return not matters and _SECOND_THOUGHTS.isdisjoint(words)


def _is_card(word: str) -> bool:
    """Whether the word surely names a card. "A" and the digits of a phone number do not."""
    tokens = card_tokens((word,)) or ()
    if word == "a" or (word.isdigit() and len(tokens) > 1):
        return False
    return any((token.rank or token.plural or token.card) and not token.guessed for token in tokens)
