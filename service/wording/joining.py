"""Which planned texts for one phone may share a text."""

from msgspec.structs import replace

from service.model.messages import Traits
from service.notices import news
from service.planned_texts import PlannedText


def may_join(before: PlannedText, planned: PlannedText, traits: Traits) -> bool:
    """A tail may follow any text. Where texts cost money, a move may follow the move before it."""
    # A text with a topic may be dropped from the outbox, so nothing else is put into it.
    if before.kind.topic or before.kind.alone:
        return False
    if planned.kind.tail or not planned.kind.move:
        return planned.kind.tail
    # Nothing is joined to a deal among friends, which would drop their names to make room.
    names_friends = any(
        n.kind is news.game_dealt and n.facts["with_friends"] for n in before.notices
    )
    is_news = before.kind.of_game or before.kind.move
    return is_news and traits.price_out > 0 and not names_friends


def joined_for_outbox(before: PlannedText, planned: PlannedText) -> PlannedText:
    """The joined text is the later prompt, but holds earlier news, so it must not be replaced."""
    if not (planned.kind.move or planned.prompt_number):
        return before
    kind = replace(planned.kind, topic="", replaces=before.kind.replaces or planned.kind.replaces)
    prompt_number = planned.prompt_number or before.prompt_number
    valid_ms = max(before.valid_ms, planned.valid_ms)
    return replace(planned, kind=kind, prompt_number=prompt_number, valid_ms=valid_ms)
