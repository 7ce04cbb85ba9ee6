"""The port on which a process serves its health check and its metrics."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.hosting.backups import Backups
from bot.hosting.metrics import Metrics
from bot.referee import Referee
from bot.request_gate import RequestGate
from bot.settings import UnusableSetting
from bot.workers.pool import WorkerPool
from storage import Outage

_TIME_TO_FINISH = 1


class Monitoring:
    """It answers on the bot's own event loop, so a bot that hangs fails its health check."""

    def __init__(
        self, referee: Referee, gate: RequestGate, pool: WorkerPool, backups: Backups | None
    ) -> None:
        self._referee, self._gate, self._metrics = referee, gate, Metrics()
        gate.on_answered = self._metrics.click_seconds.observe
        self._metrics.pool_backlog.set_function(lambda: pool.backlog)
        self._metrics.connected.set_function(lambda: not referee.downtime.offline)
        if backups:
            self._metrics.last_backup.set_function(lambda: backups.latest or 0)
        self._expose = make_aiohttp_handler(self._metrics.registry)

    @asynccontextmanager
    async def serving(self, address: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._figures)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=_TIME_TO_FINISH)
        await runner.setup()
        try:
            await _listen(runner, address, port)
            with self._metrics.counting_errors():
                yield
        finally:
            await runner.cleanup()

    async def _health(self, _request: web.Request) -> web.Response:
        if trouble := await self._trouble():
            raise web.HTTPServiceUnavailable(text=f"{trouble}\n")
        return web.Response(text="ok\n")

    async def _trouble(self) -> str | None:
        if self._gate.is_closed:
            return "the bot is stopping"
        if self._referee.downtime.offline:
            return "a shard is not connected to Discord"
        try:
            async with self._referee.database.transaction() as store:
                await store.matches.next_due()
        except Outage as outage:
            return str(outage)
        return None

    async def _figures(self, request: web.Request) -> web.StreamResponse:
        await self._metrics.count_what_is_stored(self._referee.database, self._referee.clock())
        return await self._expose(request)


async def _listen(runner: web.AppRunner, address: str, port: int) -> None:
    try:
        await web.TCPSite(runner, address, port).start()
    except OSError as error:
        raise UnusableSetting(
            f"Could not serve metrics: {error.strerror}. Check UNJINXED_METRICS_ADDRESS, and give "
            "each process a free UNJINXED_METRICS_PORT of its own."
        ) from error
