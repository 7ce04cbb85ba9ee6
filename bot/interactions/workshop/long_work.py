"""Work that outlasts its request, so that the person's other clicks do not wait for it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import timedelta
from time import perf_counter
from typing import TypeVar

import aiohttp
import discord
from loky import BrokenProcessPool

from bot.interactions.answering import explain
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout
from bot.workers.pool import WorkerPool
from bot.workshop.limits import Work
from games.engine import BadSetup

R = TypeVar("R")

BETWEEN_UPDATES = 4
"""Seconds."""
_MARGIN = timedelta(seconds=30)
_RESTARTING = "The bot is restarting, so this was cut short. Try again in a minute."


class Workers:
    """Runs one request's jobs, and now and then shows how far they have got."""

    def __init__(self, request: Request, pool: WorkerPool) -> None:
        self._request, self._pool = request, pool
        self._shown_at = perf_counter()

    async def run(self, job: Callable[[], R]) -> R:
        """Each request has its own share of the pool, so a print does not wait for a test."""
        try:
            return await self._pool.run(self._request.interaction.id, job)
        except BadSetup as error:
            raise Refusal(str(error)) from None
        except (TimeoutError, BrokenProcessPool, MemoryError):
            raise Refusal("These cards took more time or memory than is allowed.") from None

    async def run_each(
        self, jobs: Iterable[Callable[[], R]], on_result: Callable[[R], MessageLayout]
    ) -> None:
        """In any order. `on_result` returns the progress to show."""
        running = [asyncio.create_task(self.run(job)) for job in jobs]
        try:
            for each in asyncio.as_completed(running):
                await self._show(on_result(await each))
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def _show(self, progress: MessageLayout) -> None:
        if perf_counter() - self._shown_at >= BETWEEN_UPDATES:
            await try_to_show(self._request, progress)
            self._shown_at = perf_counter()


@asynccontextmanager
async def workers_for(request: Request) -> AsyncIterator[Workers]:
    async with request.bot.workshop_worker.pool.using() as pool:
        yield Workers(request, pool)


def can_answer(request: Request) -> bool:
    """Discord forgets an interaction after 15 minutes."""
    return discord.utils.utcnow() < request.interaction.expires_at - _MARGIN


async def try_to_show(request: Request, layout: MessageLayout) -> bool:
    """Returns whether Discord took it."""
    if can_answer(request):
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            await request.reply.show(layout)
            return True
    return False


async def begin(
    request: Request, kind: Work, first: MessageLayout, work: Callable[[], Awaitable[None]]
) -> None:
    """Show the `first` answer, in a message that `work` then keeps up to date."""
    worker, caller = request.bot.workshop_worker, request.caller
    with ExitStack() as place:
        place.enter_context(worker.under_way.admitting(kind, caller.guild_id, caller.user_id))
        request.reply.leave_clicked_message()
        await request.reply.show(first)
        worker.start(_carry_out(request, work, place.pop_all()), kind)


async def _carry_out(
    request: Request, work: Callable[[], Awaitable[None]], place: ExitStack
) -> None:
    try:
        with place:
            await work()
    except asyncio.CancelledError:
        await try_to_show(request, MessageLayout().text(_RESTARTING))
        raise
    except Exception as error:
        words = explain(error, request.caller.channel_id)
        linked = request.bot.links.in_sentence(words, limits.LAYOUT_TEXT)
        await try_to_show(request, MessageLayout().text(linked))
