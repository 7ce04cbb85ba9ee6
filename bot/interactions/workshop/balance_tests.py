"""Running a balance test in the workers, and getting its report to whoever asked."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import aiohttp
import discord
from pydantic import ValidationError

from bot.interactions.request import Request
from bot.interactions.workshop import long_work
from bot.interactions.workshop.sets import WorkshopSteps
from bot.referee import Refusal
from bot.ui.base.message import MessageLayout
from bot.ui.workshop import reports
from bot.workshop.limits import Work
from bot.workshop.sets import OpenedSet
from games.engine.balance import BalanceTest, Report
from games.engine.balance.duels import Played
from storage.workshop import SetTest, SetVersion


class BalanceTests:
    def __init__(self, request: Request) -> None:
        self._request, self._database = request, request.referee.database

    async def begin(self, version_id: int, only: Sequence[str] = ()) -> None:
        """Of all that is new or changed, or `only` of some cards."""
        sets = WorkshopSteps(self._request).sets
        opened = await sets.open((await sets.by_id(version_id)).id)
        work = partial(self._run_and_report, opened, only)
        await long_work.begin(self._request, Work.TEST, reports.playing(opened.version), work)

    async def show_report(self, version_id: int) -> None:
        opened = await WorkshopSteps(self._request).sets.open(version_id)
        try:
            report = Report.model_validate_json(opened.report or "")
        except ValidationError:
            raise Refusal("That version has no report. /workshop test makes one.") from None
        await self._request.draw(partial(reports.report, opened.version, report))

    async def _run_and_report(self, opened: OpenedSet, only: Sequence[str]) -> None:
        """If the bot stops meanwhile, the test's row is left for the next start to tell of."""
        request, caller = self._request, self._request.caller
        test = SetTest(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            user_id=caller.user_id,
            version_id=opened.version.id,
        )
        async with self._database.transaction() as store:
            await store.workshop.begin_test(test)
        try:
            report = await self._play(opened, only)
            test.report = report.model_dump_json()
            async with self._database.transaction() as store:
                await store.workshop.finish_test(test)
        except Exception:
            await request.bot.workshop_worker.close_test(
                test.id, told=long_work.can_answer(request)
            )
            raise
        told = await self._try_to_show(opened.version, report)
        await request.bot.workshop_worker.close_test(test.id, told=told)

    async def _play(self, opened: OpenedSet, only: Sequence[str]) -> Report:
        version = opened.version

        def record(played: Played) -> MessageLayout:
            test.record(played)
            return reports.playing(version, test.played, test.budget)

        async with long_work.workers_for(self._request) as workers:
            test = await workers.run(
                partial(BalanceTest, version.game, opened.cards.source, only=only)
            )
            while batches := await asyncio.to_thread(test.next_batches):
                await workers.run_each((each.play for each in batches), record)
        return await asyncio.to_thread(test.report)

    async def _try_to_show(self, version: SetVersion, report: Report) -> bool:
        if long_work.can_answer(self._request):
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
                await self._request.draw(partial(reports.report, version, report))
                return True
        return False
