"""What a provider's folder gives the rest of the service, beside its channels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from re import Pattern

from flask import Blueprint

from service.channels.base import Channel
from service.channels.findings import RUN_CONNECT, Finding, Step
from service.channels.links import JoinLink
from service.model.messages import Inbound, SendError
from service.settings import Settings


@dataclass(frozen=True)
class Handlers:
    """Where a provider's routes hand over what they receive."""

    receive: Callable[[Inbound], object]
    # A text's id, its address, any failure, and whether it has reached the phone.
    report: Callable[[str, str, SendError | None, bool], None]
    ignore: Callable[[str, str], None]  # the address and the region of a sender who may not play


@dataclass(frozen=True)
class Provider:
    name: str  # its routes start with this
    titles: Mapping[str, str]  # its channels, and what people call each
    open: Callable[[Settings], Mapping[str, Channel]]
    routes: Callable[[Mapping[str, Channel], Handlers], Blueprint]
    inbound_endpoint: str  # the route that receives texts, which is timed
    # From a channel's name and contact, the text to send, and the join code in it, if any.
    join_link: Callable[[str, str, str, str], JoinLink]
    # From the two halves of a typed `whatsapp:(555) 123-0001`. None if it is another provider's.
    parse_address: Callable[[str, str, Settings], str | None]
    redactions: Sequence[tuple[Pattern[str], str]]  # what to replace in a log line, and with what
    check: Callable[[Settings], Iterable[Finding]]  # for `bluffline doctor`
    changes: Callable[[Settings], Iterable[Step]]  # for `bluffline connect`
    # For `doctor --live`: each configured channel's number or bot name. It may use the network.
    contacts: Callable[[Settings], Mapping[str, str]] = lambda _: {}
    # Every address of its own that a whole number could be, however it is written.
    addresses_like: Callable[[str], Iterable[str]] = lambda _: ()
    if_unsigned: str = RUN_CONNECT  # what to do when we refuse its webhooks
    reports_delivery: bool = False
