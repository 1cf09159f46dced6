"""What bots do when a challenge involves them. There is a manner for each bot in a full group."""

from enum import IntEnum

from service.languages import Phrases, message
from service.notices.base import Is, notice
from service.notices.recipient import Recipient


class Occasion(IntEnum):
    """What a challenge did to a bot. Each manner has a remark for each, in this order."""

    WAS_CAUGHT = 0
    WAS_HONEST = 1
    CAUGHT_A_LIE = 2
    CALLED_WRONGLY = 3


@notice(Is.PRIVATE)
def bot_remarked(to: Recipient, seat: int, manner: int, occasion: Occasion) -> Phrases:
    """A bot's manner goes with its name, so the bots of a group differ."""
    return [to.say(MANNERS[manner % len(MANNERS)][occasion], name=to.name(seat))]


MANNERS = (
    # A machine, a bundle of nerves, a show-off, a grump, a gentleman, a diva and a sleepyhead.
    (
        message("{name} reports a glitch."),
        message("{name} finds no errors."),
        message("{name} beeps in triumph."),
        message("{name} recalibrates."),
    ),
    (
        message("{name} hides under the table."),
        message("{name} breathes again."),
        message("{name} is shocked it worked."),
        message("{name} squeaks an apology."),
    ),
    (
        message("{name} meant to do that."),
        message("{name} takes a bow."),
        message("{name} polishes its trophy."),
        message("{name} blames the lighting."),
    ),
    (
        message("{name} grumbles."),
        message("{name} told you so."),
        message("{name} almost smiles."),
        message("{name} demands a recount."),
    ),
    (
        message("{name} tips its hat."),
        message("{name} forgives the doubt."),
        message("{name} hates to have asked."),
        message("{name} begs your pardon."),
    ),
    (
        message("{name} faints."),
        message("{name} is deeply wounded."),
        message("{name} points and shrieks."),
        message("{name} flounces off."),
    ),
    (
        message("{name} was half asleep."),
        message("{name} yawns."),
        message("{name} opens one eye."),
        message("{name} must have dreamt it."),
    ),
)
