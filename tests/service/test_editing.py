"""A group chat's texts that come faster than its limit allows new messages."""

import re

import pytest

from service.model.addresses import phone_key
from service.model.group_chats import GroupChat
from service.model.messages import Inbound
from service.settings import Settings
from service.store import keys
from service.wiring import wire

GAP = 4_000


class Chat:
    def __init__(self, sandbox, redis):
        given = {k.lower(): v for k, v in sandbox.environment(None, ["telegram"]).items()}
        self.service, self.redis = wire(Settings(_env_file=None, **given), redis=redis), redis
        self.sandbox, self.chat, self._count = sandbox, sandbox.group_chat(), 0
        self.chat.add_bot(sandbox.phone("telegram:1"))

    def type(self, body, spare_calls):
        """Sends the answer as if the chat had this much of its burst left."""
        self._count += 1
        inbound = Inbound(str(self._count), "telegram:1", body, chat=GroupChat(self.chat.address))
        self.service.processor.receive(inbound)
        self.send(spare_calls)

    def send(self, spare_calls):
        phone, now = phone_key(self.chat.address), self.service.store.load().now
        self.redis.set(keys.PHONE_PACE + phone, now + (4 - spare_calls) * GAP)
        self.redis.zadd(keys.WAITING + "telegram", {phone: 0})
        traits, deliveries = self.service.channels["telegram"].traits, self.service.deliveries
        (lease,), _ = self.service.outbox.claim("telegram", 10**6, 1, traits)
        deliveries.conclude(lease, deliveries.attempt(lease))

    @property
    def calls(self):
        return [call.name for call in self.sandbox.calls if call.name != "getMe"]

    @property
    def latest(self):
        return next(self.chat.as_they_stand())


@pytest.fixture
def chat(sandbox, redis_server):
    chat = Chat(sandbox, redis_server.client)
    chat.type("/new", spare_calls=4)
    sandbox.calls.clear()
    return chat


def test_with_calls_to_spare_it_is_a_new_message_and_both_calls_count(chat):
    chat.type("/score", spare_calls=3)
    assert chat.calls == ["sendMessage", "editMessageReplyMarkup"]
    assert chat.redis.pttl(keys.PHONE_PACE + phone_key(chat.chat.address)) > 2 * GAP


def test_without_it_is_added_to_the_latest_message(chat):
    chat.type("/score", spare_calls=1)
    assert chat.calls == ["editMessageText"]
    assert chat.latest.body.startswith("Who's in") and "\n\nScore" in chat.latest.body
    assert chat.latest.buttons


def test_an_edit_that_got_no_answer_adds_its_text_once(chat, sandbox):
    sandbox.faults.fail_next(500, delivered=True)
    chat.type("/score", spare_calls=1)
    chat.send(spare_calls=1)
    assert (chat.latest.body.count("Score"), len(chat.chat.received)) == (1, 1)
    assert not chat.redis.keys(keys.OUTBOX + "*")


def test_a_message_that_is_long_or_has_been_deleted_is_followed_by_a_new_one(chat):
    chat.type("/rules", spare_calls=1)
    assert len(chat.chat.received) == 2
    chat.type("/score", spare_calls=4)
    chat.service.channels["telegram"].api.call(
        "deleteMessage", chat_id=chat.chat.id, message_id=chat.latest.id
    )
    chat.type("/status", spare_calls=1)
    assert len(chat.chat.received) == 4


def test_each_of_a_phones_games_keeps_its_own_buttons(sandbox, redis_server):
    given = {k.lower(): v for k, v in sandbox.environment(None, ["telegram"]).items()}
    service = wire(Settings(_env_file=None, **given), redis=redis_server.client)
    service.channels["telegram"].name.fetch()
    phone = sandbox.phone("telegram:1")

    def send(number, body):
        service.processor.receive(Inbound(str(number), phone.address, body))
        while leases := service.outbox.claim("telegram", 0, 1)[0]:
            service.deliveries.conclude(leases[0], service.deliveries.attempt(leases[0]))

    for number, body in enumerate(["new Ann", "solo", "hand", "hand"]):
        send(number, body)
    assert re.search(r"https://t\.me/\w+\?start=[A-Z]{5}", phone.texts[0])
    lobby, game = [message.body for message in phone.as_they_stand() if message.buttons][::-1]
    assert "Lose all your cards" in lobby and "Hand: " in game


def join(chat, number, name, spare_calls=4):
    inbound = Inbound(name, f"telegram:{number}", "/join", name, chat=GroupChat(chat.chat.address))
    chat.service.processor.receive(inbound)
    chat.send(spare_calls)


def test_each_join_rewrites_the_lobby_and_posts_nothing(chat):
    join(chat, 2, "Bo")
    join(chat, 3, "Cy")
    assert chat.calls == ["editMessageText"] * 2
    assert chat.latest.body.startswith("Cy joined. Who's in") and "Bo and Cy" in chat.latest.body
    assert "JOIN " in chat.latest.body and chat.latest.buttons


@pytest.mark.parametrize("spare_calls", [1, 4])
def test_a_join_never_rewrites_anything_but_a_lobby(chat, spare_calls):
    chat.type("/score", spare_calls=4)
    join(chat, 2, "Bo", spare_calls)
    join(chat, 3, "Cy")
    assert any(text.body.startswith("Score") for text in chat.chat.as_they_stand())


def test_a_lobby_that_may_be_out_of_sight_is_posted_again(chat):
    chat.redis.delete(keys.LATEST + phone_key(chat.chat.address))
    join(chat, 2, "Bo")
    assert chat.calls == ["sendMessage", "editMessageReplyMarkup"]
