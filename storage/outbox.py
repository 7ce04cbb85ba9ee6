"""What each channel has yet to be told, in order."""

from collections.abc import Iterable

from pydantic import Field
from sqlalchemy import bindparam, case, delete, func, select, update

from storage.errors import DamagedRow
from storage.repository import Record, Repository, holds_a_time, read
from storage.schema import matches, outbox

_NEXT = (
    select(outbox)
    .where(outbox.c.channel_id == bindparam("channel_id"), ~outbox.c.set_aside)
    .order_by(outbox.c.id)
    .limit(1)
)
_REMOVE = delete(outbox).where(outbox.c.id == bindparam("row_id"))


class OutboxRow(Record):
    table = "outbox"
    expendable = frozenset({"at"})

    id: int = Field(default=0, exclude=True)
    match_id: int
    channel_id: int
    body: str
    at: float = 0
    """When it was written."""
    set_aside: bool = False
    """It cannot be read, and is kept only for the host to look at."""


class Outbox(Repository):
    async def add(self, rows: Iterable[OutboxRow]) -> None:
        await self._insert_each(OutboxRow.table, (row.model_dump() for row in rows))

    async def next_for(self, channel_id: int) -> OutboxRow | None:
        """Any damaged rows before it are set aside."""
        query = _NEXT
        if ours := self._our_matches:
            # A person's queue of DMs can hold rows of several processes' matches.
            query = query.join_from(outbox, matches).where(*ours)
        while rows := await self._dicts(query, channel_id=channel_id):
            try:
                return read(OutboxRow, rows[0])
            except DamagedRow:
                await self.set_aside(rows[0]["id"])
        return None

    async def behind(self, row: OutboxRow, most: int) -> list[OutboxRow]:
        """Those that follow one in its queue."""
        query = _NEXT.join_from(outbox, matches).where(*self._our_matches)
        query = query.where(outbox.c.id > row.id).limit(most)
        return await self._readable(OutboxRow, query, channel_id=row.channel_id)

    async def set_aside(self, row_id: int) -> None:
        await self._run(update(outbox).where(outbox.c.id == row_id).values(set_aside=True))

    async def remove(self, row: OutboxRow) -> None:
        await self._run(_REMOVE, row_id=row.id)

    async def clear(self, channel_id: int) -> None:
        await self._run(delete(outbox).where(outbox.c.channel_id == channel_id))

    async def channels(self) -> list[int]:
        query = select(outbox.c.channel_id).distinct().join_from(outbox, matches)
        return await self._column(query.where(~outbox.c.set_aside, *self._our_matches))

    async def backlog(self) -> tuple[int, float | None]:
        """How many rows are yet to be sent, and when the oldest was written."""
        oldest = func.min(case((holds_a_time(outbox.c.at), outbox.c.at)))
        query = select(func.count(), oldest).join_from(outbox, matches)
        unsent = query.where(~outbox.c.set_aside, *self._our_matches)
        ((count, written_at),) = await self._rows(unsent)
        return count, written_at
