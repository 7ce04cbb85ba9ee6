"""Deleting what is no longer needed. Whatever belongs to a match goes with it."""

from sqlalchemy import ColumnElement, delete, func, select

from storage.repository import Repository, holds_a_time
from storage.schema import OWNED_BY_A_GUILD, guilds, matches, set_versions
from storage.workshop import Workshop


class Retention(Repository):
    async def matches_ended_by(self, time: float) -> None:
        ended = matches.c.ended_at <= time, *self._our_matches
        own_cards = await self._own_cards_of(*ended)
        await self._run(delete(matches).where(*ended))
        await Workshop(self._connection).drop_cards(own_cards)

    async def guilds_left_by(self, time: float) -> None:
        left = select(guilds.c.id).where(guilds.c.left_at <= time, *self._ours(guilds.c.id))
        for guild_id in await self._column(left):
            uploaded = select(set_versions.c.digest).where(set_versions.c.guild_id == guild_id)
            played = await self._own_cards_of(matches.c.guild_id == guild_id)
            own_cards = {*await self._column(uploaded), *played}
            for table in OWNED_BY_A_GUILD:
                await self._run(delete(table).where(table.c.guild_id == guild_id))
            await self._run(delete(guilds).where(guilds.c.id == guild_id))
            await Workshop(self._connection).drop_cards(own_cards)

    async def earliest_end(self) -> float | None:
        return await self._earliest(matches.c.ended_at, matches.c.guild_id)

    async def earliest_leaving(self) -> float | None:
        return await self._earliest(guilds.c.left_at, guilds.c.id)

    async def _own_cards_of(self, *which: ColumnElement[bool]) -> list[str]:
        """The digests of the servers' own sets that some matches were played with."""
        query = select(matches.c.card_set).where(matches.c.set_version.is_not(None), *which)
        return await self._column(query.distinct())

    async def _earliest(
        self, column: ColumnElement[float], guild_id: ColumnElement[int]
    ) -> float | None:
        query = select(func.min(column)).where(holds_a_time(column), *self._ours(guild_id))
        time = await self._value(query)
        return None if time is None else float(time)
