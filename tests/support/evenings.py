"""Getting a `FakeConversation` through whole games, in one group or in several."""

import dataclasses

from msgspec.structs import replace

from service.games import VOICES
from tests.support.examples import example_play
from tests.support.fake_conversation import TRAITS, FakeConversation
from tests.support.player import INVITATION

FAMILY = {
    "Mum": "+12025551001",
    "Dad": "telegram:2",
    "Bea": "whatsapp:+34612345678",
    "Kit": "+14155551004",
}


def code_in(invitation):
    return INVITATION.search(invitation)[1]


def allow_nudges(conversation):
    traits = {**TRAITS, "whatsapp": replace(TRAITS["whatsapp"], can_nudge=True)}
    conversation.policy = dataclasses.replace(conversation.policy, traits=traits)


def family(can_nudge=False, **policy):
    """Four on three channels and in three zones, who have just finished a short game."""
    conversation = FakeConversation(seed=5, max_plays=3, **policy)
    conversation.addresses |= FAMILY
    if can_nudge:
        allow_nudges(conversation)
    conversation.gather(*FAMILY, new="new quick").text("Bea", "español")
    conversation.text("Mum", "deal")
    play_out(conversation)
    return conversation


def make_a_move(conversation, code):
    """Whoever is awaited plays our example or lets a play go, naming the group if they must."""
    group = conversation.groups[code]
    number = group.awaited()[0]
    seat, view = group.seats[number], group.view(number)
    body = example_play(VOICES[group.game], view) if view.turn == number else "ok"
    who = next(name for name, each in conversation.addresses.items() if each == seat.address)
    if "Which game" in conversation.text(who, body):
        conversation.text(who, code)


def play_out(conversation, code=None):
    code = code or conversation.group.code
    while conversation.groups[code].table:
        make_a_move(conversation, code)
