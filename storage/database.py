"""The open database, its transactions, and the means for processes to share it."""

from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy.ext.asyncio import AsyncConnection

from storage.backends.base import Backend, Listener
from storage.backends.sqlite import Sqlite
from storage.club.challenges import Challenges
from storage.club.leagues import Leagues
from storage.club.ratings import Ratings
from storage.club.results import Results
from storage.counts import Counts
from storage.decks import Decks
from storage.errors import UnusableDatabase
from storage.guilds import Guilds
from storage.inspection import Inspection
from storage.key_values import KeyValues
from storage.location import locate
from storage.log import Log
from storage.matches import Matches
from storage.outbox import Outbox
from storage.people import People
from storage.retention import Retention
from storage.shards import Shards
from storage.workshop import Workshop


class Store:
    """The repositories, for the length of one transaction."""

    def __init__(self, connection: AsyncConnection, shards: Shards | None = None) -> None:
        self.matches = Matches(connection, shards)
        self.log = Log(connection)
        self.outbox = Outbox(connection, shards)
        self.people = People(connection)
        self.decks = Decks(connection)
        self.guilds = Guilds(connection, shards)
        self.results = Results(connection)
        self.ratings = Ratings(connection)
        self.challenges = Challenges(connection, shards)
        self.leagues = Leagues(connection, shards)
        self.workshop = Workshop(connection, shards)
        self.retention = Retention(connection, shards)
        self.counts = Counts(connection, shards)
        self.key_values = KeyValues(connection)
        self.inspection = Inspection(connection)
        # The names that these were released under.
        self.census, self.memos, self.purge = self.counts, self.key_values, self.retention


class Database:
    def __init__(self, path: Path | str, connection: Backend) -> None:
        self._location, self._backend = path, connection
        self.shards: Shards | None = None
        """If set, these cover only their servers: the outbox, the matches that are due, those
        with a computer due, the servers that the bot is in, and what is purged."""

    @classmethod
    async def open(cls, path: Path | str) -> Self:
        """Open a SQLite file or a postgresql:// URL, making or migrating its tables if need be."""
        location = locate(path)
        if isinstance(location, Path):
            return cls(location, await Sqlite.open(location))
        with needing_asyncpg():
            from storage.backends.postgres import Postgres
        return cls(location, await Postgres.open(location))

    def owns(self, guild_id: int) -> bool:
        """Whether a server is on one of this process's shards."""
        return self.shards is None or self.shards.shard_of(guild_id) in self.shards.ids

    @asynccontextmanager
    async def transaction(self, lock: str | None = None) -> AsyncIterator[Store]:
        """Everything in the block is read at one moment, and stored together or not at all.

        Transactions that name the same `lock` take turns, in whichever process. Each then reads
        all that has been committed so far, and so can count rows before it adds one.
        """
        async with self._backend.transaction(lock) as connection:
            yield Store(connection, self.shards)

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        """Wait for a turn among all processes, for however long. It holds no transaction open."""
        return self._backend.lock(name)

    def claim(
        self, names: Collection[str], on_lost: Callable[[], None], out_of: int = 0
    ) -> AbstractAsyncContextManager[None]:
        """Hold all the names for the block, or raise `UnusableDatabase` if one is held already.

        It is raised too if any claim is `out_of` another number, since names from two ways of
        dividing the same thing cannot be compared.

        They are freed however the process ends. After a restart of the server they are taken
        again, and `on_lost` is called if another process has been quicker.
        """
        return self._backend.claim(names, on_lost, out_of)

    def listen(self, topic: str, listener: Listener) -> AbstractAsyncContextManager[None]:
        """For the block, hear each text that any process sends, or None if some may be missed."""
        return self._backend.listen(topic, listener)

    async def notify(self, topic: str, text: str = "") -> None:
        """Nothing is kept for those who are not listening, so store the news itself first."""
        await self._backend.notify(topic, text)

    async def drop_old_pages(self) -> None:
        """Empty SQLite's write-ahead log, which holds copies of rows that have been deleted."""
        await self._backend.drop_old_pages()

    async def close(self) -> None:
        await self._backend.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


@contextmanager
def needing_asyncpg() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = "Install it with the extra: pip install '.[postgres]'"
        raise UnusableDatabase(f"PostgreSQL needs {error.name}. {advice}.") from error
