"""Who would be told of an operator's change, and whether it would end the group."""

from collections.abc import Container

from msgspec import Struct

from service.model.addresses import channel_of
from service.model.inputs import Change
from service.model.records import Group

_NOW = "Told now"
_MORNING = "Told when their quiet hours end"
_MENDED = "Told once texts reach them again"
_TRIED = "Tried, although their texts are failing"
_NEVER = "Not told, being away or out of reach"


class Effects(Struct, frozen=True):
    who_is_told: str  # in sentences
    ends_group: bool


def effects_of(group: Group, change: Change, failing_channels: Container[str]) -> Effects:
    after = change.groups.get(group.code)
    names: dict[str, list[str]] = {when: [] for when in (_NOW, _MORNING, _MENDED, _TRIED, _NEVER)}
    for number, seat in enumerate(group.seats):
        if seat.address:
            when = _when_told(group, number, change, failing_channels) if seat.is_here else _NEVER
            names[when].append(seat.name.shown)
    sentences = [f"{when}: {', '.join(told)}." for when, told in names.items() if told]
    nobody_now = [] if names[_NOW] else ["Nobody is told now."]
    return Effects(" ".join([*nobody_now, *sentences]), ends_group=not (after and after.seats))


def _when_told(group: Group, number: int, change: Change, failing_channels: Container[str]) -> str:
    seat, after = group.seats[number], change.groups.get(group.code)
    address = group.chat.address if group.chat and group.follows_chat(seat) else seat.address
    kept = next((each for each in after.seats if each.id == seat.id), None) if after else None
    if kept and kept.open_page:
        return _NOW
    if text := next((text for text in change.texts if text.to == address), None):
        is_failing = group.route_of(number).is_failing or channel_of(address) in failing_channels
        if is_failing:
            return _MENDED if kept else _TRIED
        return _MORNING if text.not_before else _NOW
    if not (after and kept and kept.route.told < after.last_news):
        return _NEVER
    return _MENDED if kept.route.is_failing else _MORNING
