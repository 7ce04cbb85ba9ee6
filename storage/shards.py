"""Which servers a process looks after, when several share a database."""

from collections.abc import Collection
from dataclasses import dataclass
from math import lcm
from typing import Self

from sqlalchemy import BigInteger, ColumnElement, literal_column

_LOW_BITS = 22
"""Discord deals servers out by the time in their ids, which is above these."""


@dataclass(frozen=True, slots=True)
class Shards:
    count: int
    ids: Collection[int]

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> _LOW_BITS) % self.count

    def without(self, other: Self) -> Self:
        """The servers that are on these shards and not on the others, whose count may differ."""
        count, ours, theirs = lcm(self.count, other.count), set(self.ids), set(other.ids)
        ids = [n for n in range(count) if n % self.count in ours and n % other.count not in theirs]
        return type(self)(count, ids)

    @property
    def share(self) -> float:
        """Of all servers."""
        return len(self.ids) / self.count

    def hold(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        time = guild_id.op(">>", return_type=BigInteger)(literal_column(str(_LOW_BITS)))
        return (time % self.count).in_(self.ids)
