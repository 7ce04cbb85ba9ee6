"""Reads the bot's database behind its back, and with none of its code."""

import shutil
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

Query = Callable[..., Awaitable[list[tuple]]]
"""Takes SQL with $1 for its first value. All that one of these reads is of one moment."""


class Breach(Exception):
    """The bot has broken a promise."""


class SqliteRecords:
    def __init__(self, file: Path) -> None:
        self._file = file

    def reading(self):
        return _reading(f"{self._file.as_uri()}?mode=ro")

    @asynccontextmanager
    async def after_a_kill(self) -> AsyncIterator[Query]:
        """On a copy, so that it is the bot that has to recover the original."""
        with TemporaryDirectory() as folder:
            for file in self._file.parent.glob(f"{self._file.name}*"):
                shutil.copy(file, folder)
            async with _reading(Path(folder, self._file.name).as_uri()) as query:
                if (verdict := await query("PRAGMA integrity_check")) != [("ok",)]:
                    raise Breach(f"The database fails its integrity check: {verdict}")
                yield query


class PostgresRecords:
    def __init__(self, pool) -> None:
        self._pool = pool

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Query]:
        async def query(sql: str, *values: object) -> list[tuple]:
            return [tuple(row) for row in await connection.fetch(sql, *values)]

        async with (
            self._pool.acquire() as connection,
            connection.transaction(isolation="repeatable_read", readonly=True),
        ):
            yield query

    after_a_kill = reading


@asynccontextmanager
async def _reading(uri: str) -> AsyncIterator[Query]:
    async def query(sql: str, *values: object) -> list[tuple]:
        return connection.execute(sql.replace("$", "?"), values).fetchall()

    with closing(sqlite3.connect(uri, uri=True)) as connection:
        connection.execute("BEGIN")
        yield query
