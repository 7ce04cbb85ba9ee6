"""The one timer. It is set for whatever falls due next, and no match has a task of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.jobs import KeyedJobs
from bot.referee.errors import MatchFault
from bot.referee.match.downtime import Downtime
from bot.referee.time_units import DAY, HOUR
from storage import Conflict, Database, Match, Outage

_log = logging.getLogger(__name__)

_ONLY_JOB = 0
_AFTER_A_FAULT = HOUR
_AFTER_AN_OUTAGE = 60
_SHORTEST_STEP = 5 * 60
_MOST_STEPS = DAY / _SHORTEST_STEP
_EARLY = 1e-5
"""Or the rounding errors of many short waits could add up to being late."""
_SHARE_BETWEEN_RUNS = 0.25
"""Of the time until something is due, while a deadline is running."""


@dataclass(frozen=True, slots=True)
class RetentionPolicy:
    """How many seconds things are kept."""

    finished: float | None = None
    """A match, from its end. None is for ever."""
    after_leaving: float = 30 * DAY
    """All that belongs to a server, from when the bot is removed."""


class Scheduler:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float],
        retention: RetentionPolicy,
        attend: Callable[[int, int], Awaitable[None]],
        downtime: Downtime,
    ) -> None:
        """`attend` is given the channel and id of each match whose time has come."""
        self._database, self._clock, self._retention = database, clock, retention
        self._attend, self._downtime = attend, downtime
        self._jobs = KeyedJobs(self._run)
        self._set_for: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False
        self.other_work: list[Callable[[], Awaitable[float | None]]] = []
        """Each starts whatever of its own is due, and returns when more will be."""

    def run_now(self) -> None:
        self._jobs.request(_ONLY_JOB)

    def reschedule(self, match: Match) -> None:
        """Run sooner, if a match that has just been stored needs that."""
        self._run_for_clock(match.due_at, deadline=match.deadline_hours is not None)
        self._run_by(_after(match.ended_at, self._retention.finished))
        if match.terms.league_id and not match.live:
            self.run_now()

    async def finish(self) -> None:
        await self._jobs.finish(_ONLY_JOB)

    async def close(self) -> None:
        if not self._closed:
            self._closed, self._set_for = True, None
            await self._jobs.close()
            with suppress(Outage):
                await self._downtime.save()
            self._set_timer()

    def _run_for_clock(self, due: float | None, *, deadline: bool) -> None:
        """Each run leaves a sign of life, which after a crash tells how long the bot was down."""
        if due is None:
            return
        now = self._clock()
        if self._downtime.offline:
            due = max(due, now + _AFTER_AN_OUTAGE)
        if deadline:
            due = min(due, now + max(round((due - now) * _SHARE_BETWEEN_RUNS), HOUR))
        self._run_by(due)

    def _run_by(self, time: float | None) -> None:
        if time is not None and (self._set_for is None or time < self._set_for):
            self._set_for = time
            self._set_timer()

    def _set_timer(self, step: float | None = None) -> None:
        """asyncio's clock stops while the machine sleeps, so a long wait is taken in steps.

        On waking, the gateway's reconnecting usually runs the scheduler before the next step does.
        """
        if self._timer:
            self._timer.cancel()
        if self._set_for is None or self._closed:
            self._downtime.expect_within(None)
            return
        wait = self._set_for - self._clock()
        step = step or max(wait / _MOST_STEPS, _SHORTEST_STEP)
        self._downtime.expect_within(step)
        if wait > 0:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(min(wait - _EARLY, step), self._set_timer, step)
        else:
            self.run_now()

    async def _run(self, _key: int) -> None:
        self._set_for = None
        try:
            await self._attend_to_matches()
            for start_due in self.other_work:
                self._run_by(await start_due())
            await self._purge()
            await self._downtime.save()
        except Conflict:
            self.run_now()
        except Outage as outage:
            _log.error("Reminders and deadlines have to wait, as %s", outage)
            self._run_by(self._clock() + _AFTER_AN_OUTAGE)
        except Exception:
            self._run_by(self._clock() + _AFTER_A_FAULT)
            raise
        self._set_timer()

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
            due_at = await store.matches.next_due()
            self._run_for_clock(due_at, deadline=await store.matches.has_a_deadline_running())

    async def _purge(self) -> None:
        now, keep = self._clock(), self._retention
        async with self._database.transaction() as store:
            await store.workshop.drop_unused()
            await store.retention.guilds_left_by(now - keep.after_leaving)
            self._run_by(_after(await store.retention.earliest_leaving(), keep.after_leaving))
            if keep.finished is not None:
                await store.retention.matches_ended_by(now - keep.finished)
                self._run_by(_after(await store.retention.earliest_end(), keep.finished))


def _after(time: float | None, wait: float | None) -> float | None:
    return None if time is None or wait is None else time + wait
