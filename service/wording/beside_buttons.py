"""Our usual wording, less what it says about texting next, for where buttons say that."""

from service.model.notices import Notice, ending, hosts, lobby, news, page, play
from service.wording.fitting import Phrases

_HAS_A_BUTTON = (
    *(play.ExamplePlay, play.MayCall, ending.AgainOrRecap, lobby.JoinToPlay, page.OfferLink),
    news.OthersMayCall,
    *(hosts.HowToDeal, hosts.AskForRematch, hosts.DealOrAskForRematch, hosts.DealNow),
)
# After this many phrases, these go on to say what to text next.
_PHRASES_KEPT: dict[type[Notice], int] = {
    **dict.fromkeys((news.PlayAnnounced, news.PlayReceived, play.PausedBy), 1),
    **dict.fromkeys((hosts.SignedUp, hosts.OthersAreWaiting, play.PausedForSilence), 1),
    play.PlayHeld: 2,
}


def has_a_button(notice: Notice) -> bool:
    return isinstance(notice, _HAS_A_BUTTON)


def shortened(notice: Notice, phrases: Phrases) -> Phrases:
    return phrases[: _PHRASES_KEPT.get(type(notice))]
