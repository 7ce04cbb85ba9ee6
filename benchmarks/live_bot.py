"""Whole games by buttons through the real bot: what a turn costs a player, and the host."""

import resource
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bot.server import running
from tests.bot.thumb import play_turn

_DUELS = 8
_MID_GAME = range(4, 11)
"""Rounds. The borders open in the fourth."""


async def measure() -> dict[str, str]:
    taps, waits, total_taps = [], [], 0
    began = perf_counter()
    for _ in range(_DUELS):
        with TemporaryDirectory() as folder:
            async with running(Path(folder) / "unjinxed.db") as server:
                players = await server.start()
                while not (table := server.table()).result:
                    (seat,) = table.waiting()
                    player = players[seat]
                    before, posts = player.interactions, len(server.posts())
                    await play_turn(player, seat)
                    if table.round in _MID_GAME:
                        taps.append(player.interactions - before)
                        waits.append(len(server.posts()) - posts)
                total_taps += sum(player.interactions for player in players)
    return {
        f"conquest: interactions in a mid-game turn ({len(taps)} turns)": (
            f"{median(taps):g} median, {quantiles(taps, n=10)[-1]:.0f} at the 90th centile"
        ),
        "conquest: waits in a mid-game turn": f"{median(waits):g} median, {max(waits)} at most",
        "a click with its commit and pictures, stand-in included": (
            f"{(perf_counter() - began) / total_taps * 1000:.0f} ms mean"
        ),
        "peak memory of all this, stand-in included": f"{_peak_megabytes():.0f} MB",
    }


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
