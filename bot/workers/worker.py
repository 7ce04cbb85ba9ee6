"""One worker, which does one job at a time."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Pipe
from typing import Any, TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor

from bot.startup.process_tuning import trim_heap_now_and_then
from bot.workers import process
from bot.workers.lanes import Lanes

R = TypeVar("R")

_log = logging.getLogger(__name__)

LONGEST_JOB = 60
"""Seconds, after which a worker is taken to hang."""


class ThreadWorker:
    def __init__(self) -> None:
        self.lanes = Lanes()
        """All of them, since threads share their sprites."""
        self._thread = ThreadPoolExecutor(1, "worker")

    async def run(self, job: Callable[[], R]) -> R:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._do, job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _do(self, job: Callable[[], R]) -> R:
        trim_heap_now_and_then()
        return job()


class ProcessWorker(ThreadWorker):
    """Its thread waits on a process of its own, so that one can be replaced without the others.

    loky does not import the main script again, so that needs no `__main__` guard.
    """

    def __init__(self, lanes: Lanes, background: bool = False) -> None:
        super().__init__()
        self.lanes, self._background = lanes, background
        self._process: Any = None
        self._closed, self._lock = False, threading.Lock()
        self._far_end, self._held_end = Pipe(duplex=False)
        self._thread.submit(self._started)

    def close(self) -> None:
        super().close()
        with self._lock:
            self._closed = True
        self._kill()

    def _do(self, job: Callable[[], R]) -> R:
        """A job is not to blame for a death before it came, so it gets one more try."""
        trim_heap_now_and_then()
        try:
            return self._try(job)
        except BrokenProcessPool:
            return self._try(job)

    def _try(self, job: Callable[[], R]) -> R:
        try:
            result: R = self._started().submit(process.do, job).result(LONGEST_JOB)
        except (BrokenProcessPool, TimeoutError) as error:
            _log.warning("A worker is replaced, after a %s", type(error).__name__)
            self._kill()
            raise
        return result

    def _started(self) -> Any:
        with self._lock:
            if self._closed:
                raise RuntimeError("the workers have been stopped")
            if self._process is None:
                self._process = ProcessPoolExecutor(
                    1,
                    initializer=process.start,
                    initargs=[self._far_end, self.lanes, self._background],
                )
                # The process is not started until it has a job.
                self._process.submit(os.getpid)
            return self._process

    def _kill(self) -> None:
        with self._lock:
            doomed, self._process = self._process, None
        if doomed:
            doomed.shutdown(kill_workers=True)
