"""One file, with one connection that is lent out for a transaction at a time.

One process has the file to itself, so its locks, claims and listeners are kept in memory.
"""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import StaticPool
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from storage.backends import sqlite_driver
from storage.backends.base import AlreadyClaimed, Backend, DividedOtherwise, Listener
from storage.errors import Outage, as_unusable, code_of
from storage.maintenance import connect, migrate, use_write_ahead_log

_PRAGMAS = """
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""
_WAIT_FOR_A_LOCK = 0.25
"""Seconds. Everyone else waits too, and a refusal has to reach Discord within three."""
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_READONLY: "the database is read-only",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened",
    sqlite3.SQLITE_CORRUPT: "the database is damaged",
}


class Sqlite(Backend):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = asyncio.Lock()
        self._closed = False
        self._named_locks = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._claimed: set[str] = set()
        self._out_of = 0
        self._listeners = defaultdict[str, list[Listener]](list)
        self.engine = create_async_engine(
            "sqlite+aiosqlite://",
            async_creator=lambda: sqlite_driver.Connection(self._connect),
            poolclass=StaticPool,
            # Closing a connection rolls back what is open. The pool's own rollback would be one
            # more trip to the thread, and is logged as an error if the task is cancelled in it.
            pool_reset_on_return=None,
            hide_parameters=True,
        )

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path)
        await asyncio.to_thread(use_write_ahead_log, path)
        self = cls(path)
        with as_unusable(path):
            async with self.engine.connect():
                return self

    @asynccontextmanager
    async def transaction(self, lock: str | None = None) -> AsyncIterator[AsyncConnection]:
        async with self._borrowed() as connection:
            if lock:
                await connection.begin()
                await _run_directly(connection, "BEGIN IMMEDIATE")
            yield connection
            await connection.commit()

    def lock(self, name: str) -> asyncio.Lock:
        return self._named_locks[name]

    @asynccontextmanager
    async def claim(
        self, names: Collection[str], on_lost: Callable[[], None], out_of: int
    ) -> AsyncIterator[None]:
        if self._claimed and out_of != self._out_of:
            raise DividedOtherwise(self._path)
        if taken := self._claimed.intersection(names):
            raise AlreadyClaimed(min(taken), self._path)
        self._claimed.update(names)
        self._out_of = out_of
        try:
            yield
        finally:
            self._claimed.difference_update(names)

    @asynccontextmanager
    async def listen(self, topic: str, listener: Listener) -> AsyncIterator[None]:
        self._listeners[topic].append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)

    async def notify(self, topic: str, text: str) -> None:
        for listener in self._listeners[topic]:
            asyncio.get_running_loop().call_soon(listener, text)

    async def drop_old_pages(self) -> None:
        async with self._borrowed() as connection:
            await _run_directly(connection, "PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            await self.engine.dispose()

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[AsyncConnection]:
        async with self._lock:
            if self._closed:
                raise ValueError("The database has been closed")
            try:
                connection = await self.engine.connect()
                try:
                    yield connection
                finally:
                    await connection.close()
            except (DBAPIError, sqlite3.Error) as error:
                if code_of(error) == sqlite3.SQLITE_READONLY:
                    # A connection stays read-only even once its file can be written again.
                    await self.engine.dispose()
                if cause := _CAUSES.get(code_of(error)):
                    raise Outage(cause) from error
                raise

    def _connect(self) -> sqlite3.Connection:
        connection = connect(self._path, timeout=_WAIT_FOR_A_LOCK)
        connection.text_factory = _text_or_bytes
        try:
            connection.executescript(_PRAGMAS)
        except BaseException:
            connection.close()
            raise
        return connection


async def _run_directly(connection: AsyncConnection, statement: str) -> None:
    """Past the cursor, which would begin a transaction first."""
    driver = (await connection.get_raw_connection()).driver_connection
    assert driver
    await driver.execute_fetchall(statement)


def _text_or_bytes(stored: bytes) -> str | bytes:
    """Text that is no longer UTF-8 then spoils its own row, and not every query that finds it."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored
