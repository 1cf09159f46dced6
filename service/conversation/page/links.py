"""LINK. `seating.step_away` revokes one."""

from service.conversation.page import presence
from service.conversation.sender import Sender
from service.model import drafts
from service.model.notices import page
from service.model.page_links import digest_of, new_token, page_url
from service.model.records import Page


def send_link(sender: Sender) -> None:
    public_url, me = sender.world.policy.public_url, sender.present_seat
    if not public_url:
        sender.explain(page.NoTablePage())
    elif me is None:
        sender.explain(page.LinkNeedsASeat())
    else:
        context, seat = sender.context, sender.context.group.seats[me]
        presence.hand_back(context, me)
        token = new_token(context.group.code, sender.world.rng)
        link = page.YourLink(page_url(public_url, token), replaces_one=seat.page is not None)
        seat.page = Page(digest_of(token))
        sender.reply(link, kind=drafts.LINK)
