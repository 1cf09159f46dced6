"""Which of the entries past a route's cursor are worth telling by text.

A short gap is told in full. A long one is summed up, and always keeps each challenge that changed
the seat's hand, and each ending and reset.
"""

from service.conversation.context import GroupContext
from service.conversation.retelling import Retold, retell
from service.model import journal
from service.model.journal import Action, CardsShown, Chooser
from service.model.records import Seat
from service.notices import news

SHORT_GAP = 4  # entries
CHALLENGES_IN_FULL = 3  # the latest challenges of a long gap
MOST_MESSAGES = 8
_Lasting = (
    journal.GameDealt | journal.PlayoffBegan | journal.Paused | journal.BudgetUsed | journal.Message
)


def news_for(context: GroupContext, seat: Seat | None, after: int) -> list[Retold]:
    """This input's entries are told in full, and so is the latest, which may be the open play."""
    entries = (e for e in context.entries_after(after) if not isinstance(e.fact, journal.Said))
    items = [retell(entry, context.group, seat) for entry in entries]
    items = [item for item in items if item.is_for_reader and item.notices]
    stale = _stale(items, context) if after < context.last_found else []
    items = [item for item in items if item not in stale]
    earlier = [item for item in items[:-1] if item.entry.number <= context.last_found]
    is_short = sum(is_overdue(item, context) for item in earlier) < SHORT_GAP
    return items if is_short else [*_summed_up(earlier), *items[len(earlier) :]]


def is_overdue(item: Retold, context: GroupContext) -> bool:
    """Whether an earlier input would have told it, had its route been open."""
    return item.entry.number <= context.last_found and not item.waits_for_next_text


def is_promised(item: Retold) -> bool:
    """Whether no summary may leave it out. A group chat speaks for all, so gets every challenge."""
    fact, me = item.fact, item.viewpoint.seat
    if isinstance(fact, CardsShown):
        return fact.result.taker is not None and me in (None, fact.result.taker, fact.voided)
    return isinstance(fact, journal.GameWon) or _is_cut_short(item)


def _stale(items: list[Retold], context: GroupContext) -> list[Retold]:
    """What later entries have overtaken, and what the reader did themselves a while ago."""

    def of(kind: type) -> list[Retold]:
        return [item for item in items if isinstance(item.fact, kind)]

    def before_last(later: list[Retold]) -> list[Retold]:
        return items[: items.index(later[-1])] if later else []

    stops = [i for i in items if i in of(journal.Paused) or i.is_action(Action.RESUMED)]
    void = before_last([item for item in items if _is_cut_short(item)])
    return [
        *(stops[:-1] if context.group.table else stops),
        *of(journal.GameReset)[:-1],
        *of(journal.Message)[:-MOST_MESSAGES],
        *(item for item in void if not is_promised(item)),
        *(i for i in before_last(of(journal.GameDealt)) if i.is_an_arrival),
        *(item for item in items if item.entry.number <= context.last_found and _is_own(item)),
    ]


def _summed_up(items: list[Retold]) -> list[Retold]:
    """Keep only what lasts. The prompt that follows shows where the game stands."""
    plays = [item for item in items if isinstance(item.fact, journal.PlayMade)]
    challenges = [i for i in items if isinstance(i.fact, CardsShown) and is_promised(i)]
    summary = []
    for item in items:
        fact = item.fact
        if item in plays[:1]:
            summary.append(item._replace(notices=[news.plays_missed(len(plays))]))
        elif isinstance(fact, CardsShown) and item in challenges:
            is_in_full = item in challenges[-CHALLENGES_IN_FULL:] and fact.result.caller is not None
            in_brief = item._replace(notices=[news.challenge_lost(fact.result)])
            summary.append(item if is_in_full else in_brief)
        elif isinstance(fact, _Lasting) or item.is_action(Action.FINISHED) or is_promised(item):
            summary.append(item)
    return summary


def _is_cut_short(item: Retold) -> bool:
    return isinstance(item.fact, journal.GameReset) or item.is_action(Action.ABANDONED)


def _is_own(item: Retold) -> bool:
    match item.fact:
        case journal.PlayMade(play, _, _, Chooser.PLAYER):
            return play.seat == item.viewpoint.seat
        case journal.Acted(int(by), Action.RESUMED) | journal.Paused(journal.Pause.ASKED, int(by)):
            return by == item.viewpoint.seat
    return False
