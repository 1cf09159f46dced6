"""The wording step: from the planned texts of one input to texts for the outbox."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from service.languages import Phrase, Phrases
from service.languages.fitting import BRIEFEST, LONGEST_CHAT_MESSAGE, NEW_LINE, fill_spare_room, fit
from service.model.addresses import phone_key
from service.model.inputs import World
from service.model.messages import Buttons, Choice, Form, Press, Text, Traits
from service.model.text_ids import new_text_id, random_serial
from service.model.units import MINUTE, SECOND
from service.notices.base import Is
from service.notices.recipient import Recipient
from service.notices.talk import said
from service.planned_texts import ROSTER, Destination, NextSteps, PlannedText
from service.wording import joining
from service.wording.buttons import buttons_for
from service.wording.choices import choices_for

SHORTEST_VALIDITY = 2 * MINUTE
PRESS_VALIDITY = 15 * SECOND  # after this, Telegram takes no answer to a press


@dataclass(slots=True)
class _Worded:
    """A text in the making: one planned text, and any that have been joined to it."""

    planned: PlannedText
    traits: Traits
    parts: list[PlannedText]
    body: str
    choices: tuple[Choice, ...] = ()
    buttons: Buttons = ()


def word_texts(
    planned_texts: Sequence[PlannedText], next_steps: Mapping[Destination, NextSteps], world: World
) -> tuple[list[Text], list[PlannedText]]:
    """Returns the texts, and the talk that found no room in them.

    A phone's last text from each group, apart from talk, carries its buttons and choices.
    """
    worded: list[_Worded] = []
    latest: dict[Destination, _Worded] = {}
    planned_talk: list[tuple[PlannedText, _Worded | None]] = []
    for planned in planned_texts:
        before = latest.get(planned.destination)
        if planned.kind.talk:
            planned_talk.append((planned, before))
        elif not (before and _join(before, planned)):
            traits = world.policy.traits_of(planned.to)
            body, _ = _fit([planned], traits.plain)
            latest[planned.destination] = _Worded(planned, traits, [planned], body)
            worded.append(latest[planned.destination])
    for destination, text in latest.items():
        if steps := next_steps.get(destination):
            text.buttons = buttons_for(steps, text.traits)
            if world.policy.with_choices:
                text.choices = choices_for(steps, text.traits.plain)
    # Talk comes last, so that it never changes how the game is worded.
    unsaid = [_add_talk(planned, before, worded, world) for planned, before in planned_talk]
    first_serial = random_serial(world.rng) if worded else 0
    texts = [_as_text(text, serial, world.now) for serial, text in enumerate(worded, first_serial)]
    return texts, [planned for planned in unsaid if planned.notices]


def word_answer(
    press: Press,
    address: str,
    planned_texts: Sequence[PlannedText],
    next_steps: NextSteps | None,
    world: World,
) -> Text:
    """The one text that answers a press. With nothing to say, it only ends the button's wait."""
    form = (planned_texts[0].kind.form or Form.ALERT) if planned_texts else Form.TOAST
    next_steps = next_steps if form in (Form.REDRAW, Form.EPHEMERAL) else None
    # Answers to presses have their own outbox, so that they and messages never wait for each other.
    outbox = phone_key(f"{address}/presses")
    return Text(
        id=new_text_id(outbox, random_serial(world.rng)),
        to=address,
        body=_fit(list(planned_texts), plain=False)[0],
        queued_at=world.now,
        valid_seconds=PRESS_VALIDITY // SECOND,
        segments=0,
        traceless=True,
        cost=0,
        buttons=buttons_for(next_steps, world.policy.traits_of(address)) if next_steps else (),
        form=form,
        press=press,
    )


