"""Talk is counted line by line, and then taken out, so that the game must add up without it."""

from collections import Counter
from dataclasses import replace

from tests.chaos.referee.evidence import Foul, Kind
from tests.support.talkers import POINTER, QUOTATION, is_reminder, without_talk

SAY = "SAY "


def check_talk(game):
    said = set(_lines_said(game))
    for name, thread in game.everyone.items():
        texts = [line.body for line, _ in thread.runs()]
        heard = yield from _check_passed_on(name, texts, said)
        # A page shows the day's talk, including what was texted before it was opened.
        heard |= yield from _check_passed_on(name, game.page_lines(name), said)
        if thread.channel == "sms":
            yield from _check_no_words(name, texts, said)
        else:
            for speaker, words in said - heard:
                if speaker != name:
                    yield Foul(Kind.MISSING_TEXT, f"{name} never heard {speaker} say {words!r}")


def game_without_talk(game):
    return replace(
        game,
        threads={name: _thread_without_talk(thread) for name, thread in game.threads.items()},
        watchers={name: _thread_without_talk(thread) for name, thread in game.watchers.items()},
    )


def _lines_said(game):
    for name, thread in game.everyone.items():
        taps = [screen.tap for screen in game.pages.get(name, [])]
        for text in [line.body for line in thread.sent] + taps:
            if text.startswith(SAY):
                yield name, text.removeprefix(SAY)


def _check_passed_on(name, texts, said):
    """Returns the lines that they heard."""
    all_texts = "\n".join(texts)
    heard = Counter(QUOTATION.findall(all_texts))
    for (speaker, words), times in heard.items():
        if times > ((speaker, words) in said):
            yield Foul(Kind.STRAY_TALK, f"{name} heard {speaker} say {words!r} {times} times")
    for speaker in set(POINTER.findall(all_texts)) - {speaker for speaker, _ in said}:
        yield Foul(Kind.STRAY_TALK, f"{name} was pointed to {speaker}, who said nothing")
    return set(heard)


def _check_no_words(name, texts, said):
    for text in texts:
        if any(words in text for _, words in said):
            yield Foul(Kind.STRAY_TALK, f"{name} got somebody's own words by SMS: {text!r}")


def _thread_without_talk(thread):
    sent = [line for line in thread.sent if not line.body.startswith(SAY)]
    has_talked = len(sent) < len(thread.sent)
    received = []
    for line in thread.received:
        text = without_talk(line.body)
        before = received[-1].body if received else ""
        if text and not (has_talked and is_reminder(text, before)):
            received.append(replace(line, body=text))
    return replace(thread, sent=sent, received=received)
