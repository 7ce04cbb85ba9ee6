"""Fills a database with matches in progress, before a bot is started on it."""

import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from time import time

from benchmarks.setups import Setup
from bot.referee import Caller, Referee
from bot.referee.match.change import MatchChange
from bot.referee.seating import lobby
from bot.referee.timing.scheduler import RetentionPolicy
from games import Table
from games.engine.computer import Level, computer_choice
from storage import Database, EntryKind
from tests.bot.loopback.wire import GUILD_ID

_USERS_A_CHANNEL = 10
_LATEST_POSITION = 0.8
"""As a share of a game, so that no match ends within a few moves."""
_MOST_FROM_ONE_GAME = 40
_ONE_LIVE_CLONE_IN = 10
_CLONED_ENTRIES = 5


class Stock:
    """Opens matches through the referee, each in a channel with the number of its own id."""

    def __init__(self, referee: Referee) -> None:
        self._referee, self._channels = referee, count(1)

    async def add(self, table: Table, past: Sequence[Table] = ()) -> int:
        """A match at this position, after each game of its past has been played into its log."""
        channel, players = next(self._channels), len(table.turn_order)
        host, *guests = (_caller(channel, seat) for seat in range(players))
        await self._referee.open(host, table.game.name)
        async with self._referee.changing(channel) as change:
            for guest in guests:
                lobby.join(change, guest)
            lobby.start(change, host)
            for game in past:
                _play_into_the_log(change, game)
            change.table = table
            latest = change.record(EntryKind.START)
            for holder in change.match.holders:
                holder.news_from = latest.number
        return channel


@asynccontextmanager
async def stocking(path: Path) -> AsyncIterator[Stock]:
    """Nothing that is added is left to be posted."""
    referee = Referee(await Database.open(path), time, lambda _channel: None, RetentionPolicy())
    try:
        yield Stock(referee)
    finally:
        await referee.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM outbox")


def positions(setups: Sequence[Setup], number: int) -> list[Table]:
    """Different positions from games of `normal`, with the setups taking turns."""
    each = min(number // len(setups) + 1, _MOST_FROM_ONE_GAME)
    sources = cycle([_hand_offs(setup, each) for setup in setups])
    return [next(source) for source in islice(sources, number)]


def clone(path: Path, match_id: int, copies: int) -> None:
    """Copy a match's rows, with the end of its log. One copy in ten is live, and the rest over."""
    with closing(sqlite3.connect(path)) as connection, connection:
        ((last,),) = connection.execute("SELECT max(id) FROM matches")
        ((entries,),) = connection.execute("SELECT entries FROM matches WHERE id = ?", [match_id])
        numbers = f"SELECT {last + 1} UNION ALL SELECT n + 1 FROM copy WHERE n < {last + copies}"

        def copy(table: str, where: str, **changes: str) -> None:
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(column, column) for column in columns)
            connection.execute(
                f"WITH RECURSIVE copy(n) AS ({numbers}) INSERT INTO {table}"
                f" SELECT {values} FROM copy CROSS JOIN {table} WHERE {where}"
            )

        live, own = f"n % {_ONE_LIVE_CLONE_IN} = 0", f"match_id = {match_id}"
        copy(
            "matches",
            f"id = {match_id}",
            id="n",
            channel_id="n",
            status=f"iif({live}, status, 'finished')",
            ended_at=f"iif({live}, NULL, opened_at)",
            due_at=f"iif({live}, due_at, NULL)",
        )
        copy("seats", own, match_id="n", user_id=f"n * {_USERS_A_CHANNEL} + number")
        copy("log", f"{own} AND number >= {entries - _CLONED_ENTRIES}", match_id="n")
        copy("positions", f"{own} AND number = {entries - 1}", match_id="n")


def user_in(channel: int, seat: int) -> int:
    return channel * _USERS_A_CHANNEL + seat


def _caller(channel: int, seat: int) -> Caller:
    user = user_in(channel, seat)
    return Caller(user, f"user{user}", GUILD_ID, channel, request_id=user)


def _hand_offs(setup: Setup, each: int) -> Iterator[Table]:
    """So many from each game, spread evenly over it."""
    for game in count():
        tables = list(setup.experiment().hand_offs(game))
        usable = len(tables) * _LATEST_POSITION
        yield from (
            tables[at] for at in sorted({int((n + 0.5) * usable / each) for n in range(each)})
        )


def _play_into_the_log(change: MatchChange, table: Table) -> None:
    change.table, rng = table, Random(1)
    change.record(EntryKind.START)
    while not table.result:
        seat = table.waiting()[0]
        change.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
