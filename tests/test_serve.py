import os
import re
import shlex
import signal
from pathlib import Path

import pytest

from service.cli.processes import MODULES
from tests.support.command import Command
from tests.support.programs import free_port

PROCFILE = Path(__file__).parent.parent / "Procfile"


@pytest.fixture
def settings(sandbox, redis_url):
    port = free_port()
    ours = {"PORT": str(port), "HOST": "127.0.0.1", "WEB_CONCURRENCY": "1", "REDIS_URL": redis_url}
    return sandbox.environment(f"http://127.0.0.1:{port}") | ours


def test_its_processes_are_the_procfiles():
    lines = re.findall(r"^(\w+): (?:python -m )?(.+)$", PROCFILE.read_text(), re.MULTILINE)
    assert {name: tuple(shlex.split(command)) for name, command in lines} == MODULES


def test_bad_settings_stop_it_before_anything_starts(tmp_path):
    with Command("serve", tmp_path, {"TURN_SECONDS": "soon"}) as serve:
        assert serve.ended() == 1
    [line] = serve.output.splitlines()
    assert line.startswith("TURN_SECONDS: ")


def test_it_plays_by_the_env_file_and_stops_on_sigterm(tmp_path, sandbox, settings):
    (tmp_path / ".env").write_text("".join(f"{name}={settings[name]}\n" for name in settings))
    with Command("serve", tmp_path, {"PORT": settings["PORT"]}).healthy() as serve:
        ann = sandbox.phone("+12025550101")
        assert ann.send("SOLO") == 200
        assert ann.expect("Hand: ")
        serve.process.terminate()
        assert serve.ended() == 0
    assert "Traceback" not in serve.output


def test_when_one_process_dies_it_stops_the_other_and_fails(tmp_path, settings):
    with Command("serve", tmp_path, settings).healthy() as serve:
        pid = serve.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children")
        if not children.exists():
            pytest.skip("this system does not list a process's children")
        os.kill(int(children.read_text().split()[-1]), signal.SIGKILL)
        assert serve.ended() == 1
    assert "The worker process was killed by signal 9" in serve.output
