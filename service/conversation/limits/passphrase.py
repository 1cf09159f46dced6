"""`HOST_PASSPHRASE`, which a phone gives once before it may start games."""

import hmac
import string
import unicodedata

from service.conversation.limits.guards import ASKED_PASSPHRASE, PASSPHRASE_TRIES
from service.conversation.sender import Sender
from service.notices import limits

_AROUND_WORDS = string.punctuation + "“”‘’"


def take(sender: Sender, body: str) -> str | None:
    """If the text has the passphrase at its start, its second word or its end, returns the rest."""
    player, phrase = sender.player, sender.world.policy.passphrase
    if not phrase or sender.has_pressed:
        return None
    is_playing = any(context.group.table and seat.present for context, seat in sender.seats)
    if is_playing and not ASKED_PASSPHRASE.is_spent(sender):
        return None
    ASKED_PASSPHRASE.clear(sender)
    if not player.vouched and PASSPHRASE_TRIES.add(sender) > PASSPHRASE_TRIES.most:
        return None
    secret, words = phrase.split(), body.split()
    for start in (0, 1, max(0, len(words) - len(secret))):
        end = start + len(secret)
        if hmac.compare_digest(_folded(words[start:end]), _folded(secret)):
            player.vouched = True
            return " ".join(words[:start] + words[end:])
    return None


def is_needed(sender: Sender) -> bool:
    return bool(sender.world.policy.passphrase) and not sender.player.vouched


def may_host(sender: Sender) -> bool:
    """Returns whether the phone may start a game, and otherwise asks it for the passphrase."""
    if not is_needed(sender):
        return True
    ASKED_PASSPHRASE.add(sender)
    locked = PASSPHRASE_TRIES.is_spent(sender)
    sender.reply(limits.TOO_MANY_PASSPHRASE_TRIES if locked else limits.NEEDS_PASSPHRASE)
    return False


def _folded(words: list[str]) -> bytes:
    folded = (unicodedata.normalize("NFKC", word).casefold().replace("’", "'") for word in words)
    return " ".join(word.strip(_AROUND_WORDS) or word for word in folded).encode()
