"""Work that is done one piece at a time for each channel or person."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

_log = logging.getLogger(__name__)


class KeyedLocks:
    """A lock for each key, which is kept only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class KeyedJobs:
    """Runs a job for each channel that asks, never twice at once for the same channel.

    The job finds its work in the database, so nothing is lost with a task or a timer.
    """

    def __init__(self, job: Callable[[int], Awaitable[None]]) -> None:
        self._job = job
        self._wanted: set[int] = set()
        self._running: dict[int, asyncio.Task[None]] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._closed = False

    def request(self, channel_id: int) -> None:
        """Run the job now or, if it is running, once more when it ends."""
        if self._closed:
            return
        self._wanted.add(channel_id)
        self._cancel_timer(channel_id)
        if channel_id not in self._running:
            self._running[channel_id] = asyncio.create_task(self._run(channel_id))

    def request_later(self, channel_id: int, seconds: float) -> None:
        self._cancel_timer(channel_id)
        loop = asyncio.get_running_loop()
        self._timers[channel_id] = loop.call_later(seconds, self.request, channel_id)

    async def finish(self, channel_id: int) -> None:
        """Wait for a channel's job, if it is running."""
        if task := self._running.get(channel_id):
            await asyncio.wait([task])

    async def finish_all(self) -> None:
        """Wait until no job is running. Those that are set for later are not waited for."""
        while self._running:
            await asyncio.wait(self._running.values())

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._running.values())
        for timer in self._timers.values():
            timer.cancel()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _cancel_timer(self, channel_id: int) -> None:
        if timer := self._timers.pop(channel_id, None):
            timer.cancel()

    async def _run(self, channel_id: int) -> None:
        try:
            while channel_id in self._wanted:
                self._wanted.remove(channel_id)
                await self._job(channel_id)
        except Exception:
            _log.exception("Background work for channel %d failed", channel_id)
        finally:
            del self._running[channel_id]
