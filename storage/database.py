"""The file itself: opening it, bringing it up to date, and lending it out."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Self

import aiosqlite

from storage.decks import Decks
from storage.guilds import Guilds
from storage.log import Log
from storage.matches import Matches
from storage.outbox import Outbox
from storage.people import People
from storage.purge import Purge

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


class UnusableDatabase(Exception):
    """The file cannot serve as the database. The message says why."""


class Store:
    """The shelves, for the length of one transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.matches = Matches(connection)
        self.log = Log(connection)
        self.outbox = Outbox(connection)
        self.people = People(connection)
        self.decks = Decks(connection)
        self.guilds = Guilds(connection)
        self.purge = Purge(connection)


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open the file, making it or migrating it if need be."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = await aiosqlite.connect(path, isolation_level=None)
            try:
                await _prepare(connection)
            except BaseException:
                await connection.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"{path} cannot be used as the database: {error}.") from error
        connection.row_factory = aiosqlite.Row
        return cls(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """Everything in the block is read at one moment, and stored together or not at all."""
        async with self._turn:
            try:
                await self._connection.execute("BEGIN")
                yield Store(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def drop_old_pages(self) -> None:
        """Empty the write-ahead log, which holds copies of rows that have since been deleted."""
        async with self._turn:
            await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._turn:
            await self._connection.close()


def migrations() -> list[str]:
    """The scripts in order. A file's `user_version` is how many of them it has had."""
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda each: each.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


async def _prepare(connection: aiosqlite.Connection) -> None:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    scripts = migrations()
    if version > len(scripts):
        raise sqlite3.DatabaseError(f"a later release wrote it, in format {version}")
    await connection.executescript(_PRAGMAS)
    for number, script in enumerate(scripts[version:], start=version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
