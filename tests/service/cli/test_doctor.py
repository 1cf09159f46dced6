"""Each test plants one fault in a healthy installation, and doctor must name it alone."""

import re
import subprocess

import pytest

from service.sandbox.twilio.account import Logged
from service.store import heartbeat
from tests.support.programs import free_port, require
from tests.support.redis_server import RedisServer


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path, durable=True) as server:
        yield server


@pytest.fixture
def doctor(bluffline, server):
    assert bluffline("connect", "--yes").exit_code == 0

    def run(queues=("timeouts", "texts"), **changes):
        for queue in queues:
            heartbeat.beat(server.client, queue)
        return bluffline("doctor", **{"REDIS_URL": server.url} | changes)

    return run


def findings(result, mark):
    """The findings with this mark, each with its remedy."""
    return re.findall(rf"^{mark} +(.*\n +-> .*)", result.output, re.M)


def assert_only_failure(result, fact, remedy):
    [failure] = findings(result, "FAIL")
    assert re.search(f"{fact}.*\n.*{remedy}", failure)
    assert result.exit_code == 1


def test_a_healthy_installation_passes_and_is_told_what_was_not_checked(doctor, sandbox):
    sandbox.calls.clear()
    result = doctor()
    assert (result.exit_code, "FAIL" in result.output) == (0, False)
    assert re.search("a script.*registration is approved.*WhatsApp sender's", result.output, re.S)
    assert "secret" in "".join(findings(result, "note"))
    assert all(call.name.lower().startswith("get") for call in sandbox.calls)


@pytest.mark.parametrize(
    ("changes", "fact", "remedy"),
    [
        ({"TWILIO_AUTH_TOKEN": "wrong"}, "refused .*TWILIO_AUTH_TOKEN", "Twilio's console"),
        ({"TWILIO_FROM_NUMBER": "+1202555010"}, "not one of this account's", "Phone Numbers"),
        ({"TWILIO_MESSAGING_SERVICE_SID": "MG0"}, "20404", "TWILIO_MESSAGING_SERVICE_SID"),
        ({"TELEGRAM_BOT_TOKEN": "1:wrong"}, "refused TELEGRAM_BOT_TOKEN", "@BotFather"),
        ({"PORT": "eighty"}, "PORT: ", ".env"),
        ({"PUBLIC_URL": None}, "PUBLIC_URL: not set", ".env"),
    ],
)
def test_a_wrong_setting(doctor, changes, fact, remedy):
    assert_only_failure(doctor(**changes), fact, remedy)


@pytest.mark.parametrize("provider", ["Twilio", "Telegram"])
def test_a_provider_out_of_reach(doctor, provider):
    result = doctor(**{f"{provider.upper()}_API_URL": f"http://127.0.0.1:{free_port()}"})
    assert_only_failure(result, f"Could not connect to {provider}", "network")


@pytest.mark.parametrize(
    ("switch", "value", "fact"),
    [
        ("sms_url", "http://127.0.0.1:9/old", "webhook is POST http://127.0.0.1:9/old"),
        ("sms_url", "", "webhook is unset"),
        ("sms_method", "GET", "webhook is GET"),
        ("sms_application_sid", "AP1", "TwiML app AP1"),
        ("whatsapp_url", "http://127.0.0.1:9/old", "WhatsApp sender's webhook is POST http"),
        ("whatsapp_method", "GET", "WhatsApp sender's webhook is GET"),
        ("use_inbound_webhook_on_number", False, "Messaging Service's webhook is unset"),
    ],
)
def test_a_wrong_webhook_which_connect_then_mends(doctor, bluffline, sandbox, switch, value, fact):
    setattr(sandbox.twilio, switch, value)
    assert_only_failure(doctor(), fact, "bluffline connect")
    bluffline("connect", "--yes")
    assert doctor().exit_code == 0


def test_a_webhook_without_the_retry_fragment(doctor, sandbox):
    sandbox.twilio.sms_url = sandbox.twilio.sms_url.partition("#")[0]
    assert_only_failure(doctor(), "no retry fragment", "bluffline connect")


