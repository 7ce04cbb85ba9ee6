"""Where pictures are drawn: off the event loop, and only a few at a time."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import perf_counter, sleep, thread_time
from typing import ParamSpec

from bot.ui.message import MessageLayout
from renders import before_new_sprite

P = ParamSpec("P")

_ANSWERS_AT_ONCE = 3
"""Enough that two slow first drawings leave room for a quick one. More finish no sooner."""
_LONGEST_WAIT_FOR_A_LULL = 0.02
_QUICK = 0.15
"""Seconds in which an answer is drawn, unless the caches are cold."""
_SPELL, _REST = 0.01, 0.04


class RenderPool:
    """Posts have a thread of their own, so that neither they nor answers queue behind the other."""

    def __init__(self) -> None:
        self._for_answers = ThreadPoolExecutor(_ANSWERS_AT_ONCE, "answer")
        self._for_posts = ThreadPoolExecutor(1, "post")
        self._answers_in_hand = 0
        self._latest_answer = 0.0
        """When it was asked for."""
        self._lull = threading.Event()
        self._lull.set()

    async def draw(
        self, build: Callable[P, MessageLayout], *args: P.args, **kwargs: P.kwargs
    ) -> MessageLayout:
        """Draw something that a person is waiting for."""
        self._answers_in_hand += 1
        self._latest_answer = perf_counter()
        self._lull.clear()
        try:
            return await self._on(self._for_answers, partial(build, *args, **kwargs))
        finally:
            self._answers_in_hand -= 1
            if not self._answers_in_hand:
                self._lull.set()

    async def draw_post(
        self, build: Callable[P, MessageLayout], *args: P.args, **kwargs: P.kwargs
    ) -> MessageLayout:
        return await self._on(self._for_posts, partial(build, *args, **kwargs))

    def give_way(self) -> None:
        """For a thread with long work, between its steps: pause a little if anyone is waiting."""
        self._lull.wait(_LONGEST_WAIT_FOR_A_LULL)

    async def _on(
        self, threads: ThreadPoolExecutor, build: Callable[[], MessageLayout]
    ) -> MessageLayout:
        """A drawing that proves slow goes on in spells, resting while a new answer is in hand."""

        def work() -> MessageLayout:
            spell_ends = thread_time() + _QUICK

            def pace() -> None:
                nonlocal spell_ends
                if thread_time() > spell_ends:
                    if self._answers_in_hand and perf_counter() - self._latest_answer < _QUICK:
                        sleep(_REST)
                    spell_ends = thread_time() + _SPELL

            before_new_sprite.set(pace)
            return build()

        return await asyncio.get_running_loop().run_in_executor(threads, work)
