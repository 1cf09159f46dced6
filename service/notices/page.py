"""Notices about the table page."""

from service.languages import Phrases, message
from service.notices.base import Notice, private
from service.notices.recipient import Recipient

NO_TABLE_PAGE = private("This Bluffline has no table page, so we play right here.|No page here.")
LINK_NEEDS_A_SEAT = private(
    "{LINK} opens a live table once you're in a group.|{LINK} needs a seat."
)
BACK_TO_TEXTS = private("Your table page is closed, so it's back to texts.|Back to texts.")


class OfferLink(Notice):
    is_for_a_long_game: bool = False

    has_a_button = True

    def words(self, to: Recipient) -> Phrases:
        quicker = message(
            "It's far quicker at the live table: text {LINK}.|{LINK} opens a live table."
        )
        offer = message(
            "Text {LINK} for a live table.|{LINK} opens a live table.|{LINK}: live table."
        )
        return [to.say(quicker if self.is_for_a_long_game else offer)]


class YourLink(Notice):
    url: str
    replaces_one: bool

    def words(self, to: Recipient) -> Phrases:
        return [
            to.say("Your seat at the live table.|Your live table."),
            to.say("It shows your cards, so don't share it."),
            to.say("Texts pause while it's open.|"),
            to.say("Your old link no longer works.|") if self.replaces_one else "",
            self.url,
        ]
