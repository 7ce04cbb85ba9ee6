"""How each finished match came out. A result stays when its match is purged."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import Field
from sqlalchemy import Select, exists, func, select, update

from storage.club.ratings import Skill
from storage.repository import AsJson, Record, Repository, Time
from storage.schema import matches, placings, results

_WITH_REPLAY = select(
    results, exists().where(matches.c.id == results.c.match_id).label("replayable")
)


class Outcome(StrEnum):
    WON = "won"
    DREW = "drew"
    LOST = "lost"
    LEFT = "left"
    """A loss by leaving the seat, or by missing a deadline."""


class Placing(Record):
    """One player's part in a result."""

    table = "placings"
    expendable = frozenset({"name"})

    id: int = Field(default=0, exclude=True)
    result_id: int = 0
    guild_id: int
    user_id: int | None
    """None for a computer, and for someone who has been forgotten."""
    name: str = ""
    place: int
    """From 1. Equals share one."""
    outcome: Outcome
    substitute: bool = False
    skill_before: AsJson[Skill | None] = None
    skill_after: AsJson[Skill | None] = None


class MatchResult(Record):
    table = "results"

    id: int = Field(default=0, exclude=True)
    """Rises in the order in which ratings were changed."""
    guild_id: int
    channel_id: int
    match_id: int
    game: str
    ending: str
    """The words that follow "won". A result from before they were kept has none."""
    rated: bool = False
    void: bool = False
    ended_at: Time
    placings: list[Placing] = Field(default_factory=list, exclude=True)
    replayable: bool = Field(default=True, exclude=True)
    """Whether the match itself is still stored."""


class Played(NamedTuple):
    """A placing, with what it takes from its result."""

    game: str
    ended_at: float
    placing: Placing


class HeadToHead(NamedTuple):
    user_id: int
    name: str
    ahead: int
    level: int
    behind: int


class Results(Repository):
    async def add(self, result: MatchResult) -> None:
        result.id = await self._insert(result)
        for placing in result.placings:
            placing.result_id = result.id
        await self._insert_each(Placing.table, (each.model_dump() for each in result.placings))

    async def of_match(self, match_id: int) -> MatchResult | None:
        return next(
            iter(await self._find(_WITH_REPLAY.where(results.c.match_id == match_id))), None
        )

    async def latest(
        self,
        guild_id: int,
        *,
        most: int,
        before: int | None = None,
        game: str | None = None,
        user_id: int | None = None,
    ) -> list[MatchResult]:
        """The newest first. A page begins `before` a result's id, so that all cost the same."""
        if user_id:
            theirs = placings.c.user_id == user_id, placings.c.guild_id == guild_id
            query, key = _WITH_REPLAY.join(placings).where(*theirs), placings.c.result_id
        else:
            query, key = _WITH_REPLAY.where(results.c.guild_id == guild_id), results.c.id
        if game:
            query = query.where(results.c.game == game)
        if before:
            query = query.where(key < before)
        return await self._find(query.order_by(key.desc()).limit(most))

    async def last_in(self, guild_id: int, channel_id: int) -> MatchResult | None:
        there = results.c.guild_id == guild_id, results.c.channel_id == channel_id
        query = _WITH_REPLAY.where(*there).order_by(results.c.id.desc()).limit(1)
        return next(iter(await self._find(query)), None)

    async def rated_after(self, result: MatchResult, most: int) -> list[MatchResult]:
        """Those of the same server and game that still count, the oldest first."""
        alike = results.c.guild_id == result.guild_id, results.c.game == result.game
        query = select(results).where(*alike, results.c.rated, ~results.c.void)
        return await self._find(
            query.where(results.c.id > result.id).order_by(results.c.id).limit(most)
        )

    async def void(self, result: MatchResult) -> None:
        await self._run(update(results).where(results.c.id == result.id).values(void=True))
        result.void = True

    async def save_skills(self, placing: Placing) -> None:
        """Nothing else is written, so this cannot bring back a name that has been forgotten."""
        skills = placing.model_dump(include={"skill_before", "skill_after"})
        await self._run(update(placings).where(placings.c.id == placing.id), **skills)

    async def played_by(self, guild_id: int, user_id: int) -> list[Played]:
        """Every one that counts, the oldest first."""
        theirs = placings.c.user_id == user_id, placings.c.guild_id == guild_id, ~results.c.void
        own = await self._readable(Placing, select(placings).join(results).where(*theirs))
        query = select(results).join(placings).where(*theirs)
        by_id = {each.id: each for each in await self._readable(MatchResult, query)}
        return [
            Played(result.game, result.ended_at, placing)
            for placing in sorted(own, key=lambda each: each.result_id)
            if (result := by_id.get(placing.result_id))
        ]

    async def head_to_head(self, guild_id: int, user_id: int) -> list[HeadToHead]:
        """How often they were placed ahead of each opponent, the most often met first."""
        own, other = placings.alias("own"), placings.alias("other")
        meetings = own.join(results).join(other, other.c.result_id == results.c.id)
        counts = (
            own.c.place < other.c.place,
            own.c.place == other.c.place,
            own.c.place > other.c.place,
        )
        query = (
            select(other.c.user_id, func.max(other.c.id), *map(func.count().filter, counts))
            .select_from(meetings)
            .where(own.c.user_id == user_id, own.c.guild_id == guild_id, ~results.c.void)
            .where(other.c.user_id != user_id, ~own.c.substitute, ~other.c.substitute)
            .group_by(other.c.user_id)
            .order_by(func.count().desc(), other.c.user_id)
        )
        rows = await self._rows(query)
        newest = select(placings).where(placings.c.id.in_([row[1] for row in rows]))
        names = {each.id: each.name for each in await self._readable(Placing, newest)}
        return [HeadToHead(row[0], names[row[1]], *row[2:]) for row in rows if row[1] in names]

    async def _find(self, query: Select[*tuple[Any, ...]]) -> list[MatchResult]:
        found = await self._readable(MatchResult, query)
        await self._add_placings(found)
        return found

    async def _add_placings(self, found: Sequence[MatchResult]) -> None:
        by_id = {each.id: each for each in found}
        query = select(placings).where(placings.c.result_id.in_(by_id))
        for placing in await self._readable(
            Placing, query.order_by(placings.c.place, placings.c.id)
        ):
            by_id[placing.result_id].placings.append(placing)
