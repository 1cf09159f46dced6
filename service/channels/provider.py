"""What a provider's folder gives the rest of the service, beside its channels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from re import Pattern

from flask import Blueprint

from service.channels.base import Channel
from service.channels.findings import RUN_CONNECT, Finding, SetupStep
from service.channels.links import JoinLink
from service.model.messages import Inbound, SendError
from service.settings import Settings


@dataclass(frozen=True)
class Handlers:
    """Where a provider's routes hand over what they receive."""

    receive: Callable[[Inbound], object]
    # Takes a sent text's id, its address, any failure, and whether it has reached the phone.
    report: Callable[[str, str, SendError | None, bool], None]
    ignore: Callable[[str, str], None]  # takes the address and region of a sender who may not play


@dataclass(frozen=True)
class Provider:
    name: str  # the first part of its routes' paths
    titles: Mapping[str, str]  # its channels, and what people call each
    open: Callable[[Settings], Mapping[str, Channel]]
    routes: Callable[[Mapping[str, Channel], Handlers], Blueprint]
    inbound_endpoint: str  # the route that receives texts, which is timed
    # Takes a channel's name and contact, the text to send, and the join code in that text, if any.
    join_link: Callable[[str, str, str, str], JoinLink]
    # Takes the two halves of a typed `whatsapp:(555) 123-0001`. Gives None for another provider's.
    parse_address: Callable[[str, str, Settings], str | None]
    redactions: Sequence[tuple[Pattern[str], str]]  # what to replace in a log line, and with what
    check: Callable[[Settings], Iterable[Finding]]  # for `bluffline doctor`
    changes: Callable[[Settings], Iterable[SetupStep]]  # for `bluffline connect`
    # For `doctor --live`: each configured channel's number or bot name. It may use the network.
    contacts: Callable[[Settings], Mapping[str, str]] = lambda _: {}
    # For the operator's search: every address at this provider that some digits could stand for.
    addresses_like: Callable[[str], Iterable[str]] = lambda _: ()
    if_unsigned: str = RUN_CONNECT  # what `doctor` advises when a webhook's signature is wrong
    reports_delivery: bool = False
