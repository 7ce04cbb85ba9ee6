"""The open database, lent out for one transaction at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from storage.counts import Counts
from storage.decks import Decks
from storage.errors import as_outage, as_unusable, code_of
from storage.guilds import Guilds
from storage.key_values import KeyValues
from storage.log import Log
from storage.maintenance import address, migrate
from storage.matches import Matches
from storage.outbox import Outbox
from storage.people import People
from storage.retention import Retention

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""
_WAIT_FOR_A_LOCK = 0.25
"""Seconds. Everyone else waits too, and a refusal has to reach Discord within three."""


class Store:
    """The repositories, for the length of one transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.matches = Matches(connection)
        self.log = Log(connection)
        self.outbox = Outbox(connection)
        self.people = People(connection)
        self.decks = Decks(connection)
        self.guilds = Guilds(connection)
        self.retention = Retention(connection)
        self.counts = Counts(connection)
        self.key_values = KeyValues(connection)
        # The names that these were released under.
        self.census, self.memos, self.purge = self.counts, self.key_values, self.retention


class Database:
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self._path, self._connection = path, connection
        self._lock = asyncio.Lock()
        self._read_only = False

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open the file, making it or migrating it if need be."""
        await asyncio.to_thread(migrate, path)
        with as_unusable(path):
            return cls(path, await _connect(path))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """Everything in the block is read at one moment, and stored together or not at all."""
        async with self._borrowed() as connection:
            try:
                await connection.execute("BEGIN")
                yield Store(connection)
                await connection.commit()
            except BaseException as error:
                self._read_only = code_of(error) == sqlite3.SQLITE_READONLY
                await connection.rollback()
                raise

    async def drop_old_pages(self) -> None:
        """Empty the write-ahead log, which holds copies of rows that have since been deleted."""
        async with self._borrowed() as connection:
            await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._lock:
            self._read_only = False
            await self._connection.close()

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            with as_outage():
                if self._read_only:
                    # A connection stays read-only even once its file can be written again.
                    await self._connection.close()
                    self._connection = await _connect(self._path)
                    self._read_only = False
                yield self._connection


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(
        address(path), uri=True, isolation_level=None, timeout=_WAIT_FOR_A_LOCK
    )
    try:
        await connection.executescript(_PRAGMAS)
    except BaseException:
        await connection.close()
        raise
    connection.row_factory = aiosqlite.Row
    return connection
