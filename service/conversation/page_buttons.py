"""The buttons of a table page, apart from those that make a move."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.permissions import listed_for
from service.conversation.prompts import Prompt, offers_of
from service.languages import CODES
from service.model.command_table import On
from service.model.commands import Allow, ChooseLanguage, Deal, HandOver, Word
from service.model.inputs import World
from service.model.offers import Offer, Offered, word_offered
from service.model.page_view import Button
from service.model.records import Group
from service.notices.recipient import Recipient
from service.wording import page_view as words


def main_buttons(prompt: Prompt, group: Group, me: int, to: Recipient) -> list[Button]:
    """The first is the best, unless the player has cards to play or is waiting for friends."""
    buttons = [_button(offer, group, me, to) for offer in _main_offers(prompt, group)]
    seat, call = group.seats[me], group.roll_call
    is_waiting = seat.signed_up and not (call and call.is_due)
    is_playing = group.has_cards(me) and seat.present and not group.running.paused
    if buttons and not (is_waiting or is_playing):
        buttons[0] = replace(buttons[0], is_best=True)
    return buttons


def menu(group: Group, me: int, world: World, to: Recipient) -> list[Button]:
    each_of: dict[Word, Sequence[Offered]] = {
        Word.LANGUAGE: [ChooseLanguage(code) for code in CODES if code != group.seats[me].language],
        Word.ALLOW: [Allow(kicked.name.shown) for kicked in group.kicked],
        Word.HOST: [HandOver(group.seats[n].name.shown) for n in group.present if n != me],
    }
    listed = listed_for(On.PAGE_MENU, group, me, world)
    offered = [each for word in listed for each in each_of.get(word, [word])]
    return [_button(offer, group, me, to) for offer in offers_of(offered, group)]


def lobby_button(command: Offered, group: Group, to: Recipient) -> Button:
    return words.button(offers_of([command], group)[0], to)


def _main_offers(prompt: Prompt, group: Group) -> Sequence[Offer]:
    """Moves have their own places on the page, and so has the game's length: one Deal will do."""
    offers = dict.fromkeys(
        Offer(Deal(), offer.play) if isinstance(offer.command, Deal) else offer
        for offer in prompt.offers
        if On.PAGE_BUTTONS in word_offered(offer.command).row.on
    )
    if len(group.present) == 1 and any(offer.command is Word.AGAIN for offer in offers):
        return [offer for offer in offers if offer.command != Deal()]  # which would do the same
    return prompt.answers or list(offers)


def _button(offer: Offer, group: Group, me: int, to: Recipient) -> Button:
    button = words.button(offer, to)
    if offer.command is Word.FINISH and group.seats[me].has_sent_finish:
        return replace(button, asks_first=to.text("End the game at once, with no winner?"))
    if offer.command is Word.AGAIN and len(group.present) == 1:
        return replace(button, note="")  # there is nobody to wait for
    is_rematch = offer.command == Deal() and group.games and not group.roll_call
    return replace(button, note=to.text("without waiting")) if is_rematch else button
