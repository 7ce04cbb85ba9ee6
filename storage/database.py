"""The open database, lent out for one transaction at a time."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

from sqlalchemy.ext.asyncio import AsyncConnection

from storage.backends.base import Backend
from storage.backends.sqlite import Sqlite
from storage.counts import Counts
from storage.decks import Decks
from storage.guilds import Guilds
from storage.inspection import Inspection
from storage.key_values import KeyValues
from storage.log import Log
from storage.matches import Matches
from storage.outbox import Outbox
from storage.people import People
from storage.retention import Retention


class Store:
    """The repositories, for the length of one transaction."""

    def __init__(self, connection: AsyncConnection) -> None:
        self.matches = Matches(connection)
        self.log = Log(connection)
        self.outbox = Outbox(connection)
        self.people = People(connection)
        self.decks = Decks(connection)
        self.guilds = Guilds(connection)
        self.retention = Retention(connection)
        self.counts = Counts(connection)
        self.key_values = KeyValues(connection)
        self.inspection = Inspection(connection)
        # The names that these were released under.
        self.census, self.memos, self.purge = self.counts, self.key_values, self.retention


class Database:
    def __init__(self, path: Path | str, connection: Backend) -> None:
        self._path, self._backend = path, connection

    @classmethod
    async def open(cls, path: Path | str) -> Self:
        """Open the file, making it or migrating it if need be."""
        return cls(path, await Sqlite.open(Path(path)))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """Everything in the block is read at one moment, and stored together or not at all."""
        async with self._backend.transaction() as connection:
            yield Store(connection)

    async def drop_old_pages(self) -> None:
        """Empty the write-ahead log, which holds copies of rows that have since been deleted."""
        await self._backend.drop_old_pages()

    async def close(self) -> None:
        await self._backend.close()
