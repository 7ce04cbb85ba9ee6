"""How long a large Swiss round takes to pair, and whether many results slow their commands."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks.figures import Figure, share_of, under
from benchmarks.players import new_host, timed
from benchmarks.scale import compared, medians
from bot.club import schedule
from games import GAMES
from storage import Database
from storage.club.leagues import Entrant, Format, League, Stage, Winner
from tests.bot.loopback.host import Host
from tests.bot.loopback.wire import GUILD_ID

_FEW, _MANY = 100, 100_000
_RESULTS_FOR_A_PLAYER = 10
_REQUESTS = 200
_SLOWEST_PAIRING = 2000
_GAME, _READER, _CHANNEL = next(iter(GAMES)), 1, 1
_COMMANDS = {
    "leaderboard": ({"game": _GAME}, "won "),
    "history": ({}, " beat "),
}


async def club(share: float) -> AsyncIterator[Figure]:
    players = schedule.MOST_PLAYERS[Format.SWISS]
    yield under(
        f"pairing a Swiss of {players}, its slowest round",
        _slowest_round(players),
        _SLOWEST_PAIRING,
        "ms",
        "with loading the library",
    )

    many = max(share_of(_MANY, share), _FEW)
    async with new_host() as usual, new_host() as full:
        for host, results in ((usual, _FEW), (full, many)):
            await (await Database.open(host.database)).close()
            _stock(host.database, results)
            await host.start()
        for command in _COMMANDS:
            few, crowded = await medians(
                [usual, full], partial(_ask, command), share_of(_REQUESTS, share)
            )
            yield compared(f"/{command}, {many:,} results to {_FEW}", crowded, few)


def _slowest_round(players: int) -> float:
    place = dict.fromkeys(("guild_id", "channel_id", "home_id", "organiser_id"), 1)
    terms = {"deadline_hours": 48, "away_days": 7, "at_once": 1}
    league = League(**place, **terms, name="Swiss", game=_GAME, format=Format.SWISS)
    league.entrants = [Entrant(league_id=0, number=n, user_id=n + 1) for n in range(players)]
    schedule.begin(league)
    rng, times = Random(1), []
    while league.stage is Stage.PLAYING:
        began = perf_counter()
        schedule.advance(league, now=1)
        times.append((perf_counter() - began) * 1000)
        for pairing in league.pairings:
            pairing.winner = pairing.winner or rng.choice(list(Winner))
    return max(times)


def _stock(path: Path, results: int) -> None:
    """All on one server and of one game, among a tenth as many players. The reader is last."""
    rng, players = Random(1), range(1, results // _RESULTS_FOR_A_PLAYER + 1)
    numbers = range(1, results + 1)
    placings = (
        (result, GUILD_ID, user, f"user{user}", place, outcome)
        for result in numbers
        for user, place, outcome in zip(
            rng.sample(players, 2), (1, 2), ("won", "lost"), strict=True
        )
    )
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO results VALUES (?1, ?2, 1, ?1, ?3, 'by concession', 1, 0, ?1)",
            ((each, GUILD_ID, _GAME) for each in numbers),
        )
        connection.executemany(
            "INSERT INTO placings VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, '[25, 8]', '[26, 7]')",
            placings,
        )
        connection.executemany(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, '[25, 8]', ?, 20, 10)",
            ((GUILD_ID, _GAME, user, f"user{user}", 1000 + user) for user in players),
        )


async def _ask(command: str, host: Host, _number: int) -> float:
    options, expected = _COMMANDS[command]
    return await timed(host.discord.slash(_READER, _CHANNEL, command, **options), expected)
