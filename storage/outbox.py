"""What each channel has yet to be told, in order."""

from collections.abc import Iterable

from pydantic import Field
from sqlalchemy import bindparam, delete, select

from storage.repository import Record, Repository
from storage.schema import outbox

_NEXT = (
    select(outbox)
    .where(outbox.c.channel_id == bindparam("channel_id"))
    .order_by(outbox.c.id)
    .limit(1)
)
_REMOVE = delete(outbox).where(outbox.c.id == bindparam("row_id"))


class OutboxRow(Record):
    table = "outbox"

    id: int = Field(default=0, exclude=True)
    match_id: int
    channel_id: int
    body: str
    at: float = 0
    """When it was written."""


class Outbox(Repository):
    async def add(self, rows: Iterable[OutboxRow]) -> None:
        await self._insert_each(OutboxRow.table, (row.model_dump() for row in rows))

    async def next_for(self, channel_id: int) -> OutboxRow | None:
        return await self._first(OutboxRow, _NEXT, channel_id=channel_id)

    async def remove(self, row: OutboxRow) -> None:
        await self._run(_REMOVE, row_id=row.id)

    async def clear(self, channel_id: int) -> None:
        await self._run(delete(outbox).where(outbox.c.channel_id == channel_id))

    async def channels(self) -> list[int]:
        return await self._column(select(outbox.c.channel_id).distinct())
