"""Which servers a process looks after, when several share a database."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import BigInteger, ColumnElement, literal_column


@dataclass(frozen=True, slots=True)
class Shards:
    count: int
    ids: Collection[int]

    def hold(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """Discord deals servers out by the time in their ids, which is above the low 22 bits."""
        time = guild_id.op(">>", return_type=BigInteger)(literal_column("22"))
        return (time % self.count).in_(self.ids)
