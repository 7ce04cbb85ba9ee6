"""Loading all that is stored of each match, to learn whether this release can."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from pydantic import ValidationError

from bot.referee.match.loaded import LoadedMatch
from bot.referee.seating import lobby
from games import Table
from storage import Database


class LoadResult(NamedTuple):
    match_id: int
    channel_id: int
    problem: str | None


async def inspect(database: Database) -> AsyncIterator[LoadResult]:
    async with database.transaction() as store:
        matches = await store.counts.every_match()
    for channel_id, match_id in matches:
        try:
            await _load(database, match_id)
        except Exception as error:
            yield LoadResult(match_id, channel_id, _in_words(error))
        else:
            yield LoadResult(match_id, channel_id, None)


async def _load(database: Database, match_id: int) -> None:
    """The game and its log as each seat sees them, and each position kept for replay."""
    async with database.transaction() as store:
        match = await store.matches.get(match_id)
        assert match
        loaded = await LoadedMatch.fetch(database, store, match, now=0)
        position = loaded.position
        while position:
            Table.load(position.dump, loaded.cards)
            position = await store.log.position(match_id, before=position.number)
    lobby.options_of(match)
    if match.card_set:
        entries = await loaded.read_log()
        for seat in range(len(match.holders)):
            loaded.events_in(entries, seat)
            loaded.table.view(seat)
            loaded.table.actions(seat)


def _in_words(error: Exception) -> str:
    """Where the data is wrong, without the data, which would show a hand."""
    if not isinstance(error, ValidationError):
        return f"{type(error).__name__}: {error}"
    problem = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, problem["loc"])), problem["msg"]]))
