"""Counting and listing what is stored, without loading it."""

from storage.repository import Repository


class Counts(Repository):
    async def open_matches(self, guild_id: int) -> int:
        query = "SELECT count(*) FROM matches WHERE guild_id = ? AND ended_at IS NULL"
        (count,) = await self._column(query, guild_id)
        return int(count)

    async def every_match(self) -> list[tuple[int, int]]:
        """The channel and id of each match, ended or not."""
        rows = await self._rows("SELECT channel_id, id FROM matches ORDER BY id")
        return [(row[0], row[1]) for row in rows]

    async def draws_taken(self, match_id: int) -> int:
        """How far a match has got through its dice. What a rewind set aside still counts."""
        query = "SELECT total(json_array_length(draws)) FROM log WHERE match_id = ?"
        (count,) = await self._column(query, match_id)
        return int(count)
