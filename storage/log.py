"""What was done in each match, and the positions that it led to."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from storage.repository import AsJson, Record, Repository, placeholders


class EntryKind(StrEnum):
    START = "start"
    ACTION = "action"
    CONCESSION = "concession"
    REWIND = "rewind"


class LogEntry(Record):
    """One change to a game, with everything that it drew from the dice."""

    table = "log"

    number: int
    """Only ever rises. An action that is undone leaves a gap."""
    kind: EntryKind
    seat: int | None = None
    action: str | None = None
    events: str = Field(repr=False)
    draws: AsJson[list[tuple[int, int]]]
    at: float
    user_id: int | None = None
    took: float | None = None
    """With `user_id`, on a person's first action after being called: how long they took."""
    by_order: str | None = None
    """The words of the standing order that took the action."""
    back_to: int | None = None
    """The entry that a rewind went back to."""
    void: bool = False
    """Whether a rewind has set it aside. Its draws still count as taken."""


class Position(Record):
    """The whole game as the log entry with the same number left it."""

    table = "positions"

    number: int
    checkpoint: bool
    """A checkpoint is kept, and cannot be undone. Any other position lasts until the next."""
    round: int
    turn: int
    dump: str = Field(repr=False)


class TurnStart(NamedTuple):
    turn: int
    round: int
    number: int


class Log(Repository):
    async def append(
        self, match_id: int, entries: Sequence[LogEntry], positions: Sequence[Position]
    ) -> None:
        owner = {"match_id": match_id}
        await self._insert_each(LogEntry.table, (each.model_dump() | owner for each in entries))
        if positions:
            await self._rows(
                "DELETE FROM positions WHERE match_id = ? AND NOT checkpoint", match_id
            )
        await self._put_each(Position.table, (each.model_dump() | owner for each in positions))

    async def erase(self, match_id: int, numbers: Iterable[int]) -> None:
        if erased := list(numbers):
            query = f"DELETE FROM log WHERE match_id = ? AND number IN ({placeholders(erased)})"
            await self._rows(query, match_id, *erased)

    async def void_after(self, match_id: int, number: int) -> None:
        later = "match_id = ? AND number > ?"
        await self._rows(f"UPDATE log SET void = TRUE WHERE {later}", match_id, number)
        await self._rows(f"DELETE FROM positions WHERE {later}", match_id, number)

    async def entries(self, match_id: int, numbers: range) -> list[LogEntry]:
        where = "match_id = ? AND number >= ? AND number < ? ORDER BY number"
        return await self._all(LogEntry, where, match_id, numbers.start, numbers.stop)

    async def position(self, match_id: int, before: int) -> Position | None:
        """The latest position that is kept from before an entry."""
        where = "match_id = ? AND number < ? ORDER BY number DESC"
        return await self._first(Position, where, match_id, before)

    async def latest_positions(self, match_id: int, before: int) -> list[Position]:
        """The last two from before an entry, the later first. One of them is a checkpoint."""
        where = "match_id = ? AND number < ? ORDER BY number DESC LIMIT 2"
        return await self._all(Position, where, match_id, before)

    async def turn_starts(self, match_id: int) -> list[TurnStart]:
        query = "SELECT turn, round, min(number) FROM positions WHERE match_id = ? GROUP BY turn"
        return [TurnStart(*row) for row in await self._rows(f"{query} ORDER BY turn", match_id)]
