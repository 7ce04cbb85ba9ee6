"""aiosqlite, with one trip to its thread for each statement.

SQLAlchemy makes a cursor, executes, fetches and closes, and aiosqlite's own cursor would cross to
the thread and back for each of the four. The crossing costs more than most of our statements do.
"""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, Self

import aiosqlite

_ROWS_PER_TRIP = 64


class Connection(aiosqlite.Connection):
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, _ROWS_PER_TRIP)
        # As SQLAlchemy has it: a database that was left open does not keep the process alive.
        self._thread.daemon = True

    def cursor(self) -> "Cursor":  # type: ignore[override]
        return Cursor(self)

    async def run(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]


class Cursor:
    """Reads all of a statement's rows at once, and begins a transaction if none is open."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, values: Sequence[Any] = ()) -> None:
        await self._run(lambda connection: connection.execute(statement, values))

    async def executemany(self, statement: str, rows: Sequence[Sequence[Any]]) -> None:
        await self._run(lambda connection: connection.executemany(statement, rows))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """SQLite's own cursor was done with in the thread."""

    async def _run(self, execute: Callable[[sqlite3.Connection], sqlite3.Cursor]) -> None:
        def in_thread(connection: sqlite3.Connection) -> None:
            if not connection.in_transaction:
                connection.execute("BEGIN")
            cursor = execute(connection)
            try:
                self._rows, self.description = cursor.fetchall(), cursor.description
                self.rowcount, self.lastrowid = cursor.rowcount, cursor.lastrowid
            finally:
                cursor.close()

        await self._connection.run(in_thread)
