"""Workers for long work, kept apart from those that clicks wait for."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.workers.pool import WorkerPool

R = TypeVar("R")

MOST_PROCESSES = 2


class BackgroundPool:
    """Its processes exist only while someone is using it."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool: WorkerPool | None = None
        self._users = 0

    @asynccontextmanager
    async def using(self) -> AsyncIterator[WorkerPool]:
        pool = self._pool = self._pool or WorkerPool(self._processes, background=True)
        self._users += 1
        try:
            yield pool
        finally:
            self._users -= 1
            if not self._users:
                self._pool = None
                await pool.close()


async def in_own_thread(wait: Callable[[], R]) -> R:
    """For a wait of minutes. Unlike `asyncio.to_thread`, it does not keep the bot from stopping."""
    outcome = Future[R]()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(wait())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)
