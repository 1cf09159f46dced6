"""Bots' remarks. They follow from a challenge's result alone, so they can give nothing away."""

from zlib import crc32

from engine.events import TurnedOver
from service.conversation.context import GroupContext
from service.conversation.seating import BOT_NAMES
from service.notices.bot_manners import Occasion, bot_remarked
from service.planned_texts import TALK_IN_SPARE_ROOM

ONE_IN = 2


def remark_on(context: GroupContext, result: TurnedOver, is_for_chat: bool) -> None:
    """A remark is added to the text of the result, and is dropped if that has no room."""
    group, play = context.group, result.play
    if result.caller is None:
        return
    occasions = {
        play.seat: Occasion.WAS_CAUGHT if result.lie else Occasion.WAS_HONEST,
        result.caller: Occasion.CAUGHT_A_LIE if result.lie else Occasion.CALLED_WRONGLY,
    }
    bots = [seat for seat in occasions if group.seats[seat].bot]
    # The game's own randomness is not used, since that could reveal something of the cards.
    pick, chance = divmod(crc32(group.play_id(play.number).encode()), ONE_IN)
    if chance or not bots:
        return
    bot = bots[pick % len(bots)]
    remark = bot_remarked(bot, BOT_NAMES.index(group.seats[bot].name.plain), occasions[bot])
    playing = group.view().playing
    for number in context.audience:
        is_following = number in playing or context.follows(number)
        hears = is_following and not group.seats[number].talk.muted
        if hears and (planned := context.tell(number, remark, kind=TALK_IN_SPARE_ROOM)):
            planned.speaker = group.seats[bot].id
    if is_for_chat:
        context.tell_chat(remark, kind=TALK_IN_SPARE_ROOM)
