"""What was done in each match, and the positions that it led to."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field
from sqlalchemy import bindparam, delete, select, update

from storage.repository import AsJson, Record, Repository
from storage.schema import NOT_A_CHECKPOINT, log, positions

_MATCH_ID = bindparam("match_id", type_=log.c.match_id.type)
_ENTRIES = (
    select(log)
    .where(log.c.match_id == _MATCH_ID)
    .where(log.c.number >= bindparam("start"), log.c.number < bindparam("stop"))
    .order_by(log.c.number)
)
_POSITIONS_BEFORE = (
    select(positions)
    .where(positions.c.match_id == _MATCH_ID, positions.c.number < bindparam("before"))
    .order_by(positions.c.number.desc())
)
_LAST_POSITION, _LAST_TWO_POSITIONS = _POSITIONS_BEFORE.limit(1), _POSITIONS_BEFORE.limit(2)
_DROP_PASSING = delete(positions).where(positions.c.match_id == _MATCH_ID, NOT_A_CHECKPOINT)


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
    news_from: int | None = None
    """On the first action of a person's move: where their news began until then, for undo."""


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
            await self._run(_DROP_PASSING, match_id=match_id)
        await self._put_each(Position.table, (each.model_dump() | owner for each in positions))

    async def erase(self, match_id: int, numbers: Iterable[int]) -> None:
        if erased := list(numbers):
            await self._run(delete(log).where(log.c.match_id == match_id, log.c.number.in_(erased)))

    async def void_after(self, match_id: int, number: int) -> None:
        later_entries = log.c.match_id == match_id, log.c.number > number
        later_positions = positions.c.match_id == match_id, positions.c.number > number
        await self._run(update(log).where(*later_entries).values(void=True))
        await self._run(delete(positions).where(*later_positions))

    async def entries(self, match_id: int, numbers: range) -> list[LogEntry]:
        return await self._all(
            LogEntry, _ENTRIES, match_id=match_id, start=numbers.start, stop=numbers.stop
        )

    async def position(self, match_id: int, before: int) -> Position | None:
        """The latest position that is kept from before an entry."""
        return await self._first(Position, _LAST_POSITION, match_id=match_id, before=before)

    async def latest_positions(self, match_id: int, before: int) -> list[Position]:
        """The last two from before an entry, the later first. One of them is a checkpoint."""
        return await self._all(Position, _LAST_TWO_POSITIONS, match_id=match_id, before=before)

    async def dumps(self, match_id: int, numbers: Sequence[int]) -> list[str]:
        """Of the positions with these numbers, in order."""
        wanted = positions.c.match_id == match_id, positions.c.number.in_(numbers)
        query = select(positions).where(*wanted).order_by(positions.c.number)
        return [each.dump for each in await self._all(Position, query)]

    async def round_of(self, match_id: int) -> int | None:
        """The round that a match has reached, without reading its position."""
        query = select(positions.c.round).where(positions.c.match_id == match_id)
        reached = await self._value(query.order_by(positions.c.number.desc()).limit(1))
        return reached if isinstance(reached, int) else None

    async def turn_starts(self, match_id: int) -> list[TurnStart]:
        query = select(positions.c.turn, positions.c.round, positions.c.number)
        query = query.where(positions.c.match_id == match_id).order_by(positions.c.number)
        starts: dict[int, TurnStart] = {}
        for row in await self._rows(query):
            # A damaged position is no place to go back to.
            if all(isinstance(value, int) for value in row):
                starts.setdefault(row.turn, TurnStart(*row))
        return sorted(starts.values())
