"""Discord lets a bot begin one session every five seconds in each of a few buckets of shards."""

import asyncio
from collections.abc import Callable

from storage import Database, Outage

GAP = 5.25
"""Seconds. The quarter is for the way to Discord, and for machines whose clocks differ."""


async def wait_for_turn(database: Database, bucket: int, clock: Callable[[], float]) -> None:
    """The time of the last turn is stored, so that it outlasts the process that took it."""
    name = f"identify {bucket}"
    try:
        async with database.lock(name):
            async with database.transaction() as store:
                last = await store.key_values.get(name)
            await asyncio.sleep(_left_to_wait(last, clock()))
            async with database.transaction() as store:
                await store.key_values.put(name, str(clock()))
    except Outage:
        # Players must be told of the outage, and Discord has a session that is too early try again.
        await asyncio.sleep(GAP)


def _left_to_wait(last: str | None, now: float) -> float:
    try:
        return min(GAP, max(0, float(last or 0) + GAP - now))
    except ValueError:
        return GAP
