"""What was done in each match, and the positions that it led to."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from storage.shelf import AsJson, Record, Shelf


class EntryKind(StrEnum):
    START = "start"
    ACTION = "action"
    CONCESSION = "concession"


class Entry(Record):
    """One change to a game, with everything that it drew from the dice."""

    table = "log"

    number: int
    kind: EntryKind
    seat: int | None
    action: str | None
    events: str = Field(repr=False)
    draws: AsJson[list[tuple[int, int]]]
    at: float


class Position(Record):
    """The whole game as the log entry with the same number left it."""

    table = "positions"

    number: int
    checkpoint: bool
    """A checkpoint is kept for good, and any other position only until the next checkpoint."""
    dump: str = Field(repr=False)


class Log(Shelf):
    async def append(
        self, match_id: int, entries: Sequence[Entry], positions: Sequence[Position]
    ) -> None:
        await self._insert_each(entries, match_id=match_id)
        settled = max((each.number for each in positions if each.checkpoint), default=0)
        kept = (each for each in positions if each.checkpoint or each.number > settled)
        await self._insert_each(kept, match_id=match_id)
        if settled:
            await self._rows(
                "DELETE FROM positions WHERE match_id = ? AND number < ? AND NOT checkpoint",
                match_id,
                settled,
            )

    async def entries(self, match_id: int, numbers: range) -> list[Entry]:
        where = "match_id = ? AND number >= ? AND number < ? ORDER BY number"
        return await self._all(Entry, where, match_id, numbers.start, numbers.stop)

    async def position(self, match_id: int, before: int) -> Position | None:
        """The latest position that is kept from before an entry."""
        where = "match_id = ? AND number < ? ORDER BY number DESC"
        return await self._first(Position, where, match_id, before)
