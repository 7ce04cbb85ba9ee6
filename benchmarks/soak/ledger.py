"""One match as its players have seen it, held against what the database says."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.soak.records import Breach, Query
from games import IllegalAction, Table
from games.engine import Seat
from storage.column_types import decompress
from tests.bot.loopback.stand_in import Message

_MATCH = "SELECT id, computer_due, entries > 0 FROM matches WHERE channel_id = $1"
_DECISIONS = "SELECT decision FROM seats WHERE match_id = $1 ORDER BY number"
_LOG = "SELECT number, seat, action FROM log WHERE match_id = $1 ORDER BY number"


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
        self._played = 0
        """How many of the log's entries that copy has been through."""

    @property
    def over(self) -> bool:
        return bool(self.table and self.table.result)

    async def follow(self, query: Query) -> None:
        """Take in what is stored, at a moment when no request about this match is on its way."""
        found = await query(_MATCH, self.channel)
        if found[1:]:
            raise self._breach("the match was opened twice")
        self.match_id, self.computer_due, started = found[0] if found else (0, False, False)
        self.decisions = [each for (each,) in await query(_DECISIONS, self.match_id)]
        self.steps = len(self.decisions) + started
        if self.steps < self.steps_shown:
            raise self._breach("a change to the lobby was shown as done, and is lost")
        if started:
            await self._follow_log(query)

    async def audit(self, query: Query) -> None:
        """As `follow`, but the position is compared even if the log has not grown."""
        await self.follow(query)
        if self.table:
            await self._compare_positions(query)

    def rewind(self) -> None:
        """Drop the players' copy of the game, so that the whole log is played again."""
        self.table, self.calls, self._played = None, Counter[Seat](), 0

    def pings(self, posts: list[Message], seat: Seat) -> int:
        """Not the host's as someone joins, nor that which ends the match."""
        return sum(
            self.people[seat] in post.pings for post in posts if ", your move in " in post.text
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

    async def _follow_log(self, query: Query) -> None:
        stored = [Entry(*row) for row in await query(_LOG, self.match_id)]
        for number, move in self.moves.items():
            if move.shown and stored[number : number + 1] != [move.entry]:
                raise self._breach(f"{move.entry} was shown as done, and is lost")
        if stored[: len(self.log)] != self.log:
            raise self._breach("entries that were in the log are lost or changed")
        self.log = stored
        if self._played == len(stored):
            return
        if self.table is None:
            self.table, self._played = Table.load(await self._dump(query, "number")), 1
            self.calls.update(self.table.waiting())
        for entry in stored[self._played :]:
            self._play(entry)
        await self._compare_positions(query)

    def _play(self, entry: Entry) -> None:
        move, waiting = self.moves.get(entry.number), self.table.waiting()
        if entry.seat < len(self.people) and (move is None or move.entry != entry):
            raise self._breach(f"{entry} was applied twice, or never asked for")
        try:
            self.table.apply(entry.seat, entry.action)
        except IllegalAction:
            raise self._breach(f"{entry} does not follow from the entries before it") from None
        self.calls.update(set(self.table.waiting()) - set(waiting))
        self._played += 1

    async def _compare_positions(self, query: Query) -> None:
        if await self._dump(query, "number DESC") != self.table.dump():
            raise self._breach("the stored position is not the one that the log leads to")

    async def _dump(self, query: Query, order: str) -> str:
        sql = f"SELECT dump FROM positions WHERE match_id = $1 ORDER BY {order} LIMIT 1"
        ((dump,),) = await query(sql, self.match_id)
        return decompress(dump)

    def _breach(self, what: str) -> Breach:
        return Breach(f"In channel {self.channel} ({self.game}), {what}.")


def _is_last(post: Message) -> bool:
    return '"rematch:' in post.text
