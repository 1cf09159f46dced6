"""The wording step for an open page: from drafts to the lines that it shows in place of texts."""

from collections.abc import Iterator

from engine.events import TurnedOver
from service import drafts
from service.drafts import Draft
from service.languages.fitting import fit
from service.model.records import LineKind, PageLine, Reveal
from service.notices import ending, news
from service.notices.base import Is, Notice
from service.notices.recipient import Recipient


def lines_for(draft: Draft) -> Iterator[PageLine]:
    """They are numbered when they are put on the page."""
    to = Recipient(draft.viewpoint, plain=False, on_page=True)
    if draft.kind.talk:
        yield from (PageLine(0, LineKind.TALK, _text([each], to)) for each in draft.notices)
        return
    notices = [n for n in draft.notices if not (n.has(Is.DRAWN) or n.has(Is.ON_A_BUTTON))]
    if not notices and draft.kind in (drafts.ANSWER, drafts.HAND):
        notices = list(draft.notices)  # they have asked, and must not be met with silence
    if notices:
        is_deal = any(notice.kind is news.game_dealt for notice in notices)
        kind = LineKind.DEAL if is_deal else LineKind.OTHER
        yield PageLine(0, kind, _text(notices, to), _reveal(notices, to))


def _text(notices: list[Notice], to: Recipient) -> str:
    parts = []
    for notice in notices:
        text, _ = fit(notice.words(to), plain=False)
        # The page draws the rest of an ending.
        parts.append(text.partition("\n")[0] if notice.kind is ending.game_won else text)
    return " ".join(filter(None, parts))


def _reveal(notices: list[Notice], to: Recipient) -> Reveal | None:
    for notice in notices:
        if notice.kind is news.cards_shown:
            result: TurnedOver = notice.facts["result"]
            return Reveal(tuple(to.card_names(result.cards)), result.lie)
    return None
