"""This checkout beside an earlier release, each as a real `unjinxed run`, in the same run."""

import asyncio
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from io import BytesIO
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.figures import Figure, at_least, at_most, p99, processor_seconds, share_of, under
from benchmarks.players import Move, at_rest, caught_up, moves_made, next_move
from benchmarks.setups import SETUPS
from tests.bot.loopback.host import CHECKOUT, Host, hosting

RELEASE = "6061b32"
_WORKERS = 2
_RUSH, _WARMING_CLICKS = 200, 14
_LATENCY = 0.05
"""Seconds each way between the bot and Discord."""
_QUIET = 2
"""Seconds without an upload, after which the last picture is taken to have come."""
_CLICKS, _MATCHES_OF_A_SETUP, _CLICKS_IN_A_ROW = 200, 6, 8
_A_PANEL = '"log:'

_STOCKING = """
import asyncio, pathlib, sys
from benchmarks.setups import SETUPS
from benchmarks.stock import positions, stocking

async def stock():
    async with stocking(pathlib.Path(sys.argv[1])) as stock:
        for table in positions(SETUPS, int(sys.argv[2])):
            await stock.add(table)

asyncio.run(stock())
"""
"""The release's own code fills the database, since it could not open one of ours."""


class _Rush(NamedTuple):
    """In seconds."""

    last_panel: float
    last_picture: float
    processor: float


async def burst(share: float) -> AsyncIterator[Figure]:
    number = share_of(_RUSH, share)
    async with _both(number + _WARMING_CLICKS) as hosts:
        old, new = [await _rush(host, number) for host in hosts]
    yield under("slowest acknowledgement", max(hosts[1].discord.acknowledged) * 1000, 3000, "ms")
    detail = f"{RELEASE}: {old.last_panel:.1f} s"
    yield under("the last usable panel", new.last_panel * 1000, 5000, "ms", detail)
    rate = f"{number / new.last_picture:.1f} clicks a second"
    detail = f"{new.last_picture:.1f} s against {old.last_picture:.1f}: {rate}"
    ratio = old.last_picture / new.last_picture
    yield at_least("the last picture, times as soon", ratio, 2.5, detail)
    spent, was = (each.processor / number * 1000 for each in (new, old))
    yield Figure("processor time for each click", f"{spent:.0f} ms ({RELEASE}: {was:.0f})")


async def clicks(share: float) -> AsyncIterator[Figure]:
    """The two take turns at the same moves, so that the machine's speed is the same for both."""
    number, matches = share_of(_CLICKS, share), len(SETUPS) * _MATCHES_OF_A_SETUP
    async with _both(matches) as hosts:
        games = dict(hosts[0].query("SELECT channel_id, game FROM matches"))
        for game in dict.fromkeys(games.values()):
            channels = [channel for channel in games if games[channel] == game]
            await _alternate(hosts, channels, _WARMING_CLICKS)
            old, new = await _alternate(hosts, channels, number)
            yield _ratio(f"{game}, with pictures: median", median(new), median(old), 0.6)
            yield _ratio("  p99", p99(new), p99(old), 0.6)
        for host in hosts:
            for (user,) in host.query("SELECT user_id FROM seats"):
                await host.discord.slash(user, 1, "me text", on=True)
        old, new = await _alternate(hosts, list(games), number)
        yield _ratio("without pictures: median", median(new), median(old), 1)


def _ratio(name: str, new: float, old: float, ceiling: float) -> Figure:
    return at_most(name, new / old, ceiling, f"{new:.0f} ms against {old:.0f}")


async def _alternate(hosts: Sequence[Host], channels: list[int], clicks: int) -> list[list[float]]:
    """A few clicks in one match and then in the next, as people take their turns."""
    times: list[list[float]] = [[] for _ in hosts]
    for channel in cycle(each for each in channels for _ in range(_CLICKS_IN_A_ROW)):
        if len(times[0]) == clicks:
            break
        if hosts[0].query("SELECT 1 FROM matches WHERE id = ? AND ended_at IS NULL", channel):
            action = next_move(hosts[0], channel).button
            for host, taken in zip(hosts, times, strict=True):
                taken.append(await Move(host, channel, action).click(_A_PANEL))
                await caught_up(host)
    return times


async def _rush(host: Host, number: int) -> _Rush:
    async def click(move: Move, delay: float) -> None:
        await asyncio.sleep(delay)
        await move.click(_A_PANEL)

    for channel in range(number + 1, number + _WARMING_CLICKS + 1):
        await next_move(host, channel).click()
    await caught_up(host)
    moves = [next_move(host, channel) for channel in range(1, number + 1)]
    used = processor_seconds(host.process.pid)
    before, discord, began = moves_made(host), host.discord, perf_counter()
    discord.latency, discord.acknowledged, discord.panels_with_pictures = _LATENCY, [], 0
    await asyncio.gather(*(click(move, at / _RUSH) for at, move in enumerate(moves)))
    panels = perf_counter() - began
    # Watching the database all this while would take the bot's processor time.
    await host.until(lambda: discord.panels_with_pictures >= number)
    await caught_up(host)
    await host.until(lambda: perf_counter() > discord.last_upload_at + _QUIET)
    if (applied := moves_made(host) - before) != number or discord.panels_with_pictures < number:
        raise RuntimeError(f"{applied} moves and {discord.panels_with_pictures} pictured panels.")
    return _Rush(panels, discord.last_upload_at - began, processor_seconds(host.process.pid) - used)


@asynccontextmanager
async def _both(matches: int) -> AsyncIterator[tuple[Host, Host]]:
    """The release and this checkout, started on copies of one database."""
    with TemporaryDirectory() as scratch:
        code, old_folder, new_folder = (Path(scratch) / each for each in ("code", "old", "new"))
        await asyncio.to_thread(_prepare, code, old_folder, matches)
        shutil.copytree(old_folder, new_folder)
        async with (
            hosting(old_folder, code=code, actions_per_second=1000) as old,
            hosting(new_folder, actions_per_second=1000, workers=_WORKERS) as new,
        ):
            for host in (old, new):
                await host.start()
            await at_rest(new)
            yield old, new
            if " ERROR " in new.log:
                raise RuntimeError(f"The bot logged an error:\n{new.log[-4000:]}")


def extract(code: Path) -> None:
    """Write the release's files into a folder."""
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True, check=True
    )
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(code, filter="data")


def _prepare(code: Path, folder: Path, matches: int) -> None:
    extract(code)
    folder.mkdir()
    words = [sys.executable, "-c", _STOCKING, folder / "unjinxed.db", str(matches)]
    subprocess.run(words, cwd=code, env={**os.environ, "PYTHONPATH": str(code)}, check=True)
