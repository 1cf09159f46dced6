"""Players and watchers who talk, and how to tell talk from the game's own texts."""

import re
from random import Random

from tests.support.player import ENDING, PROMPT, Player, hand_in

QUOTATION = re.compile(r'^(?P<name>\w+): "(?P<words>.*)"$', re.MULTILINE)
POINTER = re.compile(r"^(?P<name>\w+) wrote something\. LINK shows it\.$", re.MULTILINE)
WHO_HEARD = re.compile(
    r"(?:The table heard that|From now on I'll relay|It's on the live table)[^.]*\."
    r"|(?:\w+, )*(?:\w+ and )?\w+ can't get chat by SMS\."
)


def without_talk(text):
    """What is left for the game, which may be nothing."""
    for part in (QUOTATION, POINTER, WHO_HEARD):
        text = part.sub("", text)
    return text.strip()


def is_reminder(text, before):
    """Talk on one's own turn brings again the prompt that the text before had."""
    return bool(PROMPT.match(text) and PROMPT.search(before)) and hand_in(text) == hand_in(before)


class Talker(Player):
    """`talks` is how often it says something on reading a text."""

    def __init__(self, name, seed=0, *, talks=0.0, **habits):
        super().__init__(name, seed, **habits)
        self.talks = talks
        self._talk_rng = Random(f"{seed} {name} talk")
        self.lines_said = 0

    def talk(self):
        if self.has_finished or self._talk_rng.random() >= self.talks:
            return None
        self.lines_said += 1
        # No two lines are alike, so that the referee can count each.
        return f"SAY haha {self.name.lower()}{self.lines_said}"

    def answer(self, text):
        text = without_talk(text)
        if not text or is_reminder(text, self._previous or ""):
            return None
        return super().answer(text)


class Watcher(Talker):
    arrives_with = "WATCH"

    def answer(self, text):
        if ENDING.search(text):
            self.has_finished = True
