"""Recovering missed webhooks, with Twilio's SDK and the sandbox's list. None arrives by itself."""

import time

import pytest

from service.channels.twilio import message_list
from service.model.addresses import phone_key
from service.model.messages import Inbound
from service.pipeline import missed_webhooks
from service.settings import Settings
from service.store import keys
from service.store.scripts import Scripts
from service.web.admin.stats import gather
from service.wiring import wire
from tests.support.in_process_service import ANN, BO, CY, DI
from tests.support.programs import free_port
from workers.jobs import wake_due_groups

WHATSAPP = f"whatsapp:{DI}"


class Outage:
    def __init__(self, sandbox, redis):
        self.sandbox, self.redis, self.log = sandbox, redis, sandbox.twilio.log
        given = sandbox.environment(f"http://127.0.0.1:{free_port()}", ["sms", "whatsapp"])
        given = {name.lower(): value for name, value in given.items()}
        self.settings = Settings(_env_file=None, sms_per_second=0, whatsapp_per_second=0, **given)
        sandbox.twilio.callbacks = False
        self.restart()

    def restart(self):
        self.service = wire(self.settings, redis=self.redis)
        self.service.missed_webhooks.begin()

    def miss(self, address, body, ago=0):
        assert self.sandbox.phone(address).send(body) == 0
        self.log[-1].at -= ago

    def get(self, address, body):
        self.miss(address, body)
        self.service.processor.receive(Inbound(self.log[-1].sid, address, body))
        self.send_all()

    def recover(self):
        self.service.missed_webhooks.recover()
        self.send_all()

    def began(self, ago):
        for number in self.service.missed_webhooks.lists:
            self.service.list_checks.advance(number, round((time.time() - ago) * 1000))

    def send_all(self):
        service = self.service
        for channel in service.channels:
            self.redis.zunionstore(keys.WAITING + channel, {keys.WAITING + channel: 0})
            while leases := service.outbox.claim(channel, 0, 100)[0]:
                for lease in leases:
                    service.deliveries.conclude(lease, service.deliveries.attempt(lease))
        for key in self.redis.keys(keys.SEND_REPORTS + "*"):
            self.redis.zadd(keys.DEADLINES, {key.decode().removeprefix(keys.SEND_REPORTS): 0})
        wake_due_groups(service)

    def texts(self, address):
        return self.sandbox.phone(address).texts

    @property
    def group(self):
        (code,) = (code.decode() for code in self.redis.zrange(keys.CODES, 0, -1))
        return self.service.store.load(code=code).group(code)

    def deal(self, third=CY):
        self.get(ANN, "new Ann")
        self.get(BO, f"join {self.group.code} Bo")
        self.get(third, f"join {self.group.code} Cy")
        self.get(ANN, "deal")
        turn = self.group.view().turn
        return self.group.seats[turn].address, f"the {self.group.view(turn).hand[0].rank.symbol}"


@pytest.fixture
def outage(sandbox, redis_server, monkeypatch):
    monkeypatch.setattr(missed_webhooks, "YOUNGEST_ACTED_ON", -1000)
    return Outage(sandbox, redis_server.client)


def test_missed_texts_take_effect_once_and_oldest_first(outage, monkeypatch):
    monkeypatch.setattr(message_list, "PAGE_SIZE", 2)
    outage.get(ANN, "new Ann")
    for address, body in [(BO, "join {} Bo"), (BO, "name Zed"), (CY, "join {} Cy"), (ANN, "bot")]:
        outage.miss(address, body.format(outage.group.code))
    outage.miss(WHATSAPP, f"{outage.group.code} Di")
    outage.recover()
    sent = len(outage.log)
    outage.restart()
    outage.recover()
    assert [name.plain for name in outage.group.names] == ["Ann", "Zed", "Cy", "Robo", "Di"]
    assert len(outage.log) == sent


def test_a_webhook_that_may_be_on_its_way_is_waited_for(outage, monkeypatch):
    monkeypatch.setattr(missed_webhooks, "YOUNGEST_ACTED_ON", 30_000)
    outage.miss(ANN, "new")
    outage.recover()
    assert outage.texts(ANN) == []
    monkeypatch.setattr(missed_webhooks, "YOUNGEST_ACTED_ON", -1000)
    outage.recover()
    assert outage.texts(ANN)


def test_a_text_that_was_sent_again_for_want_of_an_answer_counts_once(outage):
    outage.get(ANN, "new Ann")
    outage.miss(ANN, "bot")
    outage.miss(ANN, "BOT ")
    outage.recover()
    assert len(outage.group.seats) == 2


def test_only_an_opt_out_is_acted_on_after_an_hour(outage):
    outage.began(ago=4 * 86_400)
    outage.miss(WHATSAPP, "stop", ago=3 * 86_400)
    outage.miss(DI, "solo", ago=3_700)
    player, play = outage.deal()
    for text in outage.log[2:]:
        text.at -= 3_650
    outage.miss(player, play, ago=3_640)
    outage.recover()
    assert "no more texts" in outage.texts(WHATSAPP)[-1] and outage.texts(DI) == []
    assert outage.group.view().plays == 0
    assert "too late" in outage.texts(player)[-1] and "Your turn" in outage.texts(player)[-1]


