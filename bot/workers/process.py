"""What a worker process does as it starts, and between its jobs."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from multiprocessing.connection import Connection
from typing import TypeVar

from bot.startup.process_tuning import prepare_games, trim_heap_now_and_then, tune_process
from bot.workers.lanes import Lanes
from renders import warm_up

R = TypeVar("R")

_NICENESS, _LOWEST_PRIORITY = 10, 19
_LULL = 2
"""Seconds without a job, after which a worker has time to spare."""


class SpareTime:
    """Lets a thread work only while the process has no jobs."""

    def __init__(self, lull: float) -> None:
        self._lull = lull
        self._begins_at = time.monotonic() + lull

    def interrupt(self, job: Callable[[], R]) -> R:
        self._begins_at = inf
        try:
            return job()
        finally:
            self._begins_at = time.monotonic() + self._lull

    def spend(self, steps: Iterable[None]) -> None:
        self._wait()
        for _step in steps:
            trim_heap_now_and_then()
            self._wait()

    def _wait(self) -> None:
        while time.monotonic() < self._begins_at:
            time.sleep(self._lull / 2)


_spare_time = SpareTime(_LULL)


def start(bot: Connection, lanes: Lanes, background: bool = False) -> None:
    """`bot` is a pipe that nothing is written to. It closes however the bot's process ends.

    A worker in the `background` gives way to the others, and does not warm up.
    """
    # A terminal or systemd signals every process of the bot, which has work to finish first.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=[bot], daemon=True).start()
    if hasattr(os, "nice"):
        # Storing a move and acknowledging it come before any picture.
        os.nice(_LOWEST_PRIORITY if background else _NICENESS)
    tune_process()
    prepare_games()
    if not background:
        steps = warm_up.steps(lanes.include)
        threading.Thread(target=_spare_time.spend, args=[steps], daemon=True).start()


def do(job: Callable[[], R]) -> R:
    trim_heap_now_and_then()
    return _spare_time.interrupt(job)


def _exit_with(bot: Connection) -> None:
    with suppress(EOFError, OSError):
        bot.recv_bytes()
    os._exit(0)
