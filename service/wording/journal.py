"""Entries of the journal as lines on a page, and drafts as entries."""

from msgspec.structs import replace

from engine.events import TurnedOver
from service import drafts
from service.drafts import Draft
from service.languages.fitting import fit
from service.model.inputs import Policy
from service.model.journal import CardsShown, Entry, GameDealt, Message, Said
from service.model.page_view import LineKind, PageLine, Reveal
from service.notices.base import Notice
from service.notices.recipient import Recipient, Viewpoint


def page_line(entry: Entry, notices: list[Notice], seen_from: Viewpoint) -> PageLine | None:
    to, fact = Recipient(seen_from, plain=False, on_page=True), entry.fact
    if isinstance(fact, Message) or not notices:
        line = fact.on_page if isinstance(fact, Message) else None
        return line and replace(line, number=entry.number)
    kinds: dict[type, LineKind] = {Said: LineKind.TALK, GameDealt: LineKind.DEAL}
    shown = _reveal(fact.result, to) if isinstance(fact, CardsShown) else None
    return PageLine(entry.number, kinds.get(type(fact), LineKind.OTHER), _text(notices, to), shown)


def word_message(draft: Draft, policy: Policy) -> tuple[PageLine | None, str]:
    """For a page, which draws the prompt itself, and for a later text, which will have its own."""
    notices = [notice for notice in draft.notices if not notice.is_a_prompt]
    by_text = _text(notices, Recipient(draft.viewpoint, policy.traits_of(draft.to).plain))
    if not notices and draft.kind in (drafts.ANSWER, drafts.HAND):
        notices = list(draft.notices)  # they have asked, and must not be met with silence
    on_page = _text(notices, Recipient(draft.viewpoint, plain=False, on_page=True))
    kind = LineKind.TALK if draft.kind.talk else LineKind.OTHER
    return PageLine(0, kind, on_page) if on_page else None, by_text


def _text(notices: list[Notice], to: Recipient) -> str:
    return fit([phrase for notice in notices for phrase in notice.words(to)], to.plain)[0]


def _reveal(result: TurnedOver, to: Recipient) -> Reveal:
    return Reveal(tuple(to.card_names(result.cards)), result.lie)
