"""Pictures that are edited into a private message after its words have been sent."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias

_log = logging.getLogger(__name__)

Edit: TypeAlias = Callable[[], Awaitable[None]]


class LatePictures:
    def __init__(self, at_once: int) -> None:
        """The rest wait to be laid out, which leaves time for those who have no answer yet."""
        self._places = asyncio.Semaphore(at_once)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        """By message."""
        self._editing: set[int] = set()

    def add(self, message_id: int, drawing: Callable[[], Coroutine[Any, Any, Edit]]) -> None:
        """`drawing` returns the edit to make."""
        task = asyncio.create_task(self._draw_and_edit(message_id, drawing))
        if earlier := self._tasks.get(message_id):
            earlier.cancel()
        self._tasks[message_id] = task

    async def give_way(self, message_id: int) -> None:
        """The message is about to show something newer, which these must not then replace."""
        if task := self._tasks.pop(message_id, None):
            if message_id not in self._editing:
                task.cancel()
            await asyncio.wait([task])

    async def finish(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks.values())

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _draw_and_edit(
        self, message_id: int, drawing: Callable[[], Coroutine[Any, Any, Edit]]
    ) -> None:
        """If either fails, the words are left as they are."""
        try:
            async with self._places:
                edit = await drawing()
            self._editing.add(message_id)
            await edit()
        except Exception:
            _log.warning("Could not add the pictures to a message", exc_info=True)
        finally:
            self._editing.discard(message_id)
            if self._tasks.get(message_id) is asyncio.current_task():
                del self._tasks[message_id]
