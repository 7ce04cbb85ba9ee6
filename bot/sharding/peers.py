"""Telling another process that one of its matches has changed, and hearing the same from it."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from bot.jobs import KeyedJobs
from storage import Database, Outage

_log = logging.getLogger(__name__)

_TOPIC = "work"
_EVERY_SHARD = -1
_BETWEEN_LOOKS = 60
"""Seconds. A process can die between storing a change and telling its owner."""


class Peers:
    """A notification is only a shard's number. The work itself is found in the database."""

    def __init__(self, database: Database, catch_up: Callable[[bool], Awaitable[None]]) -> None:
        """`catch_up` is told whether the database has been away, and is now back."""
        self._database, self._catch_up = database, catch_up
        self._telling, self._looking = KeyedJobs(self._tell), KeyedJobs(self._look)
        self._was_cut_off = False

    def wake_owner_of(self, guild_id: int) -> None:
        if shards := self._database.shards:
            self._telling.request(shards.shard_of(guild_id))

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        try:
            async with self._database.listen(_TOPIC, self._hear):
                # In case this process died last time with something left to tell.
                self._telling.request(_EVERY_SHARD)
                yield
        finally:
            await self._telling.close()
            await self._looking.close()

    async def finish(self) -> None:
        await self._telling.finish_all()

    def _hear(self, text: str | None) -> None:
        shards = self._database.shards
        self._was_cut_off |= text is None
        if not text or shards is None or text in map(str, shards.ids):
            self._looking.request(_EVERY_SHARD)

    async def _tell(self, shard: int) -> None:
        # After an outage, every process looks for itself.
        with suppress(Outage):
            await self._database.notify(_TOPIC, "" if shard == _EVERY_SHARD else str(shard))

    async def _look(self, key: int) -> None:
        shards = self._database.shards
        if shards and shards.share < 1:
            self._looking.request_later(key, _BETWEEN_LOOKS)
        was_cut_off, self._was_cut_off = self._was_cut_off, False
        try:
            await self._catch_up(was_cut_off)
        except Outage as outage:
            self._was_cut_off |= was_cut_off
            self._looking.request_later(key, _BETWEEN_LOOKS)
            _log.warning("Could not look for other processes' changes, as %s", outage)
