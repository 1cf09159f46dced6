"""Which drafts for one phone may share a text."""

from msgspec.structs import replace

from service.drafts import Draft
from service.model.messages import Traits
from service.notices import news


def may_join(before: Draft, draft: Draft, traits: Traits) -> bool:
    """A tail may follow any text. Where texts cost money, a move may follow the move before it."""
    # A text with a topic may be dropped from the outbox, so nothing else is put into it.
    if before.kind.topic or before.kind.alone:
        return False
    if draft.kind.tail or not draft.kind.move:
        return draft.kind.tail
    # To make room, a deal would have to leave out who is playing.
    names_friends = any(
        n.kind is news.game_dealt and n.facts["with_friends"] for n in before.notices
    )
    is_news = before.kind.of_game or before.kind.move
    return is_news and traits.price_out > 0 and not names_friends


def draft_for_outbox(before: Draft, draft: Draft) -> Draft:
    """The joined text prompts for the later move, but must not be dropped or expire with it."""
    if not (draft.kind.move or draft.ticket):
        return before
    kind = replace(draft.kind, topic="", replaces=before.kind.replaces or draft.kind.replaces)
    ticket, valid_ms = draft.ticket or before.ticket, max(before.valid_ms, draft.valid_ms)
    return replace(draft, kind=kind, ticket=ticket, valid_ms=valid_ms)
