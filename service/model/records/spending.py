"""What a group's texts have cost, and whose allowance pays for them."""

from msgspec import Struct

from service.model.addresses import PhoneKey


class Spending(Struct, frozen=True, omit_defaults=True):
    """What a group's latest game has cost: see `conversation.limits.game_budget`."""

    total: int = 0
    host_is_warned: bool = False
    is_last_round: bool = False


class Payer(Struct, frozen=True, omit_defaults=True):
    """Whoever wrote to a group last, and so pays for its timeouts: see `limits.allowance`."""

    phone: PhoneKey
    left: int  # what was left of their allowance when they wrote
    owed: int = 0  # the cost of the texts that have gone since
    last_mover: PhoneKey = ""
