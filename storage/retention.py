"""Deleting what is no longer needed. Whatever belongs to a match goes with it."""

from storage.repository import Repository


class Retention(Repository):
    async def matches_ended_by(self, time: float) -> None:
        await self._rows("DELETE FROM matches WHERE ended_at <= ?", time)

    async def guilds_left_by(self, time: float) -> None:
        for guild_id in await self._column("SELECT id FROM guilds WHERE left_at <= ?", time):
            await self._rows("DELETE FROM matches WHERE guild_id = ?", guild_id)
            await self._rows("DELETE FROM rulings WHERE guild_id = ?", guild_id)
            await self._rows("DELETE FROM guilds WHERE id = ?", guild_id)

    async def earliest_end(self) -> float | None:
        return await self._earliest("SELECT min(ended_at) FROM matches WHERE ended_at NOT NULL")

    async def earliest_leaving(self) -> float | None:
        return await self._earliest("SELECT min(left_at) FROM guilds WHERE left_at NOT NULL")

    async def _earliest(self, query: str) -> float | None:
        (time,) = await self._column(query)
        return None if time is None else float(time)
