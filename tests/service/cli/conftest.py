import pytest
from click.testing import CliRunner

from service.cli import main
from service.settings import Settings
from tests.support.programs import free_port


@pytest.fixture
def environment(sandbox):
    """A careful operator's settings. Nothing listens at its PUBLIC_URL or its REDIS_URL."""
    unset = dict.fromkeys(name.upper() for name in Settings.model_fields)
    channels = sandbox.environment(
        f"http://127.0.0.1:{free_port()}", ["sms", "whatsapp", "telegram"]
    )
    return {
        **unset,
        **channels,
        "REDIS_URL": f"redis://127.0.0.1:{free_port()}/0",
        "TWILIO_MESSAGING_SERVICE_SID": sandbox.twilio.service_sid,
        "ADMIN_TOKEN": "a-long-enough-admin-token",
        "OPERATOR_NAME": "Example Games",
        "OPERATOR_CONTACT": "games@example.com",
    }


@pytest.fixture
def bluffline(environment, sandbox, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, typed=None, **changes):
        runner = CliRunner(env=environment | changes, catch_exceptions=False)
        result = runner.invoke(main, words, input=typed)
        assert sandbox.twilio.auth_token not in result.output
        assert sandbox.telegram.token not in result.output
        return result

    return run
