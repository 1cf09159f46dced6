"""The wording step: from the drafts of one input to texts for the outbox."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from service.games.base import Phrase
from service.model.addresses import phone_key
from service.model.drafts import Draft, Offers
from service.model.inputs import World
from service.model.messages import Choice, Text, Traits
from service.model.notices import Notice
from service.model.notices.general import GeneralNotice
from service.model.notices.lobby import LobbyNotice
from service.model.notices.news import NewsNotice
from service.model.notices.play import PlayNotice
from service.model.text_ids import SERIAL_BITS, new_text_id
from service.model.units import MINUTE, SECOND
from service.wording import general, lobby, news, play
from service.wording.choices import choices_for
from service.wording.fitting import Phrases, fit
from service.wording.recipient import Recipient

SHORTEST_VALIDITY = 2 * MINUTE


@dataclass(slots=True)
class _Worded:
    draft: Draft
    traits: Traits
    phrases: list[Phrase]
    footer: Phrases
    choices: tuple[Choice, ...] = ()


def word(drafts: Sequence[Draft], offers: Mapping[str, Offers], world: World) -> list[Text]:
    """Word each draft for its channel. A phone's last text carries its offers, as choices."""
    if not drafts:
        return []
    worded: list[_Worded] = []
    latest: dict[str, _Worded] = {}
    for draft in drafts:
        text = _word_draft(draft, world.policy.traits_of(draft.to))
        before = latest.get(draft.to)
        if before and _can_join(before, text):
            before.phrases += text.phrases
        else:
            worded.append(text)
            latest[draft.to] = text
    for address, text in latest.items():
        text.choices = choices_for(offers[address], text.traits.plain)
    first_serial = world.rng.getrandbits(SERIAL_BITS - 1)  # one bit short, to leave room to count
    return [_as_text(text, serial, world.now) for serial, text in enumerate(worded, first_serial)]


def phrases_for(notice: Notice, to: Recipient) -> Phrases:
    match notice:
        case NewsNotice():
            return news.word(notice, to)
        case PlayNotice():
            return play.word(notice, to)
        case LobbyNotice():
            return lobby.word(notice, to)
        case GeneralNotice():
            return general.word(notice, to)
    raise KeyError(type(notice))


def _word_draft(draft: Draft, traits: Traits) -> _Worded:
    to = Recipient(draft.viewpoint, traits.plain)
    phrases = [phrase for notice in draft.notices for phrase in phrases_for(notice, to)]
    return _Worded(draft, traits, phrases, phrases_for(draft.footer, to) if draft.footer else ())


def _can_join(first: _Worded, second: _Worded) -> bool:
    """A text with a topic may be dropped from the outbox, so nothing else is put into it."""
    if not second.draft.kind.tail or second.draft.ticket or first.draft.kind.topic:
        return False
    joined = [*first.phrases, *second.phrases, *first.footer]
    _, segments = fit(joined, first.traits.plain, briefest=1)
    return segments == 1


def _as_text(text: _Worded, serial: int, now: int) -> Text:
    draft = text.draft
    body, segments = fit([*text.phrases, *text.footer], text.traits.plain)
    return Text(
        id=new_text_id(phone_key(draft.to), serial),
        to=draft.to,
        body=body,
        queued_at=now,
        valid_seconds=max(draft.valid_ms, SHORTEST_VALIDITY) // SECOND,
        segments=segments,
        code=draft.code,
        of_game=draft.kind.of_game,
        ticket=draft.ticket,
        topic=draft.kind.topic,
        replaces=draft.kind.replaces,
        buttons_for=draft.buttons_for,
        traceless=draft.kind.traceless,
        choices=text.choices,
        cost=segments * text.traits.price_out,
        one_try=draft.kind.one_try,
    )
