"""Notices that carry an entry of the journal into a later text."""

from service.languages import Phrases
from service.languages.fitting import NEW_LINE
from service.notices.base import Is, Notice, notice
from service.notices.recipient import Recipient, Viewpoint


@notice(Is.PRIVATE)
def earlier(to: Recipient, seen_from: Viewpoint, notices: list[Notice]) -> Phrases:
    """It has a line of its own, so that its `#7` still comes first."""
    then = to.at(seen_from)
    return [NEW_LINE, *(phrase for each in notices for phrase in each.words(then))]


@notice(Is.PRIVATE)
def as_worded(to: Recipient, text: str) -> Phrases:
    return [text]
