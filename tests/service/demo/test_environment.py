from service.demo.environment import DemoSettings, service_environment
from service.sandbox import Sandbox


def test_only_the_games_timing_is_taken_from_outside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("TURN_SECONDS=2.5\nHOST_PASSPHRASE=sesame")
    outside = {"MAX_PLAYS": "9", "LATE_CALL_SECONDS": "8", "TWILIO_EDGE": "sydney", "HOST": "::"}
    for name, value in outside.items():
        monkeypatch.setenv(name, value)
    with Sandbox() as sandbox:
        inside = service_environment(
            DemoSettings(), sandbox, port=1, redis_url="redis://ours", admin_token="t"
        )
    assert (inside["TURN_SECONDS"], inside["MAX_PLAYS"]) == ("2.5", "9")
    assert (inside["LATE_CALL_SECONDS"], inside["HOST"]) == ("0", "127.0.0.1")
    assert not {"HOST_PASSPHRASE", "TWILIO_EDGE"} & inside.keys()
