"""Whether many stored matches, or a long log, slow anything down."""

import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from statistics import median
from time import perf_counter

from benchmarks.figures import Figure, at_most, share_of
from benchmarks.players import caught_up, new_host, next_move, timed
from benchmarks.setups import SETUPS
from benchmarks.stock import clone, positions, stocking, user_in
from tests.bot.loopback.host import Host

_FEW, _MANY = 100, 100_000
_GAMES_IN_A_LONG_LOG = 10
_STARTS, _LISTINGS, _CLICKS = 3, 200, 45
_SLOWEST = 1.3
_DUELS = [setup for setup in SETUPS if setup.players == 2]


async def scale(share: float) -> AsyncIterator[Figure]:
    """Three bots hold the same duels, and take turns at the same requests."""
    many = max(share_of(_MANY, share), _FEW)
    async with new_host() as usual, new_host() as full, new_host() as long:
        await _stock(usual, _FEW, games_logged=1)
        await _stock(full, many, games_logged=1)
        await _stock(long, _FEW, _GAMES_IN_A_LONG_LOG)
        for host in (usual, full, long):
            await host.start()

        few, crowded = await medians([usual, full], _restart, share_of(_STARTS, share))
        yield compared(f"start-up, {many:,} matches to {_FEW}", crowded, few)
        few, crowded = await medians([usual, full], _list_games, share_of(_LISTINGS, share))
        yield compared(f"/games, {many:,} matches to {_FEW}", crowded, few)
        few, crowded, logged = await medians([usual, full, long], _click, share_of(_CLICKS, share))
        yield compared(f"a click, {many:,} matches to {_FEW}", crowded, few)
        yield compared(f"a click, a log of {_GAMES_IN_A_LONG_LOG} games to one", logged, few)


async def _stock(host: Host, matches: int, games_logged: int) -> None:
    async with stocking(host.database) as stock:
        for setup, table in zip(_DUELS, positions(_DUELS, len(_DUELS)), strict=True):
            await stock.add(table, [setup.experiment().start(0)[0] for _ in range(games_logged)])
    clone(host.database, match_id=1, copies=matches - len(_DUELS))


async def medians(
    hosts: Sequence[Host], measure: Callable[[Host, int], Awaitable[float]], rounds: int
) -> list[float]:
    times = [[await measure(host, number) for host in hosts] for number in range(rounds)]
    return [median(each) for each in zip(*times, strict=True)]


async def _restart(host: Host, number: int) -> float:
    """From launching the process to its first answer."""
    await host.stop(signal.SIGTERM)
    began = perf_counter()
    await host.start()
    await _list_games(host, number)
    return (perf_counter() - began) * 1000


async def _list_games(host: Host, _number: int) -> float:
    return await timed(host.discord.slash(user_in(1, 0), 1, "games"), "<#1>")


async def _click(host: Host, number: int) -> float:
    took = await next_move(host, channel=1 + number % len(_DUELS)).click()
    await caught_up(host)
    return took


def compared(name: str, large: float, small: float) -> Figure:
    return at_most(name, large / small, _SLOWEST, f"{large:,.1f} ms to {small:,.1f}")