def test_a_first_start_reads_no_old_text(outage):
    outage.miss(ANN, "new", ago=5)
    outage.miss(WHATSAPP, "stop", ago=5)
    outage.redis.flushall()
    outage.restart()
    outage.recover()
    assert len(outage.log) == 2 and not outage.redis.keys(keys.PLAYER + "*")


@pytest.mark.parametrize("was_restored", [True, False])
def test_a_restored_backup_is_told_from_an_outage_of_everything(outage, was_restored):
    outage.began(ago=1_800)
    stopped_at = round((time.time() - 1_200) * 1000)
    outage.redis.set(keys.CLOCK_SEEN + keys.TEXTS, stopped_at)
    backup = {key: outage.redis.dump(key) for key in outage.redis.keys("*")}
    outage.get(ANN, "rules") if was_restored else outage.miss(ANN, "rules")
    for text in outage.log:
        text.at -= 600
    outage.miss(BO, "rules", ago=300)

    outage.redis.flushall()
    for key, stored in backup.items():
        outage.redis.restore(key, 0, stored)
    outage.restart()
    Scripts(outage.redis).run("next_due", keys.TEXTS)  # as a worker does when it starts
    outage.recover()
    assert (len(outage.texts(ANN)), len(outage.texts(BO))) == (1, 1)


def test_it_reads_no_further_back_than_it_must(outage, sandbox):
    outage.miss(ANN, "from earlier today", ago=60)
    outage.log *= 1_000
    outage.recover()
    assert [call.name for call in sandbox.calls] == ["GET Messages"] * 4  # in and out, two numbers


def test_a_list_that_cannot_be_read_is_shown_and_is_read_later(outage, sandbox):
    sandbox.twilio.list_error = 500
    outage.miss(ANN, "rules")
    outage.recover()
    outage.get(BO, "rules")
    assert outage.texts(BO) and not outage.texts(ANN)
    assert any("list of messages cannot be read" in each for each in gather(outage.service).alarms)
    sandbox.twilio.list_error = None
    outage.recover()
    assert outage.texts(ANN)
    assert not any("list of messages" in each for each in gather(outage.service).alarms)


@pytest.mark.parametrize(("delivered", "tries"), [(True, 1), (False, 2)])
def test_the_list_says_whether_a_send_with_no_answer_was_taken(outage, sandbox, delivered, tries):
    sandbox.faults.fail_next(500, delivered=delivered)
    outage.get(WHATSAPP, "rules")
    outage.send_all()
    assert len(outage.texts(WHATSAPP)) == 1 and not outage.redis.keys(keys.OUTBOX + "*")
    assert len(sandbox.sends) == tries
    assert outage.service.ledger.days()[0].segments_out == tries


@pytest.mark.parametrize("code", [30007, 30024, 30035, 63014, 39999])
def test_a_failure_whose_callback_never_came_stops_the_players_clock(outage, sandbox, code):
    player, play = outage.deal()
    caller = next(address for address in (ANN, BO) if address != player)
    sandbox.faults.fail_next(code, to=caller, by_callback=True)
    outage.get(player, play)
    assert outage.group.running.clock.ends_at
    outage.recover()
    outage.service.missed_webhooks.recover()
    seat = next(seat for seat in outage.group.seats if seat.address == caller)
    assert seat.away if code == 63014 else not seat.route.is_reached
    assert [failure.code for failure in outage.service.ledger.failures()] == [str(code)]


def is_opted_out(outage, address):
    return outage.service.store.load(phone=phone_key(address)).player.record.opted_out


def test_a_text_that_cannot_be_applied_yet_holds_up_no_other_and_is_not_lost(outage):
    outage.began(ago=1_000)
    outage.get(ANN, "new Ann")
    key = keys.GROUP + outage.group.code
    stored = outage.redis.get(key)
    outage.redis.set(key, stored.replace(b'"format":3', b'"format":4', 1))
    outage.miss(ANN, "stop")
    outage.miss(BO, "rules")
    outage.recover()
    assert outage.texts(BO) and outage.service.list_checks.failure()
    outage.redis.set(key, stored)
    outage.recover()
    assert is_opted_out(outage, ANN) and not outage.service.list_checks.failure()


def test_a_refusal_from_before_somebody_opted_back_in_does_not_opt_them_out(outage, sandbox):
    outage.get(ANN, "new Ann")
    outage.get(BO, f"join {outage.group.code} Bo")
    sandbox.faults.fail_next(21610, to=BO, by_callback=True)
    outage.get(ANN, "deal")
    outage.get(BO, "start")
    outage.recover()
    assert [failure.code for failure in outage.service.ledger.failures()] == ["21610"]
    assert not is_opted_out(outage, BO) and outage.group.seats[1].present


def test_a_failure_is_found_although_the_list_shows_it_minutes_late(outage):
    outage.began(ago=400)
    outage.get(ANN, "rules")
    for text in outage.log:
        text.at -= 200
    outage.recover()
    outage.log[-1].status, outage.log[-1].error_code = "undelivered", 30005
    outage.recover()
    assert [failure.code for failure in outage.service.ledger.failures()] == ["30005"]


def test_the_key_of_the_checks_may_be_damaged(outage):
    outage.redis.set(keys.LIST_CHECKS, "junk")
    assert gather(outage.service)
    outage.redis.set(keys.LIST_CHECKS, "junk")
    outage.recover()
    outage.miss(ANN, "rules")
    outage.recover()
    assert outage.texts(ANN)
