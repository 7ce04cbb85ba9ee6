"""The real process when it is busy: with other matches, with a rush, and for a long time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import closing
from itertools import cycle, islice
from statistics import mean, median

from benchmarks.figures import Figure, at_most, megabytes_shared_out, share_of, under
from benchmarks.players import at_rest, caught_up, new_host, next_move
from benchmarks.setups import SETUPS
from benchmarks.stock import positions, stocking, user_in
from games import Table
from tests.bot.loopback.host import Host

_DUEL, _LARGEST = SETUPS[0], SETUPS[-1]
_BYSTANDER_CLICKS, _SLOWEST_CLICK = 20, 250

_FLOOD, _FLOODS, _SPECTATOR = 39, 9, 5
_INTO_THE_FLOOD = 0.05
_WARMING_CLICKS = 14

_MATCHES, _MOVES = 1000, 10_000
_ONE_CLICK_IN = 19
_AT_ONCE = 4
_MOVES_BETWEEN_SIZES = 20
_MOST_MEMORY, _MOST_GROWTH = {0: 260, 2: 480}, 5
"""By the number of workers."""


async def bystander(share: float) -> AsyncIterator[Figure]:
    """Someone keeps moving in duels, while the bot has long work in other matches."""

    async def look() -> float:
        return await next_move(host, next(duels)).click()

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
            duels = cycle([await stock.add(each) for each in positions([_DUEL], _BYSTANDER_CLICKS)])
            cold = [await stock.add(each) for each in positions([_LARGEST], 2)]
            computers = await stock.add(_LARGEST.experiment().start(0)[0])
        await host.start()
        for _ in range(_WARMING_CLICKS):
            await look()
        number = share_of(_BYSTANDER_CLICKS, share)
        yield figure("on an idle bot", [await look() for _ in range(number)])
        first_maps = asyncio.gather(*(next_move(host, each).click() for each in cold))
        yield figure("while two maps are drawn from cold", await looks_during(first_maps))
        await caught_up(host)
        await _leave_to_computers(host, computers)
        playing = caught_up(host)
        yield figure("while four computers play Conan", await looks_during(playing, number))


async def flood(share: float) -> AsyncIterator[Figure]:
    """A spectator asks for many steps of a replay at once, while someone plays elsewhere."""

    async def replay(channel: int, step: int) -> None:
        await host.discord.click(_SPECTATOR, channel, f"replay:{channel}:{step}:0:")

    rounds, calm, flooded = share_of(_FLOODS, share), [], []
    async with new_host() as host:
        async with stocking(host.database) as stock:
            duels = [
                await stock.add(each) for each in positions([_DUEL], 2 * rounds + _WARMING_CLICKS)
            ]
            past = [_LARGEST.experiment().start(game)[0] for game in range(rounds)]
            watched = [await stock.add(positions([_LARGEST], 1)[0], [game]) for game in past]
        await host.start()
        await at_rest(host)
        for _ in range(_WARMING_CLICKS):
            await next_move(host, duels.pop()).click()
        for channel in watched:
            await caught_up(host)
            calm.append(await next_move(host, duels.pop()).click())
            await caught_up(host)
            move = next_move(host, duels.pop())
            steps = asyncio.gather(*(replay(channel, step) for step in range(_FLOOD)))
            await asyncio.sleep(_INTO_THE_FLOOD)
            flooded.append(await move.click())
            await steps
    detail = f"medians of {rounds}: {median(flooded):.0f} ms against {median(calm):.0f}"
    yield at_most(f"a click during {_FLOOD} replays", median(flooded) / median(calm), 2, detail)


async def memory(share: float) -> AsyncIterator[Figure]:
    for workers, most in _MOST_MEMORY.items():
        matches, moves = share_of(_MATCHES, share), share_of(_MOVES, share)
        sizes = await _sizes_in_play(workers, matches, moves)
        quarters = [
            mean(sizes[len(sizes) * at // 4 : len(sizes) * (at + 1) // 4]) for at in range(4)
        ]
        yield under(f"peak with {workers} workers, in {moves:,} moves", max(sizes), most, "MB")
        detail = "by quarters " + ", ".join(f"{each:.0f}" for each in quarters)
        yield under(
            "  growth in the last quarter", quarters[3] - quarters[2], _MOST_GROWTH, "MB", detail
        )


async def _sizes_in_play(workers: int, matches: int, moves: int) -> list[float]:
    async def play(turns: Iterator[tuple[int, int]]) -> None:
        for number, channel in turns:
            async with locks[channel]:
                move = next_move(host, channel)
                await (move.type() if number % _ONE_CLICK_IN else move.click())

    sizes: list[float] = []
    async with new_host(workers) as host:
        channels = await _start(host, positions(SETUPS, matches))
        await at_rest(host)
        locks = {channel: asyncio.Lock() for channel in channels}
        turns = zip(range(moves), cycle(channels))
        while batch := list(islice(turns, _MOVES_BETWEEN_SIZES)):
            shared = iter(batch)
            await asyncio.gather(*(play(shared) for _ in range(_AT_ONCE)))
            sizes.append(megabytes_shared_out(host.process.pid))
            await caught_up(host)
    return sizes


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
