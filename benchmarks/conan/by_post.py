"""What a game costs its players: waits, days and presses."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.conan.sampler import SETTINGS, Played, Rows, Sampler
from games import GAMES
from games.engine.computer import Level
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import play_turn
from tests.bot.support.server import running
from tools.days import VISITS_A_DAY, days_at_random_hours


def waits(sampler: Sampler) -> Rows:
    sieges = "Sieges", "Most waits for one"
    yield "Game", "Orders", "Turns", "Waits a turn", *sieges, "Days", "Days, at random hours"
    kinds = [(4, 3, False), (4, 3, True), (4, 1, False), (4, 1, True), (2, 3, False), (2, 1, False)]
    for players, ages, everything in kinds:
        name = f"{players} players, `ages` {ages}{', everything on' if everything else ''}"
        for orders in (False, True):
            levels = (Level.NORMAL,) * players
            games = sampler.games(40, levels, ages=ages, everything=everything, orders=orders)
            turns = sum(game.turns for game in games)
            yield (
                *(name, "yes" if orders else "no", f"{turns / len(games):.0f}"),
                f"{sum(len(game.waits) for game in games) / turns:.2f}",
                sum(len(game.sieges) for game in games),
                max((cost for game in games for cost in game.sieges), default=""),
                f"{median(map(_days_of_the_busiest, games)):.0f}",
                f"{median(days_at_random_hours(game.waits) for game in games):.0f}",
            )


def _days_of_the_busiest(game: Played) -> float:
    """If a move is always waiting when a player comes to make one."""
    moves = Counter(seat for called in game.waits for seat in called)
    return max(moves.values()) / VISITS_A_DAY


def interactions(sampler: Sampler) -> Rows:
    yield "Interactions in a turn", "Turns", "Median", "90th centile", "Mean"
    games = max(1, round(2 * sampler.share))
    with patch("renders.requests.ARTISTS", {"conan": BlankArtist()}):
        for name, switches in SETTINGS.items():
            taps = asyncio.run(by_buttons([("conan", switches)] * games, sampler.seed))
            deciles = quantiles(taps, n=10)
            yield name, len(taps), f"{median(taps):g}", f"{deciles[-1]:.0f}", f"{mean(taps):.1f}"


async def by_buttons(games: Iterable[tuple[str, Iterable[str]]], seed: int) -> list[int]:
    """Play games at full tables in one bot, and count what everyone presses in each turn."""
    taps = Counter[tuple[int, int]]()
    with TemporaryDirectory() as folder, patch("secrets.token_bytes", Random(seed).randbytes):
        async with running(Path(folder) / "unjinxed.db") as server:
            for number, (game, switches) in enumerate(games):
                people = [server.ana, server.bo, server.cy, server.di][: GAMES[game].players[-1]]
                await server.start(*people, game=game, **dict.fromkeys(switches, "on"))
                while not (table := server.table()).result:
                    seat = table.waiting()[0]
                    before = people[seat].interactions
                    await play_turn(people[seat], seat)
                    taps[number, table.turns] += people[seat].interactions - before
                    server.forget_traffic()
    return list(taps.values())
