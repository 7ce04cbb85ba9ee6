"""Reading every row and loading every match, to learn whether this release can."""

import json
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import NOTIFICATION
from bot.referee.seating import lobby, options
from games import GAMES, Table
from games.engine.dice import key_from
from storage import DamagedRow, Database, EntryKind, LogEntry, Match, Position, Status, Store
from storage.schema import decks, outbox, set_versions

_MOST_ROWS_NAMED = 5
"""Of one match."""
_NO_END = 2**63 - 1
_MATCH_ID_IN = {"matches": "id", "seats": "match_id", "log": "match_id", "positions": "match_id"}


class _Disagreement(Exception):
    """Each row of a match can be read, but some are missing or contradict others."""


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
    async for row in store.inspection.every_row(set_versions):
        if problem := await _problem_with_cards(store, row["game"], row["digest"]):
            yield None, f"set_versions (id {row['id']}): {problem}"


async def _problem_with_cards(store: Store, game: str, digest: str) -> str | None:
    if game not in GAMES:
        return "game: No such game"
    try:
        cards = GAMES[game].content.parse(await store.matches.cards(digest))
    except ValueError as error:
        return f"Its cards cannot be read: {error}"
    return None if cards.digest == digest else "Its cards are not those that were uploaded"


async def _problem_loading(database: Database, match_id: int) -> str | None:
    try:
        await _load(database, match_id)
    except (DamagedRow, _Disagreement) as error:
        return str(error)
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
        entries = await store.log.entries(match_id, range(_NO_END))
        positions, before = [], _NO_END
        while position := await store.log.position(match_id, before):
            Table.load(position.dump, loaded.cards)
            positions.append(position)
            before = position.number
    options.options_of(match)
    for problem in _disagreements(loaded, entries, positions):
        raise _Disagreement(problem)
    if match.card_set:
        for seat in range(len(match.holders)):
            loaded.events_in(entries, seat)
            loaded.table.view(seat)
            loaded.table.actions(seat)


def _disagreements(
    loaded: LoadedMatch, entries: Sequence[LogEntry], latest_first: Sequence[Position]
) -> Iterator[str]:
    """Each check counts on those before it, so only the first finding may be taken."""
    match = loaded.match
    if len(match.seed) != lobby.SEED_BYTES:
        yield f"The seed is not {lobby.SEED_BYTES} bytes long"
    if match.live != (match.status in (Status.LOBBY, Status.PLAYING)):
        yield f"The status is {match.status}, and there is {'no' if match.live else 'an'} end time"
    if match.card_set is None:
        if match.entries or entries or match.status in (Status.PLAYING, Status.FINISHED):
            yield "Play has begun, and no cards are named"
        return
    if not latest_first or latest_first[0].number != match.entries - 1:
        yield f"The latest position is not that after {match.entries} log entries"
    yield from _gaps_in_the_log(match, entries, latest_first)
    dice = json.loads(loaded.table.dump())
    if dice["key"] != key_from(match.seed, [holder.cut for holder in match.holders]).hex():
        yield "The seed and the cuts do not give the game's dice key"
    if (logged := sum(len(entry.draws) for entry in entries)) != dice["drawn"]:
        yield f"The game has taken {dice['drawn']} draws, and the log has {logged}"


def _gaps_in_the_log(
    match: Match, entries: Sequence[LogEntry], positions: Sequence[Position]
) -> Iterator[str]:
    """An undone action leaves a gap, but neither the start nor a checkpoint can be undone."""
    if not entries or entries[0].kind is not EntryKind.START:
        yield "The log lacks the start of the game"
    if entries[-1].number >= match.entries:
        yield f"The log goes on past the match's {match.entries} entries"
    checkpoints = {each.number for each in positions if each.checkpoint}
    if missing := checkpoints - {entry.number for entry in entries}:
        yield f"The log lacks entry {min(missing)}, which cannot have been undone"
    if entries[0].number not in checkpoints:
        yield "The position at the start of the game is missing"


def _in_words(error: Exception) -> str:
    """Where the data is wrong, without the data, which would show a hand."""
    if not isinstance(error, ValidationError):
        return f"{type(error).__name__}: {error}"
    problem = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, problem["loc"])), problem["msg"]]))
