"""Which drafts for one phone may share a text, and what that text keeps of each."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.drafts import Draft
from service.model.messages import Traits
from service.notices import in_game, news
from service.notices.base import Is, Notice


def may_join(before: Draft, draft: Draft, traits: Traits) -> bool:
    """A tail may follow any text. Where texts cost money, a move may follow the move before it."""
    # A text with a topic may be dropped from the outbox, so nothing else is put into it.
    if before.kind.topic or before.kind.alone:
        return False
    if draft.kind.move:
        # To make room, a deal would have to leave out who is playing.
        names_friends = any(
            n.kind is news.game_dealt and n.facts["with_friends"] for n in before.notices
        )
        return before.kind.of_game and traits.price_out > 0 and not names_friends
    return draft.kind.tail and not draft.ticket


def parts_after_joining(parts: Sequence[Draft], draft: Draft) -> list[Draft]:
    """The parts of a text once the draft is added, without what that makes stale or repeats."""
    has_hand = in_game.your_hand() in draft.notices

    def is_stale(notice: Notice) -> bool:
        is_overtaken = notice.has(Is.LOOKING_AHEAD) and bool(draft.kind.replaces)
        return is_overtaken or (has_hand and notice == in_game.your_hand())

    kept = [replace(part, notices=[n for n in part.notices if not is_stale(n)]) for part in parts]
    return [*kept, draft]


def draft_for_outbox(before: Draft, draft: Draft) -> Draft:
    """The joined text prompts for the later move, but must not be dropped or expire with it."""
    if not draft.kind.move:
        return before
    kind = replace(draft.kind, topic="", replaces=before.kind.replaces or draft.kind.replaces)
    ticket, valid_ms = draft.ticket or before.ticket, max(before.valid_ms, draft.valid_ms)
    return replace(draft, kind=kind, ticket=ticket, valid_ms=valid_ms)
