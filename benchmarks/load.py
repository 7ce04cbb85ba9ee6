"""The real process when it is busy: with other matches, with a rush, and for a long time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import closing
from itertools import cycle
from statistics import mean, median
from time import perf_counter

from benchmarks.figures import Figure, megabytes, share_of, under
from benchmarks.players import Move, caught_up, moves_made, new_host, next_move, timed
from benchmarks.setups import SETUPS
from benchmarks.stock import positions, stocking, user_in
from games import Table
from tests.bot.loopback.host import Host

_DUEL, _LARGEST = SETUPS[0], SETUPS[-1]
_BYSTANDER_CLICKS, _SLOWEST_CLICK = 20, 250

_RUSH, _PATIENCE = 200, 3000
_LATENCY = 0.05
"""Seconds each way between the bot and Discord."""
_WARMING_CLICKS = 14

_MATCHES, _MOVES = 1000, 10_000
_ONE_CLICK_IN = 19
_AT_ONCE = 4
_MOST_MEMORY, _MOST_GROWTH = 400, 5


async def bystander(share: float) -> AsyncIterator[Figure]:
    """Someone keeps opening their panel in a duel, while the bot has long work in other matches."""

    async def look() -> float:
        return await timed(host.discord.click(user_in(duel, 0), duel, f"play:{duel}"), "board-")

    async def looks_during(work: Awaitable[object], most: int = 0) -> list[float]:
        working, times = asyncio.ensure_future(work), [await look()]
        while not working.done() and len(times) != most:
            times.append(await look())
        if not working.cancel():
            await working
        return times

    def figure(name: str, times: list[float]) -> Figure:
        detail = f"median {median(times):.0f}, of {len(times)}"
        return under(f"slowest click {name}", max(times), _SLOWEST_CLICK, "ms", detail)

    async with new_host() as host:
        async with stocking(host.database) as stock:
            duel, *cold = [
                await stock.add(each) for each in positions([_DUEL, _LARGEST, _LARGEST], 3)
            ]
            computers = await stock.add(_LARGEST.experiment().start(0)[0])
        await host.start()
        await look()
        number = share_of(_BYSTANDER_CLICKS, share)
        yield figure("on an idle bot", [await look() for _ in range(number)])
        first_maps = asyncio.gather(*(next_move(host, each).click() for each in cold))
        yield figure("while two maps are drawn from cold", await looks_during(first_maps))
        await caught_up(host)
        await _leave_to_computers(host, computers)
        playing = caught_up(host)
        yield figure("while four computers play Conan", await looks_during(playing, number))


async def burst(share: float) -> AsyncIterator[Figure]:
    number = share_of(_RUSH, share)

    async def click(move: Move, delay: float) -> None:
        await asyncio.sleep(delay)
        await move.click()

    async with new_host() as host:
        channels = await _start(host, positions(SETUPS, _WARMING_CLICKS + number))
        for channel in channels[number:]:
            await next_move(host, channel).click()
        await caught_up(host)
        moves = [next_move(host, channel) for channel in channels[:number]]
        before, discord, began = moves_made(host), host.discord, perf_counter()
        discord.latency, discord.acknowledged = _LATENCY, []
        await asyncio.gather(*(click(move, at / _RUSH) for at, move in enumerate(moves)))
        await caught_up(host)
        spent, applied = perf_counter() - began, moves_made(host) - before
    waits = [seconds * 1000 for seconds in discord.acknowledged]
    detail = f"median {median(waits):,.0f}, of {len(waits)}"
    yield under("slowest acknowledgement", max(waits), _PATIENCE, "ms", detail)
    yield Figure("moves applied", str(applied), f"all {number}", applied == number)
    yield Figure("the last picture", f"after {spent:.1f} s ({number / spent:.1f} clicks a second)")


async def memory(share: float) -> AsyncIterator[Figure]:
    matches, moves, sizes = share_of(_MATCHES, share), share_of(_MOVES, share), []

    async def play(turns: Iterator[tuple[int, int]]) -> None:
        for number, channel in turns:
            async with locks[channel]:
                move = next_move(host, channel)
                await (move.type() if number % _ONE_CLICK_IN else move.click())
            sizes.append(megabytes(host.process.pid, "VmRSS"))

    async with new_host() as host:
        channels = await _start(host, positions(SETUPS, matches))
        locks = {channel: asyncio.Lock() for channel in channels}
        turns = zip(range(moves), cycle(channels))
        await asyncio.gather(*(play(turns) for _ in range(_AT_ONCE)))
        await caught_up(host)
        peak, made = megabytes(host.process.pid, "VmHWM"), moves_made(host)
    quarters = [mean(sizes[moves * at // 4 : moves * (at + 1) // 4]) for at in range(4)]
    yield under(f"peak, in {made:,} moves over {matches:,} matches", peak, _MOST_MEMORY, "MB")
    detail = "by quarters " + ", ".join(f"{each:.0f}" for each in quarters)
    yield under("growth in the last quarter", quarters[3] - quarters[2], _MOST_GROWTH, "MB", detail)


async def _start(host: Host, tables: Sequence[Table]) -> list[int]:
    async with stocking(host.database) as stock:
        channels = [await stock.add(table) for table in tables]
    await host.start()
    return channels


async def _leave_to_computers(host: Host, channel: int) -> None:
    """They start as soon as anyone looks at their match."""
    with closing(sqlite3.connect(host.database)) as connection, connection:
        connection.execute("UPDATE seats SET level = 'normal' WHERE match_id = ?", [channel])
        connection.execute("UPDATE matches SET computer_due = TRUE WHERE id = ?", [channel])
    await host.discord.click(user_in(channel, 0), channel, f"log:{channel}")
