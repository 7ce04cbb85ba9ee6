"""What each channel has yet to be told, in order."""

from collections.abc import Iterable

from pydantic import Field

from storage.repository import Record, Shelf


class Envelope(Record):
    table = "outbox"

    id: int = Field(default=0, exclude=True)
    match_id: int
    channel_id: int
    body: str
    at: float = 0
    """When it was written."""


class Outbox(Shelf):
    async def add(self, envelopes: Iterable[Envelope]) -> None:
        await self._insert_each(envelopes)

    async def next_for(self, channel_id: int) -> Envelope | None:
        return await self._first(Envelope, "channel_id = ? ORDER BY id", channel_id)

    async def remove(self, envelope: Envelope) -> None:
        await self._rows("DELETE FROM outbox WHERE id = ?", envelope.id)

    async def clear(self, channel_id: int) -> None:
        await self._rows("DELETE FROM outbox WHERE channel_id = ?", channel_id)

    async def channels(self) -> list[int]:
        return await self._column("SELECT DISTINCT channel_id FROM outbox")
