"""Finding a server's own card sets. Nothing here reaches another server's."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress

from bot.referee.caller import tidy_name
from bot.referee.errors import Refusal
from games import GAMES
from games.engine.decks import AnyPool, pool_of
from games.engine.wording import closest, lookup, quoted
from storage import DamagedRow, Database, Store
from storage.workshop import SetVersion

STANDARD = "standard"
"""Stands for a game's shipped cards, wherever a set can be named."""
_MEANS_STANDARD = (STANDARD, "shipped", "default", "off", "none")
_WITH_A_VERSION = re.compile(r"(.+?)[\s,(]+v(?:ersion)? ?(\d{1,9})\)?", re.IGNORECASE)

DELETED = "That set has been deleted. /workshop list shows those that this server has."


def tidy_set_name(typed: str) -> str:
    """A long dash ends a suggestion's value, and a semicolon a league's option."""
    return tidy_name(typed.replace("—", "-").replace(";", ","), len(typed))


def means_standard(typed: str) -> bool:
    return lookup(typed, _MEANS_STANDARD) is not None


async def sets_of(store: Store, guild_id: int, game: str | None = None) -> list[SetVersion]:
    """The latest version of each, the newest first."""
    latest = await store.workshop.sets(guild_id)
    return [each for each in latest if each.game in GAMES and game in (None, each.game)]


def called(sets: Sequence[SetVersion], typed: str) -> SetVersion | None:
    by_name = {each.name: each for each in sets}
    return by_name.get(lookup(tidy_set_name(typed), by_name) or "")


async def find(store: Store, guild_id: int, typed: str, game: str | None = None) -> SetVersion:
    """A set's latest version by its name, or any that is kept by such as "Dragons v2"."""
    sets = await sets_of(store, guild_id)
    found = called(sets, typed) or await _numbered(store, sets, typed)
    if found is None:
        guess = closest(typed, (each.name for each in sets if game in (None, each.game)))
        advice = f"Did you mean {guess}?" if guess else "/workshop list shows those that it has."
        raise Refusal(f"This server has no card set called {quoted(typed)}. {advice}")
    if game not in (None, found.game):
        raise Refusal(f"{found.name} is a set for {GAMES[found.game].title}.")
    return found


async def by_id(store: Store, guild_id: int, version_id: int) -> SetVersion:
    version = await store.workshop.get(version_id)
    if version is None or version.deleted or version.guild_id != guild_id:
        raise Refusal(DELETED)
    return version


async def of_the_match_in(store: Store, channel_id: int) -> SetVersion | None:
    """The version that a channel's live match has, even if its set has been deleted."""
    with suppress(DamagedRow):
        match = await store.matches.latest_in(channel_id)
        if match and match.live and match.set_version:
            return await store.workshop.get(match.set_version)
    return None


async def cards_of(database: Database, version: SetVersion) -> AnyPool:
    async with database.transaction() as store:
        source = await store.matches.cards(version.digest)
    return pool_of(await asyncio.to_thread(GAMES[version.game].content.parse, source))


async def _numbered(store: Store, sets: Sequence[SetVersion], typed: str) -> SetVersion | None:
    parts = _WITH_A_VERSION.fullmatch(typed.strip())
    latest = parts and called(sets, parts[1])
    if not (parts and latest):
        return None
    kept = {
        each.number: each for each in await store.workshop.versions(latest.guild_id, latest.name)
    }
    if int(parts[2]) not in kept:
        raise Refusal(
            f"{latest.name} has no version {parts[2]}. "
            f"The earliest that is kept is {min(kept)}, and the latest {max(kept)}."
        )
    return kept[int(parts[2])]
