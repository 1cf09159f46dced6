"""What bots do when a challenge involves them. There is a manner for each bot in a full group."""

from service.model.notices.talk import Occasion


def _manner(caught: str, honest: str, caught_a_lie: str, wrong: str) -> dict[Occasion, str]:
    return dict(zip(Occasion, (caught, honest, caught_a_lie, wrong), strict=True))


MANNERS = (
    # A machine, a bundle of nerves, a show-off, a grump, a gentleman, a diva and a sleepyhead.
    _manner("reports a glitch", "finds no errors", "beeps in triumph", "recalibrates"),
    _manner(
        "hides under the table", "breathes again", "is shocked it worked", "squeaks an apology"
    ),
    _manner("meant to do that", "takes a bow", "polishes its trophy", "blames the lighting"),
    _manner("grumbles", "told you so", "almost smiles", "demands a recount"),
    _manner("tips its hat", "forgives the doubt", "hates to have asked", "begs your pardon"),
    _manner("faints", "is deeply wounded", "points and shrieks", "flounces off"),
    _manner("was half asleep", "yawns", "opens one eye", "must have dreamt it"),
)
