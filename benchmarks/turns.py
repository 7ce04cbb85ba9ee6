"""What a turn costs a player: whole duels by buttons, here and in the release."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from math import sqrt
from pathlib import Path
from statistics import NormalDist, median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.figures import Figure, share_of
from benchmarks.release import RELEASE, extract
from benchmarks.setups import SETUPS
from tests.bot.loopback.host import CHECKOUT

_DUELS, _FEWEST_DUELS = 24, 2
_MID_GAME = (0.25, 0.75)
"""The turns that count, as shares of a game's length."""
_Z = NormalDist().inv_cdf(0.975)

_PLAYING = """
import asyncio, json, pathlib, random, sys, tempfile
from unittest.mock import patch
import simcord
from games import GAMES
{imports}

async def duel(server, game):
    server.channel = server.guild.create_text_channel(game)
    people, taps = await server.start(server.member("P0"), server.member("P1"), game=game), {{}}
    while not (table := server.table()).result:
        seat = table.waiting()[0]
        before = people[seat].interactions
        await play_turn(people[seat], seat)
        taps[table.turns] = taps.get(table.turns, 0) + people[seat].interactions - before
        server.forget_traffic()
    return list(taps.values())

async def duels(game, number):
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("secrets.token_bytes", random.Random(1).randbytes),
        patch("{artists}", dict.fromkeys(GAMES, BlankArtist())),
        # At the tests' pace, asking whether the bot is idle costs as much as the bot does.
        patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=0.02),
    ):
        async with running(pathlib.Path(folder) / "unjinxed.db") as server:
            server.env.settle_timeout = 120  # Nothing is timed, so a busy machine will do.
            for _ in range(number):
                print(json.dumps(await duel(server, game)))

asyncio.run(duels(sys.argv[1], int(sys.argv[2])))
"""
"""One program for both, which differ only in where the stand-in for Discord is."""
_TODAY = _PLAYING.format(
    artists="renders.requests.ARTISTS",
    imports="""
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import play_turn
from tests.bot.support.server import running""",
)
_RELEASED = _PLAYING.format(
    artists="bot.ui.pictures.ARTISTS",
    imports="""
from tests.bot.artists import BlankArtist
from tests.bot.server import running
from tests.bot.thumb import play_turn""",
)


class Mean(NamedTuple):
    value: float
    error: float

    @classmethod
    def of(cls, duels: Sequence[Sequence[int]]) -> "Mean":
        """Of all the turns. Those of one duel are alike, so the error comes from whole duels."""
        number = sum(map(len, duels))
        mean = sum(map(sum, duels)) / number
        squares = sum((sum(duel) - mean * len(duel)) ** 2 for duel in duels)
        return cls(mean, sqrt(squares * len(duels) / (len(duels) - 1)) / number)

    def __str__(self) -> str:
        return f"{self.value:.1f} ± {_Z * self.error:.1f}"


async def turns(share: float) -> AsyncIterator[Figure]:
    """For the card games. Conan's turns are counted by `benchmarks.conan`."""
    number = max(share_of(_DUELS, share), _FEWEST_DUELS)
    with TemporaryDirectory() as release:
        extract(Path(release))
        for game in (each.game for each in SETUPS if each.players == 2 and not each.has_a_map):
            old = await asyncio.to_thread(_play, _RELEASED, Path(release), game, number)
            new = await asyncio.to_thread(_play, _TODAY, CHECKOUT, game, number)
            was, now = Mean.of(_middles(old)), Mean.of(_middles(new))
            name = f"{game}: taps in a mid-game turn, {number} duels"
            yield Figure(name, _told(new), f"no more than {RELEASE}", now.value <= was.value)
            yield Figure(f"  {RELEASE}", _told(old))


def _play(program: str, code: Path, game: str, duels: int) -> list[list[int]]:
    """For each duel, the taps of both players in each turn."""
    words, env = [sys.executable, "-c", program, game, str(duels)], {"PYTHONPATH": str(code)}
    played = subprocess.run(
        words, cwd=code, env=os.environ | env, check=True, stdout=subprocess.PIPE
    )
    return [json.loads(line) for line in played.stdout.splitlines()]


def _middles(duels: Sequence[list[int]]) -> list[list[int]]:
    first, last = _MID_GAME
    return [duel[round(first * len(duel)) : round(last * len(duel))] for duel in duels]


def _told(duels: Sequence[list[int]]) -> str:
    taps = [turn for duel in _middles(duels) for turn in duel]
    spread = f"median {median(taps):g}, 90th centile {quantiles(taps, n=10)[-1]:.0f}"
    return f"{Mean.of(_middles(duels))} ({spread}; in any turn {Mean.of(duels)})"
