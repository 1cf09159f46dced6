"""Running the Lua scripts. They move and count; no rule of a game lives in them."""

import re
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis import Redis
from redis.exceptions import NoScriptError

from service.store import keys


class Scripts:
    """Uses connections directly, since going through redis-py's client triples a call's cost."""

    def __init__(self, redis: Redis) -> None:
        self._pool = redis.connection_pool
        self._sources = _read_sources()
        self._digests = {name: sha1(lua).hexdigest() for name, lua in self._sources.items()}

    def run(self, name: str, *args: str | bytes | float) -> Any:
        connection: Any = self._pool.get_connection()
        try:
            return connection.retry.call_with_retry(
                lambda: self._call(connection, name, args), lambda _: connection.disconnect()
            )
        finally:
            self._pool.release(connection)

    def _call(self, connection: Any, name: str, args: tuple[object, ...]) -> Any:
        try:
            connection.send_command(b"EVALSHA", self._digests[name], b"0", *args)
            return connection.read_response()
        except NoScriptError:  # Redis forgets its scripts when it restarts
            connection.send_command(b"EVAL", self._sources[name], b"0", *args)
            return connection.read_response()


@cache
def _read_sources() -> dict[str, bytes]:
    """Each script, after the shared functions and those constants of `keys` that it uses."""
    folder = files("service.store") / "lua"
    lua = {file.name.removesuffix(".lua"): file.read_text() for file in folder.iterdir()}
    shared = lua.pop("shared") + lua.pop("gathering") + lua.pop("billing")
    return {name: _with_constants(shared + source).encode() for name, source in lua.items()}


def _with_constants(source: str) -> str:
    used = sorted(set(re.findall(r"\b[A-Z_]{3,}\b", source)) & vars(keys).keys())
    return "".join(f"local {name} = {getattr(keys, name)!r}\n" for name in used) + source
