"""Entries of the journal as lines on a page, and planned texts that must wait as entries."""

from msgspec.structs import replace

from engine.events import TurnedOver
from service import planned_texts
from service.languages.fitting import fit
from service.model import journal
from service.model.inputs import Policy
from service.model.journal import CardsShown, Chooser, Entry, Message
from service.model.page_view import LineKind, PageLine, Reveal
from service.notices import news, talk
from service.notices.base import Notice
from service.notices.recipient import Recipient, Viewpoint
from service.planned_texts import PlannedText


def page_line(entry: Entry, notices: list[Notice], seen_from: Viewpoint) -> PageLine | None:
    if isinstance(entry.fact, Message):
        return entry.fact.on_page and replace(entry.fact.on_page, number=entry.number)
    if not notices:
        return None
    to = Recipient(seen_from, plain=False, on_page=True)
    return _acted_out(PageLine(entry.number, _kind(entry, to), _text(notices, to)), entry, to)


def word_message(planned: PlannedText, policy: Policy) -> Message:
    """Word a text that cannot go now, without its prompt: a page or later text has its own."""
    notices = [notice for notice in planned.notices if not notice.is_a_prompt]
    by_text = _text(notices, Recipient(planned.viewpoint, policy.traits_of(planned.to).plain))
    if not notices and planned.kind in (planned_texts.ANSWER, planned_texts.HAND):
        notices = list(planned.notices)  # they have asked, and must not be met with silence
    on_page = _text(notices, Recipient(planned.viewpoint, plain=False, on_page=True))
    line = PageLine(0, LineKind.REPORT if "\n" in on_page else LineKind.OTHER, on_page)
    if planned.kind.talk:
        line = replace(line, kind=LineKind.TALK, seat=planned.speaker, bubble=on_page)
    return Message(line if on_page else None, by_text)


def _text(notices: list[Notice], to: Recipient) -> str:
    return fit([phrase for notice in notices for phrase in notice.words(to)], to.plain)[0]


def _kind(entry: Entry, to: Recipient) -> LineKind:
    match entry.fact:
        case journal.Said():
            return LineKind.TALK
        case journal.GameDealt():
            return LineKind.DEAL
        case journal.PlayMade(chooser=Chooser.CLOCK) | journal.TurnPassed(chooser=Chooser.CLOCK):
            return LineKind.OTHER
        case journal.TurnPassed(cleared=cleared) if cleared:
            return LineKind.OTHER
        case CardsShown(voided=int(voided)) if voided == to.seat:
            return LineKind.OTHER
        case journal.PlayMade() | journal.TurnPassed() | CardsShown():
            return LineKind.MOVE
        case journal.CardsDrawn() | journal.GameWon():
            return LineKind.MOVE
    return LineKind.OTHER


def _acted_out(line: PageLine, entry: Entry, to: Recipient) -> PageLine:
    ids = entry.seats
    match entry.fact:
        case journal.Said(seat, words, _, stock_phrase):
            said = words or (to.text(talk.STOCK_PHRASES[stock_phrase]) if stock_phrase else "")
            return replace(line, seat=ids[seat], bubble=said)
        case journal.PlayMade(play):
            return replace(line, seat=ids[play.seat], played=play.count)
        case journal.TurnPassed(seat):
            return replace(line, seat=ids[seat], bubble=to.text("Pass"))
        case journal.CardsDrawn(seat):
            return replace(line, seat=ids[seat], bubble=line.text)
        case CardsShown(result):
            line = replace(line, reveal=_reveal(result, ids, to))
            if result.caller is None:
                return line
            return replace(line, seat=ids[result.caller], bubble=to.text("BS!"))
    return line


def _reveal(result: TurnedOver, ids: tuple[int, ...], to: Recipient) -> Reveal:
    return Reveal(
        list(map(str, result.cards)),
        [str(card) for card in result.cards if not card.fits(result.play.claim)],
        caption=_text([news.challenge_caption(result)], to),
        taker=None if result.taker is None else ids[result.taker],
        taken=result.taken,
    )
