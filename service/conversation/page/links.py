"""LINK: texting a player a secret link to their table page. A new link revokes the old one."""

from msgspec.structs import replace

from service.conversation.handlers import handles
from service.conversation.limits import budget
from service.conversation.page import presence
from service.conversation.sender import Sender
from service.model.commands import Word
from service.model.page_links import digest_of, new_token, page_url
from service.model.records import Page
from service.notices import limits, page
from service.planned_texts import LINK


@handles(Word.LINK)
def send_link(sender: Sender, _: Word) -> None:
    world, me = sender.world, sender.seat
    if not world.policy.public_url:
        sender.explain(page.NO_TABLE_PAGE)
    elif me is None:
        sender.explain(page.LINK_NEEDS_A_SEAT)
    elif budget.is_spent_for(sender.address, world):
        # This LINK came from a page. A new link could not be texted, so the old one is kept.
        sender.reply(limits.CAP_REACHED)
    else:
        group, seat = sender.group, sender.group.seats[me]
        presence.hand_back(sender.context, me)
        token, old = new_token(group.code, world.rng), seat.page
        seat.page = replace(old or Page(""), link=digest_of(token))
        link = page.your_link(page_url(world.policy.public_url, token), replaces_one=bool(old))
        sender.reply(link, kind=LINK)
