"""Shares the workers out fairly among the people and channels that have jobs for them."""

import asyncio
from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any, TypeVar

from bot.workers.lanes import Lanes
from bot.workers.worker import ProcessWorker, ThreadWorker

R = TypeVar("R")

_THREADS = 2
_QUEUED_FOR_EACH_WORKER = 6
"""With more waiting than this, a new picture would be about half a second late."""
_HEAD_START = 8
"""How many of one person's jobs may go before a job that nobody is waiting for."""
_LOOKAHEAD = 5
"""By how many turns a job may jump the queue, for a worker of its own lane."""


@dataclass(order=True, slots=True)
class _Job:
    turn: int
    ticket: int
    lane: int | None = field(compare=False)
    slow: bool = field(compare=False)
    work: Callable[[], Any] = field(compare=False)
    result: asyncio.Future[Any] = field(compare=False)


class WorkerPool:
    """This is start-time fair queueing: an owner's second job waits for everyone else's first."""

    def __init__(self, processes: int, *, background: bool = False) -> None:
        """With no processes, the jobs are done by threads."""
        self._workers: list[ThreadWorker] = [
            ProcessWorker(Lanes(number, processes), background) for number in range(processes)
        ] or [ThreadWorker() for _ in range(_THREADS)]
        self._idle = list(self._workers)
        self._queue: list[_Job] = []
        """In order."""
        self._slow_places = max(len(self._workers) - 1, 1)
        """How many more slow jobs may begin. A worker is kept for those that a click waits for."""
        self._running: set[asyncio.Task[None]] = set()
        self._tickets, self._turn = count(), 0
        self._last_turns: dict[int, int] = {}
        """Of each owner's latest job."""

    @property
    def backlog(self) -> int:
        """Slow jobs hold up no picture, and are not counted."""
        return sum(not (job.slow or job.result.done()) for job in self._queue)

    @property
    def is_behind(self) -> bool:
        return self.backlog > self.tolerable_backlog

    @property
    def tolerable_backlog(self) -> int:
        return _QUEUED_FOR_EACH_WORKER * len(self._workers)

    def run(
        self,
        owner: int,
        work: Callable[[], R],
        *,
        urgent: bool = True,
        lane: int | None = None,
        slow: bool = False,
    ) -> asyncio.Future[R]:
        """`owner` is a user's or a channel's id. A job that is cancelled in time is not done."""
        turn = self._last_turns[owner] = max(self._last_turns.get(owner, 0), self._turn) + 1
        result: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        turn += 0 if urgent else _HEAD_START
        insort(self._queue, _Job(turn, next(self._tickets), lane, slow, work, result))
        if self._idle:
            worker = max(self._idle, key=lambda each: each.lanes.include(lane))
            self._idle.remove(worker)
            task = asyncio.create_task(self._keep_busy(worker))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        return result

    async def close(self) -> None:
        for job in self._queue:
            job.result.cancel()
        for task in self._running:
            task.cancel()
        for worker in self._workers:
            await asyncio.to_thread(worker.close)

    async def _keep_busy(self, worker: ThreadWorker) -> None:
        while job := self._take(worker.lanes):
            if not job.result.done():
                self._turn = max(self._turn, job.turn)
                self._slow_places -= job.slow
                await _do(worker, job)
                self._slow_places += job.slow
        if not self._queue:
            self._last_turns.clear()
        self._idle.append(worker)

    def _take(self, lanes: Lanes) -> _Job | None:
        """The first job of these lanes whose turn has nearly come, or else the first of all."""
        ready = [job for job in self._queue if self._slow_places or not job.slow]
        if not ready:
            return None
        soon = takewhile(lambda job: job.turn <= ready[0].turn + _LOOKAHEAD, ready)
        job = next((job for job in soon if lanes.include(job.lane)), ready[0])
        self._queue.remove(job)
        return job


async def _do(worker: ThreadWorker, job: _Job) -> None:
    try:
        result = await worker.run(job.work)
        if not job.result.done():
            job.result.set_result(result)
    except Exception as error:
        if not job.result.done():
            job.result.set_exception(error)
    finally:
        job.result.cancel()
