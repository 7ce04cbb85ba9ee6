"""A connection that is kept open for what the server ties to it: locks, and listening."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from typing import TypeAlias

from asyncpg import Connection, InterfaceError, InternalClientError, PostgresError

from storage.errors import Outage

Session: TypeAlias = Callable[[], Awaitable[Connection]]
"""Connects and sets the connection up, or raises `Outage`."""

CUT_OFF = (OSError, InterfaceError, InternalClientError)
"""What using a lost connection raises. The last, if the server gave notice between statements."""

_BETWEEN_TRIES = 0.5
_BETWEEN_PINGS = 30


@asynccontextmanager
async def kept_open(first: Session, again: Session) -> AsyncIterator[None]:
    """Whenever the connection is lost, `again` makes another. Any error but an outage ends that."""
    connection = await first()

    async def reconnect() -> None:
        nonlocal connection
        while True:
            await _lost(connection)
            await asyncio.sleep(_BETWEEN_TRIES)
            with suppress(Outage):
                connection = await again()

    # It is no part of the caller's work, which a stand-in for Discord waits to see finished.
    task = Context().run(asyncio.create_task, reconnect())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        await release(connection)


async def release(connection: Connection) -> None:
    """Close it, and wait until the server has let go of its locks, if the server is there."""
    with suppress(*CUT_OFF, PostgresError):
        await connection.close(timeout=2)


async def _lost(connection: Connection) -> None:
    """A server that lost its power closed nothing, and says so only when it is next spoken to."""
    closed = asyncio.Event()
    connection.add_termination_listener(lambda _connection: closed.set())
    while not connection.is_closed():
        try:
            async with asyncio.timeout(_BETWEEN_PINGS):
                await closed.wait()
        except TimeoutError:
            with suppress(*CUT_OFF, PostgresError):
                await connection.execute("SELECT 1")
