"""Where pictures are drawn: off the event loop, and only a few at a time."""

import asyncio
from collections.abc import Callable
from typing import ParamSpec

from bot.ui.sheet import Sheet

P = ParamSpec("P")

_AT_ONCE = 2
"""More would take memory and threads from other work, and finish no sooner."""


class Studio:
    def __init__(self) -> None:
        self._easels = asyncio.Semaphore(_AT_ONCE)

    async def draw(self, build: Callable[P, Sheet], *args: P.args, **kwargs: P.kwargs) -> Sheet:
        async with self._easels:
            return await asyncio.to_thread(build, *args, **kwargs)
