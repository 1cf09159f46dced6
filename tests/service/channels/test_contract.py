"""What every channel must do, shown against the sandbox and through the real webhooks."""

import threading
import traceback

import pytest
from flask import Flask
from werkzeug.serving import make_server

from service.channels import PROVIDERS, open_channels
from service.channels.provider import Handlers
from service.channels.telegram.channel import webhook_secret
from service.model.messages import Consent, Fault, SendError
from service.sandbox import Sandbox
from tests.service.channels.examples import ANN, settings_for, text_to
from tests.support.programs import free_port, wait_for

ADDRESSES = {"sms": ANN, "whatsapp": f"whatsapp:{ANN}", "telegram": "telegram:42"}


class Connection:
    """One phone and one channel, with the sandbox between them. What arrives is only recorded."""

    def __init__(self, name, sandbox):
        self.name, self.sandbox = name, sandbox
        self.phone = sandbox.phone(ADDRESSES[name], "Ann")
        self.heard, self.reported = [], []
        app = Flask(__name__)
        self.server = make_server("127.0.0.1", 0, app, threaded=True)
        self.url = f"http://127.0.0.1:{self.server.port}"
        given = sandbox.environment(self.url, ADDRESSES)
        self.given = {setting.lower(): value for setting, value in given.items()}
        sandbox.telegram.webhook_url = f"{self.url}/telegram/webhook"
        sandbox.telegram.secret_token = webhook_secret(settings_for(**self.given))
        handlers = Handlers(
            self.heard.append, lambda *report: self.reported.append(report[:3]), lambda *_: None
        )
        for provider in PROVIDERS:
            app.register_blueprint(provider.routes({name: self.channel()}, handlers))
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def channel(self, **changes):
        return open_channels(settings_for(**(self.given | changes)))[self.name]

    def send(self, channel=None):
        (channel or self.channel()).send(text_to(self.phone.address))

    def failure(self, channel=None):
        with pytest.raises(SendError) as raised:
            self.send(channel)
        told = "".join(traceback.format_exception(raised.value))
        secrets = [ANN, "Your turn", self.sandbox.twilio.auth_token, self.sandbox.telegram.token]
        assert not [secret for secret in secrets if secret in told]
        return raised.value


@pytest.fixture(params=ADDRESSES)
def connection(request):
    with Sandbox() as sandbox:
        connection = Connection(request.param, sandbox)
        assert connection.phone.send("hello") == 200
        yield connection
    connection.server.shutdown()


def test_a_text_goes_each_way(connection):
    assert [(text.address, text.body) for text in connection.heard] == [
        (connection.phone.address, "hello")
    ]
    connection.send()
    assert connection.phone.texts == ["Your turn: Kings."]


def test_a_duplicate_has_the_same_id_and_the_same_words_again_do_not(connection):
    connection.phone.resend()
    connection.phone.send("hello")
    first, duplicate, again = connection.heard
    assert duplicate == first
    assert again.id != first.id


def test_a_picture_is_noticed(connection):
    connection.phone.send("", picture=True)
    assert (connection.heard[-1].body, connection.heard[-1].has_media) == ("", True)


def test_a_webhook_with_other_credentials_is_refused(connection):
    connection.sandbox.twilio.auth_token = connection.sandbox.telegram.secret_token = "other"
    assert connection.phone.send("bs") == 403
    assert len(connection.heard) == 1


def test_bad_credentials_blame_the_account(connection):
    channel = connection.channel(twilio_auth_token="wrong", telegram_bot_token="1:wrong")
    assert connection.failure(channel).fault is Fault.ACCOUNT
    assert connection.phone.texts == []


def test_a_rate_limit_is_busy_and_the_retry_goes_through(connection):
    connection.sandbox.faults.fail_next(429)
    assert connection.failure().fault is Fault.BUSY
    connection.send()
    assert len(connection.phone.texts) == 1


def test_an_opt_out_is_heard_and_fails_the_next_send(connection):
    if connection.name == "telegram":
        connection.phone.block()
    else:
        connection.sandbox.twilio.advanced_opt_out = True
        connection.phone.send("STOP")
    if connection.name == "whatsapp":  # no carrier acts on the word, so the conversation must
        assert connection.heard[-1].body == "STOP"
        connection.sandbox.faults.fail_next(21610)
    else:
        assert connection.heard[-1].consent is Consent.STOP
    assert connection.failure().fault is Fault.OPTED_OUT


def test_a_timeout_is_unknown_and_is_not_retried_behind_our_back(connection, monkeypatch):
    for provider in PROVIDERS:
        monkeypatch.setattr(f"service.channels.{provider.name}.channel.SEND_TIMEOUT_SECONDS", 0.3)
    connection.sandbox.faults.hang_next(delivered=True)
    error = connection.failure()
    assert (error.fault, error.code) == (Fault.UNKNOWN, "timeout")
    assert len(wait_for(lambda: connection.phone.texts, "the text")) == 1


def test_a_server_error_is_unknown(connection):
    connection.sandbox.faults.fail_next(500)
    assert connection.failure().fault is Fault.UNKNOWN


def test_a_connection_that_never_opened_is_busy(connection):
    nobody = f"http://127.0.0.1:{free_port()}"
    channel = connection.channel(twilio_api_url=nobody, telegram_api_url=nobody)
    assert connection.failure(channel).fault is Fault.BUSY


@pytest.mark.parametrize("connection", ["sms", "whatsapp"], indirect=True)
def test_a_late_failure_comes_back_with_its_texts_id(connection):
    connection.sandbox.faults.fail_next(30007, by_callback=True)
    connection.send()
    [(text_id, to, error)] = wait_for(lambda: connection.reported, "the callback")
    assert (text_id, to, error.fault) == ("abc-1", connection.phone.address, Fault.REJECTED)
