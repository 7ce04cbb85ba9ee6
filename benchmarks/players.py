"""People who play stocked matches through a real `unjinxed run`, on loopback."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.figures import processor_seconds
from benchmarks.stock import user_in
from bot.controls.panel import Act
from games import Table
from games.engine.computer import Level, computer_choice
from storage.column_types import decompress
from tests.bot.loopback.host import Host, hosting
from tests.bot.loopback.stand_in import Message

_A_PANEL_WITH_A_BOARD = "attachment://board-"
_REST, _RESTING_LOAD = 4, 0.03
"""Seconds, and the share of a core."""


class Move(NamedTuple):
    """`normal`'s next choice in a match. Making it returns the milliseconds until its answer."""

    host: Host
    channel: int
    button: Act

    @property
    def user(self) -> int:
        return user_in(self.channel, self.button.seat)

    async def click(self, expected: str = _A_PANEL_WITH_A_BOARD) -> float:
        clicking = self.host.discord.click(self.user, self.channel, str(self.button))
        return await timed(clicking, expected)

    async def type(self) -> float:
        typing = self.host.discord.slash(self.user, self.channel, "do", action=self.button.action)
        return await timed(typing, "Done: ")


def next_move(host: Host, channel: int) -> Move:
    query = "SELECT dump FROM positions WHERE match_id = ? ORDER BY number DESC LIMIT 1"
    ((stored,),) = host.query(query, channel)
    dump = decompress(stored)
    table = Table.load(dump)
    seat = table.waiting()[0]
    query = "SELECT decision FROM seats WHERE match_id = ? AND number = ?"
    ((decision,),) = host.query(query, channel, seat)
    action = str(computer_choice(table, seat, Level.NORMAL, Random(dump)))
    return Move(host, channel, Act(match=channel, seat=seat, decision=decision, action=action))


async def timed(request: Awaitable[Message], expected: str) -> float:
    began = perf_counter()
    answer = await request
    if expected not in answer.text:
        raise RuntimeError(f"A proper request was answered with {answer.text[:500]}")
    return (perf_counter() - began) * 1000


async def caught_up(host: Host) -> None:
    """Wait until every post has been sent and no computer is due."""
    undone = "SELECT id FROM outbox UNION ALL SELECT entries FROM matches WHERE computer_due"
    while left := host.query(undone):
        await host.until(lambda before=left: host.query(undone) != before)


async def at_rest(host: Host) -> None:
    """Wait until it has nothing left to do, which includes its workers' warming up."""
    while True:
        before = processor_seconds(host.process.pid)
        await asyncio.sleep(_REST)
        if processor_seconds(host.process.pid) - before < _REST * _RESTING_LOAD:
            return


def moves_made(host: Host) -> int:
    ((number,),) = host.query("SELECT count(*) FROM log WHERE action NOT NULL")
    return number


@asynccontextmanager
async def new_host(workers: int = 2) -> AsyncIterator[Host]:
    """It has yet to be stocked and started. A script clicks faster than a person is allowed to."""
    with TemporaryDirectory() as folder:
        async with hosting(Path(folder), actions_per_second=1000, workers=workers) as host:
            yield host
            if " ERROR " in host.log:
                raise RuntimeError(f"The bot logged an error:\n{host.log[-4000:]}")
