"""The wording step for an open page: from drafts to the lines that it shows in place of texts."""

from collections.abc import Iterator

from service.model import drafts
from service.model.drafts import Draft
from service.model.notices import Notice, ending, hosts, lobby, news, page, play
from service.model.records import LineKind, PageLine, Reveal
from service.wording.fitting import fit
from service.wording.recipient import Recipient
from service.wording.texts import phrases_for

# The page draws these, or has a button for them.
_DRAWN = (
    *(play.YourTurn, play.YourHand, play.ExamplePlay, play.MayCall, news.NextPlayer),
    *(play.WaitingForPlay, play.WaitingForCalls, play.GameIsPaused, ending.AgainOrRecap),
    *(hosts.HowToDeal, hosts.WaitingForHost, hosts.AskForRematch, hosts.DealOrAskForRematch),
    *(hosts.DealNow, lobby.JoinToPlay, page.OfferLink),
)
# After this many phrases, these go on to say what to text next.
_PHRASES_KEPT: dict[type[Notice], int] = {
    **dict.fromkeys((news.PlayAnnounced, news.PlayReceived, play.PausedBy, play.Finishing), 1),
    **dict.fromkeys((hosts.SignedUp, hosts.OthersAreWaiting), 1),
    play.PlayHeld: 2,
}


def lines_for(draft: Draft) -> Iterator[PageLine]:
    """They are numbered when they are put on the page."""
    to = Recipient(draft.viewpoint, plain=False)
    if draft.kind.talk:
        yield from (PageLine(0, LineKind.TALK, _text([each], to)) for each in draft.notices)
        return
    notices = [notice for notice in draft.notices if not isinstance(notice, _DRAWN)]
    if not notices and draft.kind in (drafts.ANSWER, drafts.HAND):
        notices = list(draft.notices)  # they have asked, and must not be met with silence
    if notices:
        is_deal = any(isinstance(notice, news.GameDealt) for notice in notices)
        kind = LineKind.DEAL if is_deal else LineKind.OTHER
        yield PageLine(0, kind, _text(notices, to), _reveal(notices, to))


def _text(notices: list[Notice], to: Recipient) -> str:
    parts = []
    for notice in notices:
        text, _ = fit(phrases_for(notice, to)[: _PHRASES_KEPT.get(type(notice))], plain=False)
        # The page draws the rest of an ending.
        parts.append(text.partition("\n")[0] if isinstance(notice, ending.GameWon) else text)
    return " ".join(filter(None, parts))


def _reveal(notices: list[Notice], to: Recipient) -> Reveal | None:
    for notice in notices:
        if isinstance(notice, news.CardsShown):
            return Reveal(tuple(to.card_names(notice.result.cards)), notice.result.lie)
    return None
