"""Rows in and out of records. Only names written in this package are ever put into SQL."""

import json
from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

import aiosqlite
from pydantic import BaseModel, BeforeValidator, PlainSerializer
from pydantic_core import to_json

T = TypeVar("T")

AsJson = Annotated[
    T,
    BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value),
    PlainSerializer(lambda value: to_json(value).decode()),
]
"""A value with parts, kept in one column."""


class Record(BaseModel):
    """One row. Its fields are its table's columns."""

    table: ClassVar[str]


R = TypeVar("R", bound=Record)
Row: TypeAlias = Mapping[str, object]


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))


class Repository:
    """The queries for one kind of record, run inside a transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _rows(self, query: str, *values: object) -> list[aiosqlite.Row]:
        return list(await self._connection.execute_fetchall(query, values))

    async def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._rows(query, *values)]

    async def _all(self, kind: type[R], where: str, *values: object) -> list[R]:
        rows = await self._rows(f"SELECT * FROM {kind.table} WHERE {where}", *values)
        return [kind.model_validate(dict(row)) for row in rows]

    async def _first(self, kind: type[R], where: str, *values: object) -> R | None:
        return next(iter(await self._all(kind, f"{where} LIMIT 1", *values)), None)

    async def _insert(self, record: Record) -> int:
        """Add a row, and return its id."""
        cursor = await self._write("INSERT", record.table, [record.model_dump()])
        assert cursor.lastrowid
        return cursor.lastrowid

    async def _insert_each(self, table: str, rows: Iterable[Row]) -> None:
        if rows := list(rows):
            await self._write("INSERT", table, rows)

    async def _put(self, record: Record) -> None:
        """Add a row, in place of any with the same key."""
        await self._put_each(record.table, [record.model_dump()])

    async def _put_each(self, table: str, rows: Iterable[Row]) -> None:
        if rows := list(rows):
            await self._write("REPLACE", table, rows)

    async def _write(self, verb: str, table: str, rows: Sequence[Row]) -> aiosqlite.Cursor:
        """In one statement, however many rows there are. They all have the same columns."""
        blanks = ", ".join([f"({placeholders(rows[0])})"] * len(rows))
        query = f"{verb} INTO {table} ({', '.join(rows[0])}) VALUES {blanks}"
        return await self._connection.execute(query, [v for row in rows for v in row.values()])

    async def _update(self, record: Record, row_id: int) -> None:
        row = record.model_dump()
        changes = ", ".join(f"{name} = ?" for name in row)
        await self._rows(f"UPDATE {record.table} SET {changes} WHERE id = ?", *row.values(), row_id)
