"""The matches whose clocks or computers need attention."""

from sqlalchemy import select, update

from storage.matches.clauses import IN_REACH, LIVE, NEXT_REVISION
from storage.repository import Repository, holds_a_time
from storage.schema import COMPUTER_DUE, matches


class DueMatches(Repository):
    async def due_by(self, time: float) -> list[tuple[int, int]]:
        """The channel and id of each match whose clocks need attention."""
        query = select(matches.c.channel_id, matches.c.id)
        query = query.where(matches.c.due_at <= time, IN_REACH, *self._our_matches)
        return [tuple(row) for row in await self._rows(query)]

    async def next_due(self) -> float | None:
        query = select(matches.c.due_at).where(holds_a_time(matches.c.due_at), IN_REACH)
        query = query.where(*self._our_matches)
        time: float | None = await self._value(query.order_by(matches.c.due_at).limit(1))
        return time

    async def has_a_deadline_running(self) -> bool:
        timed = matches.c.due_at.is_not(None), matches.c.deadline_hours.is_not(None)
        query = select(matches.c.id).where(*timed, IN_REACH, *self._our_matches)
        return await self._value(query.limit(1)) is not None

    async def set_due(self, match_id: int, time: float) -> None:
        change = update(matches).where(matches.c.id == match_id).values(NEXT_REVISION)
        await self._run(change.values(due_at=time))

    async def set_due_if_not_timed(self, time: float) -> None:
        """For live matches from a release that did not time how long they lay idle."""
        untimed = LIVE, matches.c.idle == "null", *self._our_matches
        await self._run(update(matches).where(*untimed).values(NEXT_REVISION).values(due_at=time))

    async def channels_with_a_computer_due(self) -> list[int]:
        query = select(matches.c.channel_id).where(COMPUTER_DUE, *self._our_matches)
        return await self._column(query)

    async def has_a_computer_due(self, channel_id: int) -> bool:
        query = select(matches.c.id).where(COMPUTER_DUE, matches.c.channel_id == channel_id)
        return await self._value(query) is not None
