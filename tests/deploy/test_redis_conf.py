"""deploy/redis.conf, and the backup commands in docs/deploy.md, on a port of the test's own."""

import re
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.programs import free_port, require, wait_for

ROOT = Path(__file__).parents[2]


class Installation:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.redis = Redis("127.0.0.1", self.port, retry=Retry(NoBackoff(), 1))
        self.conf = folder / "redis.conf"
        self.conf.write_text(f"include {ROOT / 'deploy/redis.conf'}\nport {self.port}\n")

    @contextmanager
    def running_until_killed(self):
        command = [require("redis-server"), self.conf]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL) as server:
            try:
                wait_for(self._answers, "redis-server to start")
                yield self.redis
            finally:
                server.kill()

    def follow_docs(self, first_words):
        page = (ROOT / "docs/deploy.md").read_text()
        [script] = re.findall(f"```sh\n({first_words}.*?)```", page, re.S)
        script = script.replace("redis-cli", f"{require('redis-cli')} -p {self.port}")
        script = script.replace("--daemonize yes", "--daemonize yes --pidfile redis.pid")
        script = script.replace("$CONF", str(self.conf))
        subprocess.run(["sh", "-ec", script], cwd=self.folder, check=True, timeout=60)

    def _answers(self):
        with suppress(RedisError):
            return self.redis.ping()


@pytest.fixture
def installation(tmp_path):
    installation = Installation(tmp_path)
    yield installation
    with suppress(RedisError):
        installation.redis.shutdown(nosave=True, force=True)


def test_a_write_outlives_a_kill(installation):
    with installation.running_until_killed() as redis:
        wanted = {"appendfsync": "always", "maxmemory-policy": "noeviction"}
        wanted["maxmemory"] = str(512 * 2**20)
        assert redis.config_get(*wanted) == wanted
        redis.set("move", "K K 7")
    with installation.running_until_killed() as redis:
        assert redis.get("move") == b"K K 7"


def test_the_documented_backup_can_be_restored(installation):
    with installation.running_until_killed() as redis:
        redis.config_set("repl-diskless-sync-delay", 0)  # or the copy waits five seconds
        redis.set("move", "before")
        installation.follow_docs("redis-cli --rdb")
        redis.set("move", "after")
    shutil.rmtree(installation.folder / "appendonlydir")
    installation.follow_docs("cp backup.rdb")
    wait_for(lambda: not (installation.folder / "redis.pid").exists(), "Redis to stop")
    with installation.running_until_killed() as redis:
        assert redis.get("move") == b"before"
