"""Whole games by buttons through the real bot: what a turn costs a player, and the host."""

import resource
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

from games import GAMES
from tests.bot.server import Server, running
from tests.bot.thumb import play_turn

_DUELS = 4
_MID_GAME = (0.25, 0.75)
"""The turns that count, as shares of a game's length."""


@dataclass
class Turn:
    interactions: int = 0
    waits: int = 0


@patch("secrets.token_bytes", Random(1).randbytes)
async def measure() -> dict[str, str]:
    """Every game is played in one running bot, so that all their pictures are cached at once."""
    figures = {}
    with TemporaryDirectory() as folder:
        async with running(Path(folder) / "unjinxed.db") as server:
            for name, game in GAMES.items():
                began = perf_counter()
                duels = [await _play(server, name, players=2) for _ in range(_DUELS)]
                clicks = sum(turn.interactions for turns in duels for turn in turns)
                pace = (perf_counter() - began) / clicks * 1000
                figures |= _summary(name, [turn for turns in duels for turn in _middle(turns)])
                figures[f"{name}: a click, with its commit and pictures"] = f"{pace:.0f} ms mean"
                await _play(server, name, players=game.players[-1])
    return figures | {"peak memory of the bot and its stand-in": f"{_peak_megabytes():.0f} MB"}


async def _play(server: Server, game: str, players: int) -> list[Turn]:
    people = await server.start(*(server.member(f"P{n}") for n in range(players)), game=game)
    turns: dict[int, Turn] = {}
    while not (table := server.table()).result:
        seat = table.waiting()[0]
        before, posts = people[seat].interactions, len(server.sent())
        await play_turn(people[seat], seat)
        turn = turns.setdefault(table.turns, Turn())
        turn.interactions += people[seat].interactions - before
        turn.waits += len(server.sent()) - posts
        server.forget_traffic()
    return list(turns.values())


def _middle(turns: list[Turn]) -> Iterator[Turn]:
    first, last = (round(share * len(turns)) for share in _MID_GAME)
    yield from turns[first:last]


def _summary(game: str, turns: list[Turn]) -> dict[str, str]:
    taps, waits = [each.interactions for each in turns], [each.waits for each in turns]
    return {
        f"{game}: interactions in a mid-game turn ({len(turns)} turns)": (
            f"{median(taps):g} median, {quantiles(taps, n=10)[-1]:.0f} at the 90th centile"
        ),
        f"{game}: waits in a mid-game turn": f"{median(waits):g} median, {max(waits)} at most",
    }


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
