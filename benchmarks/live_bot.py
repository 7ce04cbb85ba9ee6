"""Whole games by buttons through the real bot: what a turn costs a player."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from benchmarks.figures import Figure, share_of
from benchmarks.setups import SETUPS, Setup
from games import GAMES
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import play_turn
from tests.bot.support.server import Server, running

_DUELS = 2
_MID_GAME = (0.25, 0.75)
"""The turns that count, as shares of a game's length."""
_MOST_TAPS = 15

_STAND_IN_POLL = 0.02
"""Seconds. At the tests' pace, asking whether the bot is idle costs as much as the bot does."""


@dataclass
class Turn:
    interactions: int = 0
    waits: int = 0


async def turns(share: float) -> AsyncIterator[Figure]:
    """For the card games. Conan's turns are counted by `benchmarks.conan`."""
    with patch("renders.requests.ARTISTS", dict.fromkeys(GAMES, BlankArtist())):
        async with _serving() as server:
            for setup in (each for each in SETUPS if each.players == 2 and not each.has_a_map):
                duels = [await _play(server, setup) for _ in range(share_of(_DUELS, share))]
                middle = [turn for duel in duels for turn in _middle(duel)]
                taps = [turn.interactions for turn in middle]
                detail = f"90th centile {quantiles(taps, n=10)[-1]:.0f}, of {len(taps)} turns"
                yield Figure(
                    f"{setup.game}: interactions in a mid-game turn",
                    f"{median(taps):g} median ({detail})",
                    f"at most {_MOST_TAPS}",
                    median(taps) <= _MOST_TAPS,
                )
                yield Figure("  waits", f"{median(turn.waits for turn in middle):g} median")


@asynccontextmanager
async def _serving() -> AsyncIterator[Server]:
    with (
        TemporaryDirectory() as folder,
        patch("secrets.token_bytes", Random(1).randbytes),
        patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=_STAND_IN_POLL),
    ):
        async with running(Path(folder) / "unjinxed.db") as server:
            yield server


async def _play(server: Server, setup: Setup) -> list[Turn]:
    server.channel = server.guild.create_text_channel(setup.game)
    members = (server.member(f"P{seat}") for seat in range(setup.players))
    people = await server.start(*members, game=setup.game, **setup.options)
    played: dict[int, Turn] = {}
    while not (table := server.table()).result:
        seat = table.waiting()[0]
        before, posts = people[seat].interactions, len(server.pings())
        await play_turn(people[seat], seat)
        turn = played.setdefault(table.turns, Turn())
        turn.interactions += people[seat].interactions - before
        turn.waits += len(server.pings()) - posts
        server.forget_traffic()
    return list(played.values())


def _middle(game: list[Turn]) -> list[Turn]:
    first, last = (round(share * len(game)) for share in _MID_GAME)
    return game[first:last]
