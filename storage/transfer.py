"""Copying a whole database from one kind to the other."""

import hashlib
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, column, func, select, table, text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import migrations
from storage.backends.postgres import Postgres, format_of
from storage.backends.sqlite import Sqlite
from storage.errors import UnusableDatabase
from storage.inspection import Inspection, misfits
from storage.location import name_of
from storage.maintenance import made_in_format
from storage.schema import metadata

_ROWS_AT_A_TIME = 500


async def to_postgres(path: Path, url: str) -> int:
    """Copy a file to an empty database, wholly or not at all. Return how many rows it has."""
    async with (
        await Sqlite.open(path) as file,
        await Postgres.open(url) as server,
        file.transaction() as source,
        server.setting_up(lock="migrating") as target,
    ):
        for each in metadata.sorted_tables:
            if await target.scalar(select(select(each).exists())):
                raise UnusableDatabase(f"{name_of(url)} is not empty, and a copy replaces nothing.")
        rows = 0
        for each in metadata.sorted_tables:
            rows += await _copy(each, source, target)
            if await _checksum(each, source) != await _checksum(each, target):
                raise UnusableDatabase(f"The copy of {each.name} differs, so nothing was kept.")
        await _carry_on_numbering(source, target)
    return rows


async def to_sqlite(url: str, path: Path) -> None:
    """Copy a database as it is at one moment, and in whichever format it is, to a new file."""

    def copy(source: Connection) -> None:
        version = format_of(source)
        if not version:
            raise UnusableDatabase(f"There is no database at {name_of(url)}.")
        migrations.is_behind(version)  # This refuses a later release's.
        with made_in_format(path, version) as target:
            (tables := MetaData()).reflect(target)
            for name in tables.tables.keys() - {"alembic_version"}:
                # With no types, so that each value is written just as it was read.
                untyped = table(name, *map(column, tables.tables[name].c.keys()))
                query = select(untyped).execution_options(yield_per=_ROWS_AT_A_TIME)
                for rows in source.execute(query).mappings().partitions():
                    target.execute(untyped.insert(), list(map(dict, rows)))

    async with Postgres(url) as server, server.setting_up() as connection:
        await connection.run_sync(copy)


async def _copy(table: Table, source: AsyncConnection, target: AsyncConnection) -> int:
    async for row in Inspection(source).every_row(table, as_stored=True):
        for damage in misfits(table, row):
            raise UnusableDatabase(f"A row is too damaged to be copied, in {damage}.")
    copied = 0
    async for rows in Inspection(source).pages(table):
        await target.execute(table.insert(), rows)
        copied += len(rows)
    return copied


async def _checksum(table: Table, connection: AsyncConnection) -> int:
    """A sum, because the two kinds do not sort text alike."""
    total = 0
    async for row in Inspection(connection).every_row(table):
        total += int.from_bytes(hashlib.sha256(repr(row).encode()).digest())
    return total


async def _carry_on_numbering(source: AsyncConnection, target: AsyncConnection) -> None:
    """The ids of rows that have been deleted are not given out again either."""
    for name, last in await source.execute(text("SELECT name, seq FROM sqlite_sequence WHERE seq")):
        await target.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))
