"""The workshop's long work, which goes on after the request that asked for it."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import loky

from bot.workers.background import MOST_PROCESSES, BackgroundPool
from bot.workshop.limits import WorkUnderWay


class WorkshopWorker:
    def __init__(self, workers: int | None) -> None:
        """`workers` is the host's setting. Even with none, a stranger's set gets a process."""
        processes = loky.cpu_count() if workers is None else workers
        self.pool = BackgroundPool(max(1, min(processes, MOST_PROCESSES)))
        self.under_way = WorkUnderWay()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """A restart does not wait for any of it."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