@pytest.mark.parametrize(
    ("switch", "value", "fact", "remedy"),
    [
        ("type", "Trial", "trial account", "Upgrade"),
        ("status", "suspended", "account is suspended", "Billing"),
        ("campaign_status", "", "has no 10DLC registration", "registration.md"),
        ("campaign_status", "IN_PROGRESS", "still IN_PROGRESS", "three weeks"),
        ("campaign_status", "FAILED", "is FAILED", "reason"),
    ],
)
def test_an_account_that_cannot_send(doctor, sandbox, switch, value, fact, remedy):
    setattr(sandbox.twilio, switch, value)
    assert_only_failure(doctor(), fact, remedy)


@pytest.mark.parametrize(
    ("number", "state", "line"),
    [
        ("+18885550100", "TWILIO_APPROVED", "ok .* toll-free verification is approved"),
        ("+18885550100", "IN_REVIEW", "FAIL .* toll-free verification is still IN_REVIEW"),
        ("+12025550100", "", "warn .* cannot be read without its Messaging Service"),
        ("+447400123456", "", None),
    ],
)
def test_the_registration_that_is_read_depends_on_the_number(doctor, sandbox, number, state, line):
    sandbox.twilio.number, sandbox.twilio.verification_status = number, state
    output = doctor(TWILIO_FROM_NUMBER=number, TWILIO_MESSAGING_SERVICE_SID=None).output
    assert re.search(line, output) if line else not re.search("registration|verification", output)


def test_a_canadian_number_must_be_registered_only_if_the_us_is_asked_for(doctor, sandbox):
    number = sandbox.twilio.number = "+14165550100"
    sandbox.twilio.campaign_status = ""
    by_default = doctor(TWILIO_FROM_NUMBER=number)
    assert (by_default.exit_code, "ALLOWED_COUNTRIES=CA" in by_default.output) == (0, True)
    assert "10DLC" not in doctor(TWILIO_FROM_NUMBER=number, ALLOWED_COUNTRIES="CA").output
    assert doctor(TWILIO_FROM_NUMBER=number, ALLOWED_COUNTRIES="CA,US").exit_code == 1


def test_an_approved_campaign_does_not_make_its_number_approved(doctor, sandbox):
    def after_a_text(status, code=None):
        number = sandbox.twilio.number
        sandbox.twilio.log.append(Logged("SM1", number, "+12025551001", "Hi", status, code))
        return doctor()

    assert "registered separately" in "".join(findings(doctor(), "note"))
    assert_only_failure(after_a_text("failed", 30035), "own 10DLC registration", "Registered")
    assert "The number itself is registered" in after_a_text("delivered").output


def test_a_whatsapp_sender_that_is_not_online(doctor, sandbox):
    sandbox.twilio.whatsapp_status = "PENDING_VERIFICATION"
    assert_only_failure(doctor(), "WhatsApp sender is PENDING_VERIFICATION", "Twilio's console")


def test_a_list_of_messages_that_cannot_be_read(doctor, sandbox):
    sandbox.twilio.list_error = 500
    assert_only_failure(doctor(), "HTTP 500", "status page")


def test_a_redis_with_no_memory_limit_is_a_warning(doctor, server):
    assert "no memory limit" in "".join(findings(doctor(), "warn"))
    server.client.config_set("maxmemory", "512mb")
    assert "memory limit" not in doctor().output


def test_a_bot_whose_updates_go_elsewhere(doctor, sandbox):
    sandbox.telegram.webhook_url = f"http://127.0.0.1:9/{sandbox.telegram.token}"
    assert_only_failure(doctor(), "bot's webhook is http://127.0.0.1:9/<token>", "connect")


def test_updates_that_telegram_cannot_deliver(doctor, sandbox):
    sandbox.phone("telegram:42").send("hello")
    assert_only_failure(doctor(), "cannot deliver.*Connection refused", "PUBLIC_URL")


