"""Each player's language. Their first words set it, and after that only they can change it."""

from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.languages import supported
from service.model.commands import ChooseLanguage, Command, Rename, Talk, Word
from service.model.languages import ENGLISH_CODE
from service.model.messages import Inbound
from service.notices import general
from service.planned_texts import TAIL
from service.reading.lexicon import language_of


def note_first_words(sender: Sender, inbound: Inbound, body: str) -> None:
    """If nothing shows their language, as with a bare join code, we wait for their next text."""
    if sender.player.language:
        return
    is_a_name = sender.player.was_asked_name and len(body.split()) == 1
    written = None if inbound.press or inbound.page_link or is_a_name else language_of(body)
    if written == ENGLISH_CODE and body.startswith("/"):  # a menu's commands are in English
        written = None
    chat = sender.chat_context
    if code := written or supported(inbound.language) or (chat and chat.group.chat_language):
        _set(sender, code)


@handles(Word.LANGUAGE)
def choose(sender: Sender, command: ChooseLanguage) -> None:
    if command.code is None:
        sender.reply(general.languages())
    else:
        way_back = [] if sender.language == command.code else [sender.language]
        note_choice(sender, command.code)
        sender.explain(general.LANGUAGE_CHOSEN, *map(general.language_offered, way_back))


def offer_once(sender: Sender, command: Command, body: str) -> None:
    """Offer to switch, if the player writes in another language than the one we answer in."""
    player = sender.player
    if player.was_offered_language or isinstance(command, Talk | Rename) or not player.language:
        return
    # English commands work for everyone, so using one is no sign of wanting English.
    if (written := language_of(body)) and written not in (player.language, ENGLISH_CODE):
        player.was_offered_language = True
        sender.reply(general.language_offered(written), kind=TAIL)


def note_choice(sender: Sender, code: str) -> None:
    _set(sender, code)
    sender.player.was_offered_language = True


def _set(sender: Sender, code: str) -> None:
    sender.player.language = code
    for _, seat in sender.seats:
        seat.language = code
