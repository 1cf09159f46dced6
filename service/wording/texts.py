"""The wording step: from the drafts of one input to texts for the outbox."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from service.games.base import Phrase
from service.model.addresses import phone_key
from service.model.drafts import Draft, Offers
from service.model.inputs import World
from service.model.messages import Choice, Text, Traits
from service.model.notices import Notice
from service.model.notices.answers import AnswerNotice
from service.model.notices.ending import EndingNotice
from service.model.notices.general import GeneralNotice
from service.model.notices.hosts import HostNotice
from service.model.notices.lobby import LobbyNotice
from service.model.notices.news import NewsNotice
from service.model.notices.page import PageNotice
from service.model.notices.play import PlayNotice
from service.model.notices.quiet import QuietNotice
from service.model.notices.talk import TalkNotice
from service.model.text_ids import SERIAL_BITS, new_text_id
from service.model.units import MINUTE, SECOND
from service.wording import answers, ending, general, hosts, lobby, news, page, play, quiet, talk
from service.wording.choices import choices_for
from service.wording.fitting import Phrases, fill_spare_room, fit
from service.wording.recipient import Recipient

SHORTEST_VALIDITY = 2 * MINUTE


@dataclass(slots=True)
class _Worded:
    """A text in the making: one draft, and any that have been joined to it."""

    draft: Draft
    traits: Traits
    parts: list[Draft]
    body: str
    choices: tuple[Choice, ...] = ()


def word(
    drafts: Sequence[Draft], offers: Mapping[str, Offers], world: World
) -> tuple[list[Text], list[Draft]]:
    """Returns the texts, and the talk that found no room in them.

    A phone's last text, apart from talk, carries its offers as choices.
    """
    worded: list[_Worded] = []
    latest: dict[str, _Worded] = {}
    talk_drafts: list[tuple[Draft, _Worded | None]] = []
    for draft in drafts:
        before = latest.get(draft.to)
        if draft.kind.talk:
            talk_drafts.append((draft, before))
        elif not (before and _join(before, draft)):
            latest[draft.to] = _word_draft(draft, world.policy.traits_of(draft.to))
            worded.append(latest[draft.to])
    for address, text in latest.items():
        text.choices = choices_for(offers[address], text.traits.plain)
    # Talk comes last, so that it never changes how the game is worded.
    unsaid = [_add_talk(draft, before, worded, world) for draft, before in talk_drafts]
    # One bit short, to leave room to count.
    first_serial = world.rng.getrandbits(SERIAL_BITS - 1) if worded else 0
    texts = [_as_text(text, serial, world.now) for serial, text in enumerate(worded, first_serial)]
    return texts, [draft for draft in unsaid if draft.notices]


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
        case AnswerNotice():
            return answers.word(notice, to)
        case EndingNotice():
            return ending.word(notice, to)
        case HostNotice():
            return hosts.word(notice, to)
        case QuietNotice():
            return quiet.word(notice, to)
        case PageNotice():
            return page.word(notice, to)
        case TalkNotice():
            return talk.word(notice, to)
    raise KeyError(type(notice))


def _word_draft(draft: Draft, traits: Traits) -> _Worded:
    return _Worded(draft, traits, [draft], _fit([draft], traits.plain)[0])


def _join(text: _Worded, draft: Draft) -> bool:
    """Add a tail to the text before it, where that saves a segment. Returns whether it did."""
    first = text.draft.kind
    # A text with a topic may be dropped from the outbox, so nothing else is put into it.
    if not draft.kind.tail or draft.ticket or first.topic or first.alone:
        return False
    body, segments = _fit([*text.parts, draft], text.traits.plain, briefest=1)
    # A tail that needs two segments by itself may leave room for the text before it.
    saves = segments == 1 or segments == 2 == _fit([draft], text.traits.plain)[1]
    if saves:
        text.parts, text.body = [*text.parts, draft], body
    return saves


def _fit(parts: list[Draft], plain: bool, briefest: int = 2) -> tuple[str, int]:
    return fit(_phrases(parts, plain), plain, briefest, lambda: _phrases(parts, plain, True))


def _phrases(parts: list[Draft], plain: bool, short_names: bool = False) -> list[Phrase]:
    phrases: list[Phrase] = []
    footer: Phrases = ()
    for draft in parts:
        to = Recipient(draft.viewpoint, plain, short_names)
        for notice in draft.notices:
            phrases += phrases_for(notice, to)
        if draft.footer:
            footer = phrases_for(draft.footer, to)
    return [*phrases, *footer]


def _add_talk(draft: Draft, before: _Worded | None, worded: list[_Worded], world: World) -> Draft:
    """Put what fits in the text before, and then in one of its own. Returns what is left."""
    traits = world.policy.traits_of(draft.to)
    to = Recipient(draft.viewpoint, traits.plain)
    lines = [fit(phrases_for(notice, to), plain=False)[0] for notice in draft.notices]
    if before and not before.draft.kind.alone:
        before.body, lines = fill_spare_room(before.body, lines, traits.plain)
    if lines and draft.kind.own_text:
        body, lines = fill_spare_room(lines[0], lines[1:], traits.plain)
        worded.append(_Worded(draft, traits, [draft], body))
    return replace(draft, notices=draft.notices[len(draft.notices) - len(lines) :])


def _as_text(text: _Worded, serial: int, now: int) -> Text:
    draft = text.draft
    segments = text.traits.size_of(text.body)
    return Text(
        id=new_text_id(phone_key(draft.to), serial),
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
        buttons_for=draft.buttons_for,
        traceless=draft.kind.traceless,
        choices=text.choices,
        cost=segments * text.traits.price_out,
        one_try=draft.kind.one_try,
    )
