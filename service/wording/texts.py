"""The wording step: from the drafts of one input to texts for the outbox."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from service.drafts import ROSTER, Destination, Draft, Offers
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
from service.wording import joining
from service.wording.buttons import buttons_for
from service.wording.choices import choices_for

SHORTEST_VALIDITY = 2 * MINUTE
PRESS_VALIDITY = 15 * SECOND  # after which Telegram takes no answer


@dataclass(slots=True)
class _Worded:
    """A text in the making: one draft, and any that have been joined to it."""

    draft: Draft
    traits: Traits
    parts: list[Draft]
    body: str
    choices: tuple[Choice, ...] = ()
    buttons: Buttons = ()


def word(
    drafts: Sequence[Draft], offers: Mapping[Destination, Offers], world: World
) -> tuple[list[Text], list[Draft]]:
    """Returns the texts, and the talk that found no room in them.

    A phone's last text from each group, apart from talk, carries its offers as buttons and choices.
    """
    worded: list[_Worded] = []
    latest: dict[Destination, _Worded] = {}
    talk_drafts: list[tuple[Draft, _Worded | None]] = []
    for draft in drafts:
        before = latest.get(draft.destination)
        if draft.kind.talk:
            talk_drafts.append((draft, before))
        elif not (before and _join(before, draft)):
            traits = world.policy.traits_of(draft.to)
            latest[draft.destination] = _Worded(
                draft, traits, [draft], _fit([draft], traits.plain)[0]
            )
            worded.append(latest[draft.destination])
    for destination, text in latest.items():
        if offered := offers.get(destination):
            text.buttons = buttons_for(offered, text.traits)
            if world.policy.with_choices:
                text.choices = choices_for(offered, text.traits.plain)
    # Talk comes last, so that it never changes how the game is worded.
    unsaid = [_add_talk(draft, before, worded, world) for draft, before in talk_drafts]
    first_serial = random_serial(world.rng) if worded else 0
    texts = [_as_text(text, serial, world.now) for serial, text in enumerate(worded, first_serial)]
    return texts, [draft for draft in unsaid if draft.notices]


def word_answer(
    press: Press, address: str, drafts: Sequence[Draft], offers: Offers | None, world: World
) -> Text:
    """The one text that answers a press. With no drafts, it only ends the button's wait."""
    form = (drafts[0].kind.form or Form.ALERT) if drafts else Form.TOAST
    offers = offers if form in (Form.REDRAW, Form.ASIDE) else None
    # It has an outbox of its own, so that it waits for no message and no message waits for it.
    outbox = phone_key(f"{address}/presses")
    return Text(
        id=new_text_id(outbox, random_serial(world.rng)),
        to=address,
        body=_fit(list(drafts), plain=False)[0],
        queued_at=world.now,
        valid_seconds=PRESS_VALIDITY // SECOND,
        segments=0,
        traceless=True,
        cost=0,
        buttons=buttons_for(offers, world.policy.traits_of(address)) if offers else (),
        form=form,
        press=press,
    )


def _join(text: _Worded, draft: Draft) -> bool:
    """Add a draft to the text before it, where that saves a segment. Returns whether it did."""
    if not joining.may_join(text.draft, draft, text.traits):
        return False
    parts = [*text.parts, draft]
    body, segments = _fit(parts, text.traits.plain, briefest=1)
    # A draft that needs two segments by itself may leave room for the text before it.
    saves = segments == 1 or segments == 2 == _fit([draft], text.traits.plain)[1]
    if saves := saves and len(body) <= LONGEST_CHAT_MESSAGE:
        text.draft = joining.draft_for_outbox(text.draft, draft)
        text.parts, text.body = parts, body
    return saves


def _fit(parts: list[Draft], plain: bool, briefest: int = BRIEFEST) -> tuple[str, int]:
    return fit(_phrases(parts, plain), plain, briefest, lambda: _phrases(parts, plain, True))


def _phrases(parts: list[Draft], plain: bool, short_names: bool = False) -> list[Phrase]:
    phrases: list[Phrase] = []
    footer: Phrases = ()
    for draft in parts:
        to = Recipient(draft.viewpoint, plain, short_names, bot=draft.bot if draft.chat else None)
        if phrases and draft.kind.move:
            phrases.append(NEW_LINE)  # so that its `#7` still comes first
        needed = [
            each for each in draft.notices if not (to.has_buttons and each.has(Is.ON_A_BUTTON))
        ]
        phrases += [phrase for notice in needed or draft.notices for phrase in notice.words(to)]
        if draft.footer:
            footer = draft.footer.words(to)
    return [_heading(parts[0]), *phrases, *footer] if phrases else []


def _heading(draft: Draft) -> str:
    return f"({draft.code})" if draft.is_headed else ""


def _add_talk(draft: Draft, before: _Worded | None, worded: list[_Worded], world: World) -> Draft:
    """Put what fits in the text before, and then in one of its own. Returns what is left."""
    traits = world.policy.traits_of(draft.to)
    to = Recipient(draft.viewpoint, traits.plain)
    lines = [fit(notice.words(to), plain=False)[0] for notice in draft.notices]
    if before and _may_carry(before, draft):
        before.body, lines = fill_spare_room(before.body, lines, traits.plain)
    if lines and draft.kind.own_text:
        first = f"{_heading(draft)} {lines[0]}".lstrip()
        body, lines = fill_spare_room(first, lines[1:], traits.plain)
        worded.append(_Worded(draft, traits, [draft], body))
    return replace(draft, notices=draft.notices[len(draft.notices) - len(lines) :])


def _may_carry(text: _Worded, talk_draft: Draft) -> bool:
    """A list of who is in would take the talk along if it is replaced while it waits, or edited."""
    may_go = text.traits.price_out > 0 or text.draft.chat is not None
    is_passing = text.draft.kind.topic == ROSTER.topic and may_go
    is_from_a_player = any(notice.kind is said for notice in talk_draft.notices)
    return not (text.draft.kind.alone or (is_passing and is_from_a_player))


def _as_text(text: _Worded, serial: int, now: int) -> Text:
    draft = text.draft
    segments = text.traits.size_of(text.body) if draft.notices else 0
    return Text(
        id=new_text_id(phone_key(draft.to), serial, draft.told, draft.code),
        to=draft.to,
        body=text.body,
        queued_at=now,
        valid_seconds=max(draft.valid_ms, SHORTEST_VALIDITY) // SECOND,
        segments=segments,
        code=draft.code,
        of_game=draft.kind.of_game,
        ticket=draft.ticket,
        topic=draft.kind.topic,
        replaces=draft.kind.replaces,
        traceless=draft.kind.traceless,
        choices=text.choices,
        language=draft.viewpoint.language if text.choices else "",
        cost=segments * text.traits.price_out,
        one_try=draft.kind.one_try,
        buttons=text.buttons,
        form=Form.MESSAGE if draft.notices else Form.REDRAW,
        chat=draft.chat,
        mentions=tuple(mention for part in text.parts for mention in part.mentions),
        not_before=draft.not_before,
        is_nudge=draft.kind.is_nudge,
        rewrites=draft.kind.rewrites,
        thread=draft.thread,
    )
