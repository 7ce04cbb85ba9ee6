"""A PostgreSQL server, which several processes can share."""

import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any, Self

import asyncpg
from sqlalchemy import BigInteger, Connection, bindparam, event, exc, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from storage import migrations
from storage.backends.base import AlreadyClaimed, Backend, DividedOtherwise, Listener
from storage.backends.postgres_session import CUT_OFF, kept_open, release
from storage.errors import Conflict, Outage, UnusableDatabase, WrongFormat, as_unusable, from_driver
from storage.location import name_of

_CONNECTIONS = 10
_WAIT = 2
"""Seconds, for a connection or a lock. A refusal has to reach Discord within three."""
_TAKE_TURN = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)))
_DIVISIONS = 1
"""Each claim shares an advisory lock of two keys: this, and the number that it is out of."""
_OTHER_DIVISION = """
    SELECT true FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory'
        AND objsubid = 2 AND classid = $1 AND objid <> $2
"""
_KEEP_ALIVE = {"tcp_keepalives_idle": "30", "tcp_keepalives_interval": "10"}
"""Or the server would keep the claims of a machine that has lost its power for two hours."""

_DRIVER_ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_UNREACHABLE = "the database server cannot be reached"
_CONFLICTS = ("40001", "40P01")
_CAUSES = {
    "08": _UNREACHABLE,
    "57P": _UNREACHABLE,
    "25006": "the database is read-only",
    "53100": "the disk is full",
    "53": "the database server is overloaded",
    "55P03": "another program has locked the database",
    "58": "the disk is full or failing",
    "XX001": "the database is damaged",
}
"""By how the error's SQLSTATE begins. The first that fits counts."""


class Postgres(Backend):
    def __init__(self, url: str) -> None:
        self._url = url
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            isolation_level="REPEATABLE READ",
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=_WAIT,
            hide_parameters=True,
        )
        event.listen(self.engine.sync_engine, "checkout", _refuse_if_closed)

    @classmethod
    async def open(cls, url: str) -> Self:
        self = cls(url)
        try:
            async with self.setting_up(lock="migrating") as connection:
                await connection.run_sync(_migrate)
        except BaseException:
            await self.close()
            raise
        return self

    @asynccontextmanager
    async def setting_up(self, lock: str | None = None) -> AsyncIterator[AsyncConnection]:
        """A transaction that waits for its lock, and gives the server's own words if it fails."""
        with as_unusable(name_of(self._url), also=_DRIVER_ERRORS):
            async with self._begin(lock, patient=True) as connection:
                yield connection

    @asynccontextmanager
    async def transaction(self, lock: str | None = None) -> AsyncIterator[AsyncConnection]:
        with _as_outage():
            async with self._begin(lock) as connection:
                yield connection

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        async def wait(connection: asyncpg.Connection) -> None:
            await connection.execute("SET lock_timeout = 0")
            await connection.execute("SELECT pg_advisory_lock($1)", _key("lock", name))

        connection = await self._session(wait)
        try:
            yield
        finally:
            await release(connection)

    @asynccontextmanager
    async def claim(
        self, names: Collection[str], on_lost: Callable[[], None], out_of: int
    ) -> AsyncIterator[None]:
        async def take(connection: asyncpg.Connection) -> None:
            await connection.execute("SELECT pg_advisory_lock_shared($1, $2)", _DIVISIONS, out_of)
            if await connection.fetchval(_OTHER_DIVISION, _DIVISIONS, out_of):
                raise DividedOtherwise(name_of(self._url))
            for name in names:
                query = "SELECT pg_try_advisory_lock($1)"
                if not await connection.fetchval(query, _key("claim", name)):
                    raise AlreadyClaimed(name, name_of(self._url))

        async def take_again() -> asyncpg.Connection:
            try:
                return await self._session(take)
            except UnusableDatabase:
                on_lost()
                raise

        async with kept_open(partial(self._session, take), take_again):
            yield

    @asynccontextmanager
    async def listen(self, topic: str, listener: Listener) -> AsyncIterator[None]:
        def hear(_connection: object, _process: int, _topic: str, text: str) -> None:
            listener(text)

        async def subscribe() -> asyncpg.Connection:
            return await self._session(lambda connection: connection.add_listener(topic, hear))

        async def subscribe_again() -> asyncpg.Connection:
            connection = await subscribe()
            listener(None)
            return connection

        async with kept_open(subscribe, subscribe_again):
            yield

    async def notify(self, topic: str, text: str) -> None:
        async with self.transaction() as connection:
            await connection.execute(select(func.pg_notify(topic, text)))

    async def drop_old_pages(self) -> None:
        """The server does that in its own time, as it vacuums."""

    async def close(self) -> None:
        await self.engine.dispose()

    async def _connect(self) -> asyncpg.Connection:
        settings = {"application_name": "unjinxed", "lock_timeout": f"{_WAIT}s", **_KEEP_ALIVE}
        # asyncpg reads the URL itself, as it knows the options that psql does, such as sslmode.
        return await asyncpg.connect(self._url, timeout=_WAIT, server_settings=settings)

    @asynccontextmanager
    async def _begin(
        self, lock: str | None, patient: bool = False
    ) -> AsyncIterator[AsyncConnection]:
        async with self.engine.connect() as connection:
            if lock:
                # A snapshot would date from before the wait, and miss what the last holder did.
                await connection.execution_options(isolation_level="READ COMMITTED")
            if patient:
                await connection.execute(text("SET LOCAL lock_timeout = 0"))
            if lock:
                await connection.execute(_TAKE_TURN, {"key": _key("transaction", lock)})
            yield connection
            await connection.commit()

    async def _session(
        self, set_up: Callable[[asyncpg.Connection], Awaitable[object]]
    ) -> asyncpg.Connection:
        """A connection outside the pool."""
        with _as_outage():
            connection = await self._connect()
            try:
                await set_up(connection)
            except BaseException:
                await release(connection)
                raise
        return connection


def format_of(connection: Connection) -> int:
    tables = inspect(connection).get_table_names()
    if not tables:
        return 0
    if {"alembic_version", "matches", "seats"} <= set(tables):
        version = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if str(version).isdecimal():
            return int(version)
    raise WrongFormat("it holds another program's tables")


def _migrate(connection: Connection) -> None:
    if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise WrongFormat(f"its encoding is {encoding}, and players' names need UTF8")
    if migrations.is_behind(version := format_of(connection)):
        migrations.upgrade(connection, version)


def _key(kind: str, name: str) -> int:
    """An advisory lock is known by a number of 64 bits."""
    digest = hashlib.sha256(f"{kind} {name}".encode()).digest()
    return int.from_bytes(digest[:8], signed=True)


def _refuse_if_closed(connection: Any, *_: object) -> None:
    """The pool then makes another, so a restart that is over costs nobody a move."""
    if connection.driver_connection.is_closed():
        raise exc.DisconnectionError


@contextmanager
def _as_outage() -> Iterator[None]:
    try:
        yield
    except exc.TimeoutError as error:
        raise Outage(_CAUSES["53"]) from error
    except CUT_OFF as error:
        raise Outage(_UNREACHABLE) from error
    except (exc.DBAPIError, asyncpg.PostgresError) as error:
        state = getattr(from_driver(error), "sqlstate", None) or ""
        if state in _CONFLICTS:
            raise Conflict from error
        for start, cause in _CAUSES.items():
            if state.startswith(start):
                raise Outage(cause) from error
        if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
            raise Outage(_UNREACHABLE) from error
        raise
