"""`unjinxed check`: try this release on a copy of the database."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on, refuse_a_url
from bot.cli.game_data import check_every_game
from bot.cli.run import read_settings
from bot.referee.history.load_check import LoadResult, inspect
from storage import Database, Outage, UnusableDatabase, back_up
from storage.database import needing_asyncpg
from storage.location import Location, name_of


def check(
    file: Annotated[
        Path | None, typer.Argument(help="A backup to check. By default, the database.")
    ] = None,
) -> None:
    """Read every row and load every match, as before an upgrade. Nothing is changed."""
    if file:
        refuse_a_url(file)
    check_every_game()
    original = file or read_settings().database
    findings = examine(original)
    if damage := report(findings):
        fail(damage)
    name = name_of(original)
    typer.echo(f"{name} is sound, and this release loads every match in it: {len(findings):,}.")


def examine(original: Location) -> list[LoadResult]:
    with TemporaryDirectory() as folder, failing_on(Outage):
        copy = Path(folder) / "copy.db"
        try:
            return asyncio.run(_inspect(original, copy))
        except UnusableDatabase as error:
            fail(str(error).replace(f"{copy} cannot", f"{name_of(original)} cannot"))


def report(findings: list[LoadResult]) -> str:
    """Print each problem, and return their totals in words, if there are any."""
    rows = [each for each in findings if each.match_id is None]
    matches = [each for each in findings if each.match_id is not None]
    broken = [each for each in matches if each.problem]
    for row in rows:
        typer.echo(f"A row of {row.problem}")
    for match_id, channel_id, problem in broken:
        typer.echo(f"Match {match_id}, in channel {channel_id}: {problem}")
    totals = [f"Damaged rows: {len(rows):,}."] if rows else []
    if broken:
        totals += [f"Matches that this release cannot load: {len(broken):,} of {len(matches):,}."]
    return " ".join(totals)


async def _inspect(original: Location, copy: Path) -> list[LoadResult]:
    if isinstance(original, Path):
        # SQLite would take it for a new database, in which nothing is wrong.
        if original.is_file() and not original.stat().st_size:
            raise UnusableDatabase(f"{original} is an empty file.")
        back_up(original, copy)
    else:
        with needing_asyncpg():
            from storage.transfer import to_sqlite
        await to_sqlite(original, copy)
    async with await Database.open(copy) as database:
        return [finding async for finding in inspect(database)]
