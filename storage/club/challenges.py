"""Challenges that await an answer. One that is answered or has lapsed is deleted."""

from pydantic import Field
from sqlalchemy import delete, or_, select, update

from storage.guilds import LEFT_GUILDS
from storage.repository import Record, Repository, Time, holds_a_time
from storage.schema import challenges


class Challenge(Record):
    table = "challenges"

    id: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    message_id: int | None = None
    game: str
    challenger_id: int
    challenger_name: str
    opponent_id: int
    due_at: Time
    """When it lapses."""


class Challenges(Repository):
    async def add(self, challenge: Challenge) -> None:
        challenge.id = await self._insert(challenge)

    async def get(self, challenge_id: int) -> Challenge | None:
        query = select(challenges).where(challenges.c.id == challenge_id)
        return next(iter(await self._readable(Challenge, query)), None)

    async def involving(self, user_id: int) -> list[Challenge]:
        theirs = or_(challenges.c.challenger_id == user_id, challenges.c.opponent_id == user_id)
        query = select(challenges).where(theirs).order_by(challenges.c.id)
        return await self._readable(Challenge, query)

    async def note_message(self, challenge_id: int, message_id: int | None) -> None:
        change = update(challenges).where(challenges.c.id == challenge_id)
        await self._run(change, message_id=message_id)

    async def delete(self, challenge_id: int) -> None:
        await self._run(delete(challenges).where(challenges.c.id == challenge_id))

    async def due_times(self) -> dict[int, float]:
        """By id, for those on this process's servers."""
        query = select(challenges.c.id, challenges.c.due_at).where(
            holds_a_time(challenges.c.due_at),
            challenges.c.guild_id.not_in(LEFT_GUILDS),
            *self._ours(challenges.c.guild_id),
        )
        return {row.id: row.due_at for row in await self._rows(query)}
