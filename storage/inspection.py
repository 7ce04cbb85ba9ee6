"""Reading every row of every table, to find those that are damaged."""

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Column, Table, exists, literal, select, tuple_, type_coerce
from sqlalchemy.types import NullType

from storage.column_types import CompressedText, decompress
from storage.errors import DamagedRow
from storage.repository import Record, Repository, Row, damage_in, damaged
from storage.schema import metadata

_ROWS_AT_A_TIME = 500


class Inspection(Repository):
    async def damaged_rows(self) -> AsyncIterator[tuple[DamagedRow, Row]]:
        """What is wrong with each, and the row as it is stored."""
        for table in metadata.sorted_tables:
            async for row in self.every_row(table, as_stored=True):
                if damage := next(_damage(table, row), None):
                    yield damage, row
            for key in table.foreign_keys:
                lost = key.parent.is_not(None), ~exists().where(key.column == key.parent)
                for row in await self._dicts(select(*_as_stored(table)).where(*lost)):
                    problem = f"{key.parent.name}: No such row in {key.column.table.name}"
                    yield damaged(table.name, row, problem), row

    async def every_row(self, table: Table, *, as_stored: bool = False) -> AsyncIterator[Row]:
        async for rows in self.pages(table, as_stored=as_stored):
            for row in rows:
                yield row

    async def pages(self, table: Table, *, as_stored: bool = False) -> AsyncIterator[Sequence[Row]]:
        """The whole table, a few rows at a time, in the order of their keys."""
        key = list(table.primary_key)
        columns = _as_stored(table) if as_stored else list(table.c)
        query = first = select(*columns).order_by(*key).limit(_ROWS_AT_A_TIME)
        while len(rows := await self._dicts(query)) == _ROWS_AT_A_TIME:
            yield rows
            last = [literal(rows[-1][column.name], column.type) for column in key]
            query = first.where(tuple_(*key) > tuple_(*last))
        if rows:
            yield rows


def _as_stored(table: Table) -> list[Any]:
    """SQLAlchemy would make a truth value of anything at all."""
    return [type_coerce(column, NullType()).label(column.name) for column in table.c]


def misfits(table: Table, row: Row) -> Iterator[DamagedRow]:
    """SQLite lets any column hold a value of any type."""
    for column in table.c:
        if not _fits(column, row[column.name]):
            yield damaged(table.name, row, f"{column.name}: Not what this column holds")


def _damage(table: Table, row: Row) -> Iterator[DamagedRow]:
    yield from misfits(table, row)
    texts = {c.name: decompress(row[c.name]) for c in table.c if isinstance(c.type, CompressedText)}
    for kind in Record.__subclasses__():
        try:
            if kind.table == table.name:
                kind.model_validate({**row, **texts})
        except ValidationError as error:
            yield damage_in(kind, row, error)


def _fits(column: Column[Any], value: object) -> bool:
    if value is None:
        return bool(column.nullable)
    if isinstance(column.type, CompressedText):
        return bool(decompress(value))
    if column.type.python_type is bool:
        return value in (0, 1)
    return isinstance(value, column.type.python_type)
