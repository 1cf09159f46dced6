"""Thousands of groups in seconds, as copies of a few that were really dealt."""

from itertools import product

from service.model.addresses import phone_key
from service.store import keys
from tests.benchmarks.tables import Table, new_addresses

# No real code has a vowel, so none of these is taken.
_codes = map("".join, product("AEIOU", *["BCDFGHLMNPRSTVWXZ"] * 4))


class Original:
    """What Redis holds of a table now: its group, its journal and its players."""

    def __init__(self, service, table):
        self._redis, self._table = service.redis, table
        self.due_at = service.store.load(code=table.code).group(table.code).due_at
        players = [keys.PLAYER + phone_key(address) for address in table.addresses]
        names = [keys.GROUP + table.code, *players]
        self._records = {name: self._redis.get(name).decode() for name in names}
        self._journal = self._redis.lrange(keys.JOURNAL + table.code, 0, -1)

    def copy(self, due_at):
        """The same game with a code, phones and a deadline of its own."""
        old = self._table
        new = Table(next(_codes), new_addresses(len(old.addresses)), old.plays)
        changes = {old.code: new.code, str(self.due_at): str(due_at)}
        for theirs, ours in zip(old.addresses, new.addresses, strict=True):
            changes |= {theirs: ours, phone_key(theirs): phone_key(ours)}

        def changed(stored):
            for before, after in changes.items():
                stored = stored.replace(before, after)
            return stored

        with self._redis.pipeline(transaction=False) as writing:
            for name, record in self._records.items():
                writing.set(changed(name), changed(record), px=keys.GROUP_LIFETIME)
            writing.rpush(keys.JOURNAL + new.code, *self._journal)
            writing.zadd(keys.CODES, {new.code: 0})
            writing.zadd(keys.DEADLINES, {new.code: due_at})
            writing.execute()
        return new
