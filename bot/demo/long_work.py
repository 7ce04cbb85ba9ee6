"""simcord answers a click only once the bot is idle, and a test or a print can take minutes."""

import asyncio
from collections.abc import Coroutine
from contextvars import copy_context
from typing import Any

import simcord
from simcord._runtime import _BOT_SCOPE

from bot.delivery.workshop_worker import WorkshopWorker
from bot.demo.page import DemoPage
from bot.workshop.limits import Work

_BETWEEN_REDRAWS = 10
"""Seconds. The page refuses a click that crosses with a redraw, so there are few."""


def run_unwatched(worker: WorkshopWorker, env: simcord.Env, page: DemoPage) -> None:
    """Hide such work from simcord. An upload stays in its sight, as it sets the bot's timers."""
    start = worker.start

    async def redrawing(work: Coroutine[Any, Any, None]) -> None:
        ticker = asyncio.create_task(_keep_redrawing(page))
        try:
            with env.time_context():
                await work
        finally:
            ticker.cancel()
        page.redraw()

    def start_unwatched(work: Coroutine[Any, Any, None], kind: Work | None = None) -> None:
        if kind in (Work.TEST, Work.PRINT):
            context = copy_context()
            context.run(_BOT_SCOPE.set, None)
            context.run(start, redrawing(work), kind)
        else:
            start(work, kind)

    worker.start = start_unwatched  # type: ignore[method-assign]


async def _keep_redrawing(page: DemoPage) -> None:
    while True:
        await asyncio.sleep(_BETWEEN_REDRAWS)
        page.redraw()
