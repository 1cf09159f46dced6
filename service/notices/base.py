"""What every notice has. A field that holds a player is the number of their seat."""

from collections.abc import Sequence

from msgspec import Struct

from service.languages import Phrases
from service.model.offers import Offered
from service.notices.recipient import Recipient


class Notice(Struct):
    """Something to tell one player. Give it a `text`, or `words` if it has fields."""

    text = ""
    page_text = ""  # for a prompt: the table page's heading
    is_public = False  # it may answer a command that was typed in a shared chat
    has_a_button = False  # it only says what to text next, so it is left out beside buttons
    is_drawn = False  # the table page shows this without a line
    is_receipt = False  # whoever pressed a button in a shared chat needs it beside the news
    looks_ahead = False  # any later news makes it stale
    is_a_question = False  # its `offers` are the only buttons that its text has

    def words(self, to: Recipient) -> Phrases:
        return [to.say(self.text)]

    def heading(self, to: Recipient) -> str:
        """Give a prompt this in place of a `page_text` if it has fields."""
        return to.text(self.page_text)

    def offers(self) -> Sequence[Offered]:
        """The buttons that it brings, beside those of its recipient's prompt."""
        return ()


class Public(Notice):
    """A notice that depends on nobody's cards."""

    is_public = True


class _Fixed(Notice):
    text: str
    is_public: bool


def public(text: str) -> Notice:
    """A notice that is only its text."""
    return _Fixed(text, is_public=True)


def private(text: str) -> Notice:
    return _Fixed(text, is_public=False)
