"""The workshop's long work, which goes on after the request that asked for it."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
import loky

from bot.delivery.transport import Sending, nonce_of
from bot.ui.workshop import reports
from bot.workers.background import MOST_PROCESSES, BackgroundPool
from bot.workshop.limits import Work, WorkUnderWay
from storage import Outage
from storage.workshop import SetTest, SetVersion

_log = logging.getLogger(__name__)

_BETWEEN_TRIES = 60
_PASSING = (HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600))


class WorkshopWorker:
    def __init__(self, sending: Sending, workers: int | None) -> None:
        """`workers` is the host's setting. Even with none, a stranger's set gets a process."""
        self._client, self._database = sending.client, sending.referee.database
        processes = loky.cpu_count() if workers is None else workers
        self.pool = BackgroundPool(max(1, min(processes, MOST_PROCESSES)))
        self.under_way = WorkUnderWay()
        self.tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None], kind: Work | None = None) -> None:
        self.tasks.add(task := asyncio.create_task(work, name=kind and kind.name))
        task.add_done_callback(self.tasks.discard)

    async def resume(self) -> None:
        """Tell of each test that the last process did not."""
        async with self._database.transaction() as store:
            tests = await store.workshop.open_tests()
        for test in tests:
            self.start(self._tell_channel(test.id, "the bot was restarted while it ran"))

    async def close_test(self, test_id: int, *, told: bool) -> None:
        """Unless its outcome has been `told` in private, whoever asked for it is pinged."""
        if told:
            async with self._database.transaction() as store:
                await store.workshop.close_test(test_id)
        else:
            self.start(self._tell_channel(test_id, "its games could not be played out"))

    async def close(self) -> None:
        """A restart does not wait for any of it."""
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    async def _tell_channel(self, test_id: int, why_no_report: str) -> None:
        """Its row is read at each try, since its set or its person may have gone."""
        while True:
            with suppress(Outage):
                async with self._database.transaction() as store:
                    test = await store.workshop.open_test(test_id)
                    version = test and await store.workshop.get(test.version_id)
                if not (test and version) or await self._ping(test, version, why_no_report):
                    await self.close_test(test_id, told=True)
                    return
            await asyncio.sleep(_BETWEEN_TRIES)

    async def _ping(self, test: SetTest, version: SetVersion, why_no_report: str) -> bool:
        """Returns whether that is settled, be it by a refusal."""
        ping = reports.outcome(test, version, why_no_report)
        try:
            await self._client.get_partial_messageable(test.channel_id).send(
                ping.text,
                view=ping.view(),
                allowed_mentions=ping.mentions(),
                nonce=nonce_of("test", test.id, test.channel_id),
            )
        except discord.HTTPException as error:
            _log.warning("Discord refused word of test %d: %s", test.id, error)
            return error.status not in _PASSING
        except (aiohttp.ClientError, OSError) as error:
            _log.warning("Word of test %d could not reach Discord: %r", test.id, error)
            return False
        return True
