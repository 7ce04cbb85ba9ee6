"""The one timer. It is set for whatever falls due next, and nothing polls."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.jobs import KeyedJobs
from bot.referee.errors import MatchFault
from bot.referee.timing.clocks import HOUR
from storage import Database, Match, Outage

_log = logging.getLogger(__name__)

_ONLY_JOB = 0
_AFTER_A_FAULT = HOUR
_AFTER_AN_OUTAGE = 60


@dataclass(frozen=True, slots=True)
class RetentionPolicy:
    """How many seconds things are kept."""

    finished: float | None = None
    """A match, from its end. None is for ever."""
    after_leaving: float = 30 * 24 * HOUR
    """All that belongs to a server, from when the bot is removed."""


class Scheduler:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float],
        retention: RetentionPolicy,
        attend: Callable[[int, int], Awaitable[None]],
    ) -> None:
        """`attend` is given the channel and id of each match whose time has come."""
        self._database, self._clock, self._retention = database, clock, retention
        self._attend = attend
        self._jobs = KeyedJobs(self._run)
        self._set_for: float | None = None

    def run_now(self) -> None:
        self._jobs.request(_ONLY_JOB)

    def reschedule(self, match: Match) -> None:
        """Run sooner, if a match that has just been stored needs that."""
        self._run_by(match.due_at)
        self._run_by(_after(match.ended_at, self._retention.finished))

    async def finish(self) -> None:
        await self._jobs.finish(_ONLY_JOB)

    async def close(self) -> None:
        await self._jobs.close()

    def _run_by(self, time: float | None) -> None:
        if time is not None and (self._set_for is None or time < self._set_for):
            self._set_for = time
            self._jobs.request_later(_ONLY_JOB, max(time - self._clock(), 0))

    async def _run(self, _key: int) -> None:
        self._set_for = None
        try:
            await self._attend_to_matches()
            await self._purge()
        except Outage as outage:
            _log.error("Reminders and deadlines have to wait, as %s", outage)
            self._run_by(self._clock() + _AFTER_AN_OUTAGE)
        except Exception:
            self._run_by(self._clock() + _AFTER_A_FAULT)
            raise

    async def _attend_to_matches(self) -> None:
        async with self._database.transaction() as store:
            due = await store.matches.due_by(self._clock())
        for channel_id, match_id in due:
            try:
                await self._attend(channel_id, match_id)
            except MatchFault:
                async with self._database.transaction() as store:
                    await store.matches.set_due(match_id, self._clock() + _AFTER_A_FAULT)
        async with self._database.transaction() as store:
            self._run_by(await store.matches.next_due())

    async def _purge(self) -> None:
        now, keep = self._clock(), self._retention
        async with self._database.transaction() as store:
            await store.retention.guilds_left_by(now - keep.after_leaving)
            self._run_by(_after(await store.retention.earliest_leaving(), keep.after_leaving))
            if keep.finished is not None:
                await store.retention.matches_ended_by(now - keep.finished)
                self._run_by(_after(await store.retention.earliest_end(), keep.finished))


def _after(time: float | None, wait: float | None) -> float | None:
    return None if time is None or wait is None else time + wait
