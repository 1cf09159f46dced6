"""Bots, which know only their seat's view and what that seat has seen."""

from engine.bots.decisions import choose_play, remember, wants_to_call
from engine.bots.hints import CallHint, CallReason, PlayHint, PlayReason, hint_call, hint_play
from engine.bots.levels import Level
from engine.bots.memory import Memory

__all__ = [
    "CallHint",
    "CallReason",
    "Level",
    "Memory",
    "PlayHint",
    "PlayReason",
    "choose_play",
    "hint_call",
    "hint_play",
    "remember",
    "wants_to_call",
]
