"""Rows in and out of records. Only names written in this package are ever put into SQL."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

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


class Shelf:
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

    async def _insert(self, record: Record, verb: str = "INSERT", /, **columns: object) -> int:
        """Add a row, with any columns that the record does not hold, and return its id."""
        row = record.model_dump() | columns
        names, blanks = ", ".join(row), ", ".join("?" * len(row))
        query = f"{verb} INTO {record.table} ({names}) VALUES ({blanks})"
        inserted = await self._connection.execute_insert(query, tuple(row.values()))
        assert inserted
        return int(inserted[0])

    async def _put(self, record: Record, **columns: object) -> None:
        """Add a row, in place of any with the same key."""
        await self._insert(record, "REPLACE", **columns)

    async def _insert_each(self, records: Iterable[Record], **columns: object) -> None:
        for record in records:
            await self._insert(record, **columns)

    async def _update(self, record: Record, row_id: int) -> None:
        row = record.model_dump()
        changes = ", ".join(f"{name} = ?" for name in row)
        await self._rows(f"UPDATE {record.table} SET {changes} WHERE id = ?", *row.values(), row_id)
