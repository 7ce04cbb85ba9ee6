"""Live matches in a list, each with the round that it has reached."""

from collections.abc import Sequence
from typing import NamedTuple

from storage import Database, Match
from storage.club.leagues import League, Stage

PAGE = 8


class Listed(NamedTuple):
    match: Match
    round: int | None
    """None in a lobby."""


async def with_rounds(database: Database, matches: Sequence[Match]) -> list[Listed]:
    async with database.transaction() as store:
        return [Listed(each, await store.log.round_of(each.id)) for each in matches]


async def live_on(database: Database, guild_id: int, skip: int) -> list[Match]:
    """A page of them, and one more if there is one."""
    async with database.transaction() as store:
        return await store.matches.live_on(guild_id, skip=skip, most=PAGE + 1)


async def taking_sign_ups(database: Database, guild_id: int) -> list[League]:
    async with database.transaction() as store:
        return [
            each for each in await store.leagues.live_on(guild_id) if each.stage is Stage.SIGN_UP
        ]
