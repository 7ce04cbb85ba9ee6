"""Counting and listing what is stored, without loading it."""

import json

from sqlalchemy import func, select

from storage.repository import Repository
from storage.schema import log, matches, seats


class Counts(Repository):
    async def open_matches(self, guild_id: int) -> int:
        live_there = matches.c.guild_id == guild_id, matches.c.ended_at.is_(None)
        return int(await self._value(select(func.count()).where(*live_there)))

    async def open_matches_by_kind(self) -> dict[tuple[str, str], int]:
        """For each game and status, on this process's shards."""
        kind = matches.c.game, matches.c.status
        live = matches.c.ended_at.is_(None), *self._our_matches
        rows = await self._rows(select(*kind, func.count()).where(*live).group_by(*kind))
        return {(game, status): count for game, status, count in rows}

    async def matches_against_computers(self, user_id: int) -> int:
        """Those being played in which the user has a seat, and so has the computer."""
        own, other = seats.alias("own"), seats.alias("other")
        computer = select(other).where(other.c.match_id == matches.c.id, other.c.level.is_not(None))
        query = select(func.count()).select_from(own.join(matches, own.c.match_id == matches.c.id))
        started = matches.c.ended_at.is_(None), matches.c.card_set.is_not(None)
        return int(
            await self._value(query.where(own.c.user_id == user_id, *started, computer.exists()))
        )

    async def every_match(self) -> list[tuple[int, int]]:
        """The channel and id of each match, ended or not."""
        query = select(matches.c.channel_id, matches.c.id).order_by(matches.c.id)
        return [tuple(row) for row in await self._rows(query)]

    async def draws_taken(self, match_id: int) -> int:
        """How far a match has got through its dice. What a rewind set aside still counts."""
        query = select(log.c.draws).where(log.c.match_id == match_id)
        return sum(len(json.loads(draws)) for draws in await self._column(query))