def _join(text: _Worded, planned: PlannedText) -> bool:
    """Add `planned` to the text before, where that saves a segment. Returns whether it did."""
    if not joining.may_join(text.planned, planned, text.traits):
        return False
    parts = [*text.parts, planned]
    body, segments = _fit(parts, text.traits.plain, briefest=1)
    # A text that needs two segments by itself may leave room for the text before it.
    saves = segments == 1 or segments == 2 == _fit([planned], text.traits.plain)[1]
    if not saves or len(body) > LONGEST_CHAT_MESSAGE:
        return False
    text.planned = joining.joined_for_outbox(text.planned, planned)
    text.parts, text.body = parts, body
    return True


def _fit(parts: list[PlannedText], plain: bool, briefest: int = BRIEFEST) -> tuple[str, int]:
    return fit(_phrases(parts, plain), plain, briefest, lambda: _phrases(parts, plain, True))


def _phrases(parts: list[PlannedText], plain: bool, short_names: bool = False) -> list[Phrase]:
    phrases: list[Phrase] = []
    footer: Phrases = ()
    for planned in parts:
        bot = planned.bot if planned.chat else None
        to = Recipient(planned.viewpoint, plain, short_names, bot=bot)
        if phrases and planned.kind.move:
            phrases.append(NEW_LINE)  # so that the move's `#7` still starts a line
        needed = [
            each for each in planned.notices if not (to.has_buttons and each.has(Is.ON_A_BUTTON))
        ]
        phrases += [phrase for notice in needed or planned.notices for phrase in notice.words(to)]
        if planned.footer:
            footer = planned.footer.words(to)
    return [_heading(parts[0]), *phrases, *footer] if phrases else []


def _heading(planned: PlannedText) -> str:
    return f"({planned.code})" if planned.is_headed else ""


def _add_talk(
    planned: PlannedText, before: _Worded | None, worded: list[_Worded], world: World
) -> PlannedText:
    """Put talk in the text before, and the rest in a text of its own. Returns what is left over."""
    traits = world.policy.traits_of(planned.to)
    to = Recipient(planned.viewpoint, traits.plain)
    lines = [fit(notice.words(to), plain=False)[0] for notice in planned.notices]
    if before and _may_carry(before, planned):
        before.body, lines = fill_spare_room(before.body, lines, traits.plain)
    if lines and planned.kind.own_text:
        first = f"{_heading(planned)} {lines[0]}".lstrip()
        body, lines = fill_spare_room(first, lines[1:], traits.plain)
        worded.append(_Worded(planned, traits, [planned], body))
    return replace(planned, notices=planned.notices[len(planned.notices) - len(lines) :])


def _may_carry(text: _Worded, talk: PlannedText) -> bool:
    """A list of who is in may be replaced or overwritten, and players' talk would go with it."""
    may_be_replaced = text.traits.price_out > 0 or text.planned.chat is not None
    could_lose_it = text.planned.kind.topic == ROSTER.topic and may_be_replaced
    is_from_a_player = any(notice.kind is said for notice in talk.notices)
    return not (text.planned.kind.alone or (could_lose_it and is_from_a_player))


def _as_text(text: _Worded, serial: int, now: int) -> Text:
    planned = text.planned
    segments = text.traits.size_of(text.body) if planned.notices else 0
    return Text(
        id=new_text_id(phone_key(planned.to), serial, planned.told, planned.code),
        to=planned.to,
        body=text.body,
        queued_at=now,
        valid_seconds=max(planned.valid_ms, SHORTEST_VALIDITY) // SECOND,
        segments=segments,
        code=planned.code,
        of_game=planned.kind.of_game,
        prompt_number=planned.prompt_number,
        topic=planned.kind.topic,
        replaces=planned.kind.replaces,
        traceless=planned.kind.traceless,
        choices=text.choices,
        language=planned.viewpoint.language if text.choices else "",
        cost=segments * text.traits.price_out,
        one_try=planned.kind.one_try,
        buttons=text.buttons,
        form=Form.MESSAGE if planned.notices else Form.REDRAW,
        chat=planned.chat,
        mentions=tuple(mention for part in text.parts for mention in part.mentions),
        not_before=planned.not_before,
        is_nudge=planned.kind.is_nudge,
        rewrites=planned.kind.rewrites,
        thread=planned.thread,
    )
