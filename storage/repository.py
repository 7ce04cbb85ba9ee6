"""Rows in and out of records.

Building a statement takes longer than running it, so those that a click needs are built once, with
a `bindparam` for each value.
"""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, PlainSerializer, ValidationError
from pydantic_core import to_json
from sqlalchemy import ColumnElement, CursorResult, Executable, Insert, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.errors import DamagedRow
from storage.schema import matches, metadata
from storage.shards import Shards

_log = logging.getLogger(__name__)

T = TypeVar("T")

AsJson = Annotated[
    T,
    BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value),
    PlainSerializer(lambda value: to_json(value).decode()),
]
"""A value with parts, kept in one column."""

_END_OF_TIME = 1e11
"""In the year 5138, and so within what a `datetime` holds."""
Time = Annotated[float, Field(ge=0, lt=_END_OF_TIME)]


class Record(BaseModel):
    """One row. Its fields are columns of the table in `storage.schema` that it names."""

    table: ClassVar[str]
    expendable: ClassVar[frozenset[str]] = frozenset()
    """The fields that take their defaults if they are damaged, as the row is of use without."""


R = TypeVar("R", bound=Record)
Row: TypeAlias = Mapping[str, Any]


def read(kind: type[R], row: Row) -> R:
    """Any damage is logged, and raised as `DamagedRow` unless it is to expendable fields alone."""
    try:
        return kind.model_validate(row)
    except ValidationError as error:
        damage = damage_in(kind, row, error)
        spoilt = {problem["loc"][0] for problem in error.errors()}
    _log.error("A row is damaged, in %s", damage)
    if not spoilt <= kind.expendable:
        raise damage
    return kind.model_validate({name: row[name] for name in row if name not in spoilt})


def readable(kind: type[R], rows: Iterable[Row]) -> list[R]:
    """Those that are damaged are logged and left out."""
    records = []
    for row in rows:
        with suppress(DamagedRow):
            records.append(read(kind, row))
    return records


def damage_in(kind: type[Record], row: Row, error: ValidationError) -> DamagedRow:
    problem = error.errors()[0]
    return damaged(kind.table, row, f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}")


def damaged(table: str, row: Row, problem: str) -> DamagedRow:
    key = [f"{each.name} {row[each.name]!r:.30}" for each in metadata.tables[table].primary_key]
    return DamagedRow(table, ", ".join(key), problem)


def holds_a_time(column: ColumnElement[float]) -> ColumnElement[bool]:
    """Not null, nor whatever else SQLite may have let into the column, which it sorts last."""
    return column.between(0, _END_OF_TIME)


class Repository:
    """The queries for one kind of record, run inside a transaction."""

    def __init__(self, connection: AsyncConnection, shards: Shards | None = None) -> None:
        self._connection, self._shards = connection, shards

    def _ours(self, guild_id: ColumnElement[int]) -> list[ColumnElement[bool]]:
        """The conditions for a server to be on one of this process's shards."""
        return [self._shards.hold(guild_id)] if self._shards else []

    @property
    def _our_matches(self) -> list[ColumnElement[bool]]:
        return self._ours(matches.c.guild_id)

    async def _run(self, statement: Executable, /, **values: object) -> CursorResult[Any]:
        return await self._connection.execute(statement, values)

    async def _rows(self, query: Executable, /, **values: object) -> Sequence[Any]:
        return (await self._run(query, **values)).all()

    async def _column(self, query: Executable, /, **values: object) -> list[Any]:
        return [row[0] for row in await self._rows(query, **values)]

    async def _value(self, query: Executable, /, **values: object) -> Any:
        """The first column of the first row, or None."""
        return (await self._run(query, **values)).scalar()

    async def _dicts(self, query: Executable, /, **values: object) -> list[dict[str, Any]]:
        result = await self._run(query, **values)
        names = list(result.keys())
        return [dict(zip(names, row, strict=True)) for row in result.all()]

    async def _all(self, kind: type[R], query: Executable, /, **values: object) -> list[R]:
        return [read(kind, row) for row in await self._dicts(query, **values)]

    async def _readable(self, kind: type[R], query: Executable, /, **values: object) -> list[R]:
        """For a list that is of use without its damaged rows."""
        return readable(kind, await self._dicts(query, **values))

    async def _first(self, kind: type[R], query: Executable, /, **values: object) -> R | None:
        """For a query that finds at most one row."""
        return next(iter(await self._all(kind, query, **values)), None)

    async def _insert(self, record: Record) -> int:
        """Add a row, and return its id."""
        result = await self._run(_insert(record.table), **record.model_dump())
        assert result.inserted_primary_key
        return int(result.inserted_primary_key[0])

    async def _insert_each(self, table: str, rows: Iterable[Row]) -> None:
        if rows := list(rows):
            await self._connection.execute(_insert(table), rows)

    async def _insert_if_new(self, table: str, row: Row) -> CursorResult[Any]:
        """Add a row, unless one has its key or any other of its unique values."""
        return await self._run(_insert_if_new(self._connection.dialect.name, table), **row)

    async def _put(self, record: Record) -> None:
        """Add a row, in place of any with the same key."""
        await self._put_each(record.table, [record.model_dump()])

    async def _put_each(self, table: str, rows: Iterable[Row]) -> None:
        if rows := list(rows):
            await self._connection.execute(_upsert(self._connection.dialect.name, table), rows)

    async def _update(self, record: Record, row_id: int) -> None:
        await self._run(_update(record.table), row_id=row_id, **record.model_dump())


@cache
def _insert(table: str) -> Insert:
    return metadata.tables[table].insert()


@cache
def _update(name: str) -> Update:
    table = metadata.tables[name]
    return table.update().where(table.c.id == bindparam("row_id"))


@cache
def _insert_if_new(dialect: str, table: str) -> Insert:
    return _dialect_insert(dialect, metadata.tables[table]).on_conflict_do_nothing()


@cache
def _upsert(dialect: str, name: str) -> Insert:
    table = metadata.tables[name]
    insert = _dialect_insert(dialect, table)
    changes = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def _dialect_insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
