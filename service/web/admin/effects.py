"""Who would be told of an operator's change, and whether it would end the group."""

from msgspec import Struct

from service.model.inputs import Change
from service.model.records import Group


class Effects(Struct, frozen=True):
    who_is_told: str  # in sentences
    ends_group: bool


def effects_of(group: Group, change: Change) -> Effects:
    after = change.groups.get(group.code)
    reached = {text.to for text in change.texts}
    reached |= {seat.address for seat in (after.seats if after else []) if seat.open_page}
    asleep = {each.text.to for each in (after.delayed if after else ())}
    now, later, never = list[str](), list[str](), list[str]()
    for seat in group.seats:
        route = group.chat.address if group.chat and group.follows_chat(seat) else seat.address
        if seat.is_here and route in reached:
            now.append(seat.name.shown)
        elif seat.is_here and route in asleep:
            later.append(seat.name.shown)
        elif seat.address:
            never.append(seat.name.shown)
    sentences = [f"Told now: {', '.join(now)}." if now else "Nobody is told now."]
    if later:
        sentences.append(f"Told when their quiet hours end: {', '.join(later)}.")
    if never:
        sentences.append(f"Not told, being away or out of reach: {', '.join(never)}.")
    return Effects(" ".join(sentences), ends_group=not (after and after.seats))
