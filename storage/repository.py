"""Rows in and out of records.

Building a statement takes longer than running it, so those that a click needs are built once, with
a `bindparam` for each value.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, PlainSerializer
from pydantic_core import to_json
from sqlalchemy import CursorResult, Executable, Insert, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.schema import metadata

T = TypeVar("T")

AsJson = Annotated[
    T,
    BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value),
    PlainSerializer(lambda value: to_json(value).decode()),
]
"""A value with parts, kept in one column."""


class Record(BaseModel):
    """One row. Its fields are columns of the table in `storage.schema` that it names."""

    table: ClassVar[str]


R = TypeVar("R", bound=Record)
Row: TypeAlias = Mapping[str, Any]


class Repository:
    """The queries for one kind of record, run inside a transaction."""

    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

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
        return [kind.model_validate(row) for row in await self._dicts(query, **values)]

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
