"""One match as its players have seen it, held against what the database says."""

import sqlite3
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from games import IllegalAction, Table
from games.engine import Seat
from storage.column_types import decompress
from tests.bot.loopback.stand_in import Message


class Breach(Exception):
    """The bot has broken a promise."""


class Entry(NamedTuple):
    number: int
    seat: Seat | None
    action: str | None


@dataclass
class Move:
    entry: Entry
    """What the log will gain, if the move is taken."""
    button: str | None
    """The custom id that makes it, unless it is typed."""
    shown: bool = False


class Ledger:
    def __init__(self, channel: int, game: str, people: list[int], computers: int) -> None:
        self.channel, self.game, self.people, self.computers = channel, game, people, computers
        self.steps_shown = 0
        """Of opening, filling and starting the match."""
        self.moves: dict[int, Move] = {}
        self.log: list[Entry] = []
        self.table: Table | None = None
        """The players' own copy of the game, which follows the log."""
        self.calls = Counter[Seat]()
        """How often the game has passed to each person."""
        self.match_id = self.steps = 0
        self.decisions: list[int] = []
        self.computer_due = False

    @property
    def over(self) -> bool:
        return bool(self.table and self.table.result)

    def follow(self, database: sqlite3.Connection, *, from_the_start: bool = False) -> None:
        """Take in what is stored, at a moment when no request about this match is on its way."""
        query = "SELECT id, computer_due, entries > 0 FROM matches WHERE channel_id = ?"
        found = database.execute(query, [self.channel]).fetchone() or (0, False, False)
        self.match_id, self.computer_due, started = found
        query = "SELECT decision FROM seats WHERE match_id = ? ORDER BY number"
        self.decisions = [each for (each,) in database.execute(query, [self.match_id])]
        self.steps = len(self.decisions) + started
        if self.steps < self.steps_shown:
            raise self._breach("a change to the lobby was shown as done, and is lost")
        if started:
            since = 0 if from_the_start else len(self.log)
            self._follow_log(database, since)
            if len(self.log) > since:
                self._compare_positions(database)

    def pings(self, posts: list[Message], seat: Seat) -> int:
        """The ping that ends a match is for its players too, but hands nothing to them."""
        return sum(
            self.people[seat] in post.pings for post in posts if " is over: " not in post.text
        )

    def check_posts(self, posts: list[Message]) -> None:
        """For when the outbox is empty."""
        for seat in range(len(self.people)):
            if (pings := self.pings(posts, seat)) != self.calls[seat]:
                raise self._breach(
                    f"P{seat + 1} had {self.calls[seat]} hand-offs and {pings} pings"
                )
        if (endings := sum(map(_is_last, posts))) != self.over:
            raise self._breach(f"the end of the match was posted {endings} times")

    def _follow_log(self, database: sqlite3.Connection, since: int) -> None:
        query = "SELECT number, seat, action FROM log WHERE match_id = ? AND number >= ? ORDER BY 1"
        stored = self.log[:since]
        stored += map(Entry._make, database.execute(query, [self.match_id, since]))
        for number, move in self.moves.items():
            if move.shown and stored[number : number + 1] != [move.entry]:
                raise self._breach(f"{move.entry} was shown as done, and is lost")
        if stored[: len(self.log)] != self.log:
            raise self._breach("entries that were in the log are lost or changed")
        for entry in stored[len(self.log) :]:
            self._take(database, entry)

    def _take(self, database: sqlite3.Connection, entry: Entry) -> None:
        if self.table is None:
            self.table, waiting = Table.load(self._dump(database, "number")), []
        else:
            move, waiting = self.moves.get(entry.number), self.table.waiting()
            if entry.seat < len(self.people) and (move is None or move.entry != entry):
                raise self._breach(f"{entry} was applied twice, or never asked for")
            try:
                self.table.apply(entry.seat, entry.action)
            except IllegalAction:
                raise self._breach(f"{entry} does not follow from the entries before it") from None
        self.calls.update(set(self.table.waiting()) - set(waiting))
        self.log.append(entry)

    def _compare_positions(self, database: sqlite3.Connection) -> None:
        if self._dump(database, "number DESC") != self.table.dump():
            raise self._breach("the stored position is not the one that the log leads to")

    def _dump(self, database: sqlite3.Connection, order: str) -> str:
        query = f"SELECT dump FROM positions WHERE match_id = ? ORDER BY {order} LIMIT 1"
        return decompress(database.execute(query, [self.match_id]).fetchone()[0])

    def _breach(self, what: str) -> Breach:
        return Breach(f"In channel {self.channel} ({self.game}), {what}.")


def _is_last(post: Message) -> bool:
    return '"rematch:' in post.text
