"""What bots do when a challenge involves them. There is a manner for each bot in a full group."""

from enum import Enum, auto

from service.languages import Phrases, message
from service.notices.base import Is, notice
from service.notices.recipient import Recipient


class Occasion(Enum):
    """What a challenge did to a bot."""

    WAS_CAUGHT = auto()
    WAS_HONEST = auto()
    CAUGHT_A_LIE = auto()
    CALLED_WRONGLY = auto()


@notice(Is.PRIVATE)
def bot_remarked(to: Recipient, seat: int, manner: int, occasion: Occasion) -> Phrases:
    """A bot's manner goes with its name, so the bots of a group differ."""
    return [to.say(MANNERS[manner % len(MANNERS)][occasion], name=to.name(seat))]


def _manner(caught: str, honest: str, caught_a_lie: str, wrong: str) -> dict[Occasion, str]:
    return dict(zip(Occasion, (caught, honest, caught_a_lie, wrong), strict=True))


MANNERS = (
    # A machine, a bundle of nerves, a show-off, a grump, a gentleman, a diva and a sleepyhead.
    _manner(
        message("{name} reports a glitch."),
        message("{name} finds no errors."),
        message("{name} beeps in triumph."),
        message("{name} recalibrates."),
    ),
    _manner(
        message("{name} hides under the table."),
        message("{name} breathes again."),
        message("{name} is shocked it worked."),
        message("{name} squeaks an apology."),
    ),
    _manner(
        message("{name} meant to do that."),
        message("{name} takes a bow."),
        message("{name} polishes its trophy."),
        message("{name} blames the lighting."),
    ),
    _manner(
        message("{name} grumbles."),
        message("{name} told you so."),
        message("{name} almost smiles."),
        message("{name} demands a recount."),
    ),
    _manner(
        message("{name} tips its hat."),
        message("{name} forgives the doubt."),
        message("{name} hates to have asked."),
        message("{name} begs your pardon."),
    ),
    _manner(
        message("{name} faints."),
        message("{name} is deeply wounded."),
        message("{name} points and shrieks."),
        message("{name} flounces off."),
    ),
    _manner(
        message("{name} was half asleep."),
        message("{name} yawns."),
        message("{name} opens one eye."),
        message("{name} must have dreamt it."),
    ),
)
