"""Each person's rating in each game on each server."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, select

from storage.repository import AsJson, Record, Repository
from storage.schema import ratings


class Skill(NamedTuple):
    """An estimate, and how unsure it is."""

    mu: float
    sigma: float


class Rating(Record):
    table = "ratings"
    expendable = frozenset({"name"})

    guild_id: int
    game: str
    user_id: int
    name: str = ""
    skill: AsJson[Skill]
    points: int
    """The skill as it is shown."""
    played: int = 0
    won: int = 0


class Ratings(Repository):
    async def each(self, guild_id: int, game: str, user_ids: Iterable[int]) -> dict[int, Rating]:
        """Those among them who have one."""
        query = select(ratings).where(*_of(guild_id, game), ratings.c.user_id.in_(list(user_ids)))
        return {each.user_id: each for each in await self._readable(Rating, query)}

    async def of(self, guild_id: int, user_id: int) -> list[Rating]:
        query = select(ratings).where(ratings.c.user_id == user_id, ratings.c.guild_id == guild_id)
        return await self._readable(Rating, query.order_by(ratings.c.game))

    async def best(self, guild_id: int, game: str, *, skip: int, most: int) -> list[Rating]:
        best_first = ratings.c.points.desc(), ratings.c.user_id.desc()
        query = select(ratings).where(*_of(guild_id, game)).order_by(*best_first)
        return await self._readable(Rating, query.offset(skip).limit(most))

    async def place_of(self, rating: Rating) -> int:
        """From 1. Those with equal points share a place."""
        ahead = *_of(rating.guild_id, rating.game), ratings.c.points > rating.points
        return 1 + int(await self._value(select(func.count()).where(*ahead)))

    async def save(self, rating: Rating) -> None:
        """Someone with no rated match left has no rating."""
        if rating.played:
            await self._put(rating)
        else:
            theirs = *_of(rating.guild_id, rating.game), ratings.c.user_id == rating.user_id
            await self._run(delete(ratings).where(*theirs))


def _of(guild_id: int, game: str) -> tuple[ColumnElement[bool], ...]:
    return ratings.c.guild_id == guild_id, ratings.c.game == game