@pytest.mark.parametrize(
    ("queues", "fact"),
    [((), "No worker .* timeouts or texts"), (("timeouts",), "No worker is running for texts")],
)
def test_no_worker(doctor, queues, fact):
    assert_only_failure(doctor(queues), fact, "bluffline serve")


def test_redis_down_does_not_stop_the_other_checks(doctor, server):
    server.kill()
    result = doctor(queues=())
    assert_only_failure(result, "Redis is down", "REDIS_URL")
    assert "Twilio accepts" in result.output


@pytest.mark.parametrize(
    ("name", "value", "fact", "remedy"),
    [
        ("appendonly", "no", "no append-only persistence", "appendonly yes"),
        ("maxmemory-policy", "allkeys-lru", "eviction policy is allkeys-lru", "noeviction"),
        ("requirepass", "hunter2", "refused the password", "REDIS_URL"),
    ],
)
def test_a_badly_configured_redis(doctor, server, name, value, fact, remedy):
    server.client.config_set(name, value)
    assert_only_failure(doctor(), fact, remedy)


@pytest.mark.parametrize(
    ("forbidden", "what"),
    [
        ("-eval", "script"),
        ("-evalsha", "script"),
        ("-set", "write"),
        ("-subscribe", "subscription"),
    ],
)
def test_a_redis_that_forbids_what_we_need(doctor, server, forbidden, what):
    server.client.execute_command("ACL SETUSER default", forbidden)
    assert_only_failure(doctor(queues=()), f"refuses a {what}", "")


def test_a_cluster(doctor, tmp_path_factory):
    bus = ("--cluster-port", str(free_port()))
    with RedisServer(
        tmp_path_factory.mktemp("node"), True, "--cluster-enabled", "yes", *bus
    ) as node:
        assert_only_failure(doctor(REDIS_URL=node.url), "is a cluster", "single Redis")


def test_a_self_signed_certificate_and_both_its_remedies(doctor, server, tmp_path):
    certificate, port = str(tmp_path / "redis.pem"), free_port()
    make = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test"
    files = ("-keyout", f"{certificate}.key", "-out", certificate)
    names = ("-addext", "subjectAltName=IP:127.0.0.1")
    subprocess.run([require("openssl"), *make.split(), *files, *names], check=True)
    server.client.config_set(
        *("tls-cert-file", certificate, "tls-key-file", f"{certificate}.key"),
        *("tls-auth-clients", "no", "tls-port", port),
    )
    url = f"rediss://127.0.0.1:{port}/0"
    assert_only_failure(doctor(REDIS_URL=url), "self-signed", "ssl_ca_certs.*REDIS_SELF_SIGNED")
    assert doctor(REDIS_URL=url, REDIS_SELF_SIGNED="on").exit_code == 0
    assert doctor(REDIS_URL=f"{url}?ssl_ca_certs={certificate}").exit_code == 0


def test_a_redis_that_syncs_each_second_is_a_warning(doctor, server):
    server.client.config_set("appendfsync", "everysec")
    result = doctor()
    assert (result.exit_code, "appendfsync everysec" in "".join(findings(result, "warn"))) == (
        0,
        True,
    )


@pytest.mark.parametrize(
    ("forbidden", "note"),
    [(["-config"], "how often it syncs"), (["-config", "-info"], "whether it has persistence")],
)
def test_a_hosted_redis_that_hides_its_settings(doctor, server, forbidden, note):
    server.client.execute_command("ACL SETUSER default", *forbidden)
    result = doctor()
    assert (result.exit_code, note in "".join(findings(result, "note"))) == (0, True)


def test_risky_settings_and_a_dead_public_url_are_warnings(doctor):
    result = doctor(ADMIN_TOKEN="admin", OPERATOR_NAME=None, MONTHLY_DOLLARS="0")
    warnings = "".join(findings(result, "warn"))
    assert re.search("guess.*OPERATOR_NAME.*MONTHLY.*HTTPS.*healthz cannot be", warnings, re.S)
    assert result.exit_code == 0
