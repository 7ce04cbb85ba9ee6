"""Reading every row and loading every match, to learn whether this release can."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from pydantic import ValidationError

from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import NOTIFICATION
from bot.referee.seating import lobby
from games import GAMES, Table
from storage import Database, Store
from storage.schema import decks, outbox

_MOST_ROWS_NAMED = 5
"""Of one match."""
_MATCH_ID_IN = {"matches": "id", "seats": "match_id", "log": "match_id", "positions": "match_id"}


class LoadResult(NamedTuple):
    """How a match fared. A damaged row that stops no match from loading has neither id."""

    match_id: int | None
    channel_id: int | None
    problem: str | None


async def inspect(database: Database) -> AsyncIterator[LoadResult]:
    async with database.transaction() as store:
        matches = await store.counts.every_match()
        damage = [each async for each in _damaged_rows(store)]
    by_match: dict[int | None, list[str]] = {match_id: [] for _, match_id in matches}
    for match_id, problem in damage:
        if match_id in by_match:
            by_match[match_id].append(problem)
        else:
            yield LoadResult(None, None, problem)
    for channel_id, match_id in matches:
        found = "; ".join(by_match[match_id][:_MOST_ROWS_NAMED])
        yield LoadResult(match_id, channel_id, found or await _problem_loading(database, match_id))


async def _damaged_rows(store: Store) -> AsyncIterator[tuple[int | None, str]]:
    """Each with the match that it is a part of, if any."""
    async for damage, row in store.inspection.damaged_rows():
        yield row.get(_MATCH_ID_IN.get(damage.table, "")), str(damage)
    async for row in store.inspection.every_row(outbox):
        try:
            NOTIFICATION.validate_json(row["body"])
        except ValidationError as error:
            yield None, f"outbox (id {row['id']}): body: {_in_words(error)}"
    async for row in store.inspection.every_row(decks):
        if row["game"] not in GAMES:
            yield None, f"decks (id {row['id']}): game: No such game"


async def _problem_loading(database: Database, match_id: int) -> str | None:
    try:
        await _load(database, match_id)
    except Exception as error:
        return _in_words(error)
    return None


async def _load(database: Database, match_id: int) -> None:
    """The game and its log as each seat sees them, and each position kept for replay."""
    async with database.transaction() as store:
        match = await store.matches.get(match_id)
        assert match
        loaded = await LoadedMatch.fetch(database, store, match, now=0)
        if match.card_set:
            stored = loaded.game.content.parse(await store.matches.cards(match.card_set))
            if stored.digest != match.card_set:
                raise ValueError("The stored cards are not those that the match began with")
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
