"""Notices about the table page."""

from service.languages import Phrases, message
from service.notices.base import Is, notice, private
from service.notices.recipient import Recipient

NO_TABLE_PAGE = private("This Bluffline has no table page, so we play right here.|No page here.")
LINK_NEEDS_A_SEAT = private(
    "{LINK} opens a live table once you're in a group.|{LINK} needs a seat."
)
BACK_TO_TEXTS = private("Your table page is closed, so it's back to texts.|Back to texts.|")


@notice(Is.ON_A_BUTTON)
def offer_link(to: Recipient, is_for_a_long_game: bool = False) -> Phrases:
    quicker = message("It's far quicker at the live table: text {LINK}.|{LINK} opens a live table.")
    offer = message("Text {LINK} for a live table.|{LINK} opens a live table.|{LINK}: live table.")
    return [to.say(quicker if is_for_a_long_game else offer)]


@notice(Is.PRIVATE)
def your_link(to: Recipient, url: str, replaces_one: bool) -> Phrases:
    return [
        to.say("Your seat at the live table.|Your live table."),
        to.say("It shows your cards, so don't share it."),
        to.say("Texts pause while it's open.|"),
        to.say("Your old link no longer works.|") if replaces_one else "",
        url,
    ]
