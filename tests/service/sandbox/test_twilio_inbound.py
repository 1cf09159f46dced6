import pytest
from twilio.request_validator import RequestValidator

from service.settings import Settings
from tests.support.programs import free_port

ANN = "+12025550101"


def is_signed(sandbox, url, webhook):
    validator = RequestValidator(sandbox.twilio.auth_token)
    return validator.validate(url, webhook.form, webhook.headers["X-Twilio-Signature"])


def test_the_sdk_accepts_our_signature(sandbox, listener):
    sandbox.twilio.sms_url = f"{listener.url}/in?a=b%20c#rc=2"
    assert sandbox.phone(ANN).send("K♠ & 7 = 😜\n") == 200

    [webhook] = listener.webhooks
    assert webhook.path == "/in?a=b%20c"
    assert (webhook.form["From"], webhook.form["Body"]) == (ANN, "K♠ & 7 = 😜\n")
    assert is_signed(sandbox, f"{listener.url}/in?a=b%20c", webhook)


def test_a_tunnel_signs_for_the_public_address(sandbox, listener):
    sandbox.environment("https://games.invalid")
    sandbox.tunnel("https://games.invalid", listener.url)
    sandbox.phone(ANN).send("hi")
    assert is_signed(sandbox, "https://games.invalid/twilio/inbound", listener.webhooks[0])


def test_a_webhook_goes_only_to_an_address_written_as_plain_loopback(sandbox, listener):
    # 127.1 is the listener too, so this would arrive if other hosts were tried.
    sandbox.twilio.sms_url = f"http://127.1:{listener.server_port}/in"
    assert sandbox.phone(ANN).send("hi") == 0
    assert listener.webhooks == []


@pytest.mark.parametrize(
    ("fragment", "answers", "posts", "status"),
    [
        ("", [503], 1, 503),
        ("#rc=3&rp=ct,rt,5xx", [503, 500], 3, 200),
        ("#rc=3&rp=ct,rt,5xx", [503] * 9, 4, 503),
        ("#rc=3&rp=ct,rt,5xx", [403], 1, 403),
        ("#rp=all", [403], 2, 200),
        ("#rc=9&rp=5xx", [503] * 9, 6, 503),
        ("#rt=1000", [None], 1, 0),
        ("#rp=rt&rt=1000", [None], 2, 200),
    ],
)
def test_the_fragment_decides_retries(sandbox, listener, fragment, answers, posts, status):
    sandbox.twilio.sms_url = f"{listener.url}/in{fragment}"
    listener.statuses = list(answers)
    assert sandbox.phone(ANN).send("hi") == status
    assert listener.forms() == [listener.forms()[0]] * posts


def test_a_closed_port_is_no_answer(sandbox):
    sandbox.environment(f"http://127.0.0.1:{free_port()}")
    assert sandbox.phone(ANN).send("hi") == 0


def test_a_resend_is_the_same_webhook(sandbox, listener):
    phone = sandbox.phone(ANN)
    phone.send("hi")
    phone.resend()
    phone.send("hi")
    first, again, second = listener.forms()
    assert first == again
    assert first["MessageSid"] != second["MessageSid"]


def test_a_picture_may_come_with_no_body(sandbox, listener):
    sandbox.phone(ANN).send("", picture=True)
    assert listener.forms()[0]["NumMedia"] == "1"
    assert "Body" not in listener.forms()[0]


def test_a_plain_text_answer_is_texted_back(sandbox, listener):
    listener.answer = ("text/plain", b"OK")
    sandbox.phone(ANN).send("hi")
    assert sandbox.phone(ANN).texts == ["OK"]


def test_whatsapp_gives_a_name_and_reserves_no_word(sandbox, listener):
    sandbox.phone(f"whatsapp:{ANN}", "Zoë").send("STOP")
    [form] = listener.forms()
    assert (form["ProfileName"], form["To"]) == ("Zoë", "whatsapp:+12025550199")
    assert sandbox.twilio.opted_out == set()


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("forwarded", [False, True])
def test_reserved_words(sandbox, listener, forwarded, advanced):
    sandbox.twilio.advanced_opt_out = advanced
    if not forwarded:
        sandbox.twilio.forwarded.clear()
    phone = sandbox.phone(ANN)

    assert phone.send(" quit ") == (200 if forwarded else 204)
    assert sandbox.twilio.opted_out == {ANN}
    phone.send("Yes")
    assert sandbox.twilio.opted_out == set()
    phone.send("INFO")

    assert [delivery.automatic for delivery in phone.received] == [True] * 3
    kinds = ["STOP", "START", "HELP"] if advanced else [None] * 3
    assert [form.get("OptOutType") for form in listener.forms()] == (kinds if forwarded else [])


@pytest.mark.parametrize("body", ["Stop.", "stop it", "yes"])
def test_other_texts_get_no_answer_from_twilio(sandbox, body):
    assert sandbox.phone(ANN).send(body) == 200
    assert sandbox.phone(ANN).received == []


def test_expect_reads_on_from_the_last_match(sandbox, text):
    for body in ("one", "two", "three"):
        text(ANN, body)
    phone = sandbox.phone(ANN)
    assert [phone.expect("^t").body, phone.expect("^t").body] == ["two", "three"]
    with pytest.raises(TimeoutError, match="three"):
        phone.expect("one", seconds=0.01)


@pytest.mark.parametrize("channels", [["sms"], ["whatsapp"], ["telegram"], ["sms", "telegram"]])
def test_the_environment_is_a_whole_set_of_settings(sandbox, listener, channels):
    environment = sandbox.environment(listener.url, channels)
    settings = Settings(_env_file=None, **{key.lower(): environment[key] for key in environment})
    assert settings.twilio_api_url == settings.telegram_api_url == sandbox.url
    assert ("TELEGRAM_BOT_TOKEN" in environment) == ("telegram" in channels)
