"""Running the Lua scripts. They move and count; no rule of a game lives in them."""

from hashlib import sha1
from importlib.resources import files
from queue import Empty, SimpleQueue
from typing import Any

from redis import Redis
from redis.exceptions import NoScriptError

from service.store import keys

KEPT_CONNECTIONS = 8  # the rest go back, or one burst would leave the pool with none for others


class Scripts:
    """Uses connections directly, since going through redis-py's client triples a call's cost."""

    def __init__(self, redis: Redis) -> None:
        self._pool = redis.connection_pool
        self._idle = SimpleQueue[Any]()  # connections, which redis-py leaves untyped
        self._sources = _read_sources()
        self._digests = {name: sha1(lua).hexdigest() for name, lua in self._sources.items()}

    def run(self, name: str, *args: str | bytes | float) -> Any:
        try:
            connection = self._idle.get_nowait()
        except Empty:
            connection = self._pool.get_connection()
        try:
            return connection.retry.call_with_retry(
                lambda: self._call(connection, name, args), lambda _: connection.disconnect()
            )
        finally:
            if self._idle.qsize() < KEPT_CONNECTIONS:
                self._idle.put(connection)
            else:
                self._pool.release(connection)

    def _call(self, connection: Any, name: str, args: tuple[object, ...]) -> Any:
        try:
            connection.send_command(b"EVALSHA", self._digests[name], b"0", *args)
            return connection.read_response()
        except NoScriptError:  # Redis forgets its scripts when it restarts
            connection.send_command(b"EVAL", self._sources[name], b"0", *args)
            return connection.read_response()


def _read_sources() -> dict[str, bytes]:
    """Each script, after the shared functions and those constants of `keys` that it uses."""
    folder = files("service.store") / "lua"
    lua = {file.name.removesuffix(".lua"): file.read_text() for file in folder.iterdir()}
    shared = lua.pop("shared")
    constants = {key: value for key, value in vars(keys).items() if key.isupper()}
    return {
        name: "".join(
            [*(f"local {k} = {v!r}\n" for k, v in constants.items() if k in source), shared, source]
        ).encode()
        for name, source in lua.items()
    }
